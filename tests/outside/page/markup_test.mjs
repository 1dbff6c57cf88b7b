// Gives exported pages to the Nu HTML validator.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

import { exportPage } from "./program.mjs";

const validator = String(createRequire(import.meta.url)("vnu-jar"));

test("The validator has no complaint, except of a planted fault", () => {
  const sound = [exportPage(["--paper", 5, 5]), exportPage(["X.X/X.X", "--title", `"><b>&amp {{data}}`])];
  const faulty = exportPage(["X"]);
  writeFileSync(faulty, readFileSync(faulty, "utf8").replace("</label>", "<output></output></label>"));
  const { stderr } = spawnSync("java", ["-jar", validator, "--format", "json", ...sound, faulty], {
    encoding: "utf8",
  });
  const { messages } = JSON.parse(stderr.slice(stderr.indexOf("{")));
  assert.deepEqual(
    messages.filter(({ url }) => !url.endsWith(faulty)),
    [],
  );
  assert.ok(messages.some(({ type }) => type === "error"));
});
