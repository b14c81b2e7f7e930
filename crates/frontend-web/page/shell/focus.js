// Has the browser's focus follow the application's, and keeps the row that has it in sight.

import { isTextBox } from "./text-boxes.js";

export class Focus {
  #root;
  #panes;
  /** @type {HTMLElement | null} */
  #followed = null;
  #screen = "";

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement[]} panes The board and the editor. Each has the focus on its screen, and keeps Tab.
   */
  constructor(root, panes) {
    this.#root = root;
    this.#panes = panes;
    // The style sheets show the focus boldly only to those who use keys.
    const { dataset } = document.documentElement;
    addEventListener("keydown", ({ target }) => {
      if (!isTextBox(target) || !("touch" in dataset)) dataset.input = "keys";
    }, true);
    addEventListener("pointerdown", () => (dataset.input = "pointer"), true);
  }

  /** @param {string} screen Tells it from other screens. */
  follow(screen) {
    const current = this.#current();
    const isNewScreen = screen !== this.#screen;
    const hasMoved = isNewScreen || current !== this.#followed;
    this.#screen = screen;
    this.#followed = current;
    if (!current || (!hasMoved && document.activeElement !== document.body)) return;

    const byKeys = document.documentElement.dataset.input === "keys";
    if (!current.contains(document.activeElement)) this.#take(current, byKeys);
    // A row that the pointer has chosen is in sight already, and must not slide from under it.
    if (hasMoved && (byKeys || isNewScreen)) current.scrollIntoView({ block: "nearest" });
  }

  /** Takes the focus back from a button that Tab had reached. */
  recall() {
    const current = this.#current();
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
    // On a phone the keyboard would cover the screen before it had been read.
    if (!isTextBox(box)) row.focus({ preventScroll: true });
    else if (byKeys || !("touch" in document.documentElement.dataset)) box.focus({ preventScroll: true });
  }
}
