// This module finds the WebAssembly, and starts it.

/* global wasm_bindgen */

/** @import { Wasm } from "../orders.js" */
/** @import { Machine } from "./bindings.js" */

import { unpackWasm } from "../unpack.js";

/**
 * Returns null if the module has gone from the cache, as it does when another tab takes an update.
 * @param {Wasm} wasm
 * @param {string[]} languages
 * @param {string} [address]
 */
export async function loadGame({ text, cachedAt }, languages, address) {
  const module = cachedAt === undefined ? unpackWasm(text) : await caches.match(cachedAt);
  if (module === undefined) return null;
  await wasm_bindgen({ module_or_path: module });
  return new wasm_bindgen.Game(machine(languages, address));
}

/**
 * @param {string[]} languages
 * @param {string} [address]
 * @returns {Machine}
 */
function machine(languages, address) {
  return {
    dateMs: () => Date.now(),
    utcOffsetSeconds: (dateMs) => -60 * new Date(dateMs).getTimezoneOffset(),
    seed: () => crypto.getRandomValues(new BigUint64Array(1))[0],
    languages: () => languages,
    address: () => address,
  };
}
