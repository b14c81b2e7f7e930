// The player's files live in IndexedDB. A file is kept as tails, each of which replaces the bytes from
// its `start` on, so that a move adds only its own bytes.
//
// Only the tab that opened last may write. Each tab that opens takes the next number in `turns`, and
// every write fails if the number after its own is there. That needs no Web Locks, and no help
// from an earlier tab, which a phone may have frozen.

/** @import { Trouble } from "../orders.js" */

/** @typedef {{ path: string, start: number, bytes: Uint8Array, written: number }} Tail */
/** @typedef {Tail | { path: string, start: 0, bytes: null }} Change A change with no bytes removes the file. */

const NAME = "lovesweeper";
const VERSION = 1;
const FILES = "files";
const TURNS = "turns";
export const UNFINISHED_GAMES = "lovesweeper/playing/";
export const PAST_GAMES = "lovesweeper/games/";
/** The paths of past games lie between these two keys, because "0" comes next after "/". */
const BEFORE_PAST_GAMES = [PAST_GAMES];
const AFTER_PAST_GAMES = ["lovesweeper/games0"];
/** This copy of the history's index is as large as the index, and the game never reads it. */
const OLD_INDEX = "lovesweeper/history.old";
/** Safari sometimes never answers a request to open, and then answers the next one. */
const OPENING_PATIENCE_MS = 10_000;

/**
 * Returns what an error from a `Database` means for the player.
 * @param {unknown} error
 * @returns {Trouble}
 */
export function troubleOf(error) {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "ConstraintError") return "other-tab";
  return name === "QuotaExceededError" ? "storage-full" : "storage-refused";
}

/**
 * @param {{ mayCreate: boolean }} options Tails would make no sense in a database that has been
 *   deleted and made again, so only the first connection may create it.
 * @returns {Promise<IDBDatabase>}
 */
function connect({ mayCreate }) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    const timer = setTimeout(() => {
      request.onsuccess = () => request.result.close();
      reject(new Error("IndexedDB did not open in time"));
    }, OPENING_PATIENCE_MS);

    request.onupgradeneeded = () => {
      if (mayCreate) {
        request.result.createObjectStore(FILES, { keyPath: ["path", "start"] });
        request.result.createObjectStore(TURNS);
      } else {
        request.transaction?.abort();
      }
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      clearTimeout(timer);
      const connection = request.result;
      connection.onversionchange = () => connection.close();
      resolve(connection);
    };
  });
}

/**
 * Runs one transaction, and returns the result of `makeRequests` once the transaction has been committed.
 *
 * Never call `commit()` to hurry it. After that call, a request that fails aborts the transaction
 * only in Chromium: Firefox and WebKit carry out the other requests, and report success.
 * @template T
 * @param {IDBTransaction} transaction
 * @param {(transaction: IDBTransaction) => T} makeRequests
 * @returns {Promise<T>}
 */
