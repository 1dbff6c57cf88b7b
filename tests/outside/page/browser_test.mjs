// Runs the checks of each subject in one browser.

import "./playing.mjs";
import "./keeping.mjs";
import "./keys.mjs";
import "./holes.mjs";
import "./looking.mjs";
import "./phone.mjs";

import { runChecks } from "./checks.mjs";

runChecks();
