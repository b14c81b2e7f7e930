// Past games stay in the database, since there may be thousands, until a job needs to read some.

/** @import { Archive, Game } from "./bindings.js" */
/** @import { Database } from "./database.js" */

import { PAST_GAMES } from "./database.js";
import { restore } from "./stored-files.js";

/** This many games are read at a time, which is few enough to fit between two taps. */
const GAMES_PER_READ = 100;

/** @param {string} id */
const pathOf = (id) => `${PAST_GAMES}${id}.game`;

/** @implements {Archive} */
export class PastGames {
  /** Until the database has opened, the only past games are those in memory. @type {Database | null} */
  database = null;
  #game;
  #onFetched;
  #isFetching = false;

  /**
   * @param {Game} game
   * @param {() => void} onFetched A job that was waiting can now run.
   */
  constructor(game, onFetched) {
    this.#game = game;
    this.#onFetched = onFetched;
  }

  /** Starts to fetch the games that a job is waiting for, if one is. */
  serve() {
    if (!this.#isFetching) this.#game.askForGames(this);
  }

  /** @param {string[]} ids */
  fetch(ids) {
    void this.#fetch(async () => ids.map(pathOf));
  }

  /** @param {string[]} ids */
  fetchAllBut(ids) {
    const unwanted = new Set(ids.map(pathOf));
    void this.#fetch(async (database) => (await database.listPastGames()).filter((path) => !unwanted.has(path)));
  }

  /** @param {(database: Database) => Promise<string[]>} findPaths */
  async #fetch(findPaths) {
    this.#isFetching = true;
    // If the database fails, the job goes ahead, and itself says which games it could not read.
    await (this.database && this.#restore(this.database, findPaths).catch(console.warn));
    this.#isFetching = false;
    this.#game.confirmFetched();
    this.#onFetched();
  }

  /**
   * @param {Database} database
   * @param {(database: Database) => Promise<string[]>} findPaths
   */
  async #restore(database, findPaths) {
    const missing = (await findPaths(database)).filter((path) => !this.#game.has(path));
    while (missing.length > 0) {
      const tails = await database.readFiles(missing.splice(0, GAMES_PER_READ));
      // A game that has been written meanwhile is newer than its copy in the database.
      restore(this.#game, tails.filter(({ path }) => !this.#game.has(path)));
    }
  }
}