function complete(transaction, makeRequests) {
  return new Promise((resolve, reject) => {
    transaction.onabort = () => reject(transaction.error);
    try {
      const result = makeRequests(transaction);
      transaction.oncomplete = () => resolve(result);
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}

/**
 * @param {Change[]} changes
 * @param {IDBTransaction} transaction
 */
function apply(changes, transaction) {
  const files = transaction.objectStore(FILES);
  for (const change of changes) {
    files.delete(IDBKeyRange.bound([change.path, change.start], [change.path, Infinity]));
    if (change.bytes !== null) files.put(change);
  }
}

export class Database {
  /** This is null after a failure, until the next transaction connects again. @type {Promise<IDBDatabase> | null} */
  #connection;
  #turn = 0;
  #hasTakenTurn = false;

  /** Takes the files over from any other tab. */
  static async open() {
    const database = new Database(await connect({ mayCreate: true }));
    await database.#takeTurn();
    return database;
  }

  /** @param {IDBDatabase} connection */
  constructor(connection) {
    this.#connection = Promise.resolve(connection);
  }

  /** Reads all but the past games, of which there may be thousands, and the old index. */
  async readCurrentFiles() {
    const tails = await this.#read([
      IDBKeyRange.upperBound(BEFORE_PAST_GAMES),
      IDBKeyRange.bound(AFTER_PAST_GAMES, [OLD_INDEX]),
      IDBKeyRange.lowerBound([OLD_INDEX, Infinity]),
    ]);
    // Another tab may have ended a game that is unfinished here, and the store must see that it did.
    const unfinished = tails.filter(({ path, start }) => start === 0 && path.startsWith(UNFINISHED_GAMES));
    const ended = await this.readFiles(unfinished.map(({ path }) => path.replace(UNFINISHED_GAMES, PAST_GAMES)));
    return [...tails, ...ended];
  }

  /** @param {string[]} paths */
  async readFiles(paths) {
    return paths.length === 0 ? [] : this.#read(paths.map((path) => IDBKeyRange.bound([path], [path, Infinity])));
  }

  /** Returns the path of each past game. */
  async listPastGames() {
    const range = IDBKeyRange.bound(BEFORE_PAST_GAMES, AFTER_PAST_GAMES);
    const request = await this.#transact("readonly", (transaction) => transaction.objectStore(FILES).getAllKeys(range));
    const keys = /** @type {[path: string, start: number][]} */ (request.result);
    return keys.filter(([, start]) => start === 0).map(([path]) => path);
  }

  /**
   * Makes all of the changes, or none. The write fails with a `ConstraintError` if a later tab has opened.
   * @param {Change[]} changes
   */
  async write(changes) {
    await this.#transact("readwrite", (transaction) => {
      const turns = transaction.objectStore(TURNS);
      if (!this.#hasTakenTurn) turns.add(true, this.#turn);
      turns.add(true, this.#turn + 1);
      turns.delete(this.#turn + 1);
      apply(changes, transaction);
    });
    this.#hasTakenTurn = true;
  }

  /**
   * A past game has a name of its own and never changes, so any tab may add one, out of turn.
   * @param {Change[]} games
   */
  addPastGames(games) {
    return this.#transact("readwrite", (transaction) => apply(games, transaction));
  }

  async #takeTurn() {
    const turns = await this.#transact("readonly", (transaction) => transaction.objectStore(TURNS).getAllKeys());
    this.#turn = Number(turns.result.at(-1) ?? 0) + 1;
    try {
      await this.write([]);
    } catch (error) {
      // If storage is too full even for this, the files can still be read, and the next write tries again.
      if (troubleOf(error) === "storage-refused") throw error;
    }
  }

  /**
   * @param {IDBKeyRange[]} ranges
   * @returns {Promise<Tail[]>}
   */
  async #read(ranges) {
    const requests = await this.#transact("readonly", (transaction) =>
      ranges.map((range) => transaction.objectStore(FILES).getAll(range)),
    );
    return requests.flatMap(({ result }) => result);
  }

  /**
   * A refusal gets a second try, on a new connection. Phones drop the connections of a page that is
   * out of sight, and once storage has been full, Firefox lets the next transaction only delete.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(transaction: IDBTransaction) => T} makeRequests
   */
  async #transact(mode, makeRequests) {
    try {
      return await this.#transactOnce(mode, makeRequests);
    } catch (error) {
      if (troubleOf(error) !== "storage-refused") throw error;
      return this.#transactOnce(mode, makeRequests);
    }
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(transaction: IDBTransaction) => T} makeRequests
   */
  async #transactOnce(mode, makeRequests) {
    /** @type {IDBDatabase | undefined} */
    let connection;
    try {
      this.#connection ??= connect({ mayCreate: false });
      connection = await this.#connection;
      return await complete(connection.transaction([FILES, TURNS], mode), makeRequests);
    } catch (error) {
      if (troubleOf(error) === "storage-refused") {
        connection?.close();
        this.#connection = null;
      }
      throw error;
    }
  }
}
