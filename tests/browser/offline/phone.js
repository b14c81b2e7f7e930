// A browser with a profile that outlasts it, and its tabs.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { middles } from "../support/board.js";
import { launchWithProfile } from "../support/chromium.js";
import { Touchscreen } from "../support/touch.js";
import { indexOf } from "./game.js";
import { probe } from "./probe.js";
import { Tab } from "./tab.js";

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
    return new PhoneTab(await this.newPage()).load(url);
  }

  async newPage() {
    if (this.#context === null) {
      this.#context = await launchWithProfile(this.#profile, {
        viewport: { width: 390, height: 844 },
        hasTouch: true,
        isMobile: true,
        locale: "en",
        ...this.#options,
      });
      await this.#context.addInitScript(probe);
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

/** A tab that real fingers can touch. */
class PhoneTab extends Tab {
  #screen = null;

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

  /** Presses the button of a notice. */
  async press(word) {
    const name = (await this.frame()).words[word];
    await this.page.getByRole("button", { name, exact: true }).first().tap();
  }
}
