// The player's files in IndexedDB. A file is kept as tails, so that a move adds only its own bytes.
//
// Only the tab that opened last may write. Each that opens takes the next number in `turns`, and
// every write fails if the number after its own is there. That needs no Web Locks, and no help
// from an earlier tab, which a phone may have frozen.

/** @typedef {{ path: string, start: number, bytes: Uint8Array, written: number }} Tail */
/** @typedef {Tail | { path: string, start: 0, bytes: null }} Change No bytes is a removal. */

const NAME = "lovesweeper";
const FILES = "files";
const TURNS = "turns";
/** The paths of past games lie between these, for "0" comes next after "/". */
const BEFORE_PAST_GAMES = ["lovesweeper/games/"];
const AFTER_PAST_GAMES = ["lovesweeper/games0"];
/** Few enough to be taken in between two taps. */
const BATCH = 100;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
function endOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {boolean} mayCreate */
async function connect(mayCreate) {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    if (mayCreate) {
      request.result.createObjectStore(FILES, { keyPath: ["path", "start"] });
      request.result.createObjectStore(TURNS);
    } else {
      request.transaction?.abort();
    }
  };
  const connection = await resultOf(request);
  connection.onversionchange = () => connection.close();
  return connection;
}

export class Database {
  #connection;
  #turn;
  #hasTakenTurn = false;

  /** Takes the files over from any other tab. */
  static async open() {
    const connection = await connect(true);
    const turns = connection.transaction(TURNS).objectStore(TURNS);
    const last = await resultOf(turns.openKeyCursor(null, "prev"));
    const database = new Database(connection, Number(last?.key ?? 0) + 1);
    // With no room even for this, the files can still be read, and the next write tries again.
    await database.write([]).catch(console.warn);
    return database;
  }

  /**
   * @param {IDBDatabase} connection
   * @param {number} turn
   */
  constructor(connection, turn) {
    this.#connection = connection;
    this.#turn = turn;
  }

  /** All but the past games, of which there may be thousands. */
  async readCurrentFiles() {
    const before = this.#read(IDBKeyRange.upperBound(BEFORE_PAST_GAMES));
    const after = this.#read(IDBKeyRange.lowerBound(AFTER_PAST_GAMES));
    return (await Promise.all([before, after])).flat();
  }

  async *readPastGames() {
    /** @type {IDBValidKey} */
    let last = BEFORE_PAST_GAMES;
    for (;;) {
      const tails = await this.#read(IDBKeyRange.bound(last, AFTER_PAST_GAMES, true), BATCH);
      yield tails;
      if (tails.length < BATCH) return;
      last = [tails[BATCH - 1].path, tails[BATCH - 1].start];
    }
  }

  /**
   * Makes all of the changes, or none. It fails with a `ConstraintError` if a later tab has opened.
   * @param {Change[]} changes
   */
  async write(changes) {
    let transaction;
    try {
      transaction = this.#connection.transaction([FILES, TURNS], "readwrite");
    } catch {
      // Phones drop the connections of a page that is out of sight.
      this.#connection = await connect(false);
      transaction = this.#connection.transaction([FILES, TURNS], "readwrite");
    }
    const turns = transaction.objectStore(TURNS);
    if (!this.#hasTakenTurn) turns.add(true, this.#turn);
    turns.add(true, this.#turn + 1);
    turns.delete(this.#turn + 1);

    const files = transaction.objectStore(FILES);
    for (const change of changes) {
      files.delete(IDBKeyRange.bound([change.path, change.start], [change.path, Infinity]));
      if (change.bytes !== null) files.put(change);
    }
    // Otherwise it would wait for this thread, which may be about to think for a while.
    transaction.commit();
    await endOf(transaction);
    this.#hasTakenTurn = true;
  }

  /**
   * @param {IDBKeyRange} range
   * @param {number} [most]
   * @returns {Promise<Tail[]>}
   */
  #read(range, most) {
    return resultOf(this.#connection.transaction(FILES).objectStore(FILES).getAll(range, most));
  }
}
