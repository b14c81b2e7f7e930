// A finger can get from screen to screen, and each stays well laid out as the phone is turned.

import assert from "node:assert/strict";
import { middleOf, settled, shows } from "./support/board.js";
import { findLayoutFaults } from "./support/layout-faults.js";
import { PHONE, browserTest, openPage } from "./support/program.js";
import { Touchscreen } from "./support/touch.js";

const SIZES = [{ width: 320, height: 568 }, { width: 844, height: 390 }, PHONE.viewport];
const DEVICE = { ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" };
const BOARD = ["*.*..", ".....", ".....", "....."];

/** Goes from screen to screen, and gathers the faults of each at every size. */
class Walk {
  faults = [];

  constructor(page) {
    this.page = page;
  }

  async check(screen) {
    for (const size of SIZES) {
      await this.page.setViewportSize(size);
      await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      const faults = await this.page.evaluate(findLayoutFaults);
      this.faults.push(...faults.map((fault) => `${screen}, ${size.width} wide: ${fault}`));
    }
  }

  /** Presses a button, and waits for the screen to change. */
  async press(name) {
    const before = await this.page.locator(".app").textContent();
    await this.page.locator(".app > :last-child").getByRole("button", { name }).first().tap();
    await this.page.waitForFunction((before) => document.querySelector(".app").textContent !== before, before);
  }

  async visit(...names) {
    for (const name of names) {
      await this.press(name);
      await this.check(name);
    }
  }

  back() {
    return this.press(/^(Back|Close|Menu)$/);
  }
}

browserTest("the menu, and the screens that it leads to, suit a finger", async (t) => {
  const walk = new Walk(await openPage(t, { device: DEVICE }));
  await walk.page.getByRole("button", { name: "All levels" }).waitFor();
  await walk.check("the menu");
  for (const name of ["All levels", "Records", "Race", "Settings", "More"]) {
    await walk.visit(name);
    await walk.back();
  }
  for (const name of ["Make a level", "Edit levels", "Move games", "Open a file", "Watch the solver", "Help"]) {
    await walk.press("More");
    await walk.visit(name);
    await walk.back();
  }
  assert.deepEqual(walk.faults, []);
});

browserTest("a game, and the screens that follow it, suit a finger", async (t) => {
  const page = await openPage(t, { device: DEVICE, board: BOARD });
  const [walk, screen] = [new Walk(page), await Touchscreen.of(page)];
  await screen.tap(await middleOf(page, 5, 4));
  await shows(page, 2, 2, "2");
  await walk.check("a game");
  await screen.tap(await middleOf(page, 3, 1));
  await page.getByText(/You lost/).first().waitFor();
  await settled(page);
  await walk.check("a result");
  await walk.visit("More", "Review", "Replay");
  await page.keyboard.press("t");
  await page.getByRole("heading", { name: "Records" }).waitFor();
  await walk.check("Records");
  await walk.visit("History");
  assert.deepEqual(walk.faults, []);
});

browserTest("Home fits a phone with no scrolling", async (t) => {
  const page = await openPage(t);
  await page.locator(".card").nth(5).waitFor();
  assert.ok(await page.locator(".content").evaluate((content) => content.scrollHeight <= content.clientHeight));
});
