// What a page does with files: it edits the levels, and moves games in and out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";

import { browserTest, openPage } from "./support/program.js";

const GAMES = new URL("../fixtures/bundle-1.games", import.meta.url).pathname;

async function openFromMenu(page, name) {
  await page.getByRole("button", { name: "More", exact: true }).tap();
  await page.getByRole("button", { name }).tap();
}

browserTest("levels are edited with the command line's errors, and their names stay text", async (t) => {
  const page = await openPage(t);
  await openFromMenu(page, "Edit levels");
  const box = page.getByRole("textbox", { name: "levels.ron" });
  const level = (field) => `[\n  (name: "<img src=x>", ${field}: 6, height: 6, mines: 5),\n]`;
  await box.fill(level("widht"));
  await page.getByRole("button", { name: /levels\.ron:2:25: .*width/ }).tap();
  assert.equal(await box.evaluate(({ value, selectionStart }) => value.substr(selectionStart, 5)), "widht");

  // Letters are typed, and give no commands.
  for (let count = 0; count < 5; count++) await page.keyboard.press("Delete");
  await page.keyboard.type("width");
  await page.getByText("No mistakes: 1 level.").first().waitFor();
  assert.equal(await box.inputValue(), level("width"));
  await page.getByRole("button", { name: "Save" }).tap();
  await page.getByText("Play <img src=x>").waitFor();
  assert.equal(await page.locator("img").count(), 0);
});

/** So many copies of one game, each under an id of its own. */
function manyGames(count) {
  const [, part] = readFileSync(GAMES, "utf8").split("\n=== ");
  const head = part
    .slice(part.indexOf("\n") + 1, part.lastIndexOf("end "))
    // A game comes out in the newest version, whichever it went in as.
    .replace("lovesweeper game 2", "lovesweeper game 4")
    // Some piece of the file is sure to end inside a character of this name.
    .replace(/"level":"[^"]*"/, `"level":"${"💗".repeat(190)}"`);
  const game = `${head}end ${crc32(head).toString(16).padStart(8, "0")}\n`;
  const id = (number) => number.toString(2).padStart(9, "0").replaceAll("0", "b").replaceAll("1", "c");
  return Array.from({ length: count }, (_, number) => `=== ${id(count - 1 - number)}.game\n${game}`).join("");
}

browserTest("a file of several pieces goes in, and comes out with the same games and levels", async (t) => {
  const page = await openPage(t);
  await openFromMenu(page, "Move games");
  const games = manyGames(500);
  assert.ok(Buffer.byteLength(games) > 2 * 256 * 1024);
  const levels = '=== levels.ron\n|[(name: "Lunch", width: 7, height: 7, mines: 5)]\n';
  const buffer = Buffer.from(`lovesweeper games 2\n${levels}${games}=== end\n`);
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Add games from a file" }).tap();
  await (await chooser).setFiles({ name: "mine.games", mimeType: "text/plain", buffer });
  await page.getByText("Added 500 games. Added 1 level.").first().waitFor();

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save my games as a file" }).tap();
  assert.match((await download).suggestedFilename(), /^lovesweeper-[\d-]+\.games$/);
  const saved = readFileSync(await (await download).path(), "utf8");
  assert.ok(saved.endsWith(`\n${games}=== end\n`));
  assert.match(saved, /^\|.*name: "Lunch"/m);
  assert.equal(await page.getByRole("progressbar").count(), 0);
});
