// A hold is shown by a ring round the cell, wide enough to be seen past the finger. The ring closes in
// while the finger rests, and fills, with a buzz, once lifting the finger would make a hold.

import { buzzForHold } from "../feedback.js";
import { hide, make, moveTo, setStyle } from "./elements.js";

/** @import { Look, Point } from "../protocol.js" */

/** The ring shows for only this last share of a hold, so that a tap neither flashes it nor pays for it. */
const VISIBLE_SHARE = 0.65;

export class HoldRing {
  element = make("div", "board-hold");
  /** @type {number[]} */
  #timers = [];

  constructor() {
    this.hide();
  }

  /** @type {(middle: Point, dueInMs: number, look: Look) => void} */
  show(middle, dueInMs, { holdMs, buzz }) {
    const closingMs = Math.max(0, Math.min(dueInMs, holdMs * VISIBLE_SHARE));
    const appear = () => {
      setStyle(this.element, "--closing", `${closingMs}ms`);
      moveTo(this.element, middle);
      hide(this.element, false);
    };
    const fill = () => {
      this.element.classList.add("board-hold-ready");
      if (buzz) buzzForHold();
    };
    this.hide();
    this.#timers = [window.setTimeout(appear, dueInMs - closingMs), window.setTimeout(fill, dueInMs)];
  }

  hide() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    hide(this.element, true);
    this.element.classList.remove("board-hold-ready");
  }
}
