// Works an exported page as a user would, in the headless Chromium or Firefox that JENGA_BROWSER names.

import { createRequire } from "node:module";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";

import { exportPage, scratch } from "./program.mjs";

const puppeteer = createRequire(import.meta.url)("puppeteer-core");
const executablePath = process.env.JENGA_BROWSER;
const patience = 120_000;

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
            "browser.download.folderList": 2,
            "browser.download.dir": scratch,
          },
        }
      : {
          args: ["--disable-gpu", ...(process.getuid() === 0 ? ["--no-sandbox"] : [])],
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
        ? { width: 360, height: 700, deviceScaleFactor: 2, hasTouch: true }
        : { width: 1200, height: 760 },
    );
    await this.page.goto(pathToFileURL(exportPage(args, input)) + address);
  }

  /** The text that the page shows under this name. */
  reads(name) {
    return this.page.$eval(`[data-shows="${name}"]`, (element) => element.textContent);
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
    return this.page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
  }

  nextFrames() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  async picture() {
    await this.nextFrames();
    return this.page.$eval("#scene", (canvas) => canvas.toDataURL());
  }

  /** How many of the picture's pixels are near the colour, and where their middle is on the screen. */
  async sees(colour) {
    await this.nextFrames();
    return this.page.$eval(
      "#scene",
      (canvas, colour) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        let [pixels, x, y] = [0, 0, 0];
        for (let i = 0; i < data.length; i += 4) {
          if (data[i + 3] < 190 || colour.some((part, j) => Math.abs(data[i + j] - part) > 24)) continue;
          [pixels, x, y] = [pixels + 1, x + ((i / 4) % canvas.width), y + Math.floor(i / 4 / canvas.width)];
        }
        const { left, top } = canvas.getBoundingClientRect();
        return { pixels, at: [left + x / pixels / devicePixelRatio, top + y / pixels / devicePixelRatio] };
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
