// Starts the program and a browser for a test, and ends them after it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { CHROMIUM, PAGES_ONLY, PHONE, launch } from "./chromium.js";
import { skipFor } from "./skip.js";

export { DESKTOP, PHONE } from "./chromium.js";

const BINARY = process.env.LOVESWEEPER_BINARY;

/** The tests share one browser. */
let browser;
after(async () => (await browser)?.close());

export function sharedBrowser() {
  return (browser ??= launch(PAGES_ONLY));
}

/** Declares a test that needs the program and Chromium. */
export function browserTest(name, body) {
  const lack = (!BINARY && "LOVESWEEPER_BINARY is not set") || (!CHROMIUM && "there is no Chromium on PATH");
  test(name, { skip: skipFor(lack) }, body);
}

/**
 * Opens the page of a new program, in a fresh home. An error in the page fails the test.
 * `board` is its rows, in which `*` is a mine and `.` is safe. `settings` is a `settings.ron`.
 */
export async function openPage(t, { device = PHONE, board, settings, args = [] } = {}) {
  const url = await serve(t, { board, settings, args });
  const context = await (await sharedBrowser()).newContext(device);
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  // This is where a breach of the page's content security policy is told.
  page.on("console", (line) => {
    if (line.type() === "error") errors.push(line.text());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);
  return page;
}

/** Gives the address that the program prints. */
async function serve(t, { board, settings, args }) {
  const home = mkdtempSync(join(tmpdir(), "lovesweeper-"));
  const boardFile = join(home, "board.txt");
  if (board) writeFileSync(boardFile, `${board.join("\n")}\n`);
  if (settings) writeFileSync(join(home, "settings.ron"), settings);

  const web = ["--frontend", "web", "--no-open", "--lang", "en"];
  const program = spawn(resolve(BINARY), [...web, ...(board ? ["--board", boardFile] : []), ...args], {
    cwd: home,
    env: { ...process.env, LOVESWEEPER_HOME: home },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const ended = once(program, "exit");
  t.after(async () => {
    program.kill();
    await ended;
    rmSync(home, { recursive: true });
  });

  const said = [];
  for await (const line of createInterface(program.stderr)) {
    const url = line.match(/http:\/\/\S+/);
    if (url) return url[0];
    said.push(line);
  }
  throw new Error(`The program ended without an address:\n${said.join("\n")}`);
}
