// The offer to install, where the browser has not promised to keep the player's games.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { APP, CODE, reasonToSkip } from "../offline/game.js";
import { importGames, win } from "../offline/moves.js";
import { Phone } from "../offline/phone.js";
import { serve } from "../offline/site.js";
import { CHROMIUM } from "../support/chromium.js";

const skip = reasonToSkip({ Chromium: CHROMIUM });
const DAY_MS = 24 * 60 * 60 * 1000;

/** Runs in each page, which then takes the browser for one with these traits. */
function pretend({ isSafari = false, isInstalled = false, grants = false }) {
  navigator.storage.persisted = async () => false;
  navigator.storage.persist = async () => grants;
  addEventListener("beforeinstallprompt", (event) => event.isTrusted && event.stopImmediatePropagation());
  if (isSafari) navigator.standalone = isInstalled;
  const realMatch = matchMedia;
  if (isInstalled) window.matchMedia = (query) => realMatch(query.replace("(display-mode: standalone)", "all"));
}

async function openAs(t, traits, hash = "") {
  const [site, phone] = [await serve(t, APP), new Phone(t)];
  await (await phone.newPage()).context().addInitScript(pretend, traits);
  return { site, tab: await phone.open(site.url + hash) };
}

async function checkOffersNothing(tab) {
  await tab.page.getByRole("button", { name: "Records" }).waitFor();
  assert.equal(await tab.page.locator(".notice").count(), 0);
}

describe("the offer to install", { skip, timeout: 900_000 }, () => {
  test("it comes first, covers nothing, and uses the browser's own prompt", async (t) => {
    const { tab } = await openAs(t, {});
    await tab.notices("keep-by-installing");
    const [banner, screen] = [await tab.page.locator(".notice").boundingBox(), await tab.page.locator(".app").boundingBox()];
    assert.ok(banner.y + banner.height <= screen.y);

    await tab.page.evaluate(() => {
      const prompt = async () => (window.wasPrompted = true);
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
    await tab.press("install");
    await tab.until(() => window.wasPrompted);
    await checkOffersNothing(tab);
  });

  test("in Safari it keeps off the board, and its backup brings the games to the installed app", async (t) => {
    const { tab } = await openAs(t, { isSafari: true }, `#${CODE}`);
    await win(tab);
    assert.equal(await tab.page.locator(".notice").count(), 0);

    await tab.backToMenu();
    await tab.press("install");
    for (const step of ["step-back-up", "step-home-screen", "step-restore"]) await tab.notices(step);
    const downloading = tab.page.waitForEvent("download");
    await tab.press("back-up");
    assert.match((await downloading).suggestedFilename(), /\.games$/);
    const backup = await tab.page.evaluate(() => window.download.text());

    const { tab: installed } = await openAs(t, { isSafari: true, isInstalled: true });
    await installed.notices("restore-explained");
    await importGames(installed, backup);
    await installed.says("Added 1 game");
    await installed.backToMenu();
    await checkOffersNothing(installed);
  });

  test("once declined it comes back when there are games, and then only after a month", async (t) => {
    const { site, tab } = await openAs(t, {});
    await tab.press("not-now");
    await checkOffersNothing(await tab.load(site.url));

    await win(await tab.load(`${site.url}#${CODE}`));
    await tab.backToMenu();
    await tab.notices("back-up");
    await tab.press("not-now");
    await checkOffersNothing(await tab.load(site.url));

    await tab.page.evaluate((ms) => localStorage.setItem("lovesweeper declined 1 back-up", ms), Date.now() - 31 * DAY_MS);
    await tab.load(site.url);
    await tab.notices("back-up");
  });

  test("a double tap on Not now does not land on the menu", async (t) => {
    const { tab } = await openAs(t, {});
    await tab.notices("not-now");
    const { x, y, width, height } = await tab.page.getByRole("button", { name: "Not now" }).boundingBox();
    const isMenuInReach = await tab.page.evaluate(([x, y]) => {
      document.elementFromPoint(x, y).click();
      return document.elementFromPoint(x, y).closest(".app") !== null;
    }, [x + width / 2, y + height / 2]);
    assert.equal(isMenuInReach, false);
    await tab.page.getByRole("button", { name: "Settings" }).tap();
    await tab.says("Theme");
  });

  test("it goes once the browser has promised to keep the games", async (t) => {
    const { tab } = await openAs(t, { grants: true }, `#${CODE}`);
    await win(tab);
    await tab.backToMenu();
    await checkOffersNothing(tab);
  });
});
