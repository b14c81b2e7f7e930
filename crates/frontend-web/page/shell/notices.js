// Notices show what the link has to tell the player, such as that it is reconnecting.

import { el, patch } from "../widgets/dom.js";

/** @import { Notice, NoticeAction } from "../protocol.js" */

/** These notices cover the screen, since there is no game to play under them. */
const BLOCKING = ["ended", "other-tab"];
/** This notice also ends play, but leaves the screen uncovered so that the final scores can be read. */
const RACE_OVER = "race-over";
/** The second half of a double tap comes within this time. */
const DOUBLE_TAP_MS = 450;

/**
 * Returns a notice's buttons, in the order in which they are drawn.
 * @param {Notice} notice
 * @returns {NoticeAction[]}
 */
function actionsOf({ action, otherActions = [] }) {
  return action ? [...otherActions, action] : otherActions;
}

export class Notices {
  element = Object.assign(document.createElement("div"), { className: "notices", role: "alert" });
  /** @type {Notice | null} */
  #notice = null;

  constructor() {
    this.element.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (button) this.#press(button.value);
    });
  }

  /** Whether the screen under the notice is to take no input. */
  get isFinal() {
    return this.isBlocking || this.#notice?.word === RACE_OVER;
  }

  /** Whether the notice covers the screen. */
  get isBlocking() {
    return this.#notice !== null && BLOCKING.includes(this.#notice.word);
  }

  /**
   * @param {Notice | null} notice
   * @param {Record<string, string>} words
   */
  show(notice, words) {
    this.#notice = notice;
    patch(this.element, this.isBlocking && el("div.scrim"), notice && this.#sketch(notice, words));
  }

  /**
   * @param {Notice} notice
   * @param {Record<string, string>} words
   */
  #sketch(notice, words) {
    /** @param {string} word */
    const say = (word) => words[word] ?? word;
    /** @param {NoticeAction} action */
    const button = (action) => {
      const kind = action === notice.action ? "primary" : "usual";
      return el("button.button", { type: "button", value: action.word, "data-kind": kind }, say(action.word));
    };
    const actions = actionsOf(notice);

    return el(
      "div.notice.box",
      { "data-form": notice.form, "data-warning": notice.isWarning, "data-blocking": this.isBlocking },
      el(
        "div.wording",
        {},
        notice.title && el("h2", {}, say(notice.title)),
        el("p", {}, say(notice.word)),
        notice.steps?.length === 1 && el("p", {}, say(notice.steps[0])),
        notice.steps && notice.steps.length > 1 && el("ol", {}, notice.steps.map((step) => el("li", {}, say(step)))),
      ),
      actions.length > 0 && el("div.actions", {}, actions.map(button)),
    );
  }

  /** @param {string} word The label of the button. */
  #press(word) {
    const action = this.#notice && actionsOf(this.#notice).find((action) => action.word === word);
    action?.run();

    // The notice may have gone, and the rest of a double tap must not land on what it uncovered.
    const shield = Object.assign(document.createElement("div"), { className: "shield" });
    document.body.append(shield);
    setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
  }
}
