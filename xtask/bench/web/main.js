// The program behind `cargo xtask bench web`. Its first argument is the folder that `cargo xtask web`
// wrote, and any others name the measures to take. Each measure is defined where it is taken.

import { availableParallelism, loadavg } from "node:os";
import { CHROMIUM, PHONE } from "../../../tests/browser/support/chromium.js";
import { dragsAndPinches, instantTaps, panning } from "./gestures.js";
import { opening, size } from "./opening.js";
import { SLOWDOWN, withPhone } from "./phone.js";
import { taps } from "./taps.js";

function print(rows) {
  for (const [work, figure, target = ""] of rows) {
    console.log(`  ${work.padEnd(60)}${figure.padEnd(22)}${target}`.trimEnd());
  }
}

if (!CHROMIUM) throw new Error("There is no Chromium on PATH.");
const [folder, ...chosen] = process.argv.slice(2);
const { width, height } = PHONE.viewport;
console.log(`\nweb: ${width}x${height} at ${PHONE.deviceScaleFactor}x, with the page's thread slowed ${SLOWDOWN} times`);
// Chromium spends a core on slowing the page, so any other work shows in the times.
console.log(`  ${availableParallelism()} cores, with a load of ${loadavg()[0].toFixed(1)}`);
print([["Work", "Measured", "Target"], ...size(folder)]);
for (const [name, measure] of Object.entries({ opening, taps, panning, instantTaps, dragsAndPinches })) {
  if (chosen.length === 0 || chosen.includes(name)) print(await withPhone(folder, measure));
}
