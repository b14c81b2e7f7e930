// What the first version of the database held after some play: a won game, a lesson, a level of the
// player's own, the rulers switched on, and a game with three flags that is kept as several tails.

import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";

export const DATABASE = JSON.parse(readFileSync(new URL("fixtures/database-1.json", import.meta.url), "utf8"));
export const OWN_LEVEL = "午餐 Lunch";

/** Runs in a page, and makes the database without any of today's code. */
function createDatabase({ version, turns, files }) {
  const request = indexedDB.open("lovesweeper", version);
  request.onupgradeneeded = () => {
    const fileStore = request.result.createObjectStore("files", { keyPath: ["path", "start"] });
    for (const { text, ...tail } of files) fileStore.put({ ...tail, bytes: new TextEncoder().encode(text) });
    const turnStore = request.result.createObjectStore("turns");
    for (const turn of turns) turnStore.put(true, turn);
  };
  return new Promise((done) => (request.onsuccess = () => done(request.result.close())));
}

/** Gives a page of the site, whose storage then holds that database. `faults` are as for `Tab.setFaults`. */
export async function pageWithReleasedDatabase(browser, site, { faults = {}, version = DATABASE.version } = {}) {
  site.files.set("empty.html", '<!doctype html><link rel="icon" href="data:,">');
  const page = await browser.newPage();
  await page.goto(`${site.url}empty.html`);
  await page.evaluate(createDatabase, { ...DATABASE, version });
  await page.evaluate((faults) => localStorage.setItem("faults", JSON.stringify(faults)), faults);
  return page;
}

/** The text of a `.games` file, with copies of the won game that were played an hour apart. */
export function bundleOf(games) {
  const { text } = DATABASE.files.find(({ path }) => path.includes("/games/"));
  const unsealed = text.slice(0, text.lastIndexOf("end "));
  const parts = Array.from({ length: games }, (_, copy) => {
    const game = unsealed.replace(/\d{13}/g, (dateMs) => Number(dateMs) - (copy + 1) * 3_600_000);
    return `=== copy${copy}.game\n${game}end ${crc32(game).toString(16).padStart(8, "0")}\n`;
  });
  return `lovesweeper games 1\n${parts.join("")}=== end\n`;
}
