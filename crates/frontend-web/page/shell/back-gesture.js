// This module makes the browser's Back, and a phone's gesture for it, click the screen's Back button.
//
// Each screen that the player goes to adds an entry to the history, because browsers skip entries
// that were added with no click or key. Too many do no harm: all are dropped at the first screen.

/** @import { ViewId } from "../protocol.js" */

/** Browsers keep only so many entries, and the first must stay among them. */
const MOST_ENTRIES = 16;

export class BackGesture {
  /** The number of history entries that this page has added. The entries outlast a reload. */
  #depth = Number(history.state?.depth ?? 0);
  /** The next move in the history is made by this class, and not by the player. */
  #isUnwinding = false;
  /** The player has gone back, so the next screen adds no entry. */
  #isReturning = false;
  /** @type {ViewId | null} */
  #screen = null;
  #isFirstScreen = true;

  /** @param {() => void} goBack */
  constructor(goBack) {
    addEventListener("popstate", ({ state }) => {
      // A link to a board, followed from this page, adds an entry of its own.
      if (state === null && location.hash && !this.#isUnwinding) {
        history.replaceState({ depth: ++this.#depth }, "");
        return;
      }
      const depth = Number(state?.depth ?? 0);
      const isGesture = depth < this.#depth && !this.#isUnwinding;
      this.#depth = depth;
      this.#isUnwinding = false;
      this.#isReturning = isGesture;
      if (isGesture) goBack();
      else this.#adjustHistory(false);
    });
  }

  /**
   * @param {ViewId} screen
   * @param {boolean} isFirstScreen From the first screen, Back leaves the page.
   */
  show(screen, isFirstScreen) {
    const isNew = screen !== this.#screen;
    this.#screen = screen;
    this.#isFirstScreen = isFirstScreen;
    this.#adjustHistory(isNew && !this.#isReturning);
    if (isNew) this.#isReturning = false;
  }

  /**
   * Gives the history no entry of ours on the first screen, and at least one on any other.
   * @param {boolean} wentOn The player has gone forward to a new screen.
   */
  #adjustHistory(wentOn) {
    if (this.#isUnwinding) return;
    if (this.#isFirstScreen) {
      this.#isUnwinding = this.#depth > 0;
      if (this.#isUnwinding) history.go(-this.#depth);
    } else if (this.#depth === 0 || (wentOn && this.#depth < MOST_ENTRIES)) {
      history.pushState({ depth: ++this.#depth }, "");
    }
  }
}
