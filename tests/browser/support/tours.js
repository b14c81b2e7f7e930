// Shows the page every stop of the tours, on each of the phones that it must suit. The frames are
// those that `crates/frontend-web/tests/page_frames.rs` wrote, so no program need be running.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PHONE } from "./chromium.js";

const CRATE = join(import.meta.dirname, "../../../crates/frontend-web");

export const LANGUAGES = ["en", "zh"];

/** `text` is the size of the text that the player has chosen in the browser, in percent. */
export const PHONES = [
  { name: "320x568", width: 320, height: 568, text: 100 },
  { name: "390x844", width: 390, height: 844, text: 100 },
  { name: "844x390", width: 844, height: 390, text: 100 },
  { name: "360x740-text130", width: 360, height: 740, text: 130 },
  { name: "360x740-text200", width: 360, height: 740, text: 200 },
];

/** This script stands in for `main.js`, and gives the page a link that leads nowhere. */
const MAIN = `import { start } from "./app.js";
  start({ send() {}, listen: (listener) => (globalThis.listener = listener) });`;

/** Returns each stop's `name`, and its `light` and `dark` frames. */
export function stopsIn(language) {
  return JSON.parse(readFileSync(join(CRATE, `generated/tours-${language}.json`), "utf8"));
}

/** Opens the page on one of the `PHONES`. It stays blank until `show` gives it a frame. */
export async function openOn(browser, { width, height, text }) {
  const device = { ...PHONE, viewport: { width, height }, deviceScaleFactor: 1, reducedMotion: "reduce" };
  const page = await browser.newPage(device);
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: Math.round((16 * text) / 100) } });
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === "/main.js") return route.fulfill({ contentType: "text/javascript", body: MAIN });
    return route.fulfill({ path: join(CRATE, "page", pathname) });
  });
  await page.goto("http://localhost/index.html");
  return page;
}

/** Draws a frame, and waits until the page has laid it out. */
export function show(page, frame) {
  return page.evaluate(async (json) => {
    globalThis.listener.opened();
    globalThis.listener.frame(JSON.parse(json));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }, JSON.stringify(frame));
}
