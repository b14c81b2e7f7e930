// The worker: it loads the application and the player's files, and then does as the page says.

/** @import { Order, Report } from "../orders.js" */
/** @import { Game } from "./bindings.js" */
/** @import { Tail } from "./database.js" */

import { Database } from "./database.js";
import { loadGame } from "./load.js";
import { Runner } from "./runner.js";
import { Saver } from "./saver.js";

/** A browser that takes longer to open its storage is taken to have refused. */
const STORAGE_PATIENCE_MS = 10_000;

/** @type {Runner | null} */
let runner = null;
/** Those that came while it was loading. @type {Exclude<Order, { type: "start" }>[]} */
const early = [];

self.onmessage = (/** @type {MessageEvent<Order>} */ { data: order }) => {
  if (order.type === "start") start(order.wasm, order.languages, order.address).catch(crash);
  else if (runner === null) early.push(order);
  else runner.obey(order);
};

/** @param {Report} news */
function report(news) {
  self.postMessage(news);
}

/** @param {unknown} error */
function crash(error) {
  console.error(error);
  report({ type: "crashed" });
}

/**
 * @param {string} wasm
 * @param {string[]} languages
 * @param {string} [address]
 */
async function start(wasm, languages, address) {
  const [stored, game] = await Promise.all([openStorage(), loadGame(wasm, languages, address)]);
  restore(game, stored?.tails ?? []);
  const saver = new Saver(stored?.database ?? null, (trouble) => {
    report({ type: "storage", trouble });
  });
  runner = new Runner(game, saver, report);
  for (const order of early.splice(0)) runner.obey(order);
  if (stored === null) return;

  watchOtherTabs(saver);
  await restorePastGames(game, stored.database);
  runner.wake();
}

/** Null if it is refused. Files that could not be read are never written over. */
async function openStorage() {
  const read = async () => {
    const database = await Database.open();
    return { database, tails: await database.readCurrentFiles() };
  };
  /** @type {Promise<null>} */
  const tooLong = new Promise((resolve) => setTimeout(() => resolve(null), STORAGE_PATIENCE_MS));
  try {
    return await Promise.race([read(), tooLong]);
  } catch (error) {
    console.warn(error);
    return null;
  }
}

/**
 * @param {Game} game
 * @param {Tail[]} tails
 */
function restore(game, tails) {
  for (const { path, start, bytes, written } of tails) game.restore(path, start, bytes, written);
}

/**
 * They come while the player is looking at the menu, or playing.
 * @param {Game} game
 * @param {Database} database
 */
async function restorePastGames(game, database) {
  game.holdStorageJobs(true);
  try {
    for await (const tails of database.readPastGames()) restore(game, tails);
  } catch (error) {
    // They stay in the history, and only their replays are missing until the next run.
    console.warn(error);
  }
  game.holdStorageJobs(false);
}

/**
 * Tells the other tabs that this one has the files now. One that does not hear finds out when it
 * next writes.
 * @param {Saver} saver
 */
function watchOtherTabs(saver) {
  const tabs = new BroadcastChannel("lovesweeper");
  tabs.onmessage = () => saver.check();
  tabs.postMessage("opened");
}
