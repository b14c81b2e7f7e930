// This module keeps each text box and its row in step, without a late frame undoing what was typed since.

/** @import { Message, Row } from "../protocol.js" */

/** A row's value holds at most this many characters, from the end of its text. */
const SHOWN_CHARACTERS = 200;

export class TextBoxes {
  /**
   * Each box has its row's last value here, and the texts that no frame has answered yet.
   * @type {WeakMap<HTMLInputElement, { value: string, unanswered: string[] }>}
   */
  #boxes = new WeakMap();
  /**
   * The boxes that hold only the end of a long paste.
   * @type {WeakSet<HTMLInputElement>}
   */
  #cut = new WeakSet();
  #root;
  #isComposing = false;

  /**
   * @param {HTMLElement} root
   * @param {(message: Message) => void} send
   */
  constructor(root, send) {
    this.#root = root;
    // The last rows of a board must not pass for the whole of it, so an edit replaces them all.
    root.addEventListener("beforeinput", ({ target }) => {
      if (isTextBox(target) && this.#cut.has(target)) target.select();
    });
    root.addEventListener("input", ({ target }) => {
      if (!isTextBox(target)) return;
      this.#cut.delete(target);
      this.#boxes.get(target)?.unanswered.push(target.value);
      send({ type: "text", handle: Number(target.dataset.box), text: target.value });
    });
    root.addEventListener("focusin", ({ target }) => {
      if (isTextBox(target) && target.inputMode === "numeric") target.select();
    });
    root.addEventListener("compositionstart", () => (this.#isComposing = true));
    root.addEventListener("compositionend", () => (this.#isComposing = false));
  }

  /** @param {Row[]} rows */
  show(rows) {
    for (const { handle, value } of rows.filter((row) => row.typing)) {
      const box = this.#root.querySelector(`[data-box="${handle}"]`);
      if (isTextBox(box)) this.#update(box, value);
    }
  }

  /**
   * @param {HTMLInputElement} box
   * @param {string} value
   */
  #update(box, value) {
    const before = this.#boxes.get(box);
    const unanswered = before?.unanswered ?? [];
    const answered = unanswered.findIndex((text) => isShownAs(text, value));
    const isOld = answered >= 0 || before?.value === value;
    const isTyping = document.activeElement === box && (isOld || this.#isComposing);

    this.#boxes.set(box, { value, unanswered: isTyping ? unanswered.slice(answered + 1) : [] });
    if (isTyping || isShownAs(box.value, value)) return;
    box.value = value;
    if (value.length >= SHOWN_CHARACTERS) this.#cut.add(box);
    else this.#cut.delete(box);
  }
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement}
 */
export function isTextBox(target) {
  return target instanceof HTMLInputElement && "box" in target.dataset;
}

/**
 * @param {string} text
 * @param {string} value
 */
function isShownAs(text, value) {
  return text === value || (value.length >= SHOWN_CHARACTERS && text.endsWith(value));
}
