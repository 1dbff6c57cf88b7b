// Looks at towers on the page: on a desktop, on a phone and on paper.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { isFirefox } from "./browser.mjs";
import { assertReads, assertRedraws, check, frontOf, inBrowser, page, user } from "./checks.mjs";
import { jenga, records } from "./program.mjs";

const colours = { window: [0, 158, 115], shaft: [184, 68, 154], typeII: [0, 114, 178], typeIII: [0, 0, 0] };

inBrowser("The picture on the page", () => {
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
    await user.presses("p p");
    await assertReads({ hole: "Shaft 20 of 20", caption: /slot 4 of level 5 crosses .* slot 4 of level 6/ });
    assert.ok((await user.sees(colours.shaft)).pixels > 500);
    assert.equal((await user.sees(colours.window)).pixels, 0);
    await user.presses("n");
    await assertRedraws(() => page.click("#see-through"));
    await assertRedraws(() => page.click("#cut"));
    await assertReads({ caption: /^Floor [45].* 4 shafts, and 0, 16 and 16 vertices/ });
  });

  check("opens as the options say", async () => {
    await user.open(["XX./XXX/X.X/X.X/XXX", "--floor", 2, "--holes", "--view", "0,90"]);
    await assertReads({ caption: /^Floor 2.* 1 shaft, and 0, 8 and 4 vertices/ });
    const [shaft, marks, canvas] = [
      await user.sees(colours.shaft),
      await user.sees(colours.typeIII),
      await user.box("#scene"),
    ];
    for (const { at } of [shaft, marks])
      assert.ok(Math.hypot(at[0] - canvas.width / 2, at[1] - canvas.height / 2) < 4);
  });

  check("paints near marks over far ones", async () => {
    // From the front, each type III of this floor lies just behind a type II, but for its points.
    await user.open(["XXX/X.X/X.X/XXX", "--floor", 2, "--holes", "--view", "0,0"]);
    await user.opensPanel("vertices");
    const together = await user.sees(colours.typeII);
    await page.click("#mark-3");
    const alone = await user.sees(colours.typeII);
    assert.ok(
      alone.pixels > 200 && together.pixels > 0.95 * alone.pixels,
      `${together.pixels} of ${alone.pixels}`,
    );
  });

  check("turns, zooms, pans and marks by mouse and keys", async () => {
    await user.open(["--paper", 3, 18, "--scale", "75,25,15"]);
    const home = await user.picture();
    const drag = async (button) => {
      await page.mouse.move(100, 300);
      await page.mouse.down({ button });
      await page.mouse.move(150, 320);
      await page.mouse.up({ button });
    };
    await assertRedraws(() => drag("left"));
    await assertRedraws(() => drag("right"));
    await assertRedraws(() => page.mouse.wheel({ deltaY: -200 }).then(() => sleep(500)));
    await page.mouse.move(1000, 10);
    for (const key of [
      "ArrowLeft",
      "ArrowUp",
      "Shift+ArrowUp",
      "=",
      "-",
      ",",
      ".",
      "v",
      "v",
      "t",
      "t",
      "h",
      "h",
      "0",
    ])
      await assertRedraws(() => user.presses(key));
    assert.ok((await user.picture()) === home);
    await user.presses("[ [");
    await assertReads({ cut: "floor 26" });
    await user.presses("] ]");
    await page.click("#plot");
    await assertReads({ step: /^1[23] \/ 25/, cut: "no cut" });
  });

  check("fits a phone, whose fingers play, turn and pinch", async () => {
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
    assert.ok((await user.box("#slider")).height >= 44 && (await user.box("#slider")).bottom < 700);
    const stage = await user.box("#scene");
    await page.$eval("#start", (button) => button.scrollIntoView());
    assert.deepEqual(await user.box("#scene"), stage);
    assert.ok(
      await page.$$eval("html, main", (parts) => parts.every((part) => part.scrollWidth <= part.clientWidth)),
    );
    const background = await page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
    assert.equal(background, isFirefox ? "rgb(27, 28, 31)" : "rgb(255, 255, 255)");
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
            element.getBoundingClientRect().right <= 360,
        ),
        selector,
      );
    }
  });

  check("prints a square picture, and every move with its genus", async () => {
    const moves = jenga(["search", 3, 90, "--save-moves", "-"]);
    await user.open(["--moves", "-"], { input: moves });
    await page.evaluate(() =>
      addEventListener("beforeprint", () => {
        window.printed = [...document.querySelectorAll("#move-rows tr")].map((row) =>
          Number(row.lastChild.textContent),
        );
      }),
    );
    await page.pdf();
    assert.deepEqual(
      await page.evaluate(() => window.printed),
      records(["replay", 3, 90, "-"], moves).map(({ genus }) => genus),
    );
    assert.ok(await page.$eval("#printed-scene", ({ width, height }) => width === height && width > 1000));
  });
});
