// One game in each browser. Its pictures are kept in the folder that LOVESWEEPER_SCREENSHOTS names, if any.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { CODE, indexOf, placesOf } from "../offline/game.js";
import { describeInEachBrowser, test } from "./browsers/index.js";

/** Runs in the page, and gives the middle of a cell, or null if the cell is open. */
function middleIfCovered(index) {
  const cell = document.querySelectorAll("[role=gridcell]")[index];
  const { x, y, width, height } = cell.getBoundingClientRect();
  return cell.ariaLabel.includes("Covered") ? [Math.round(x + width / 2), Math.round(y + height / 2)] : null;
}

const shows = (tab, text) => tab.until((text) => document.querySelector(".app").textContent.includes(text), text);

async function keepPicture(tab, name) {
  const folder = process.env.LOVESWEEPER_SCREENSHOTS;
  if (!folder) return;
  await tab.until(() => document.getAnimations().every(({ playState }) => playState !== "running"));
  writeFileSync(join(folder, `${name.toLowerCase()}.png`), await tab.page.screenshot());
}

describeInEachBrowser("playing", (setUp, name) => {
  test("a game is won, and the app then needs no network", async (t) => {
    const { browser, site, open } = await setUp(t);
    const tab = await open(`${site.url}#${CODE}`);
    await tab.until(() => document.querySelectorAll("[role=gridcell]").length === 81);
    await keepPicture(tab, `${name}-dealt`);
    for (const index of placesOf(".").map(indexOf)) {
      const middle = await tab.page.evaluate(middleIfCovered, index);
      if (middle === null) continue;
      await tab.page.tapAt(...middle);
      await tab.until((index) => !document.querySelectorAll("[role=gridcell]")[index].ariaLabel.includes("Covered"), index);
    }
    await shows(tab, "You won");
    await keepPicture(tab, `${name}-won`);

    await tab.until(() => navigator.serviceWorker.controller !== null);
    site.stop();
    await tab.load(`${site.url}index.html`);
    await shows(tab, "Beginner");
    await keepPicture(tab, `${name}-menu`);
    assert.deepEqual(browser.errors, []);
  });
});
