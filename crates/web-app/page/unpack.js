// The document holds the WebAssembly as text, so that it works as a single file.

/**
 * Returns the module as a response, which a browser can compile while it is still being unpacked.
 * @param {string} text The module is gzipped, and then in base64.
 */
export function unpackWasm(text) {
  // The stream comes from a response, because a blob's bytes would go to the browser's main process and back.
  const gzipped = /** @type {ReadableStream} */ (new Response(fromBase64(text)).body);
  const module = gzipped.pipeThrough(new DecompressionStream("gzip"));
  return new Response(module, { headers: { "Content-Type": "application/wasm" } });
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
