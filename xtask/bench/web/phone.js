// The installed app, on a slowed phone with no network.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../../../tests/browser/offline/site.js";
import { settled } from "../../../tests/browser/support/board.js";
import { launchWithProfile, PHONE } from "../../../tests/browser/support/chromium.js";
import { Touchscreen } from "../../../tests/browser/support/touch.js";
import { probe } from "./probe.js";

/** Chromium slows only a page's own thread: not a worker, the compositor or its other processes. */
export const SLOWDOWN = 4;

/** Installs the app in `folder`, takes its server away, and lends the phone to `use`. */
export async function withPhone(folder, use) {
  const profile = mkdtempSync(join(tmpdir(), "lovesweeper-"));
  const site = await serve({ after: () => {} }, folder);
  const context = await launchWithProfile(profile, { ...PHONE, locale: "en" });
  try {
    await context.addInitScript(probe);
    const page = await context.newPage();
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.close();
    site.stop();
    return await use(new Phone(context, site.url));
  } finally {
    site.stop();
    await context.close();
    rmSync(profile, { recursive: true, maxRetries: 10 });
  }
}

class Phone {
  #context;
  #url;
  page = null;
  screen = null;

  constructor(context, url) {
    this.#context = context;
    this.#url = url;
  }

  /** Goes to an address in a new tab, in place of the last. Returns the tab's DevTools session. */
  async visit(address) {
    await this.page?.close();
    this.page = await this.#context.newPage();
    this.screen = await Touchscreen.of(this.page);
    const session = await this.#context.newCDPSession(this.page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    // A new window keeps the browser busy drawing itself for a while.
    await sleep(2000);
    // Playwright's own ways to wait would run its scripts in the page while that is loading.
    await session.send("Page.navigate", { url: address });
    return session;
  }

  /** Opens the app. Returns the arrival of its first frame. */
  async open(hash = "") {
    const session = await this.visit(this.#url + hash);
    for (;;) {
      await sleep(1000);
      const { result } = await session.send("Runtime.evaluate", { expression: "window.arrivals?.[0]", returnByValue: true });
      if (result.value) return result.value;
    }
  }

  /** Opens the app at a board, whose rows have `*` for a mine and `.` for a safe cell. */
  async play(rows) {
    await this.open(`#${encodeURIComponent(rows.join("\n"))}`);
    await settled(this.page);
  }

  /** Returns the symbol of each cell in the latest frame, row by row. */
  async symbols() {
    return symbolsOf(await this.page.evaluate(() => window.arrivals.at(-1).json));
  }

  /** Returns the middle of each cell, row by row, or `null` for one that is out of sight. */
  middles() {
    return this.page.evaluate(() => {
      const room = document.querySelector(".board-stage").getBoundingClientRect();
      return Array.from(document.querySelectorAll("[role=gridcell]"), (cell) => {
        const { left, top, width, height } = cell.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        return x > room.left + 2 && x < room.right - 2 && y > room.top + 2 && y < room.bottom - 2 ? { x, y } : null;
      });
    });
  }

  async middleOfRoom() {
    const { x, y, width, height } = await this.page.locator(".board-stage").boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
}

export function symbolsOf(json) {
  const { places, faces } = JSON.parse(json).view.board;
  return places.map((face) => faces[face].symbol);
}
