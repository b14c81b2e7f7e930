// The three browsers, behind one face. `start` gives an object with:
//
// - `newPage()`, whose page has Playwright's `goto`, `evaluate` and `screenshot`, and `tapAt(x, y)`;
// - `fillStorage(tab)`, which leaves the site no room, and gives a function that frees it;
// - `errors`, which its pages have logged, as far as its driver tells of them.

import { describe, test as testOnce } from "node:test";

import { APP, reasonToSkip } from "../../offline/game.js";
import { probe } from "../../offline/probe.js";
import { serve } from "../../offline/site.js";
import { Tab } from "../../offline/tab.js";
import * as chromium from "./chromium.js";
import * as firefox from "./firefox.js";
import * as webkit from "./webkit.js";

/**
 * Declares the same tests for each browser. `declare` is given a function that starts the browser
 * and a host for one test, and gives `{ browser, site, open }`.
 */
export function describeInEachBrowser(title, declare) {
  for (const { NAME, PROGRAMS, start } of [chromium, firefox, webkit]) {
    async function setUp(t) {
      const site = await serve(t, APP);
      // The page's policy holds only for what comes after it.
      site.change("index.html", "<head>", `<head><script>(${probe})()</script>`);
      const browser = await start(t, site);
      const open = async (url) => new Tab(await browser.newPage()).load(url);
      return { browser, site, open };
    }
    describe(`${title} in ${NAME}`, { skip: reasonToSkip(PROGRAMS), timeout: 900_000 }, () => declare(setUp, NAME));
  }
}

/**
 * Declares a test that gets one more try, in a new browser, if WebKit's page process dies under it.
 * That happens now and then under Xvfb. Any other failure, or a second crash, fails the test.
 */
export function test(name, body) {
  testOnce(name, async (t) => {
    try {
      await body(t);
    } catch (error) {
      if (!webkit.isCrash(error)) throw error;
      t.diagnostic(`WebKit crashed, so the test runs once more: ${error.message}`);
      await body(t);
    }
  });
}
