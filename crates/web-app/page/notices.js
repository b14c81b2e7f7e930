// Several notices may be due at once, and the page shows only the most pressing.

/** @import { Notice } from "../../frontend-web/page/protocol.js" */

/** The most pressing topic is first. */
const TOPICS = /** @type {const} */ (["ended", "tab", "code", "work", "storage", "update", "install"]);

/** @typedef {typeof TOPICS[number]} Topic */

export class Notices {
  /** @type {Partial<Record<Topic, Notice | null>>} */
  #standing = {};
  /** The notice that is on show, as JSON. Each frame makes the same notices again. */
  #shown = "null";
  #show;

  /** @param {(notice: Notice | null) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /** @param {Partial<Record<Topic, Notice | null>>} notices Topics that are left out stay as they are. */
  set(notices) {
    Object.assign(this.#standing, notices);
    const first = TOPICS.map((topic) => this.#standing[topic]).find(Boolean) ?? null;
    const json = JSON.stringify(first);
    if (json !== this.#shown) {
      this.#shown = json;
      this.#show(first);
    }
  }

  /**
   * Says something until the player dismisses it.
   * @param {Topic} topic
   * @param {string} word
   */
  mention(topic, word) {
    const dismiss = { word: "dismiss", run: () => this.set({ [topic]: null }) };
    this.set({ [topic]: { word, action: dismiss } });
  }
}
