// These are the types of the messages between the page's thread and its worker.

/**
 * The WebAssembly is in the document as `text`, unless the service worker has moved it to a cache.
 * @typedef {{ text: string, cachedAt?: string }} Wasm
 */

/**
 * `start` comes first.
 * @typedef {{ type: "start", wasm: Wasm, languages: string[], address?: string }
 *   | { type: "visibility", isVisible: boolean }
 *   | GameOrder} Order
 */

/**
 * `sentMs` is by the wall clock. `finish` is answered by `finished` once everything has been saved,
 * and not at all if saving fails.
 * @typedef {{ type: "message", json: string, sentMs: number }
 *   | { type: "launch", code: string }
 *   | { type: "backUp" }
 *   | { type: "finish" }} GameOrder
 */

/** @typedef {"storage-refused" | "storage-full" | "other-tab"} Trouble Why games are not saved. */

/**
 * @typedef {{ type: "opened" }
 *   | { type: "frame", json: string, hasGames: boolean }
 *   | { type: "badCode", sentence: string }
 *   | { type: "storage", trouble: Trouble | null }
 *   | { type: "thinking", isSaved: boolean }
 *   | { type: "thought" }
 *   | { type: "finished" }
 *   | { type: "outdated" }
 *   | { type: "crashed" }} Report
 */

export {};
