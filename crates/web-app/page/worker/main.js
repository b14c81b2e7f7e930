// The worker loads the application and the player's files, and then carries out the page's orders.

/** @import { GameOrder, Order, Report, Wasm } from "../orders.js" */
/** @import { Stored } from "./stored-files.js" */

import { loadGame } from "./load.js";
import { PastGames } from "./past-games.js";
import { Retries } from "./retries.js";
import { Runner } from "./runner.js";
import { Saver } from "./saver.js";
import { openStoredFiles, restore } from "./stored-files.js";

/** After this long the game starts without its files, and takes them in when they come. */
const STORAGE_PATIENCE_MS = 10_000;

const retries = new Retries();
/** @type {Runner | null} */
let runner = null;
/** The orders that came while the game was loading. @type {GameOrder[]} */
const early = [];

self.onmessage = (/** @type {MessageEvent<Order>} */ { data: order }) => {
  if (order.type === "start") start(order.wasm, order.languages, order.address).catch(crash);
  else if (order.type === "visibility") retries.setPageVisible(order.isVisible);
  else if (runner === null) early.push(order);
  else runner.handle(order);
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
 * @param {Wasm} wasm
 * @param {string[]} languages
 * @param {string} [address]
 */
async function start(wasm, languages, address) {
  const storage = openStorage();
  const [inTime, game] = await Promise.all([storage.inTime, loadGame(wasm, languages, address)]);
  if (game === null) return report({ type: "outdated" });
  const saver = new Saver(game, retries, {
    troubleChanged: (trouble) => report({ type: "storage", trouble }),
    writeEnded: () => runner?.wake(),
  });
  if (inTime === null) saver.reportNoDatabase();
  else restore(game, inTime.tails);

  const pastGames = new PastGames(game, () => runner?.wake());
  runner = new Runner(game, saver, pastGames, report);
  for (const order of early.splice(0)) runner.handle(order);

  const { database, tails } = await storage.atLast;
  if (inTime === null) {
    restore(game, tails);
    game.mergeVisit();
  }
  pastGames.database = database;
  saver.use(database);
  watchOtherTabs(saver);
  runner.wake();
}

/** `inTime` gives null if the first attempt fails or is slow, and `atLast` waits for one that works. */
function openStorage() {
  let stopWaiting = () => {};
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => (stopWaiting = () => resolve(null)));
  setTimeout(stopWaiting, STORAGE_PATIENCE_MS);

  const atLast = openStoredFiles(retries, stopWaiting);
  /** @type {Promise<Stored | null>} */
  const inTime = Promise.race([atLast, late]);
  return { inTime, atLast };
}

/**
 * Tells the other tabs that this one has the files now. A tab that does not hear finds out when it
 * next writes.
 * @param {Saver} saver
 */
function watchOtherTabs(saver) {
  const tabs = new BroadcastChannel("lovesweeper");
  tabs.onmessage = () => saver.check();
  tabs.postMessage("opened");
}
