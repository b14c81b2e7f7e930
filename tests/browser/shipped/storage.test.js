// Storage that is old, slow, full or late.

import assert from "node:assert/strict";

import { CODE } from "../offline/game.js";
import { addLevel, begin, importGames, resumeAndWin, win } from "../offline/moves.js";
import { Tab } from "../offline/tab.js";
import { describeInEachBrowser, test } from "./browsers/index.js";
import { bundleOf, DATABASE, OWN_LEVEL, pageWithReleasedDatabase } from "./released.js";

const countGames = async (tab) => Object.keys(await tab.stored()).filter((path) => path.includes("/games/")).length;

/** Waits until the worker has had time to run its jobs: each of these is answered by a new frame. */
async function letJobsRun(tab) {
  for (let turn = 0; turn < 10; turn++) {
    await tab.page.evaluate(() => (window.frame.isOld = true));
    await tab.send({ type: "device", dark: false, touch: true });
    await tab.until(() => !window.frame.isOld);
  }
}

/** From the menu, checks that the history has so many games. */
async function checkHistory(tab, games) {
  await tab.click("Records");
  await tab.says(`"${games} game`);
  await tab.backToMenu();
}

describeInEachBrowser("storage", (setUp) => {
  test("the first version of the database opens whole", async (t) => {
    const { browser, site } = await setUp(t);
    const tab = await new Tab(await pageWithReleasedDatabase(browser, site)).load(site.url);
    await tab.says(OWN_LEVEL);
    assert.equal((await tab.frame()).look.rulers, true);
    await tab.click("Learn");
    await tab.says("Lesson 2");
    await tab.backToMenu();
    await checkHistory(tab, 1);

    await resumeAndWin(tab);
    await tab.storesFile("history.txt", /"won"[^]*"won"/);
    const [stored, past] = [await tab.stored(), DATABASE.files.find(({ path }) => path.includes("/games/"))];
    assert.equal(stored[past.path], past.text);
    assert.deepEqual(browser.errors, []);
  });

  test("a database from a newer version is left alone, and everything still plays", async (t) => {
    const { browser, site } = await setUp(t);
    const tab = await new Tab(await pageWithReleasedDatabase(browser, site, { version: 99 })).load(site.url);
    const before = await tab.stored();
    for (const games of [1, 2]) {
      await tab.openLink(CODE);
      await win(tab);
      await tab.notices("not-saving");
      await tab.backToMenu();
      await checkHistory(tab, games);
    }
    await tab.click("Learn");
    await tab.says("Lesson 1");
    assert.deepEqual(await tab.stored(), before);
  });

  test("the last level is remembered", async (t) => {
    const { site, open } = await setUp(t);
    const tab = await open(site.url);
    await tab.click("Beginner");
    await tab.counts(10);
    // Opening every cell ends the game, one way or the other.
    for (let index = 0; index < 81; index++) await tab.send({ type: "tap", place: [index % 9, Math.floor(index / 9)] });
    await tab.storesFile("/games/");

    await tab.load(site.url);
    await tab.handleOf("Play Beginner");
  });

  test("a level and an import are said to be added only once they are stored", async (t) => {
    const { site, open } = await setUp(t);
    const tab = await open(site.url);
    for (const add of [() => addLevel(tab, "Lunch"), () => importGames(tab, bundleOf(3))]) {
      await letJobsRun(tab);
      const resume = await tab.stallStorage();
      await add();
      await letJobsRun(tab);
      assert.doesNotMatch(await tab.text(), /Added/);

      await resume();
      await tab.says("Added");
      await tab.load(site.url);
    }
    await tab.says("Lunch");
    await checkHistory(tab, 3);
  });

  test("when it is full the game says so, plays on, and catches up by itself", async (t) => {
    const { browser, site, open } = await setUp(t);
    const tab = await open(`${site.url}#${CODE}`);
    await begin(tab);
    const makeRoom = await browser.fillStorage(tab);
    await tab.backToMenu();
    await importGames(tab, bundleOf(300));
    await tab.notices("storage-full");
    assert.doesNotMatch(await tab.text(), /Added/);

    await tab.backToMenu();
    await resumeAndWin(tab);
    await tab.notices("not-saving");
    await tab.backToMenu();
    await tab.click("Records");
    await tab.until(() => /"\d+ games?( in History)?"/.test(JSON.stringify(window.frame.view)));
    await tab.backToMenu();
    await tab.press("back-up");
    const backup = await tab.until(() => window.download?.text() ?? null);
    const games = backup.match(/^=== .*\.game$/gm).length;
    assert.ok((await countGames(tab)) < games);

    await makeRoom();
    await tab.notices("not-saving", "hidden");
    assert.ok((await countGames(tab)) >= games);
  });

  test("moves are stored though there is no room for an import", async (t) => {
    const { site, open } = await setUp(t);
    const tab = await open(site.url);
    await tab.setFaults({ writeError: "QuotaExceededError", writeErrorPath: "/games/" });
    await importGames(tab, bundleOf(3));
    await tab.notices("storage-full");
    await tab.openLink(CODE);
    await begin(tab);
    await tab.storesFile("/playing/", /f23\n/);

    await resumeAndWin(await tab.load(site.url));
  });

  test("a last write that failed is tried again as soon as the page is hidden or shown", async (t) => {
    const { site, open } = await setUp(t);
    const tab = await open(`${site.url}#${CODE}`);
    await tab.setFaults({ writeError: "UnknownError", hasNoLongTimers: true });
    await win(tab);
    await tab.notices("not-saving");
    await tab.backToMenu();
    await tab.notices("storage-refused");
    await letJobsRun(tab);

    await tab.setFaults({ hasNoLongTimers: true });
    assert.equal(await countGames(tab), 0);
    await tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await tab.notices("not-saving", "hidden");
    assert.equal(await countGames(tab), 1);
  });

  test("a database that opens late keeps what it had, and gains what was done meanwhile", async (t) => {
    const { browser, site } = await setUp(t);
    const page = await pageWithReleasedDatabase(browser, site, { faults: { cannotOpen: true } });
    const tab = await new Tab(page).load(site.url);
    await tab.notices("storage-refused");
    await tab.click("Settings");
    await tab.click("Question marks");
    await tab.backToMenu();
    await addLevel(tab, "Supper");
    await tab.backToMenu();
    await tab.openLink(CODE);
    await win(tab);
    await tab.notices("not-saving");

    await tab.setFaults({});
    await tab.notices("not-saving", "hidden");
    await tab.backToMenu();
    // The stored settings take effect at the menu.
    await tab.until(() => window.frame.look.rulers);

    await tab.load(site.url);
    await tab.click("All levels");
    await tab.says(OWN_LEVEL);
    await tab.says("Supper");
    await tab.backToMenu();
    await tab.key("Home");
    await tab.storesFile("settings.ron", /question_marks: true/);
    await tab.storesFile("practice.txt", /first-steps/);
    await checkHistory(tab, 2);
    await resumeAndWin(tab);
  });
});
