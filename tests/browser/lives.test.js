// A lost life, and then a loss that does not spoil the board, on a phone.

import assert from "node:assert/strict";

import { middleOf, played, shows } from "./support/board.js";
import { browserTest, openPage } from "./support/program.js";

/** The 1 proves the first mine, and the 2 proves the two after it. */
const PUZZLE = ["# puzzle", "oo*.*o*..*"];

browserTest("lives are counted, and a lost puzzle hides its hearts until Show all", async (t) => {
  const page = await openPage(t, { board: PUZZLE, args: ["--lives", "2"] });
  const lives = page.getByRole("group", { name: "Lives" });
  const says = (text) => page.locator(".message", { hasText: text }).waitFor();
  const open = async (column) => {
    const { x, y } = await middleOf(page, column, 1);
    await page.touchscreen.tap(x, y);
  };
  const hiddenHearts = async () => (await played(page)).filter((label) => label.startsWith("Heart,"));

  assert.equal(await lives.innerText(), "2");
  await open(3);
  await says("One life left. You opened a heart.");
  assert.equal(await lives.innerText(), "1");
  await shows(page, 3, 1, "A heart that was opened");

  await open(5);
  await says("You used up both lives.");
  assert.deepEqual(await hiddenHearts(), []);
  const screen = page.viewportSize();
  for (const name of ["Undo", "Why?"]) {
    const { x, y, width, height } = await page.getByRole("button", { name }).boundingBox();
    assert.ok(x + width <= screen.width && y + height <= screen.height, `${name} is out of sight`);
  }

  await page.getByRole("button", { name: "More" }).tap();
  await page.getByRole("button", { name: "Show all" }).tap();
  await shows(page, 10, 1, "Heart");
  assert.equal((await hiddenHearts()).length, 2);
});
