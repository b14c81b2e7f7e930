// The page tells the application enough for its gate: where a finger came down, which keys are
// repeats, and when the phone sleeps. The gate's own timing is tested on a made-up clock.

import assert from "node:assert/strict";
import { middleOf, played, shows, spacedMines } from "./support/board.js";
import { DESKTOP, browserTest, openPage } from "./support/program.js";
import { Touchscreen } from "./support/touch.js";

const paused = (page) => page.getByText("Tap the board to go on.").first();

/** A phone's game with one cell open. */
async function begun(t) {
  const page = await openPage(t, { board: spacedMines(9, 9) });
  const screen = await Touchscreen.of(page);
  const [safe, heart] = [await middleOf(page, 1, 1), await middleOf(page, 5, 5)];
  await screen.tap(safe);
  await shows(page, 1, 1, "1");
  return { page, screen, heart };
}

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

browserTest("a double tap on a paused board only resumes it", async (t) => {
  const { page, screen, heart } = await begun(t);
  await page.keyboard.press("p");
  await paused(page).waitFor();
  await Promise.all([screen.tap(heart), screen.tap({ x: heart.x + 6, y: heart.y - 6 })]);

  // Inputs are answered in order, so the flag shows that both taps have been judged.
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("f");
  await shows(page, 2, 1, "Flag");
  assert.equal((await played(page)).length, 2);
});

browserTest("a phone that wakes stays paused", async (t) => {
  const { page } = await begun(t);
  await setHidden(page, true);
  await setHidden(page, false);
  await paused(page).waitFor();
  await page.keyboard.press("p");
  await shows(page, 1, 1, "1");
});

browserTest("New is taken back by the arrow", async (t) => {
  const { page } = await begun(t);
  await page.getByRole("button", { name: "New", exact: true }).tap();
  await shows(page, 1, 1, "Covered");
  await page.getByRole("button", { name: "Back to your game" }).tap();
  await paused(page).waitFor();
  await page.keyboard.press("p");
  await shows(page, 1, 1, "1");
});

browserTest("a held key flags once, and a held arrow moves on", async (t) => {
  const page = await openPage(t, { device: DESKTOP, board: spacedMines(9, 9) });
  await shows(page, 5, 5, "Covered");
  for (const [key, times] of [["f", 4], ["ArrowRight", 3], ["f", 2]]) {
    for (let time = 0; time < times; time++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await shows(page, 8, 5, "Flag");
  await shows(page, 5, 5, "Flag");
});
