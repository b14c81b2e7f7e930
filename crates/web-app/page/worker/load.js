// This module unpacks the WebAssembly that the document holds as text, and starts it.

/* global wasm_bindgen */

/** @import { Machine } from "./bindings.js" */

/**
 * @param {string} wasm The module is gzipped, and then in base64.
 * @param {string[]} languages
 * @param {string} [address]
 */
export async function loadGame(wasm, languages, address) {
  // The stream comes from a response, because a blob's bytes would go to the browser's main process and back.
  const gzipped = /** @type {ReadableStream} */ (new Response(fromBase64(wasm)).body);
  const module = gzipped.pipeThrough(new DecompressionStream("gzip"));
  // A module that comes as a response is compiled while it is still being unpacked.
  const headers = { "Content-Type": "application/wasm" };
  await wasm_bindgen({ module_or_path: new Response(module, { headers }) });
  return new wasm_bindgen.Game(machine(languages, address));
}

/** @param {string} text */
function fromBase64(text) {
  // The built-in decoder is ten times as quick, where the browser has it.
  if ("fromBase64" in Uint8Array) return /** @type {Function} */ (Uint8Array.fromBase64)(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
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
