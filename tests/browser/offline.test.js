// The offline app's main promises. Its rarer paths are in shipped/, which `cargo xtask ci` leaves out.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { APP, CODE, placesOf, reasonToSkip } from "./offline/game.js";
import { begin, resumeAndWin, win } from "./offline/moves.js";
import { Phone } from "./offline/phone.js";
import { serve } from "./offline/site.js";
import { CHROMIUM, PAGES_ONLY } from "./support/chromium.js";

const skip = reasonToSkip({ Chromium: CHROMIUM });

function installed(tab) {
  return tab.until(() => navigator.serviceWorker.controller !== null);
}

function releaseNewer(site) {
  site.change("index.html", "<html", "<html data-newer");
  site.change("service-worker.js", '"version":"', '"version":"newer');
}

/** Runs in the page: looks for a new version, and gives the state in which its installing ends. */
async function installUpdate() {
  const registration = await navigator.serviceWorker.ready;
  const ended = new Promise((done) => {
    registration.addEventListener("updatefound", () => {
      const worker = registration.installing;
      worker.addEventListener("statechange", () => done(worker.state));
    });
  });
  await registration.update();
  return ended;
}

describe("the offline app", { skip, timeout: 900_000 }, () => {
  test("it installs from any folder of a host, and then needs no network", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t)];
    const tab = await phone.open(site.url);
    await installed(tab);
    const session = await tab.page.context().newCDPSession(tab.page);
    assert.deepEqual(await session.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
    assert.deepEqual(site.asked.filter((path) => !path.startsWith(site.folder)), []);
    await phone.close();
    site.stop();

    await win(await phone.open(`${site.url}#${CODE}`));
    await (await phone.open(`${site.url}index.html`)).says("Beginner");
    assert.deepEqual(phone.errors, []);
  });

  test("fingers flag a mine, and win", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t, PAGES_ONLY)];
    const tab = await phone.open(`${site.url}#${CODE}`);
    await tab.uncover([8, 0]);
    await tab.touch("hold", placesOf("*")[0]);
    await tab.counts(9);
    for (const place of placesOf(".")) {
      if (!(await tab.isOpen(place))) await tab.uncover(place);
    }
    await tab.page.getByText(/You won/).first().waitFor();
    assert.deepEqual(phone.errors, []);
  });

  test("a finger opens a cell, and loses on a mine", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t, PAGES_ONLY)];
    const tab = await phone.open(`${site.url}#${CODE}`);
    await tab.uncover([8, 0]);
    await tab.touch("tap", placesOf("*")[0]);
    await tab.page.getByText(/You lost/).first().waitFor();
    assert.deepEqual(phone.errors, []);
  });

  test("a killed browser has every move", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t, PAGES_ONLY)];
    const tab = await phone.open(`${site.url}#${CODE}`);
    await begin(tab);
    // This waits for the write that was under way.
    await tab.stored();
    await phone.kill();
    await resumeAndWin(await phone.open(site.url));
  });

  test("an update is offered at the menu, and keeps the game", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t, PAGES_ONLY)];
    const tab = await phone.open(`${site.url}#${CODE}`);
    await installed(tab);
    await begin(tab);

    releaseNewer(site);
    await tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await tab.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      while (!registration.waiting) await new Promise((done) => setTimeout(done, 20));
    });
    await tab.notices("update-ready", "hidden");
    await tab.send({ type: "key", key: "Esc" });
    await tab.notices("update-ready");

    await tab.press("update");
    await tab.page.waitForSelector("html[data-newer]");
    await resumeAndWin(tab);
    const caches = await tab.page.evaluate(() => window.caches.keys());
    assert.deepEqual(caches.map((name) => name.includes("newer")), [true]);
  });

  test("an old page from a cache on the way is not stored as the new version", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t, PAGES_ONLY)];
    const tab = await phone.open(site.url);
    await installed(tab);

    const oldPage = site.files.get("index.html");
    releaseNewer(site);
    const newPage = site.files.get("index.html");
    site.files.set("index.html", oldPage);
    assert.equal(await tab.page.evaluate(installUpdate), "redundant");

    site.files.set("index.html", newPage);
    assert.equal(await tab.page.evaluate(installUpdate), "installed");
  });

  test("the app opens though its cache has been emptied and the host has moved on", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t, PAGES_ONLY)];
    const tab = await phone.open(site.url);
    await installed(tab);
    await tab.page.evaluate(async () => window.caches.delete((await window.caches.keys())[0]));
    releaseNewer(site);

    await tab.load(site.url);
    await tab.page.waitForSelector("html[data-newer]");
  });

  test("a page whose WebAssembly has gone from the cache loads itself again", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t, PAGES_ONLY)];
    const tab = await phone.open(site.url);
    await installed(tab);
    await tab.load(site.url);
    await tab.page.waitForSelector("#wasm[data-cached-at]", { state: "attached" });

    await tab.page.evaluate(async () => {
      const cache = await window.caches.open((await window.caches.keys())[0]);
      await cache.delete(document.getElementById("wasm").dataset.cachedAt);
      // A page that comes back from the browser's history starts a new worker.
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    });
    await tab.page.waitForSelector("#wasm:not([data-cached-at])", { state: "attached" });
    await tab.says("Beginner");
  });

  test("a browser that cannot run the game is told why, in both languages", async (t) => {
    const site = await serve(t, APP);
    site.change("index.html", 'id="worker">', 'id="worker">delete self.WebAssembly;');
    for (const javaScriptEnabled of [true, false]) {
      const page = await new Phone(t, { ...PAGES_ONLY, javaScriptEnabled }).newPage();
      await page.goto(site.url);
      const notice = page.locator(".cannot-start:visible");
      assert.match(await notice.innerText(), /could not start.*WebAssembly[^]*没能启动.*WebAssembly/);
      assert.equal(await page.locator(".notice").count(), 0);
    }
  });

  test("the help leads to the licences, with no network", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t, PAGES_ONLY)];
    const tab = await phone.open(site.url);
    await installed(tab);
    site.stop();
    await tab.key("?");

    const links = [["Licences", /==== .*fluent-langneg/], ["Licences of Rust's library", /Rust Standard Library/]];
    for (const [name, words] of links) {
      const opened = tab.page.context().waitForEvent("page");
      await tab.page.getByRole("link", { name, exact: true }).click();
      const page = await opened;
      await page.waitForLoadState();
      assert.match(await page.locator("body").innerText(), words);
      await page.close();
    }
  });
});
