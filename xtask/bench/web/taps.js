// How soon a tap shows, over whole games of Expert: floods, first numbers and winning moves too.

import { setTimeout as sleep } from "node:timers/promises";
import { expert, percentile } from "./figures.js";
import { FLOOR } from "./floor.js";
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
  const [ours, floor] = [[], []];
  for (const seed of SEEDS) {
    const game = await winGame(phone, expert(seed));
    ours.push(...game);
    floor.push(...(await tapFloor(phone, game.map(({ point }) => point))));
  }
  const spread = (timings, of) => [50, 99].map((percent) => percentile(timings.map(of), percent));
  const shown = (times) => times.map((ms) => `${ms.toFixed(1)} ms`).join("; ");
  const whole = ({ ms }) => ms;
  const working = ({ ms, waitMs }) => ms - waitMs;
  const ratios = spread(ours, whole).map((ms, index) => (ms / spread(floor, whole)[index]).toFixed(2));
  return [
    [`From a tap to its frame: median; 99th percentile of ${ours.length}`, shown(spread(ours, whole))],
    ["  the same taps on a page that only fills a square", shown(spread(floor, whole))],
    ["  as a multiple of that", ratios.join("; "), "1.25"],
    ["  less the wait for the next refresh", shown(spread(ours, working))],
    ["  the bare page, less that wait", shown(spread(floor, working))],
    ["  the worker's part", shown(spread(ours, ({ workerMs }) => workerMs))],
    ["  with the worker's time slowed too", shown(spread(ours, ({ ms, workerMs }) => ms + (SLOWDOWN - 1) * workerMs))],
  ];
}

async function tapFloor(phone, points) {
  await phone.visit(FLOOR);
  await sleep(1000);
  const timings = [];
  for (const point of points) timings.push(await timeTap(phone, point, () => true));
  return timings;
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
      const { json, ...timing } = await timeTap(phone, point, (json) => symbolsOf(json)[index] !== "covered");
      timings.push(timing);
      symbols = symbolsOf(json);
    }
    await phone.screen.drag(middle, 0, -300);
  }
  const isLeft = (symbol, index) => symbol === "covered" && cells[index] === ".";
  if ((await phone.symbols()).some(isLeft)) throw new Error("The game was not won.");
  return timings;
}

/** `showsTap` tells by a frame's JSON whether it has the tap's result. */
async function timeTap({ page, screen }, point, showsTap) {
  await screen.perform([["touchStart", [point]]]);
  await sleep(FINGER_DOWN_MS);
  await screen.perform([["touchEnd", []]]);
  for (let tries = 0; tries < 50; tries++) {
    // Nothing is asked of the page while it is being timed.
    await sleep(FINGER_UP_MS);
    const { lift, arrivals } = await page.evaluate(() => ({ lift: window.lifts.at(-1), arrivals: window.arrivals.slice(-9) }));
    const shown = arrivals.find(({ json, handled }) => handled > lift && showsTap(json));
    if (!shown) continue;
    const { json, workerMs, handled, begun, drawn } = shown;
    return { json, point, ms: drawn - lift, waitMs: begun - handled, workerMs };
  }
  throw new Error("A tap was not seen.");
}
