// What the page's thread and its worker say to each other.

/**
 * `start` comes first. `wasm` is gzipped, in base64, and `sentMs` is by the wall clock. `finish`
 * is answered by `finished`, once all that can be saved has been.
 * @typedef {{ type: "start", wasm: string, languages: string[], address?: string }
 *   | { type: "message", json: string, sentMs: number }
 *   | { type: "launch", code: string }
 *   | { type: "finish" }} Order
 */

/** @typedef {"storage-refused" | "storage-full" | "other-tab"} Trouble Why games are not saved. */

/**
 * @typedef {{ type: "opened" }
 *   | { type: "frame", json: string }
 *   | { type: "badCode", sentence: string }
 *   | { type: "storage", trouble: Trouble | null }
 *   | { type: "finished" }
 *   | { type: "crashed" }} Report
 */

export {};
