// The runner is the application's loop. Each turn takes messages, makes a frame, and then runs jobs.

/** @import { GameOrder, Report } from "../orders.js" */
/** @import { Game } from "./bindings.js" */
/** @import { PastGames } from "./past-games.js" */
/** @import { Saver } from "./saver.js" */

/** A message is backdated by at most this much, in case the wall clock has been changed meanwhile. */
const MOST_BACKDATING_MS = 60_000;
/** A write cannot end while this thread runs a job, so jobs wait for a write, but no longer than this. */
const WRITE_HEAD_START_MS = 50;

export class Runner {
  #game;
  #saver;
  #pastGames;
  #report;
  #timer = 0;
  #isTurnDue = false;
  /** The page is waiting to hear that everything has been saved. */
  #isFinishing = false;

  /**
   * @param {Game} game The game has its files, and is not yet open.
   * @param {Saver} saver
   * @param {PastGames} pastGames
   * @param {(report: Report) => void} report
   */
  constructor(game, saver, pastGames, report) {
    this.#game = game;
    this.#saver = saver;
    this.#pastGames = pastGames;
    this.#report = report;
    this.#open();
  }

  /** @param {GameOrder} order */
  handle(order) {
    switch (order.type) {
      case "message":
        this.#hear(order.json, Date.now() - order.sentMs);
        break;
      case "launch": {
        const sentence = this.#game.launch(order.code);
        if (sentence !== undefined) this.#report({ type: "badCode", sentence });
        break;
      }
      case "backUp":
        this.#game.backUp();
        break;
      case "finish":
        this.#isFinishing = true;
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
    this.#game.hear(json, Math.min(Math.max(ageMs, 0), MOST_BACKDATING_MS));
  }

  /** @param {number} delayMs */
  #takeTurnIn(delayMs) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#takeTurn(), delayMs);
  }

  #takeTurn() {
    this.#isTurnDue = false;
    if (this.#game.isDueToReopen()) this.#open();
    const json = this.#game.frame();
    if (json !== undefined) this.#report({ type: "frame", json, hasGames: this.#game.hasGames() });
    this.#saver.save();
    if (this.#saver.trouble === "other-tab") return;
    this.#pastGames.serve();

    // The end of the write wakes this loop sooner.
    const headStartMs = (this.#saver.writingSince ?? -Infinity) + WRITE_HEAD_START_MS - performance.now();
    const delayMs = headStartMs > 0 ? headStartMs : this.#work();
    this.#saver.save();
    this.#finishIfAsked();
    this.#takeTurnIn(Math.ceil(delayMs));
  }

  /** This thread can say nothing during a job, so it warns the page before one that may be long. */
  #work() {
    if (!this.#game.isThinking()) return this.#game.work();
    this.#report({ type: "thinking", isSaved: this.#saver.isUpToDate });
    const delayMs = this.#game.work();
    this.#report({ type: "thought" });
    return delayMs;
  }

  #finishIfAsked() {
    if (this.#saver.trouble !== null) this.#isFinishing = false;
    if (this.#isFinishing && this.#saver.isUpToDate && this.#game.isIdle()) {
      this.#isFinishing = false;
      this.#report({ type: "finished" });
    }
  }
}
