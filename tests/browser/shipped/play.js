// One game for any browser that can `open` an address, `evaluate` an expression, `tap` a point,
// and take a `screenshot`. Those are kept in the folder that LOVESWEEPER_SCREENSHOTS names, if any.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { CODE, indexOf, placesOf } from "../offline/game.js";

const PATIENCE_MS = 60_000;
const CELLS = "document.querySelectorAll('[role=gridcell]')";

/** Asks until the answer is truthy, and gives it. */
export async function until(what, ask) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(50);
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** Wins a game, and then loads the app again with its host gone. */
export async function winAndReturn(browser, name, site) {
  const sees = (expression) => until(expression, () => browser.evaluate(expression));
  const keepPicture = async (moment) => {
    const folder = process.env.LOVESWEEPER_SCREENSHOTS;
    if (!folder) return;
    await sees("document.getAnimations().every(({ playState }) => playState !== 'running')");
    writeFileSync(join(folder, `${name}-${moment}.png`), await browser.screenshot(), "base64");
  };

  await browser.open(`${site.url}#${CODE}`);
  await sees(`${CELLS}.length === 81`);
  await keepPicture("dealt");
  for (const place of placesOf(".")) {
    const cell = `${CELLS}[${indexOf(place)}]`;
    const isCovered = `${cell}.ariaLabel.includes("Covered")`;
    if (!(await browser.evaluate(isCovered))) continue;
    const { x, y, width, height } = await browser.evaluate(`${cell}.getBoundingClientRect().toJSON()`);
    await browser.tap(Math.round(x + width / 2), Math.round(y + height / 2));
    await sees(`!${isCovered}`);
  }
  await sees("document.body.textContent.includes('You won')");
  await keepPicture("won");

  await sees("navigator.serviceWorker.controller !== null");
  site.stop();
  await browser.open(`${site.url}index.html`);
  await sees("document.body.textContent.includes('Beginner')");
  await keepPicture("menu");
}
