// Every screen suits a finger, down to the narrowest phone.

import assert from "node:assert/strict";
import { middleOf, settled, shows } from "./support/board.js";
import { PHONE, browserTest, openPage } from "./support/program.js";
import { Touchscreen } from "./support/touch.js";

const SIZES = [{ width: 320, height: 568 }, { width: 844, height: 390 }, PHONE.viewport];
const DEVICE = { ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" };
const BOARD = ["*.*..", ".....", ".....", "....."];

/** Runs in the page, and says what is wrong with it. */
function findFaults() {
  const LEAST = 44;
  const faults = [];
  const nameOf = (element) => `${element.className} "${element.ariaLabel ?? element.textContent.slice(0, 30)}"`;
  for (const element of document.querySelectorAll(".app *")) {
    // A board is meant to run past its edges, and its cells can be zoomed.
    if (element.closest(".board-pane, svg, [inert]") || !element.checkVisibility()) continue;
    const { left, right, width, height } = element.getBoundingClientRect();
    const isControl = element.matches("button, input, textarea, a");
    if (isControl && Math.min(width, height) < LEAST - 0.5) faults.push(`${nameOf(element)} is ${width}x${height}`);
    if (left < -0.5 || right > innerWidth + 0.5) faults.push(`${nameOf(element)} runs off the screen`);
    const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowX) && !element.matches("textarea");
    if (scrolls && element.scrollWidth > element.clientWidth + 1) faults.push(`${nameOf(element)} scrolls sideways`);
  }
  // Upright, a thumb reaches the lowest third.
  for (const button of innerWidth < innerHeight ? document.querySelectorAll(".screen > .controls button") : []) {
    if (button.getBoundingClientRect().top < (innerHeight * 2) / 3) faults.push(`${nameOf(button)} is out of reach`);
  }
  return faults;
}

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
      const faults = await this.page.evaluate(findFaults);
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
