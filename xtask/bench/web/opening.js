// What it takes to get the app, and to open it.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { percentile } from "./figures.js";
import { SLOWDOWN } from "./phone.js";

const OPENINGS = 9;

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
  const firsts = [];
  for (let run = 0; run < OPENINGS; run++) firsts.push(await phone.open());
  const median = (of) => `${percentile(firsts.map(of), 50).toFixed(0)} ms`;
  return [
    [`Opening it from the cache, median of ${OPENINGS}`, median(({ drawn }) => drawn), "under 700 ms"],
    // This is an upper bound, because some of the worker's time is a wait for storage and for the page.
    ["  with the worker's time slowed too", median(({ drawn, workerMs }) => drawn + (SLOWDOWN - 1) * workerMs)],
  ];
}
