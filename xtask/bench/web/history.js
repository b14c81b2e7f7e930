// A long history, put straight into the app's database.

import { crc32 } from "node:zlib";
import { DATABASE } from "../../../tests/browser/shipped/released.js";

const HOUR_MS = 3_600_000;
/** A game of Expert is about this many times as long as the Beginner game that is copied. */
const LENGTHENING = 5;

const textOf = (name) => DATABASE.files.find(({ path }) => path.includes(name)).text;

/** Stores `count` ranked games, an hour apart, of which every other one was won. `page` must be on the app's site. */
export async function storeHistory(page, count) {
  const [title, line] = textOf("history.txt").split("\n");
  const entry = JSON.parse(line.slice(line.indexOf("{")));
  const ids = Array.from({ length: count }, (_, number) => `game${String(number).padStart(5, "0")}`);
  const lines = ids.map((id, number) => {
    const dealt = Date.now() - (count - number) * HOUR_MS;
    const outcome = number % 2 === 0 ? "won" : "abandoned";
    const json = JSON.stringify({ ...entry, id, outcome, ranked: true, dealt_ms: dealt, time_ms: 9000 + ((number * 7919) % 9000) });
    return `${crc32(json).toString(16).padStart(8, "0")} ${json}\n`;
  });
  const game = textOf("/games/").repeat(LENGTHENING);
  await page.evaluate(putFiles, { ids, game, index: `${title}\n${lines.join("")}` });
}

/** Runs in the page. */
async function putFiles({ ids, game, index }) {
  const database = await new Promise((done) => (indexedDB.open("lovesweeper").onsuccess = ({ target }) => done(target.result)));
  const transaction = database.transaction("files", "readwrite");
  const put = (path, text) =>
    transaction.objectStore("files").put({ path: `lovesweeper/${path}`, start: 0, bytes: new TextEncoder().encode(text), written: 0 });
  put("history.txt", index);
  for (const id of ids) put(`games/${id}.game`, game);
  await new Promise((done) => (transaction.oncomplete = done));
  database.close();
}
