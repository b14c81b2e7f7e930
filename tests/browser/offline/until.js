// Waiting for something that no event announces.

import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/** Asks until the answer is truthy, and gives it. */
export async function until(what, ask) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(30);
  }
  throw new Error(`gave up waiting for ${what}`);
}
