// Copying by a real click, in each browser. WebKit allows it only while the click lasts.

import assert from "node:assert/strict";

import { CODE } from "../offline/game.js";
import { describeInEachBrowser, test } from "./browsers/index.js";

/** Runs in the page, and gives the middle of the button with this label, once nothing moves. */
function middleOfButton(label) {
  const button = [...document.querySelectorAll("button")].find((button) => button.textContent.startsWith(label));
  if (!button || document.getAnimations().some(({ playState }) => playState === "running")) return null;
  const { x, y, width, height } = button.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

describeInEachBrowser("copying", (setUp) => {
  for (const isPlainHttp of [false, true]) {
    test(`a tap copies the position${isPlainHttp ? ", with only what a race's page has" : ""}`, async (t) => {
      const { site, open } = await setUp(t);
      const tab = await open(`${site.url}#${CODE}`);
      if (isPlainHttp) await tab.page.evaluate(() => delete Navigator.prototype.clipboard);
      await tab.counts(10);
      await tab.key(".");
      await tab.page.tapAt(...(await tab.until(middleOfButton, "Copy position")));

      const said = await tab.until(() => window.frame.view.message.find(({ text }) => /copied/i.test(text)) ?? null);
      assert.match(said.text, /^Copied the position/);
    });
  }
});
