// The editor is the box in which a whole file is edited. The box outlasts each frame, and keeps its own text.

import { indent, unindent } from "./indent.js";
import { isComposing } from "./keys.js";

/** @import { Message, Point, TextFile } from "../protocol.js" */

/** The text that each key types, for the keys whose names are words. @type {Record<string, string>} */
const TYPED = { Space: " ", Enter: "\n", Backspace: "" };

export class Editor {
  element = Object.assign(document.createElement("textarea"), {
    className: "source",
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: /** @type {const} */ ("off"),
  });
  /** @type {TextFile | null} */
  #shown = null;
  /** Where the caret was as the box took the focus. Keys that were pressed before then belong there. */
  #earlyKeysAt = 0;
  #send;

  /** @param {(message: Message) => void} send */
  constructor(send) {
    this.#send = send;
    // With these off, an iPhone leaves quotes and dashes as they were typed.
    this.element.setAttribute("autocorrect", "off");
    this.element.addEventListener("input", () => this.#sendText());
    this.element.addEventListener("keydown", (event) => this.#pressKey(event));
    this.element.addEventListener("focus", () => (this.#earlyKeysAt = this.element.selectionEnd));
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
    // A level that is typed at once must land inside the list.
    this.#earlyKeysAt = file.text.search(/(\]\s*)?$/);
    this.element.setSelectionRange(this.#earlyKeysAt, this.#earlyKeysAt);
    // A new file starts with notes, and the levels come after them.
    this.element.scrollTop = this.element.scrollHeight;
  }

  /**
   * Types a key that went to the application because the box did not yet have the focus. The player
   * may have typed into the box since, and the key goes before that text.
   * @param {string} key The name of the key.
   */
  typeEarlyKey(key) {
    if (!this.#shown) return;
    const box = this.element;
    box.focus();

    const end = Math.min(this.#earlyKeysAt, box.value.length);
    const deleted = key === "Backspace" ? ([...box.value.slice(0, end)].at(-1) ?? "") : "";
    const text = TYPED[key] ?? key;
    const growth = text.length - deleted.length;
    const shifted = (/** @type {number} */ at) => (at >= end ? at + growth : at);
    const from = shifted(box.selectionStart);
    const to = shifted(box.selectionEnd);
    box.setRangeText(text, end - deleted.length, end);
    box.setSelectionRange(from, to);
    this.#earlyKeysAt = end + growth;
    this.#sendText();
  }

  /** Sends the text after a reconnection, since the application has not heard what was typed meanwhile. */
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

  /** @param {KeyboardEvent} event */
  #pressKey(event) {
    if (event.key !== "Tab" || event.ctrlKey || event.altKey || event.metaKey || isComposing(event)) return;
    event.preventDefault();
    if (event.shiftKey) unindent(this.element);
    else indent(this.element);
  }

  #sendText() {
    if (this.#shown) this.#send({ type: "text", handle: this.#shown.handle, text: this.element.value });
  }
}

/**
 * Returns the offset of a place in `text`, in UTF-16 units.
 * @param {Point} place The line and the column count from 1, and the column counts characters.
 * @param {string} text
 */
function offsetOf([line, column], text) {
  const lines = text.split("\n");
  const linesAbove = lines.slice(0, line - 1).reduce((length, above) => length + above.length + 1, 0);
  const charactersBefore = [...(lines[line - 1] ?? "")].slice(0, column - 1);
  return linesAbove + charactersBefore.join("").length;
}
