// The box in which a whole file is edited. It outlasts each frame, and keeps its own text.

/** @import { Message, Point, TextFile } from "../protocol.js" */

export class Editor {
  element = Object.assign(document.createElement("textarea"), {
    className: "source",
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: /** @type {const} */ ("off"),
  });
  /** @type {TextFile | null} */
  #shown = null;
  #send;

  /** @param {(message: Message) => void} send */
  constructor(send) {
    this.#send = send;
    // With these off, an iPhone leaves quotes and dashes as they were typed.
    this.element.setAttribute("autocorrect", "off");
    this.element.addEventListener("input", () => this.#sendText());
  }

  /** @param {TextFile | null} file */
  show(file) {
    const before = this.#shown;
    this.#shown = file;
    if (!file) return;
    this.element.ariaLabel = file.name;
    this.element.ariaInvalid = `${file.fault !== null}`;
    this.element.maxLength = file.longest;
    if (before?.edition === file.edition) return;
    this.element.value = file.text;
    // A new file starts with notes, and the levels come after them.
    this.element.scrollTop = this.element.scrollHeight;
  }

  /** After a reconnection: what was typed meanwhile has not been heard. */
  catchUp() {
    if (this.#shown && this.#shown.text !== this.element.value) this.#sendText();
  }

  /** Puts the caret at the fault. */
  goToFault() {
    const place = this.#shown?.fault?.place;
    if (!place) return;
    const at = offsetOf(place, this.element.value);
    // A browser scrolls to the caret only as the box takes the focus.
    this.element.blur();
    this.element.setSelectionRange(at, at);
    this.element.focus();
  }

  #sendText() {
    if (this.#shown) this.#send({ type: "text", handle: this.#shown.handle, text: this.element.value });
  }
}

/**
 * @param {Point} place A line and a column, from 1, in characters.
 * @param {string} text
 */
function offsetOf([line, column], text) {
  const lines = text.split("\n");
  const above = lines.slice(0, line - 1).reduce((length, { length: more }) => length + more + 1, 0);
  return above + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length;
}
