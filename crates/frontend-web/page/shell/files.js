// This module moves files between the player and the application. A file travels a piece at a time,
// and a piece waits until the other side has taken the last, so no file is ever held twice as text.

/** @import { DownloadPiece, Message } from "../protocol.js" */

/** Even if every byte needs an escape, a piece fits into one message. */
const PIECE_BYTES = 256 * 1024;
/** A browser may not read a download until well after the click. */
const DOWNLOAD_LIFE_MS = 60_000;

/** @typedef {{ file: File, decoder: TextDecoder, sent: number }} Upload */

export class Files {
  /** This shows how far a file of several pieces has got. */
  element = Object.assign(document.createElement("progress"), { className: "transfer", hidden: true });
  #send;
  /** @type {Upload | null} */
  #upload = null;
  /** The pieces of a download so far. A browser keeps a blob outside the page's memory. @type {Blob[]} */
  #pieces = [];

  /** @param {(message: Message) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * This must be called from a click or a key, or the browser will not show its chooser.
   * @param {number} mostBytes
   */
  pick(mostBytes) {
    document.querySelector("input[type=file]")?.remove();
    // Safari forgets a chooser that is not in the document.
    const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    document.body.append(chooser);
    chooser.addEventListener("change", async () => {
      const file = chooser.files?.[0];
      if (!file) return;
      if (file.size > mostBytes) return this.#send({ type: "fileTooLarge", name: file.name });

      const start = new Uint8Array(await file.slice(0, 2).arrayBuffer());
      this.#upload = { file, decoder: new TextDecoder(encodingOf(start)), sent: 0 };
      await this.sendPiece();
    });
    chooser.click();
  }

  /** Sends the next piece of the file that was picked. */
  async sendPiece() {
    // While a piece is being read, no other may overtake it.
    const upload = this.#upload;
    this.#upload = null;
    if (upload === null) return;

    const { file, decoder, sent: start } = upload;
    const end = Math.min(start + PIECE_BYTES, file.size);
    const bytes = await file.slice(start, end).arrayBuffer();
    if (this.#upload !== null) return;

    const last = end === file.size;
    const piece = decoder.decode(bytes, { stream: !last });
    if (!last) this.#upload = { file, decoder, sent: end };
    this.#send({ type: "file", name: file.name, size: file.size, piece, first: start === 0, last });
    this.#showProgress(file.name, end, file.size);
  }

  /**
   * Takes a piece of a download, and saves the file once it is whole.
   * @param {DownloadPiece} request
   */
  takePiece({ name, piece, sent, size }) {
    this.#pieces.push(new Blob([piece]));
    this.#showProgress(name, sent, size);
    if (sent < size) return this.#send({ type: "nextPiece" });
    save(name, this.#pieces.splice(0));
  }

  /** Drops any file that was on its way, since a new connection knows nothing of the last one's files. */
  forget() {
    this.#upload = null;
    this.#pieces = [];
    this.element.hidden = true;
  }

  /**
   * @param {string} name
   * @param {number} sent
   * @param {number} size
   */
  #showProgress(name, sent, size) {
    Object.assign(this.element, { ariaLabel: name, max: size, value: sent, hidden: sent === size });
  }
}

/**
 * Has the browser save a file.
 * @param {string} name
 * @param {BlobPart[]} pieces
 */
export function save(name, pieces) {
  // Given a type for text, a phone would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob(pieces, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/**
 * Reads the byte order mark, because an editor on Windows may have saved the file again as UTF-16.
 * @param {Uint8Array} start The first two bytes of the file.
 */
function encodingOf([first, second]) {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}
