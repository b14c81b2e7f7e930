// The figures that the page shows, and those that its benchmark reports.

import assert from "node:assert/strict";
import { test } from "node:test";
import { percentile } from "../../xtask/bench/web/figures.js";
import { middleOf, shows } from "./support/board.js";
import { PHONE, browserTest, openPage } from "./support/program.js";
import { Touchscreen } from "./support/touch.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };

test("the benchmark's percentiles match those of the game", () => {
  assert.equal(percentile([9300, 1300, 8300, 2300, 10300, 3300], 50), 5800);
  assert.deepEqual([0, 25, 75, 100].map((percent) => percentile([40, 10, 30, 20], percent)), [10, 17.5, 32.5, 40]);
});

browserTest("a small phone says that a hinted win is unranked, and keeps the sorted column", async (t) => {
  const page = await openPage(t, { device: SMALL_PHONE, board: [".*..", "....", "....", "...."] });
  const screen = await Touchscreen.of(page);
  const press = async (name) => {
    const before = await page.locator(".app").textContent();
    await page.locator(".app > :last-child").getByRole("button", { name }).first().tap();
    await page.waitForFunction((before) => document.querySelector(".app").textContent !== before, before);
  };
  await screen.tap(await middleOf(page, 4, 4));
  await shows(page, 1, 2, "1");
  await press("Hint");
  await screen.tap(await middleOf(page, 1, 1));
  await page.locator(".headline").getByText("With help: won't count").waitFor();

  for (const name of ["More", "Records", "History"]) await press(name);
  const row = page.locator("tbody tr");
  await row.getByText("unranked").waitFor();

  for (const title of ["Time", "3BV/s", "IOE"]) {
    await page.locator(".ledger .row", { hasText: "Sort by" }).getByRole("button").last().tap();
    await page.locator("th[aria-sort]", { hasText: title }).waitFor();
    assert.ok(await row.getByText("unranked").isVisible(), title);
  }

  // With no room for the notes, the word goes under the date.
  await page.setViewportSize({ width: 240, height: 568 });
  await row.getByRole("button", { name: "unranked" }).waitFor();
});
