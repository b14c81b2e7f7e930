// A hint's stages, on a phone that cannot show the whole board.

import assert from "node:assert/strict";

import { cellSize, middleOf, played, settled, shows } from "./support/board.js";
import { browserTest, openPage } from "./support/program.js";
import { Touchscreen } from "./support/touch.js";

/** A 1 at each end, and two mines in all: the count proves every cell between them safe. */
const FAR_APART = [
  "# puzzle",
  `o*${".".repeat(36)}*o`,
  ...Array.from({ length: 11 }, () => ".".repeat(40)),
];

browserTest("a step shows all the cells that it speaks of, and a tap on cells that are too small only enlarges them", async (t) => {
  const page = await openPage(t, { board: FAR_APART });
  const says = (text) => page.locator(".message", { hasText: text }).waitFor();
  const press = (name) => page.getByRole("button", { name }).tap();
  const usual = await cellSize(page);

  await press("Hint");
  // Next takes Hint's place, and a tap there any sooner would be half of a double one.
  await page.waitForTimeout(500);
  for (const stage of ["Look at how many", "(1/3)", "(2/3)"]) {
    await says(stage);
    await press("Next");
  }
  await says("(3/3)");
  await settled(page);
  const lettered = await page.getByRole("gridcell", { name: /in group/ }).all();
  assert.equal(lettered.length, 6);
  const pane = await page.locator(".board-pane").boundingBox();
  for (const cell of lettered) {
    const { y, height } = await cell.boundingBox();
    assert.ok(y >= pane.y - 1 && y + height <= pane.y + pane.height + 1, `a cell is at ${y}`);
  }
  assert.ok((await cellSize(page)) < usual);

  await press("Next");
  await says("This trick is called Counting");
  assert.ok((await cellSize(page)) < usual);

  const screen = await Touchscreen.of(page);
  const before = await played(page);
  await screen.tap(await middleOf(page, 20, 6));
  assert.equal(await cellSize(page), usual);
  await page.waitForTimeout(500);
  assert.deepEqual(await played(page), before);
  await screen.tap(await middleOf(page, 20, 6));
  await shows(page, 20, 6, "Blank");
});
