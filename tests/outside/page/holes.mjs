// Shows the holes and the vertices, together, singly and by floor.

import assert from "node:assert/strict";

import { assertReads, assertRedraws, check, colours, frontOf, page, user } from "./checks.mjs";
import { records } from "./program.mjs";

check("gives the two sums, and shows the holes together, singly and by floor", async () => {
  await user.open(["--paper", 5, 5]);
  await assertReads({
    "corner-sum": "1 + (−18 + 90 + 2·80)/8 = 30",
    "hole-sum": "10 windows + 20 shafts = 30",
  });
  await user.opensPanel("holes");
  await page.click("#show-windows");
  assert.ok((await user.sees(colours.window)).pixels > 1000);
  assert.equal((await user.sees(colours.shaft)).pixels, 0);
  await page.click("#next-hole");
  await assertReads({ hole: "Window 1 of 10", caption: /slot 2 of level 2/ });
  await user.presses("h p");
  await assertReads({ hole: "Shaft 20 of 20", caption: /slot 4 of level 5 crosses .* slot 4 of level 6/ });
  assert.ok((await user.sees(colours.shaft)).pixels > 500);
  assert.equal((await user.sees(colours.window)).pixels, 0);
  await user.presses("n");
  await assertRedraws(() => page.click("#see-through"));
  await assertRedraws(() => page.click("#cut"));
  await assertReads({ caption: /^Floor [45].* 4 shafts, and 0, 16 and 16 vertices/ });
});

check("steps through the holes that the cut and the ticks leave, and backs out by Esc", async () => {
  await user.open(["--paper", 5, 5, "--floor", 2, "--holes"]);
  await assertReads({ caption: /^Floor 2 has 4 shafts.* 2 windows/ });
  const round = async (key, stops) => {
    const names = [];
    for (let i = 0; i < stops; i++) names.push(await user.presses(key).then(() => user.reads("hole")));
    return names.map((name) => name.replace(/ of .*/, "")).join();
  };
  assert.equal(await round("p", 7), "Shaft 8,Shaft 7,Shaft 6,Shaft 5,Window 2,Window 1,One at a time");
  await user.opensPanel("holes");
  await page.click("#show-shafts");
  assert.equal(await round("n", 4), "Window 1,Window 2,One at a time,Window 1");
  await user.presses("Escape");
  await assertReads({ hole: "One at a time", cut: "floor 2" });
  await user.presses("Escape");
  await assertReads({ cut: "no cut" });
});

check("numbers the holes in the program's order, and chooses the one that is clicked", async () => {
  const tower = "XXX/X.X/X.X/XXX/X.X/X.X";
  const shafts = records(["holes", tower]).filter(({ kind }) => kind === "shaft");
  await user.open([tower, "--floor", shafts[1].level, "--holes"]);
  const written = await page.evaluateHandle(() => {
    const [texts, { fillText }] = [[], CanvasRenderingContext2D.prototype];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...at) {
      if (this.fillStyle === "#ffffff") texts.push(text);
      fillText.call(this, text, ...at);
    };
    return texts;
  });
  await user.presses("ArrowDown");
  const { at } = await user.sees(colours.shaftNumber);
  assert.equal((await written.jsonValue()).at(-1), "2");
  await page.mouse.click(...at);
  await assertReads({ caption: new RegExp(`^Shaft 2 of 2: the gap at slot 2 of level ${shafts[1].level} `) });

  await user.open(["--paper", 3, 3, "--holes", "--view", "0,0"]);
  await page.mouse.click(...(await frontOf(2, 2, 5)));
  await assertReads({ caption: /^Window 1 of/ });
});

check("faces a chosen hole and finds a cut at any zoom, and then gives the view back", async () => {
  await user.open(["--paper", 3, 18]);
  await user.presses("+ ".repeat(12) + "Shift+ArrowDown");
  const [zoomed, canvas] = [await user.picture(), await user.box("#scene")];
  for (const [keys, colour] of [
    ["p", colours.shaft],
    ["n n", colours.window],
  ]) {
    await user.presses(keys);
    // The loop is a square round the middle of the canvas, and so neither a sliver nor cut off.
    const { size, at } = await user.sees(colour);
    const [least, most] = [Math.min(...size), Math.max(...size)];
    assert.ok(least > 150 && least > 0.8 * most && most < 0.8 * canvas.height, `${keys}: ${size}`);
    assert.ok(Math.hypot(at[0] - canvas.width / 2, at[1] - canvas.height / 2) < 60, `${keys}: ${at}`);
  }
  await user.presses("Escape");
  assert.ok((await user.picture()) === zoomed);
  await user.fills({ cut: 2 });
  await user.presses("h");
  assert.ok((await user.sees(colours.shaftNumber)).pixels > 100);
});

check("shows holes or vertices, and both only when asked", async () => {
  const ticked = () =>
    page.$$eval(":is(#show-shafts, #mark-2):checked", (boxes) => boxes.map(({ id }) => id).join());
  await user.open(["--paper", 5, 5, "--colour-types"]);
  await assertReads({ caption: /The wood hides some marks/ });
  await user.presses("h");
  assert.equal((await user.sees(colours.typeII)).pixels, 0);
  await user.presses("v");
  assert.equal(await ticked(), "mark-2");
  await user.opensPanel("holes");
  await page.click("#together");
  await user.presses("h");
  assert.equal(await ticked(), "show-shafts,mark-2");
  await page.click("#together");
  assert.equal(await ticked(), "show-shafts");
});
