// What the link has to say, such as that it is reconnecting.

import { el, patch } from "../widgets/dom.js";

/** @import { Notice } from "../protocol.js" */

/** Under these there is no game to play. */
const BLOCKING = ["ended", "other-tab"];
/** Nor under this one, but the final scores are there to be read. */
const LAST_WORD = "race-over";

export class Notices {
  element = Object.assign(document.createElement("div"), { className: "notices", role: "alert" });
  /** @type {Notice | null} */
  #notice = null;

  constructor() {
    this.element.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("button")) this.#notice?.action?.run();
    });
  }

  /** Whether the screen under it is to take no input. */
  get isFinal() {
    return this.isBlocking || this.#notice?.word === LAST_WORD;
  }

  /** Whether it covers that screen too. */
  get isBlocking() {
    return this.#notice !== null && BLOCKING.includes(this.#notice.word);
  }

  /**
   * @param {Notice | null} notice
   * @param {Record<string, string>} words
   */
  show(notice, words) {
    this.#notice = notice;
    /** @param {string} word */
    const say = (word) => words[word] ?? word;
    patch(
      this.element,
      this.isBlocking && el("div.scrim"),
      notice &&
        el(
          "div.notice.box",
          { "data-blocking": this.isBlocking },
          el("p", {}, say(notice.word)),
          notice.action && el("button.button", { type: "button", "data-kind": "primary" }, say(notice.action.word)),
        ),
    );
  }
}
