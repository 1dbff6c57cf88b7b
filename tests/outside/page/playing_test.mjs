// Plays the game on the page, and keeps it.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { addressHas, assertReads, assertRedraws, check, frontOf, inBrowser, page, user } from "./checks.mjs";
import { records, scratch } from "./program.mjs";

inBrowser("The game on the page", () => {
  check("shows at each step what the program computes", async () => {
    const [{ tower, moves }] = records(["search", 5, 3]);
    await user.open([tower, "--colour-types"]);
    const atEnd = await user.picture();
    await page.click("#first");
    await assertReads({ genus: 0, best: 10, step: `0 / ${moves.length}` });
    assert.doesNotMatch(await page.$eval("header", (header) => header.innerText), /genus/i);
    for (const step of records(["replay", 5, 3, "-"], moves.join(" "))) {
      await page.click("#forward");
      const [{ genus, balanced, type_i: first, type_ii: second, type_iii: third }] = records([
        "genus",
        step.tower,
      ]);
      await assertReads({
        genus,
        balanced: balanced ? "yes" : "no",
        "type-1": first,
        "type-2": second,
        "type-3": third,
      });
    }
    assert.ok((await user.picture()) === atEnd);
  });

  check("is played with the mouse, and names the rule that a move breaks", async () => {
    await user.open(["--start", 3, 4, "--support", "axis", "--view", "0,0"]);
    await page.mouse.click(...(await frontOf(4, 2, 5)));
    await assertReads({ caption: /level 4 is locked.*Lock rule/ });
    await page.mouse.click(...(await frontOf(2, 1, 5)));
    await assertReads({ caption: /Slot 1 of level 2 is out/ });
    await page.click("#places button:last-child");
    await assertReads({ caption: /Slot 1 of level 2 went to slot 3 of level 5/, step: "1 / 1" });
    await page.mouse.click(...(await frontOf(2, 2, 5)));
    await assertReads({ caption: /no longer support the tower's axis.*Support rule/ });
    await page.mouse.click(...(await frontOf(2, 3, 5)));
    await page.mouse.click(...(await frontOf(5, 2, 5)));
    await assertReads({ caption: /Slot 3 of level 2 went to slot 1 of level 5/, step: "2 / 2" });
  });

  check("is played by keys, leaves the recorded game, and undoes and redoes", async () => {
    await user.open(["--paper", 3, 5]);
    await user.presses("Home . w w w Enter Escape");
    await assertReads({ step: "1 / 7" });
    await user.presses("Enter d Enter");
    await assertReads({
      caption: /Slot 2 of level 3 went to slot 3 of level 6/,
      step: "2 / 2",
      genus: 1,
      game: /^A new/,
    });
    await page.click("#undo");
    await assertReads({ step: "1 / 7", genus: 0, game: /^The/ });
    await user.presses("Control+y");
    await assertReads({ step: "2 / 2", genus: 1 });
    await page.click("#recorded");
    await assertReads({ genus: 9 });
  });

  check("starts another game, refuses a bad one, and shows a best game", async () => {
    await user.open(["X.X/X.X"]);
    const start = async (fields) => {
      for (const [id, value] of Object.entries(fields))
        await page.$eval(`#${id}`, (input, value) => (input.value = value), value);
      await page.click("#start");
    };
    await start({ n: 4, k: 1 });
    await assertReads({ "form-fault": /^k must be a whole number from 2 to 5,000/ });
    await start({ k: 2, support: "axis", locked: 0 });
    const [{ max_genus: best }] = records(["search", 4, 2, "--support", "axis", "--locked", 0]);
    await assertReads({ "form-fault": "", genus: 0, best });
    assert.equal(await page.title(), "A game of Jenga");
    await page.click("#best-game");
    await page.waitForFunction(() => document.getElementById("play").textContent === "Play");
    await assertReads({ genus: best });
    await page.click("#recorded");
    assert.equal(await page.$eval("h1", (heading) => heading.textContent), "Jenga tower");
  });

  check("saves moves that the program replays and makes a page of", async () => {
    await user.open(["--start", 3, 4, "--locked", 0]);
    await user.presses("w w d Enter Enter w w w d Enter d Enter");
    await user.opensPanel("moves");
    await page.click("#save");
    const file = join(scratch, "jenga-3-4.moves");
    for (let tries = 0; tries < 600 && !(existsSync(file) && readFileSync(file).length > 0); tries++)
      await sleep(100);
    const steps = records(["replay", 3, 4, file, "--locked", 0]);
    assert.deepEqual(
      steps.map(({ move }) => move),
      ["2:2:1", "4:2:3"],
    );
    const shown = { genus: steps[1].genus, step: "2 / 2", game: /\(3,4\) game, support any, locked 0/ };
    await assertReads(shown);
    await user.open(["--moves", file]);
    await assertReads(shown);
  });

  check("keeps the game in its address, through a reload and Back", async () => {
    await user.open(["--paper", 3, 5]);
    await user.presses("Home w w d Enter Enter w w Enter Enter ,");
    await addressHas("step=1&moves=2:2:1,");
    await page.reload();
    await assertReads({ step: "1 / 2", genus: 1 });
    await page.goto("about:blank");
    await page.evaluate(() => history.back());
    await page.waitForSelector("#slider");
    await user.waitsFor("step", "1 / 2");
    assert.equal(await page.$eval("#slider", ({ value, max }) => `${value} / ${max}`), "1 / 2");
  });

  check("says what is wrong with a damaged address, which stays text", async () => {
    const game = "#n=3&k=4&support=any&locked=1&step=1";
    await user.open(["--paper", 3, 5], { address: `${game}&moves=2:2:1&of=2` });
    await assertReads({ caption: /damaged: it lists 1 move of 2/, genus: 9 });
    for (const [address, message] of [
      [`${game}&moves=2:2:1,1:`, "its end is missing"],
      [`${game}&moves=4:1:1&of=1`, "step 1, move 4:1:1, is illegal: level 4 is locked"],
      [`${game}&moves=<b>bold</b>&of=1`, "“<b>bold</b>”, is not a move"],
      ["#n=1000&k=1000", "k must be a whole number from 2 to 20,"],
      ["#step=99", "step must be a whole number from 0 to"],
      ["#%E0%A4%A", "n is missing"],
    ]) {
      await page.evaluate((address) => (location.hash = address), address);
      await user.waitsFor("caption", message);
    }
  });

  check("plays on Space after a click, but works the control that Tab reached", async () => {
    await user.open(["--paper", 3, 18]);
    const label = () => page.$eval("#play", (button) => button.textContent);
    await page.click("#back");
    await page.click("#first");
    await user.presses("Space");
    assert.equal(await label(), "Pause");
    await user.waitsFor("caption", "went to");
    await user.presses("Space");
    assert.equal(await label(), "Play");
    await user.presses("End Tab Space");
    await assertReads({ step: "24 / 25" });
    await user.presses("Tab");
    const ring = await page.$eval("#play:focus", (button) =>
      (({ outlineColor, outlineOffset, backgroundColor }) => ({
        outlineColor,
        outlineOffset,
        backgroundColor,
      }))(getComputedStyle(button)),
    );
    assert.ok(ring.outlineColor !== ring.backgroundColor && parseFloat(ring.outlineOffset) > 0);
  });

  check("says why an illegal tower has no moves, and keeps its title as text", async () => {
    const title = `"></title></script><img src=x> {{data}} &lt;`;
    await user.open(["X.X/X.X", "--title", title]);
    assert.deepEqual(
      await page.$eval("h1", (heading) => [document.title, heading.textContent, heading.title]),
      [title, title, title],
    );
    await assertReads({ genus: 1 });
    assert.match(
      await page.$eval("main", (main) => main.innerText),
      /no moves to play.*4 blocks, not a multiple of the width 3/,
    );
    assert.equal((await user.box("#play")).width, 0);
    await user.presses("Space w Enter b z End");
    await assertRedraws(() => user.presses("ArrowUp"));
  });
});
