// Makes the browser's Back, and a phone's gesture for it, click the screen's Back button.
//
// Each screen that the player goes to adds an entry to the history, because browsers skip entries
// that were added with no click or key. Too many do no harm: all are dropped at the first screen.

/** Browsers keep only so many entries, and the first must stay among them. */
const DEEPEST = 16;

export class BackGesture {
  /** How many of the history's entries were added here. They outlast a reload. */
  #depth = Number(history.state?.depth ?? 0);
  /** The next move in the history is this class's own. */
  #isUnwinding = false;
  /** The next screen comes of going back. */
  #isReturning = false;
  #screen = "";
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
      else this.#settle(false);
    });
  }

  /**
   * @param {string} screen Tells it from other screens.
   * @param {boolean} isFirstScreen From it, Back leaves the page.
   */
  show(screen, isFirstScreen) {
    const isNew = screen !== this.#screen;
    this.#screen = screen;
    this.#isFirstScreen = isFirstScreen;
    this.#settle(isNew && !this.#isReturning);
    if (isNew) this.#isReturning = false;
  }

  /** @param {boolean} wentOn */
  #settle(wentOn) {
    if (this.#isUnwinding) return;
    if (this.#isFirstScreen) {
      this.#isUnwinding = this.#depth > 0;
      if (this.#isUnwinding) history.go(-this.#depth);
    } else if (this.#depth === 0 || (wentOn && this.#depth < DEEPEST)) {
      history.pushState({ depth: ++this.#depth }, "");
    }
  }
}
