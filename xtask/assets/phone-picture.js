// `node phone-picture.js PROGRAM PICTURE` resumes a game on a phone's screen, and shows a hint.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { settled } from "../../tests/browser/support/board.js";
import { PHONE, launch } from "../../tests/browser/support/chromium.js";

/**
 * @param {import("node:stream").Readable} output
 * @returns {Promise<string>}
 */
async function addressIn(output) {
  for await (const line of createInterface(output)) {
    const address = line.match(/http:\/\/\S+/);
    if (address) return address[0];
  }
  throw new Error("The program ended without an address.");
}

const [program, picture] = process.argv.slice(2);
const browser = await launch();
const game = spawn(program, ["--frontend", "web", "--no-open", "--resume"], { stdio: ["ignore", "ignore", "pipe"] });
try {
  const page = await browser.newPage(PHONE);
  await page.goto(await addressIn(game.stderr));
  for (const name of ["Resume", "Hint", "Next"]) {
    await page.getByRole("button", { name }).tap();
    // A tap any sooner would be half of a double one.
    await page.waitForTimeout(1100);
  }
  await page.locator(".message", { hasText: "(1/2)" }).waitFor();
  await settled(page);
  await page.screenshot({ path: picture });
} finally {
  game.kill();
  await browser.close();
}
