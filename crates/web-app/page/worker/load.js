// From the text in the document to a running module.

/* global wasm_bindgen */

/** @import { Machine } from "./bindings.js" */

/**
 * @param {string} wasm Gzipped, in base64.
 * @param {string[]} languages
 */
export async function loadGame(wasm, languages) {
  const gzipped = new Blob([fromBase64(wasm)]).stream();
  const module = gzipped.pipeThrough(new DecompressionStream("gzip"));
  // As a response, it is compiled while it is unpacked.
  const headers = { "Content-Type": "application/wasm" };
  await wasm_bindgen({ module_or_path: new Response(module, { headers }) });
  return new wasm_bindgen.Game(machine(languages));
}

/** @param {string} text */
function fromBase64(text) {
  // Where the browser has this, it is ten times as quick.
  if ("fromBase64" in Uint8Array) return /** @type {Function} */ (Uint8Array.fromBase64)(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

/**
 * @param {string[]} languages
 * @returns {Machine}
 */
function machine(languages) {
  return {
    dateMs: () => Date.now(),
    utcOffsetSeconds: (dateMs) => -60 * new Date(dateMs).getTimezoneOffset(),
    seed: () => crypto.getRandomValues(new BigUint64Array(1))[0],
    languages: () => languages,
  };
}
