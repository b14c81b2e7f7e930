// The offline app's main promises. Its rarer paths are in shipped/, which `cargo xtask ci` leaves out.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { APP, CODE, placesOf, reasonToSkip } from "./offline/game.js";
import { begin, resumeAndWin, win } from "./offline/moves.js";
import { Phone } from "./offline/phone.js";
import { serve } from "./offline/site.js";
import { CHROMIUM } from "./support/chromium.js";

const skip = reasonToSkip({ Chromium: CHROMIUM });

function installed(tab) {
  return tab.until(() => navigator.serviceWorker.controller !== null);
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
    const [site, phone] = [await serve(t, APP), new Phone(t)];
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
    const [site, phone] = [await serve(t, APP), new Phone(t)];
    const tab = await phone.open(`${site.url}#${CODE}`);
    await tab.uncover([8, 0]);
    await tab.touch("tap", placesOf("*")[0]);
    await tab.page.getByText(/You lost/).first().waitFor();
    assert.deepEqual(phone.errors, []);
  });

  test("a killed browser has every move", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t)];
    const tab = await phone.open(`${site.url}#${CODE}`);
    await begin(tab);
    // This waits for the write that was under way.
    await tab.stored();
    await phone.kill();
    await resumeAndWin(await phone.open(site.url));
  });

  test("an update is offered at the menu, and keeps the game", async (t) => {
    const [site, phone] = [await serve(t, APP), new Phone(t)];
    const tab = await phone.open(`${site.url}#${CODE}`);
    await installed(tab);
    await begin(tab);

    const change = (name, from, to) => site.files.set(name, String(site.files.get(name)).replace(from, to));
    change("index.html", "<html", "<html data-newer");
    change("service-worker.js", '"version":"', '"version":"newer');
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
});
