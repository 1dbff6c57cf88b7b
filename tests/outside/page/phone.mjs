// Uses the page on a phone.

import assert from "node:assert/strict";

import { isFirefox } from "./browser.mjs";
import { assertReads, assertRedraws, check, checkEverywhere, frontOf, page, user } from "./checks.mjs";

checkEverywhere("fits a phone, whose fingers play, turn and pinch", async () => {
  await user.open(["--start", 3, 4, "--view", "0,0", "--title", "A long title ".repeat(40)], {
    phone: true,
  });
  await page.touchscreen.tap(...(await frontOf(2, 2, 5)));
  await page.tap("#places button");
  await user.waitsFor("step", "1 / 1");
  await assertReads({ genus: 1 });
  await assertRedraws(() =>
    user.swipes([
      [100, 200],
      [160, 200],
    ]),
  );
  await assertRedraws(() =>
    user.swipes(
      [
        [140, 200],
        [100, 200],
      ],
      [
        [200, 200],
        [240, 200],
      ],
    ),
  );
  assert.ok((await user.box("#slider")).height >= 44 && (await user.box("#slider")).bottom < 664);
  const stage = await user.box("#scene");
  await page.$eval("#start", (button) => button.scrollIntoView());
  assert.deepEqual(await user.box("#scene"), stage);
  assert.ok(
    await page.$$eval("html, main", (parts) => parts.every((part) => part.scrollWidth <= part.clientWidth)),
  );
  const background = await page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
  assert.equal(background, isFirefox ? "rgb(27, 28, 31)" : "rgb(255, 255, 255)");
});

check(
  "zooms in at a first tap on the real game, so that a second takes the block that is meant",
  async () => {
    await user.open(["--start", 3, 18, "--support", "axis"], { phone: true });
    const [whole, { x, y, width, height }] = [await user.picture(), await user.box("#scene")];
    const tap = (right, down) => page.touchscreen.tap(x + width / 2 + right, y + height / 2 + down);
    // Each finger lands 12 pixels off the middle of slot 2 of level 10, in both directions.
    for (const miss of [-12, 12]) {
      await tap(0, 6);
      await user.waitsFor("caption", "Now tap the block");
      await tap(-59 + miss, 12 + miss);
      await user.waitsFor("caption", "is out");
      await assertReads({ caption: /^Slot 2 of level 10 is out/ });
      await page.click("#put-back");
      await user.waitsFor("caption", "The start");
      assert.ok((await user.picture()) === whole);
    }
  },
);

check("keeps the genus, Pause, messages and every place in sight", async () => {
  await user.open(["--start", 12, 3], { phone: true });
  await user.presses("w Enter");
  for (let place = 1; place <= 12; place++)
    assert.ok(await user.hasInSight(`#places [value="${place}"]`), `place ${place}`);
  await page.click("#best-game");
  await user.waitsFor("play", "Pause");
  for (const part of ["#genus", "#play"]) assert.ok(await user.hasInSight(part), part);
  await user.fills({ n: 0 });
  await page.click("#start");
  await user.waitsFor("caption", "n must be");
  assert.ok(await user.hasInSight("[data-shows=caption]"));
  // The next move would have wiped the message out.
  await assertReads({ play: "Play" });
});

check("shows long numbers whole", async () => {
  await user.open(["--paper", 70, 100], { phone: true });
  await assertReads({ genus: "233,240", best: "233,240" });
  for (const selector of ["#genus", "#chart-top", "[data-shows=step]", "[data-shows=corner-sum]"]) {
    assert.ok(
      await page.$eval(
        selector,
        (element) =>
          element.scrollWidth <= element.clientWidth &&
          element.getBoundingClientRect().left >= 0 &&
          element.getBoundingClientRect().right <= innerWidth,
      ),
      selector,
    );
  }
});
