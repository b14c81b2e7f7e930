// The saver gets the game's changes into the database, in order, whatever goes wrong.

/** @import { Trouble } from "../orders.js" */
/** @import { Game, Mirror } from "./bindings.js" */
/** @import { Change, Database } from "./database.js" */
/** @import { Retries } from "./retries.js" */

import { PAST_GAMES, UNFINISHED_GAMES, troubleOf } from "./database.js";

/** A write that takes longer than this is reported as trouble, until it ends. */
const WRITING_PATIENCE_MS = 10_000;

/**
 * @typedef {object} SaverListener
 * @property {(trouble: Trouble | null) => void} troubleChanged
 * @property {() => void} writeEnded The write may have succeeded or failed.
 */

/**
 * @param {string} folder
 * @param {Change[]} changes
 */
function writesIn(folder, changes) {
  return changes.filter(({ path, bytes }) => path.startsWith(folder) && bytes !== null);
}

/** @implements {Mirror} */
export class Saver {
  #game;
  #retries;
  #listener;
  /** @type {Database | null} */
  #database = null;
  /** Each change stays here, in order, until it has been committed. @type {Set<Change>} */
  #unsaved = new Set();
  /** The game's number for the latest changes that it has handed over. */
  #revision = 0;
  #isWriteDue = false;
  #isRetryPlanned = false;
  /** When the write that is under way began, by `performance.now()`. @type {number | null} */
  #writingSince = null;
  /** @type {Trouble | null} */
  #trouble = null;

  /**
   * @param {Game} game
   * @param {Retries} retries
   * @param {SaverListener} listener
   */
  constructor(game, retries, listener) {
    this.#game = game;
    this.#retries = retries;
    this.#listener = listener;
  }

  get trouble() {
    return this.#trouble;
  }

  get writingSince() {
    return this.#writingSince;
  }

  /** Whether everything that the game has handed over is in the database. */
  get isUpToDate() {
    return this.#database !== null && this.#unsaved.size === 0;
  }

  /** Says that the database has not opened. Changes stay with the game until it does. */
  reportNoDatabase() {
    this.#setTrouble("storage-refused");
  }

  /** @param {Database} database The game must have its files already, or they would be overwritten. */
  use(database) {
    this.#database = database;
    this.check();
  }

  /** Takes the game's latest changes, and starts to write them. */
  save() {
    if (this.#database === null || this.#trouble === "other-tab") return;
    this.#revision = this.#game.takeChanges(this);
    if (this.isUpToDate) this.#game.confirmSaved(this.#revision);
    if (this.#isWriteDue && this.#writingSince === null) void this.#writeAll(this.#database);
  }

  /** Writes even if nothing is new, to find out whether this tab may still write. */
  check() {
    this.#isWriteDue = true;
    this.save();
  }

  /** @type {Mirror["write"]} */
  write(path, start, bytes, written) {
    if (start === 0) {
      for (const outdated of this.#unsaved) if (outdated.path === path) this.#unsaved.delete(outdated);
    }
    this.#add({ path, start, bytes, written });
  }

  /** @param {string} path */
  remove(path) {
    this.#add({ path, start: 0, bytes: null });
  }

  /** @param {Change} change */
  #add(change) {
    this.#unsaved.add(change);
    this.#isWriteDue = true;
  }

  /**
   * Writes until nothing is due. Writes go one at a time, so that none succeeds after an earlier one has failed.
   * @param {Database} database
   */
  async #writeAll(database) {
    while (this.#isWriteDue && this.#trouble !== "other-tab") {
      this.#isWriteDue = false;
      this.#writingSince = performance.now();
      const overdue = setTimeout(() => this.#setTrouble("storage-refused"), WRITING_PATIENCE_MS);
      const trouble = await this.#attempt(database);
      clearTimeout(overdue);
      this.#setTrouble(trouble);
      this.#listener.writeEnded();
    }
    this.#writingSince = null;
    if (this.#trouble === "other-tab") await this.#addUnsavedPastGames(database);
    else if (this.#trouble !== null) await this.#retryLater();
  }

  /**
   * @param {Database} database
   * @returns {Promise<Trouble | null>}
   */
  async #attempt(database) {
    const revision = this.#revision;
    const changes = [...this.#unsaved];
    const trouble = await this.#commit(database, changes);
    if (trouble === null) this.#game.confirmSaved(revision);

    // There may be room for a move, though there is none for an import that came before it.
    const moves = writesIn(UNFINISHED_GAMES, changes);
    if (trouble === "storage-full" && moves.length > 0 && moves.length < changes.length) {
      await this.#commit(database, moves);
    }
    return trouble;
  }

  /**
   * @param {Database} database
   * @param {Change[]} changes
   * @returns {Promise<Trouble | null>}
   */
  async #commit(database, changes) {
    try {
      await database.write(changes);
    } catch (error) {
      return troubleOf(error);
    }
    for (const change of changes) this.#unsaved.delete(change);
    return null;
  }

  /**
   * Adds the games that this tab finished but could not save before another tab took over.
   * @param {Database} database
   */
  async #addUnsavedPastGames(database) {
    const games = writesIn(PAST_GAMES, [...this.#unsaved]);
    while (games.length > 0) {
      try {
        return await database.addPastGames(games);
      } catch {
        await this.#retries.next();
      }
    }
  }

  async #retryLater() {
    if (this.#isRetryPlanned) return;
    this.#isRetryPlanned = true;
    await this.#retries.next();
    this.#isRetryPlanned = false;
    this.check();
  }

  /** @param {Trouble | null} trouble */
  #setTrouble(trouble) {
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    this.#game.setStorageStalled(trouble !== null);
    this.#listener.troubleChanged(trouble);
  }
}
