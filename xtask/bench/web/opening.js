// What it takes to get the app, and to open it.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { percentile } from "./figures.js";
import { storeHistory } from "./history.js";
import { SLOWDOWN } from "./phone.js";

const OPENINGS = 9;
const PAST_GAMES = 10_000;
const SETTLING_MS = 8000;

/** Adds up every file, icons included, each gzipped by itself as a server would send it. */
export function size(folder) {
  const sizes = readdirSync(folder).map((name) => gzipSync(readFileSync(join(folder, name)), { level: 9 }).length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  return [["The whole app, gzipped", `${Math.ceil(bytes / 1000)} kB`, "under 1,200 kB"]];
}

/**
 * Times the way from the start of the navigation, in a new tab of a running browser, until the menu
 * is drawn and takes taps. The service worker answers every request, because the server is stopped.
 */
export async function opening(phone) {
  const none = await openRepeatedly(phone);
  await storeHistory(phone.page, PAST_GAMES);
  const many = await openRepeatedly(phone);
  return [
    [`Opening it from the cache, median of ${OPENINGS}`, `${none.ms.toFixed(0)} ms`],
    ["  with the worker's time slowed too", `${none.slowedMs.toFixed(0)} ms`],
    [`  with ${PAST_GAMES} past games`, `${many.ms.toFixed(0)} ms (${(many.ms / none.ms).toFixed(2)}x)`, "1.2x"],
    ["  its memory, with none; with those games", `${none.megabytes.toFixed(1)} MB; ${many.megabytes.toFixed(1)} MB`],
  ];
}

async function openRepeatedly(phone) {
  const firsts = [];
  for (let run = 0; run < OPENINGS; run++) firsts.push(await phone.open());
  // The memory is read once any work in the background has ended. A change of shade brings a new frame.
  await sleep(SETTLING_MS);
  await phone.page.emulateMedia({ colorScheme: "dark" });
  await sleep(1000);
  const bytes = await phone.page.evaluate(() => window.arrivals.at(-1).bytes);
  const median = (of) => percentile(firsts.map(of), 50);
  return {
    ms: median(({ drawn }) => drawn),
    // This is an upper bound, because some of the worker's time is a wait for storage and for the page.
    slowedMs: median(({ drawn, workerMs }) => drawn + (SLOWDOWN - 1) * workerMs),
    megabytes: bytes / 1e6,
  };
}
