// The application's loop: messages, then a frame, then jobs.

/** @import { Order, Report } from "../orders.js" */
/** @import { Game } from "./bindings.js" */
/** @import { Saver } from "./saver.js" */

/** The most that a message is backdated, in case the wall clock has been changed meanwhile. */
const OLDEST_MS = 60_000;

export class Runner {
  #game;
  #saver;
  #report;
  #timer = 0;
  #isTurnDue = false;

  /**
   * @param {Game} game It has its files, and is not yet open.
   * @param {Saver} saver
   * @param {(report: Report) => void} report
   */
  constructor(game, saver, report) {
    this.#game = game;
    this.#saver = saver;
    this.#report = report;
    this.#open();
  }

  /** @param {Exclude<Order, { type: "start" }>} order */
  obey(order) {
    switch (order.type) {
      case "message":
        this.#hear(order.json, Date.now() - order.sentMs);
        break;
      case "launch": {
        const sentence = this.#game.launch(order.code);
        if (sentence !== undefined) this.#report({ type: "badCode", sentence });
        break;
      }
      case "finish":
        this.#game.save(this.#saver);
        void this.#saver.check().then(() => this.#report({ type: "finished" }));
        break;
    }
    this.wake();
  }

  /** Takes a turn once the messages that are waiting have been heard. */
  wake() {
    if (this.#isTurnDue) return;
    this.#isTurnDue = true;
    this.#takeTurnIn(0);
  }

  #open() {
    this.#game.open();
    this.#report({ type: "opened" });
  }

  /**
   * @param {string} json
   * @param {number} ageMs
   */
  #hear(json, ageMs) {
    // A move that could never be saved is not made, but the page may still ask for a frame.
    if (this.#saver.trouble === "other-tab" && JSON.parse(json).type !== "device") return;
    this.#game.hear(json, Math.min(Math.max(ageMs, 0), OLDEST_MS));
  }

  /** @param {number} delayMs */
  #takeTurnIn(delayMs) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#takeTurn(), delayMs);
  }

  #takeTurn() {
    this.#isTurnDue = false;
    // A page cannot close itself, so leaving goes back to the menu.
    if (this.#game.isDone()) this.#open();

    const json = this.#game.frame();
    if (json !== undefined) this.#report({ type: "frame", json });
    this.#save();
    if (this.#saver.trouble === "other-tab") return;

    const delayMs = this.#game.work();
    this.#save();
    this.#takeTurnIn(Math.ceil(delayMs));
  }

  #save() {
    this.#game.save(this.#saver);
    void this.#saver.flush();
  }
}
