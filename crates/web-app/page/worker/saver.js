// Getting changes into the database, in order, whatever goes wrong.

/** @import { Trouble } from "../orders.js" */
/** @import { Mirror } from "./bindings.js" */
/** @import { Change, Database } from "./database.js" */

/**
 * @param {unknown} error
 * @returns {Trouble}
 */
function troubleOf(error) {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "ConstraintError") return "other-tab";
  return name === "QuotaExceededError" ? "storage-full" : "storage-refused";
}

/** @implements {Mirror} */
export class Saver {
  #database;
  #report;
  /** After a failure they stay, and are offered again with the next. @type {Change[]} */
  #unsaved = [];
  #isDue = false;
  /** @type {Promise<void> | null} */
  #writing = null;
  /** @type {Trouble | null} */
  #trouble = null;

  /**
   * @param {Database | null} database None if the browser has refused one.
   * @param {(trouble: Trouble | null) => void} report Called when that changes.
   */
  constructor(database, report) {
    this.#database = database;
    this.#report = report;
    if (database === null) this.#setTrouble("storage-refused");
  }

  get trouble() {
    return this.#trouble;
  }

  /** @type {Mirror["write"]} */
  write(path, start, bytes, written) {
    this.#add({ path, start, bytes, written });
  }

  /** @param {string} path */
  remove(path) {
    this.#add({ path, start: 0, bytes: null });
  }

  /** Starts to write what is new, and ends when that has been saved or has failed. */
  async flush() {
    if (this.#isDue && this.#database !== null) {
      this.#writing ??= this.#writeAll(this.#database).finally(() => (this.#writing = null));
    }
    await this.#writing;
  }

  /** Writes even if nothing is new, which shows whether this tab still may. */
  async check() {
    this.#isDue = true;
    await this.flush();
  }

  /** @param {Change} change */
  #add(change) {
    if (this.#database === null) return;
    if (change.start === 0) this.#unsaved = this.#unsaved.filter(({ path }) => path !== change.path);
    this.#unsaved.push(change);
    this.#isDue = true;
  }

  /**
   * One write at a time, for a later one must not succeed where an earlier one has failed.
   * @param {Database} database
   */
  async #writeAll(database) {
    while (this.#isDue) {
      this.#isDue = false;
      const changes = this.#unsaved.splice(0);
      try {
        await database.write(changes);
        this.#setTrouble(null);
      } catch (error) {
        this.#unsaved = changes.concat(this.#unsaved);
        this.#setTrouble(troubleOf(error));
      }
    }
  }

  /** @param {Trouble | null} trouble */
  #setTrouble(trouble) {
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    this.#report(trouble);
  }
}
