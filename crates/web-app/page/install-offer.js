// A browser may erase the games of a site that is not installed, as Safari does after a week away.
// Unless the browser has promised to keep them, the menu offers to install, and to save a backup.

/** @import { Notice, NoticeAction } from "../../frontend-web/page/protocol.js" */

/** @typedef {Event & { prompt: () => Promise<unknown> }} InstallPrompt Only Chromium has this event. */
/**
 * `install` is for a player with no games yet, and `back-up` for one who has some. `restore` is for
 * an app that has been installed from Safari, whose games it cannot see.
 * @typedef {"install" | "back-up" | "restore"} Offer
 */

/** How long an offer stays away once it is declined. Only games that pile up are worth a reminder. */
const QUIET_MS = { "install": Infinity, "back-up": 30 * 24 * 60 * 60 * 1000, "restore": Infinity };
/** This prefix and an offer's name make the `localStorage` key for the time at which it was declined. */
const DECLINED = "lovesweeper declined 1 ";

/** Every browser on an iPhone is Safari inside, and only Safari has this property. */
const IS_SAFARI = "standalone" in navigator;

function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches;
}

/**
 * Returns the word for each step of installing the app by hand.
 * @param {boolean} hasGames
 */
function installSteps(hasGames) {
  if (!IS_SAFARI) return ["step-browser-menu"];
  const install = navigator.maxTouchPoints > 0 ? "step-home-screen" : "step-dock";
  return hasGames ? ["step-back-up", install, "step-restore"] : [install];
}

/** @param {Offer} offer */
function wasDeclined(offer) {
  try {
    const declinedMs = localStorage.getItem(DECLINED + offer);
    return declinedMs !== null && Date.now() - Number(declinedMs) < QUIET_MS[offer];
  } catch {
    // A browser that stores nothing has no games to protect.
    return true;
  }
}

export class InstallOffer {
  #backUp;
  #onChange;
  /** This is null until the browser has answered. @type {boolean | null} */
  #isPersistent = null;
  #hasAskedToPersist = false;
  /** @type {InstallPrompt | null} */
  #prompt = null;
  #showsSteps = false;
  /** The player has answered an offer, and gets no other on this visit. */
  #isAnswered = false;

  /**
   * @param {NoticeAction} backUp
   * @param {() => void} onChange This is called when `notice` may return something new.
   */
  constructor(backUp, onChange) {
    this.#backUp = backUp;
    this.#onChange = onChange;
    void this.#notePersistence(navigator.storage?.persisted?.());

    addEventListener("beforeinstallprompt", (event) => {
      // The browser's own bar could come up over a board.
      event.preventDefault();
      this.#prompt = /** @type {InstallPrompt} */ (event);
    });
    addEventListener("appinstalled", () => {
      this.#isAnswered = true;
      void this.#notePersistence(navigator.storage?.persist?.());
    });
  }

  /** Firefox puts the question to the player, so call this only once there are games to keep. */
  askToPersist() {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    void this.#notePersistence(navigator.storage?.persist?.());
  }

  /**
   * Returns what the menu should offer, if anything.
   * @param {boolean} hasGames
   * @returns {Notice | null}
   */
  notice(hasGames) {
    const offer = this.#offer(hasGames);
    if (offer === null || this.#isAnswered || wasDeclined(offer)) return null;

    const form = "banner";
    const dismiss = { word: "dismiss", run: () => this.#decline(offer) };
    const notNow = { ...dismiss, word: "not-now" };
    const backUp = hasGames ? [this.#backUp] : [];
    if (offer === "restore") {
      return { form, title: "restore-title", word: "restore-explained", action: dismiss };
    }
    if (location.protocol === "file:") {
      const action = { ...this.#backUp, run: () => this.#backUpOnly() };
      return { form, title: "keep-title", word: "keep-by-backup", action, otherActions: [notNow] };
    }
    if (this.#showsSteps) {
      return { form, word: "steps-explained", steps: installSteps(hasGames), action: dismiss, otherActions: backUp };
    }
    const action = { word: "install", run: () => this.#install(offer) };
    return { form, title: "keep-title", word: "keep-by-installing", action, otherActions: [notNow, ...backUp] };
  }

  /**
   * @param {boolean} hasGames
   * @returns {Offer | null}
   */
  #offer(hasGames) {
    if (isInstalled()) return IS_SAFARI && !hasGames ? "restore" : null;
    if (this.#isPersistent !== false) return null;
    if (hasGames) return "back-up";
    // An app that is opened from a file cannot be installed.
    return location.protocol === "file:" ? null : "install";
  }

  /** @param {Promise<boolean> | undefined} answer There is none on plain HTTP, where a page cannot ask. */
  async #notePersistence(answer) {
    const isPersistent = await answer?.catch(console.warn);
    this.#isPersistent ||= isPersistent === true;
    this.#onChange();
  }

  /** @param {Offer} offer */
  #install(offer) {
    if (this.#prompt === null) {
      this.#showsSteps = true;
      this.#onChange();
    } else {
      this.#prompt.prompt().catch(console.warn);
      this.#decline(offer);
    }
  }

  #backUpOnly() {
    this.#backUp.run();
    this.#decline("back-up");
  }

  /** @param {Offer} offer */
  #decline(offer) {
    this.#isAnswered = true;
    this.#onChange();
    try {
      localStorage.setItem(DECLINED + offer, String(Date.now()));
    } catch (error) {
      // The offer then comes back at the next visit.
      console.warn(error);
    }
  }
}
