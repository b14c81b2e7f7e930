// Files that the player gives to the application, and gets from it.

/** @import { Message } from "../protocol.js" */

/** Even if every byte needs an escape, a piece fits into one message. */
const PIECE_BYTES = 256 * 1024;
/** A browser may not read a download until well after the click. */
const DOWNLOAD_LIFE_MS = 60_000;

/**
 * It must be called from a click or a key, or the browser will not show its chooser.
 * @param {number} mostBytes
 * @param {(message: Message) => void} send
 */
export function pickFile(mostBytes, send) {
  document.querySelector("input[type=file]")?.remove();
  // Safari forgets a chooser that is not in the document.
  const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(chooser);
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (!file) return;
    if (file.size > mostBytes) send({ type: "fileTooLarge", name: file.name });
    else upload(file, send).catch(console.warn);
  });
  chooser.click();
}

/**
 * @param {File} file
 * @param {(message: Message) => void} send
 */
async function upload(file, send) {
  const decoder = new TextDecoder(encodingOf(new Uint8Array(await file.slice(0, 2).arrayBuffer())));
  for (let start = 0; start === 0 || start < file.size; start += PIECE_BYTES) {
    const last = start + PIECE_BYTES >= file.size;
    const bytes = await file.slice(start, start + PIECE_BYTES).arrayBuffer();
    const piece = decoder.decode(bytes, { stream: !last });
    send({ type: "file", name: file.name, piece, first: start === 0, last });
  }
}

/** @param {Uint8Array} start Of a file that an editor on Windows may have saved again. */
function encodingOf([first, second]) {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  // Given a type for text, a phone would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}
