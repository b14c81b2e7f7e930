// The game screen on small phones: the board stays still, and the result is in sight.

import assert from "node:assert/strict";
import { middleOf, middles, shows } from "./support/board.js";
import { PHONE, browserTest, openPage } from "./support/program.js";
import { Touchscreen } from "./support/touch.js";

/** A board as large as Heart, whose cells only just fit a small phone. */
const BOARD = ["*.*".padEnd(17, "."), ...Array(14).fill(".".repeat(17))];

for (const [width, height] of [[320, 568], [568, 320], [844, 390]]) {
  browserTest(`at ${width}x${height} a loss moves no cell, and its reason is in sight`, async (t) => {
    const page = await openPage(t, { device: { ...PHONE, viewport: { width, height } }, board: BOARD });
    const screen = await Touchscreen.of(page);
    await screen.tap(await middleOf(page, 9, 8));
    await shows(page, 4, 2, "1");
    const before = await middles(page);

    await screen.tap(await middleOf(page, 3, 1));
    await page.getByRole("heading", { name: "You missed a clue" }).waitFor();
    const pitchOf = ([first, second]) => second.x - first.x;
    const after = await middles(page);
    assert.equal(pitchOf(after), pitchOf(before));
    // A board that scrolls may do so to show the evidence.
    if (height > width) assert.deepEqual(after, before);
    assert.ok(await page.locator(".report").evaluate((report) => report.scrollHeight <= report.clientHeight));
  });
}

browserTest("the clock pauses the game, and a tap beside the board resumes it", async (t) => {
  const page = await openPage(t, { board: ["*.*", "...", "..."] });
  await page.getByRole("button", { name: "Pause" }).tap();
  await page.getByRole("button", { name: "Resume" }).waitFor();
  assert.equal(await page.getByRole("button", { name: /Hint|Flag mode/ }).count(), 0);

  const { x, y, height } = await page.locator(".room").boundingBox();
  await page.touchscreen.tap(x + 20, y + height - 20);
  await page.getByRole("button", { name: "Hint" }).waitFor();
});
