// A pack of puzzles on a phone: saved in the levels file, found in the menu, and played to its end.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { middleOf, shows } from "./support/board.js";
import { browserTest, openPage } from "./support/program.js";

const LUNCH = `(name: "Lunch", width: 8, height: 8, mines: 10)`;
const PACK = `
  (name: "Left", group: "Warm-up", description: "The 1 has one neighbour.", puzzle: ["o*#"]),
  (name: "Right", group: "Warm-up", puzzle: ["#*o"]),`;

browserTest("a saved level comes into sight, and a pack is played with ticks and Next", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "lovesweeper-levels-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "levels.ron");
  writeFileSync(file, `[BuiltIn, ${PACK}]`);
  const page = await openPage(t, { args: ["--levels", file] });
  const card = (text) => page.locator(".card:not([data-primary]) .choice", { hasText: text });
  const selected = (text) => page.locator(".choice[data-current]", { hasText: text });
  const open = async (column) => {
    await shows(page, column, 1, "Covered");
    const { x, y } = await middleOf(page, column, 1);
    await page.touchscreen.tap(x, y);
  };

  await card("Warm-up").waitFor();
  writeFileSync(file, `[BuiltIn, ${PACK} ${LUNCH}]`);
  const { y, height } = await selected("Lunch").boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height, "the new level is out of sight");

  // A tap here would make the next one, which lands close by, the second half of a double tap.
  await card("All levels").press("Enter");
  await page.getByRole("heading", { name: "Classic" }).waitFor();
  await card("Warm-up").tap();
  await selected("1. Left").tap();
  await page.locator(".message", { hasText: "The 1 has one neighbour." }).waitFor();
  assert.equal(await page.getByRole("timer").count(), 0);
  await open(3);
  await page.getByRole("button", { name: "Next" }).tap();
  await page.getByText("Warm-up, 2 of 2").waitFor();
  await open(1);
  await page.locator(".headline", { hasText: "Pack done!" }).waitFor();
  await page.getByRole("button", { name: "Next" }).tap();
  await card("2. Right").waitFor();
  assert.equal(await card("Solved").count(), 2);
});
