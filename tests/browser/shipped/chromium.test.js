// The offline app from a file, in two tabs, short of storage, and given odd files and links.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { APP, CODE, placesOf, reasonToSkip } from "../offline/game.js";
import { begin, resumeAndWin, win } from "../offline/moves.js";
import { Phone } from "../offline/phone.js";
import { serve } from "../offline/site.js";
import { CHROMIUM } from "../support/chromium.js";

const skip = reasonToSkip({ Chromium: CHROMIUM });

/** Waits for a game to be stored among the past ones, and gives its text. */
async function pastGame(tab) {
  for (;;) {
    const found = Object.entries(await tab.stored()).find(([path]) => path.includes("/games/"));
    if (found) return found[1];
    await sleep(20);
  }
}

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

  test("levels in an older encoding read as they do on a desktop", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t)];
    const tab = await phone.open(site.url);
    for (const [name, spelling] of [["青铜", "\xc7\xe0\xcd\xad"], ["Cœur", "C\x9cur"]]) {
      const file = Buffer.from(`[(name: "${spelling}", width: 9, height: 9, mines: 10)]`, "latin1");
      await tab.store([{ path: "lovesweeper/levels.ron", bytes: [...file] }]);
      await tab.page.reload();
      await tab.says(name);
    }
  });

  test("the later of two tabs has the game, until the other asks for it", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t)];
    const first = await phone.open(`${site.url}#${CODE}`);
    await begin(first);

    const second = await phone.open(site.url);
    await first.notices("other-tab");
    await first.send({ type: "tap", place: placesOf("*")[5] });
    await second.says("Continue");

    await first.page.bringToFront();
    await first.press("play-here");
    await second.notices("other-tab");
    await first.notices("other-tab", "hidden");
    await resumeAndWin(first);
  });

  test("a tab that never heard of a later one still cannot write", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t)];
    const tab = await phone.open(`${site.url}#${CODE}`);
    await begin(tab);
    await tab.page.evaluate(() => new Promise((done) => {
      indexedDB.open("lovesweeper").onsuccess = ({ target: { result } }) => {
        result.transaction("turns", "readwrite").objectStore("turns").add(true, 2).onsuccess = done;
      };
    }));
    const before = await tab.stored();

    await tab.send({ type: "tap", place: placesOf("*")[5] });
    await tab.notices("other-tab");
    assert.deepEqual(await tab.stored(), before);
  });

  test("with storage refused it says so, and plays on", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t)];
    const page = await phone.newPage();
    await page.goto(`${site.url}manifest.json`);
    await page.evaluate(() => new Promise((done) => (indexedDB.open("lovesweeper", 99).onsuccess = done)));

    const tab = await phone.open(`${site.url}#${CODE}`);
    await tab.notices("storage-refused");
    await tab.press("dismiss");
    await tab.notices("storage-refused", "hidden");
    await win(tab);
  });

  test("with storage full it says so, and catches up when there is room", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t)];
    // A browser that has just seen room does not look again for a while.
    await phone.open(site.url);
    await phone.close();
    const page = await phone.newPage();
    const session = await page.context().newCDPSession(page);
    await session.send("Storage.overrideQuotaForOrigin", { origin: site.origin, quotaSize: 1 });
    const tab = await phone.open(`${site.url}#${CODE}`);
    await begin(tab);
    await tab.notices("storage-full");

    await session.send("Storage.overrideQuotaForOrigin", { origin: site.origin });
    await win(tab);
    await tab.notices("storage-full", "hidden");
    assert.match(await pastGame(tab), /^lovesweeper game/);
  });

  test("every past game comes back, however many batches that takes", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t)];
    const first = await phone.open(`${site.url}#${CODE}`);
    await win(first);
    const bytes = [...Buffer.from(await pastGame(first))];
    const pathOf = (copy) => `lovesweeper/games/${String(copy).padStart(8, "0")}.game`;
    await first.store(Array.from({ length: 250 }, (_, copy) => ({ path: pathOf(copy), bytes })));
    await first.page.close();

    // The history lacks the copies, and so must read each of them.
    const tab = await phone.open(site.url);
    await tab.send({ type: "key", key: "t" });
    await tab.says("251");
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
