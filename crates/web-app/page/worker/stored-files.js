// This module brings the player's files back from the database, however many attempts that takes.

/** @import { Game } from "./bindings.js" */
/** @import { Tail } from "./database.js" */
/** @import { Retries } from "./retries.js" */

import { Database } from "./database.js";

/** @typedef {{ database: Database, tails: Tail[] }} Stored The tails are of all but the past games. */

/**
 * Opens the database, and tries again until that works.
 * @param {Retries} retries
 * @param {() => void} onFailure
 * @returns {Promise<Stored>}
 */
export async function openStoredFiles(retries, onFailure) {
  for (;;) {
    try {
      const database = await Database.open();
      return { database, tails: await database.readCurrentFiles() };
    } catch (error) {
      console.warn(error);
      onFailure();
    }
    // A hidden tab does not try, because opening would take the files from the tab that the player is using.
    do await retries.next();
    while (!retries.isPageVisible);
  }
}

/**
 * @param {Game} game
 * @param {Tail[]} tails
 */
export function restore(game, tails) {
  for (const { path, start, bytes, written } of tails) game.restore(path, start, bytes, written);
}
