// Chromium, through Playwright.

import { CHROMIUM, launch, PHONE } from "../../support/chromium.js";

/** Chromium then gives the site this much, where it would give it gigabytes. */
const QUOTA_BYTES = 20 << 20;

export const NAME = "Chromium";
export const PROGRAMS = { Chromium: CHROMIUM };

export async function start(t, { origin }) {
  const browser = await launch();
  t.after(() => browser.close());
  const context = await browser.newContext({ ...PHONE, locale: "en" });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (line) => line.type() === "error" && errors.push(line.text()));

  // Chromium remembers how much room it has seen, so the quota is set before the site stores anything.
  // The quota lasts as long as the page that set it.
  const session = await context.newCDPSession(await context.newPage());
  const setQuota = (quotaSize) => session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  await setQuota(QUOTA_BYTES);

  return {
    errors,
    async newPage() {
      const page = await context.newPage();
      return Object.assign(page, { tapAt: (x, y) => page.touchscreen.tap(x, y) });
    },
    async fillStorage(tab) {
      await tab.addBallast();
      // Chromium may take its time to free what is deleted, so room is made by a larger quota.
      return () => setQuota(2 * QUOTA_BYTES);
    },
  };
}
