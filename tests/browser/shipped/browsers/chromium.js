// Chromium, through Playwright.

import { CHROMIUM, launch, PHONE } from "../../support/chromium.js";

export const NAME = "Chromium";
export const PROGRAMS = { Chromium: CHROMIUM };

export async function start(t) {
  const browser = await launch();
  t.after(() => browser.close());
  const context = await browser.newContext({ ...PHONE, locale: "en" });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (line) => line.type() === "error" && errors.push(line.text()));

  return {
    errors,
    async newPage() {
      const page = await context.newPage();
      return Object.assign(page, { tapAt: (x, y) => page.touchscreen.tap(x, y) });
    },
    async fillStorage(tab, { origin }) {
      const session = await context.newCDPSession(tab.page);
      await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
      // Chromium remembers that it has seen room, and looks again only for a write that needs more.
      await tab.addBallast();
      return () => session.send("Storage.overrideQuotaForOrigin", { origin });
    },
  };
}
