// Storage that has failed is tried again after a while, or as soon as the page is hidden or shown.

const RETRY_AFTER_MS = 2000;

export class Retries {
  isPageVisible = true;
  /** @type {(() => void)[]} */
  #waiting = [];

  /**
   * Returns a promise that resolves when the next attempt is due.
   * @returns {Promise<void>}
   */
  next() {
    return new Promise((resolve) => {
      if (this.#waiting.length === 0) setTimeout(() => this.#retryNow(), RETRY_AFTER_MS);
      this.#waiting.push(resolve);
    });
  }

  /**
   * Hiding may be the last chance to save, and a page that is shown again may have its storage back.
   * @param {boolean} isVisible
   */
  setPageVisible(isVisible) {
    this.isPageVisible = isVisible;
    this.#retryNow();
  }

  #retryNow() {
    for (const resume of this.#waiting.splice(0)) resume();
  }
}
