// The offline app from a file, with a long history, and given odd files and links.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import { APP, CODE, reasonToSkip } from "../offline/game.js";
import { begin, importGames, resumeAndWin, win } from "../offline/moves.js";
import { Phone } from "../offline/phone.js";
import { serve } from "../offline/site.js";
import { CHROMIUM } from "../support/chromium.js";
import { bundleOf } from "./released.js";

const skip = reasonToSkip({ Chromium: CHROMIUM });

describe("the shipped app in Chromium", { skip, timeout: 900_000 }, () => {
  test("index.html alone plays from a file, and keeps its games", async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "lovesweeper-"));
    t.after(() => rmSync(folder, { recursive: true }));
    copyFileSync(join(APP, "index.html"), join(folder, "index.html"));
    const url = pathToFileURL(join(folder, "index.html")).href;

    const phone = new Phone(t);
    const tab = await phone.open(`${url}#${CODE}`);
    await begin(tab);
    await tab.stored();
    await phone.close();
    await resumeAndWin(await phone.open(url));
    assert.deepEqual(phone.errors, []);
  });

  test("levels in an older encoding are refused, with advice that needs no command line", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t)];
    const tab = await phone.open(site.url);
    const file = Buffer.from(`[(name: "\xc7\xe0\xcd\xad", width: 9, height: 9, mines: 10)]`, "latin1");
    await tab.store([{ path: "lovesweeper/levels.ron", bytes: [...file] }]);
    await tab.page.reload();
    await tab.says("line 1 is not UTF-8 text: in Edit levels, type again");
  });

  test("every past game comes back, however many batches that takes", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t)];
    const first = await phone.open(`${site.url}#${CODE}`);
    await win(first);
    const bytes = [...Buffer.from(await first.storesFile("/games/"))];
    const pathOf = (copy) => `lovesweeper/games/${String(copy).padStart(8, "0")}.game`;
    await first.store(Array.from({ length: 250 }, (_, copy) => ({ path: pathOf(copy), bytes })));
    await first.page.close();

    // The history lacks the copies, and so must read each of them.
    const tab = await phone.open(site.url);
    await tab.send({ type: "key", key: "t" });
    await tab.says("251");
  });

  test("past games stay in the database until they are needed, and a backup has them all", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t)];
    const first = await phone.open(site.url);
    await importGames(first, bundleOf(150));
    await first.says("Added 150");
    await first.page.close();

    const tab = await phone.open(site.url);
    for (const label of ["Records", "History"]) await tab.click(label);
    await tab.says("150 games");
    await tab.key("End");
    await tab.key("Up");
    await tab.key("Enter");
    await tab.handleOf("Replay");

    await tab.load(site.url);
    await tab.key("F4");
    await tab.click("Save my games");
    const backup = await tab.until(() => window.download?.text() ?? null);
    assert.equal(backup.match(/^=== .*\.game$/gm).length, 150);
    assert.deepEqual(phone.errors, []);
  });

  test("a long search for a board is mentioned, and can be stopped", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t)];
    const tab = await phone.open(site.url);
    // This takes many seconds on any machine.
    const level = `[(name: "Vast", width: 1000, height: 1000, mines: 400000, no_guess: true)]`;
    await tab.store([{ path: "lovesweeper/levels.ron", bytes: [...Buffer.from(level)] }]);
    await tab.load(site.url);
    await tab.click("Play Vast");
    await tab.counts(400000);
    await tab.key("Space");
    await tab.press("stop");
    await tab.handleOf("Settings");
    await tab.notices("working", "hidden");
  });

  test("a link with a bad code says what is wrong, in the browser's language", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t, { locale: "zh-CN" })];
    const tab = await phone.open(`${site.url}#${CODE.slice(0, -3)}`);
    assert.equal((await tab.frame()).language, "zh");
    await tab.page.getByText("分享码").first().waitFor();
    await tab.press("dismiss");

    await tab.page.goto(`${site.url}#${CODE}`);
    await tab.counts(10);
    assert.equal(tab.page.url(), site.url);
  });
});
