// On every screen, in both languages and on every phone, no text is cut or overlaps other text,
// and each control suits a finger.

import assert from "node:assert/strict";
import { findLayoutFaults } from "./support/layout-faults.js";
import { browserTest, sharedBrowser } from "./support/program.js";
import { LANGUAGES, PHONES, openOn, show, stopsIn } from "./support/tours.js";

async function openFor(t, phone) {
  const page = await openOn(await sharedBrowser(), phone);
  t.after(() => page.close());
  return page;
}

for (const phone of PHONES) {
  browserTest(`every screen is laid out well at ${phone.name}`, async (t) => {
    const page = await openFor(t, phone);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    for (const language of LANGUAGES) {
      for (const stop of stopsIn(language)) {
        await show(page, stop.light);
        const found = await page.evaluate(findLayoutFaults);
        faults.push(...found.map((fault) => `${stop.name} (${language}): ${fault}`));
      }
    }
    assert.ok(faults.length === 0, faults.join("\n"));
  });
}

browserTest("the check of a layout finds each kind of fault", async (t) => {
  const page = await openFor(t, PHONES[0]);
  await show(page, stopsIn("en")[0].light);
  for (const [rule, fault] of [
    ["h1 { width: 1em; overflow: hidden; white-space: nowrap; }", /is cut/],
    ["h1 { width: 1em; overflow-wrap: anywhere; white-space: normal; }", /is broken/],
    [".controls .label { position: fixed; top: 50%; left: 0; }", /overlaps/],
    ["h1::after { position: fixed; inset: 0; z-index: 9; content: ''; }", /is covered/],
    [".controls .button { min-height: 0; max-height: 20px; }", /too small/],
  ]) {
    const style = await page.addStyleTag({ content: rule.replaceAll(";", " !important;") });
    assert.match((await page.evaluate(findLayoutFaults)).join("\n"), fault);
    await style.evaluate((element) => element.remove());
  }
});
