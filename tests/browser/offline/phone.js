// A browser with a profile that outlasts it, and its tabs.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

import { middles } from "../support/board.js";
import { LAUNCH_OPTIONS } from "../support/chromium.js";
import { Touchscreen } from "../support/touch.js";
import { indexOf } from "./game.js";

/** Runs in each page, to keep the latest frame and a way to the worker. */
function listenIn() {
  window.Worker = class extends Worker {
    constructor(source) {
      super(source);
      window.worker = this;
      this.addEventListener("message", ({ data }) => {
        if (data.type === "frame") window.frame = JSON.parse(data.json);
      });
    }
  };
}

/** Runs in the page. */
function isOpenAt(index) {
  const { faces, places } = window.frame.view.board;
  return ["empty", "number"].includes(faces[places[index]].symbol);
}

export class Phone {
  #profile = mkdtempSync(join(tmpdir(), "lovesweeper-"));
  #options;
  #context = null;
  /** What its pages have thrown or complained of, such as a breach of their policy. */
  errors = [];

  constructor(test, options = {}) {
    this.#options = options;
    test.after(async () => {
      await this.close();
      rmSync(this.#profile, { recursive: true, maxRetries: 10 });
    });
  }

  /** Starts the browser if need be, and waits for the app's first frame. */
  async open(url) {
    const page = await this.newPage();
    await page.goto(url);
    const tab = new Tab(page);
    await tab.until(() => window.frame);
    return tab;
  }

  async newPage() {
    if (this.#context === null) {
      this.#context = await chromium.launchPersistentContext(this.#profile, {
        ...LAUNCH_OPTIONS,
        viewport: { width: 390, height: 844 },
        hasTouch: true,
        isMobile: true,
        locale: "en",
        ...this.#options,
      });
      await this.#context.addInitScript(listenIn);
    }
    const page = await this.#context.newPage();
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
    return page;
  }

  async close() {
    await this.#context?.close();
    this.#context = null;
  }

  /** Ends the browser with no chance to save anything. */
  async kill() {
    const session = await this.#context.browser().newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const closed = this.#context.waitForEvent("close");
    process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    await closed;
    this.#context = null;
  }
}

class Tab {
  #screen = null;

  constructor(page) {
    this.page = page;
  }

  until(isSo, argument) {
    return this.page.waitForFunction(isSo, argument, { polling: 20 });
  }

  frame() {
    return this.page.evaluate(() => window.frame);
  }

  /** Waits for the screen to hold this text. */
  says(text) {
    return this.until((text) => JSON.stringify(window.frame?.view ?? "").includes(text), text);
  }

  /** Sends what the page would. Where a finger lands is for the page's own tests. */
  send(message) {
    return this.page.evaluate((json) => {
      window.worker.postMessage({ type: "message", json, sentMs: Date.now() });
    }, JSON.stringify(message));
  }

  /** Puts a real finger on a cell: `gesture` is "tap" or "hold". */
  async touch(gesture, place) {
    this.#screen ??= await Touchscreen.of(this.page);
    await this.#screen[gesture]((await middles(this.page))[indexOf(place)]);
  }

  isOpen(place) {
    return this.page.evaluate(isOpenAt, indexOf(place));
  }

  /** Taps a safe cell, and waits for it to open. */
  async uncover(place) {
    await this.touch("tap", place);
    await this.until(isOpenAt, indexOf(place));
  }

  /** Waits for the board to have this many flags left. */
  counts(counter) {
    return this.until((counter) => window.frame?.view.board?.counter === counter, counter);
  }

  /** Waits for the notice with this key. */
  async notices(word, state = "visible") {
    await this.page.getByText((await this.frame()).words[word]).first().waitFor({ state });
  }

  /** Presses the button of a notice. */
  async press(word) {
    const name = (await this.frame()).words[word];
    await this.page.getByRole("button", { name, exact: true }).first().tap();
  }

  /** Puts files into storage behind the app's back. Each has a `path`, and an array of `bytes`. */
  store(files) {
    return this.page.evaluate((json) => new Promise((done) => {
      indexedDB.open("lovesweeper").onsuccess = ({ target: { result } }) => {
        const transaction = result.transaction("files", "readwrite");
        for (const { path, bytes } of JSON.parse(json)) {
          transaction.objectStore("files").put({ path, start: 0, bytes: Uint8Array.from(bytes), written: 0 });
        }
        transaction.oncomplete = done;
      };
    }), JSON.stringify(files));
  }

  /** The text of each stored file, by its path. */
  stored() {
    return this.page.evaluate(async () => {
      const resultOf = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await resultOf(indexedDB.open("lovesweeper"));
      const tails = await resultOf(database.transaction("files").objectStore("files").getAll());
      database.close();
      const files = {};
      for (const { path, start, bytes } of tails) {
        files[path] = (files[path] ?? "").slice(0, start) + new TextDecoder().decode(bytes);
      }
      return files;
    });
  }
}
