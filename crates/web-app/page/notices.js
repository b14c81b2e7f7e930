// Several things may need saying at once, and the page shows one.

/** @import { Notice } from "../../frontend-web/page/protocol.js" */

/** The most pressing first. */
const TOPICS = /** @type {const} */ (["ended", "storage", "code", "update"]);

/** @typedef {typeof TOPICS[number]} Topic */

export class Notices {
  /** @type {Map<Topic, Notice | null>} */
  #standing = new Map();
  /** @type {Notice | null} */
  #shown = null;
  #show;

  /** @param {(notice: Notice | null) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /**
   * @param {Topic} topic
   * @param {Notice | null} notice
   */
  set(topic, notice) {
    this.#standing.set(topic, notice);
    const first = TOPICS.map((each) => this.#standing.get(each)).find(Boolean) ?? null;
    if (first !== this.#shown) {
      this.#shown = first;
      this.#show(first);
    }
  }

  /**
   * Says something until the player dismisses it.
   * @param {Topic} topic
   * @param {string} word
   */
  mention(topic, word) {
    this.set(topic, { word, action: { word: "dismiss", run: () => this.set(topic, null) } });
  }
}
