// This module keeps the browser's focus and the application's on the same row, and that row in sight.

import { isTextBox } from "./text-boxes.js";

/** @import { Message, ViewId } from "../protocol.js" */

export class Focus {
  #root;
  #panes;
  /** @type {HTMLElement | null} */
  #followed = null;
  /** @type {ViewId | null} */
  #screen = null;
  /** The rows that the browser has focused, and that no frame has caught up with. @type {HTMLElement[]} */
  #unanswered = [];
  #send;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement[]} panes The board and the editor. Each has the focus on its screen, and keeps Tab.
   * @param {(message: Message) => void} send
   */
  constructor(root, panes, send) {
    this.#send = send;
    this.#root = root;
    this.#panes = panes;
    // The style sheets show the focus boldly only to those who use keys.
    const { dataset } = document.documentElement;
    addEventListener("keydown", ({ target }) => {
      if (!isTextBox(target) || !("touch" in dataset)) dataset.input = "keys";
    }, true);
    addEventListener("pointerdown", () => (dataset.input = "pointer"), true);

    root.addEventListener("focusin", ({ target }) => this.#report(target));
    root.addEventListener("keydown", ({ key, target }) => {
      // A number's box lies inside its row, so Shift+Tab from the box would get only as far as that row.
      if (key === "Tab" && isTextBox(target) && target.inputMode === "numeric") fieldAt(target)?.focus();
    });
  }

  /**
   * Tells the application of a row that Tab or a click has reached, so that keys go to that row.
   * @param {EventTarget | null} target
   */
  #report(target) {
    const row = fieldAt(target);
    if (!row || row === (this.#unanswered.at(-1) ?? this.#current())) return;
    this.#unanswered.push(row);
    this.#send({ type: "focusRow", handle: Number(row.dataset.handle) });
  }

  /**
   * Moves the browser's focus to where a new frame has the application's.
   * @param {ViewId} screen
   */
  follow(screen) {
    const current = this.#current();
    const isNewScreen = screen !== this.#screen;
    const hasMoved = isNewScreen || current !== this.#followed;
    this.#screen = screen;
    this.#followed = current;
    if (!current || this.#isCatchingUp(current, hasMoved)) return;
    if (!hasMoved && document.activeElement !== document.body) return;

    const byKeys = document.documentElement.dataset.input === "keys";
    if (!current.contains(document.activeElement)) this.#take(current, byKeys);
    // A row that the pointer has chosen is in sight already, and must not slide from under it.
    if (hasMoved && (byKeys || isNewScreen)) current.scrollIntoView({ block: "nearest" });
  }

  /**
   * Returns whether a frame only catches up with the browser, whose focus may have gone further since.
   * @param {HTMLElement} current
   * @param {boolean} hasMoved
   */
  #isCatchingUp(current, hasMoved) {
    const answered = this.#unanswered.indexOf(current);
    if (answered >= 0) this.#unanswered.splice(0, answered + 1);
    else if (hasMoved) this.#unanswered = [];
    return answered >= 0 || this.#unanswered.length > 0;
  }

  /** Takes the focus back from a button that Tab had reached. */
  recall() {
    const current = this.#unanswered.at(-1) ?? this.#current();
    if (current && !current.contains(document.activeElement)) this.#take(current, true);
  }

  get isInPane() {
    return this.#panes.some((pane) => pane.contains(document.activeElement));
  }

  /** Moves the focus from a pane, which Tab does not leave, to the first control. */
  leavePane() {
    const control = this.#root.querySelector(".controls button");
    if (control instanceof HTMLElement) control.focus();
  }

  #current() {
    const top = this.#root.lastElementChild;
    const current = this.#panes.find((pane) => top?.contains(pane)) ?? top?.querySelector("[data-current]");
    return current instanceof HTMLElement ? current : null;
  }

  /**
   * @param {HTMLElement} row
   * @param {boolean} byKeys
   */
  #take(row, byKeys) {
    // A number's row keeps the focus itself, so that Left and Right step it.
    const box = row.querySelector("[data-box]:not([inputmode])");
    if (!isTextBox(box)) return row.focus({ preventScroll: true });
    // On a phone the keyboard would cover the screen before it had been read.
    const isTouch = "touch" in document.documentElement.dataset;
    if (byKeys || !isTouch) box.focus({ preventScroll: true });
  }
}

/**
 * Returns the row of a form in which an element lies, if any.
 * @param {EventTarget | null} target
 */
function fieldAt(target) {
  const row = target instanceof Element ? target.closest("[data-field]") : null;
  return row instanceof HTMLElement ? row : null;
}
