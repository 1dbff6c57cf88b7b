// Works an exported page as a user would, in the headless Chromium or Firefox that JENGA_BROWSER names.

import { createRequire } from "node:module";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";

import { exportPage, scratch } from "./program.mjs";

const puppeteer = createRequire(import.meta.url)("puppeteer-core");
const executablePath = process.env.JENGA_BROWSER;
const patience = 60_000;

export const isFirefox = basename(executablePath).startsWith("firefox");

/** Firefox takes its colour scheme only at launch, so it runs dark, and Chromium light. */
export const launch = () =>
  puppeteer.launch({
    executablePath,
    timeout: patience,
    ...(isFirefox
      ? {
          browser: "firefox",
          extraPrefsFirefox: {
            "layout.css.prefers-color-scheme.content-override": 0,
            // The panel would take the focus from the checks that follow.
            "browser.download.alwaysOpenPanel": false,
            "browser.download.folderList": 2,
            "browser.download.dir": scratch,
          },
        }
      : {
          args: [
            // These spare the processor a toolbar, an emulated graphics card, and a new process for each page.
            "--kiosk",
            "--disable-gpu",
            "--disable-software-rasterizer",
            "--disable-site-isolation-trials",
            "--disable-features=BackForwardCache,ProactivelySwapBrowsingInstance,RenderDocument",
            ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
          ],
          downloadBehavior: { policy: "allow", downloadPath: scratch },
        }),
  });

export class User {
  /** Script errors, and requests for anything but the page. */
  faults = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(patience);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on(
      "request",
      (request) =>
        /^(data:|blob:|about:|file:.*\.html)/.test(request.url()) || this.faults.push(request.url()),
    );
  }

  async open(args, { phone = false, address = "", input } = {}) {
    await this.page.setViewport(
      phone
        ? { width: 390, height: 664, deviceScaleFactor: 1.5, hasTouch: true }
        : { width: 1000, height: 640 },
    );
    await this.page.goto(pathToFileURL(exportPage(args, input)) + address);
  }

  /** Changes what follows the # of the address, and waits until the page has heard of it. */
  goesTo(address) {
    return this.page.evaluate(
      (address) =>
        new Promise((done) => {
          addEventListener("hashchange", () => done(), { once: true });
          location.hash = address;
        }),
      address,
    );
  }

  /** Gives values to fields, by their ids. */
  fills(values) {
    return this.page.evaluate((values) => {
      for (const [id, value] of Object.entries(values))
        Object.assign(document.getElementById(id), { value }).dispatchEvent(new Event("input"));
    }, values);
  }

  /** Whether the middle of the element is on the screen, and under nothing else. */
  hasInSight(selector) {
    return this.page.$eval(selector, (element) => {
      const { x, y, width, height } = element.getClientRects()[0];
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  }

  /** The text that the page shows under this name. */
  reads(name) {
    return this.page.evaluate((name) => document.querySelector(`[data-shows="${name}"]`).textContent, name);
  }

  async waitsFor(name, text) {
    await this.page.waitForFunction(
      (name, text) => document.querySelector(`[data-shows="${name}"]`).textContent.includes(text),
      {},
      name,
      text,
    );
  }

  /** Presses keys, given with spaces between them, such as "w Enter Shift+ArrowUp". */
  async presses(keys) {
    for (const chord of keys.split(" ")) {
      const [, held, key] = chord.match(/^(?:(\w+)\+)?(.+)$/);
      if (held) await this.page.keyboard.down(held);
      await this.page.keyboard.press(key === "Space" ? " " : key);
      if (held) await this.page.keyboard.up(held);
    }
  }

  opensPanel(name) {
    return this.page.click(`label:has(#tab-${name})`);
  }

  box(selector) {
    return this.page.evaluate(
      (selector) => document.querySelector(selector).getBoundingClientRect().toJSON(),
      selector,
    );
  }

  nextFrames() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  async picture() {
    await this.nextFrames();
    return this.page.evaluate(() => document.getElementById("scene").toDataURL());
  }

  /** How many of the picture's pixels are near the colour, how far they spread, and where their middle is on the screen. */
  async sees(colour) {
    await this.nextFrames();
    return this.page.$eval(
      "#scene",
      (canvas, colour) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const [xs, ys] = [[], []];
        for (let i = 0; i < data.length; i += 4) {
          if (data[i + 3] < 190 || colour.some((part, j) => Math.abs(data[i + j] - part) > 24)) continue;
          xs.push(((i / 4) % canvas.width) / devicePixelRatio);
          ys.push(Math.floor(i / 4 / canvas.width) / devicePixelRatio);
        }
        const mean = (list) => list.reduce((a, b) => a + b, 0) / list.length;
        const spread = (list) => list.sort((a, b) => a - b).at(-1) - list[0];
        const { left, top } = canvas.getBoundingClientRect();
        return { pixels: xs.length, size: [spread(xs), spread(ys)], at: [left + mean(xs), top + mean(ys)] };
      },
      colour,
    );
  }

  /** Each finger goes from one point to another. */
  async swipes(...fingers) {
    const touches = [];
    for (const [from] of fingers) touches.push(await this.page.touchscreen.touchStart(...from));
    for (const [i, [, to]] of fingers.entries()) await touches[i].move(...to);
    for (const touch of touches) await touch.end();
  }
}
