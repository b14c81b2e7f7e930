// This module copies text. WebKit allows that only during a click or a key, but the text comes later, in a frame.
// So the copy is begun in the click, and is given its text when that comes.

/** After this long no text is coming, as after the second half of a double tap. */
const PATIENCE_MS = 5000;
/** WebKit hands a click's permission on from timer to timer, but for only a second. */
const TIMER_MS = 50;
const MOST_TIMERS = 20;

export class Copier {
  /** The copy that waits for its text. @type {{ give: (text: string) => void, isDone: Promise<boolean> } | null} */
  #begun = null;

  /** This must be called from the click or the key that asks for a copy. */
  begin() {
    /** @type {(text: string) => void} */
    let give = () => {};
    /** @type {Promise<string>} */
    const text = new Promise((resolve) => (give = resolve));
    // A page that comes over plain HTTP, as in a race, has no `navigator.clipboard`.
    const canPromise = navigator.clipboard !== undefined && "ClipboardItem" in window;
    this.#begun = { give, isDone: canPromise ? copyByPromise(text) : copyByTimers(text) };
  }

  /**
   * @param {string} text
   * @returns {Promise<boolean>} Whether the text is on the clipboard.
   */
  async finish(text) {
    const begun = this.#begun;
    this.#begun = null;
    begun?.give(text);
    // Other browsers allow a copy for some seconds after any click.
    return (await begun?.isDone) || copyBySelecting(text);
  }
}

/** @param {Promise<string>} text */
async function copyByPromise(text) {
  /** @type {Promise<Blob>} */
  const blob = new Promise((resolve, reject) => {
    text.then((text) => resolve(new Blob([text], { type: "text/plain" })));
    setTimeout(() => reject(new Error("no text came")), PATIENCE_MS);
  });
  // A browser that refuses at once never looks at the blob, and would log its failure.
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Promise<string>} text
 * @returns {Promise<boolean>}
 */
function copyByTimers(text) {
  /** @type {string | null} */
  let arrived = null;
  text.then((text) => (arrived = text));

  return new Promise((resolve) => {
    const poll = (/** @type {number} */ timersLeft) => {
      if (arrived !== null) resolve(copyBySelecting(arrived));
      else if (timersLeft === 0) resolve(false);
      else setTimeout(() => poll(timersLeft - 1), TIMER_MS);
    };
    poll(MOST_TIMERS);
  });
}

/** @param {string} text */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  document.body.append(area);
  area.select();
  const isDone = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isDone;
}
