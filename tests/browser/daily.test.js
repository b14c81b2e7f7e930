// The calendar of daily boards, and the history's table on a phone.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, browserTest, openPage } from "./support/program.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

/** Opens the calendar from Home, and turns it back to last month, all of whose days have come. */
async function openLastMonth(page) {
  await page.getByRole("button", { name: "Records" }).click();
  await page.getByRole("button", { name: "Daily boards" }).click();
  await page.locator("[aria-current=date]").waitFor();
  await page.getByRole("button", { name: "Month: Previous" }).click();
  await page.locator("[aria-current=date]").waitFor({ state: "detached" });
}

browserTest("each day is under its weekday, says its whole date, and is played by a tap", async (t) => {
  const page = await openPage(t, { device: SMALL_PHONE });
  await openLastMonth(page);
  const middleOf = async (locator) => {
    const { x, width } = await locator.boundingBox();
    return Math.round(x + width / 2);
  };
  const friday = page.getByRole("button", { name: /^Friday \d+ \w+: Not played yet$/ }).first();
  assert.equal(await middleOf(friday), await middleOf(page.getByRole("columnheader", { name: "Fr" })));

  await friday.tap();
  await page.getByRole("main").getByText("This day has passed").waitFor();
});

browserTest("the arrows take the browser's focus from day to day and from week to week", async (t) => {
  const page = await openPage(t, { device: DESKTOP });
  await openLastMonth(page);
  for (const [key, day] of [["ArrowDown", 1], ["ArrowDown", 8], ["ArrowRight", 9], ["ArrowUp", 2]]) {
    await page.keyboard.press(key);
    await page.waitForFunction((day) => document.activeElement.textContent === `${day}`, day);
  }
});

browserTest("a small phone's history of all levels still gives each game's level and result", async (t) => {
  const page = await openPage(t, { device: SMALL_PHONE, args: ["--size", "2x1", "--mines", "1"] });
  await page.locator("main.game").waitFor();
  await page.keyboard.press("Space");
  await page.locator(".headline").waitFor();
  await page.keyboard.press("t");
  await page.getByRole("button", { name: "History" }).tap();
  await page.getByRole("button", { name: "Level: Next" }).tap();
  for (const text of ["2x1/1", "Won"]) await page.locator("tbody tr").getByText(text).waitFor();
});
