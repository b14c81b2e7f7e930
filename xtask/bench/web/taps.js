// How soon a tap shows, over whole games of Expert: floods, first numbers and winning moves too.

import { setTimeout as sleep } from "node:timers/promises";
import { expert, percentile } from "./figures.js";
import { SLOWDOWN, symbolsOf } from "./phone.js";

const SEEDS = [20_001, 20_002];
/** About five taps a second, as a quick player makes them. */
const FINGER_DOWN_MS = 40;
const FINGER_UP_MS = 140;

/**
 * Times each tap from the timestamp of the event by which the finger lifts, until the page's thread
 * has finished the first frame that shows the cell open: input, the worker's answer, script, the wait for the
 * screen's next refresh, style, layout and paint. The compositor and the screen come after that.
 * The event is stamped as it leaves this program, so its way into the browser is counted too.
 */
export async function taps(phone) {
  const all = [];
  for (const seed of SEEDS) all.push(...(await winGame(phone, expert(seed))));
  const spread = (of) => [99, 50].map((percent) => `${percentile(all.map(of), percent).toFixed(1)} ms`).join("; ");
  return [
    [`From a tap to its frame, 99th percentile; median of ${all.length}`, spread(({ ms }) => ms), "under 16 ms"],
    ["  less the wait for the next refresh", spread(({ ms, waitMs }) => ms - waitMs)],
    ["  with the worker's time slowed too", spread(({ ms, workerMs }) => ms + (SLOWDOWN - 1) * workerMs)],
  ];
}

async function winGame(phone, rows) {
  await phone.play(rows);
  const timings = [];
  const middle = await phone.middleOfRoom();
  const cells = rows.join("");
  // The board is turned, and two or three screenfuls long.
  await phone.screen.drag(middle, 0, 400);
  for (let screenful = 0; screenful < 3; screenful++) {
    await sleep(1000);
    let symbols = await phone.symbols();
    for (const [index, point] of (await phone.middles()).entries()) {
      if (!point || cells[index] === "*" || symbols[index] !== "covered") continue;
      const { json, ...timing } = await timeTap(phone, point, index);
      timings.push(timing);
      symbols = symbolsOf(json);
    }
    await phone.screen.drag(middle, 0, -300);
  }
  const isLeft = (symbol, index) => symbol === "covered" && cells[index] === ".";
  if ((await phone.symbols()).some(isLeft)) throw new Error("The game was not won.");
  return timings;
}

async function timeTap({ page, screen }, point, index) {
  await screen.perform([["touchStart", [point]]]);
  await sleep(FINGER_DOWN_MS);
  await screen.perform([["touchEnd", []]]);
  for (let tries = 0; tries < 50; tries++) {
    // Nothing is asked of the page while it is being timed.
    await sleep(FINGER_UP_MS);
    const { lift, arrivals } = await page.evaluate(() => ({ lift: window.lifts.at(-1), arrivals: window.arrivals.slice(-9) }));
    const shown = arrivals.find(({ json, handled }) => handled > lift && symbolsOf(json)[index] !== "covered");
    if (!shown) continue;
    const { json, workerMs, handled, begun, drawn } = shown;
    return { json, ms: drawn - lift, waitMs: begun - handled, workerMs };
  }
  throw new Error("A tap was not seen.");
}
