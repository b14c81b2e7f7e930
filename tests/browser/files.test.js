// What a page does with files: it edits the levels, and moves games in and out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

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

browserTest("a file of games goes in, and comes out with the same games", async (t) => {
  const page = await openPage(t);
  await openFromMenu(page, "Move games");
  const text = readFileSync(GAMES, "utf8");
  // The padding makes it travel in several pieces, one of which ends inside a character.
  const padded = text.replace("\n=== ", `\n=== notes.txt\n${"💗".repeat(150_000)}\n=== `);
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Add games from a file" }).tap();
  await (await chooser).setFiles({ name: "mine.games", mimeType: "text/plain", buffer: Buffer.from(padded) });
  await page.getByText("Added 7 games.").first().waitFor();

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save my games as a file" }).tap();
  assert.match((await download).suggestedFilename(), /^lovesweeper-[\d-]+\.games$/);
  assert.equal(readFileSync(await (await download).path(), "utf8"), text);
});
