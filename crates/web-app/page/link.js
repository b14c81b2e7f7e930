// The page's way to an application in a worker, where long work holds up no drawing.

/** @import { Frame, Link, LinkListener, Message, Notice } from "../../frontend-web/page/protocol.js" */
/** @import { Order, Report, Trouble } from "./orders.js" */

import { ownAddress, takeCode } from "./address.js";
import { Notices } from "./notices.js";

/** A worker that crashes sooner than this after the last is not replaced. */
const CRASHES_APART_MS = 10_000;
/** The key under which the application's sentence on a bad share code joins a frame's words. */
const BAD_CODE = "bad-code";

/** @param {string} id Of a script that `cargo xtask web` has put into the document as text. */
function inlined(id) {
  return document.getElementById(id)?.textContent ?? "";
}

/** @implements {Link} */
export class WorkerLink {
  #source = URL.createObjectURL(new Blob([inlined("worker")], { type: "text/javascript" }));
  /** @type {Worker | null} */
  #worker = null;
  /** @type {LinkListener | null} */
  #listener = null;
  #notices = new Notices((notice) => this.#listener?.notice(notice));
  /** @type {Trouble | null} */
  #trouble = null;
  /** @type {(() => void) | null} */
  #update = null;
  /** @type {Notice} */
  #updateNotice = {
    word: "update-ready",
    action: { word: "update", run: () => this.#order({ type: "finish" }) },
  };
  #showsBoard = false;
  #badCode = "";
  #crashedAt = -Infinity;
  #hasAskedToPersist = false;

  constructor() {
    this.#start();
    addEventListener("hashchange", () => this.#launch());
  }

  /** @param {LinkListener} listener */
  listen(listener) {
    this.#listener = listener;
  }

  /** @param {Message} message */
  send(message) {
    this.#order({ type: "message", json: JSON.stringify(message), sentMs: Date.now() });
    if (message.type === "tap" || message.type === "release") this.#askToPersist();
  }

  /** @param {() => void} update Loads the new version. */
  offerUpdate(update) {
    this.#update = update;
    this.#showUpdate();
  }

  #start() {
    this.#worker?.terminate();
    this.#worker = new Worker(this.#source);
    this.#worker.onmessage = (event) => this.#hear(event.data);
    this.#worker.onerror = () => this.#recover();
    this.#order({ type: "start", wasm: inlined("wasm"), languages: [...navigator.languages], address: ownAddress() });
    this.#launch();
    this.#showTrouble(null);
  }

  #launch() {
    // A link that is opened here means that the player wants to play here.
    if (this.#trouble === "other-tab" && location.hash !== "") {
      this.#trouble = null;
      this.#start();
      return;
    }
    const code = takeCode();
    if (code !== null) this.#order({ type: "launch", code });
  }

  /** @param {Order} order */
  #order(order) {
    this.#worker?.postMessage(order);
  }

  /** @param {Report} report */
  #hear(report) {
    switch (report.type) {
      case "opened":
        this.#listener?.opened();
        break;
      case "frame":
        this.#draw(JSON.parse(report.json));
        break;
      case "badCode":
        this.#badCode = report.sentence;
        this.#notices.mention("code", BAD_CODE);
        // Only a new frame can bring the sentence.
        this.#listener?.opened();
        break;
      case "storage":
        this.#showTrouble(report.trouble);
        break;
      case "finished":
        if (this.#isSafeToUpdate()) this.#update?.();
        break;
      case "crashed":
        this.#recover();
        break;
    }
  }

  /** @param {Frame} frame */
  #draw(frame) {
    frame.words[BAD_CODE] = this.#badCode;
    this.#listener?.frame(frame);
    this.#showsBoard = frame.view.board !== null || frame.view.behind !== null;
    this.#showUpdate();
  }

  /** @param {Trouble | null} trouble */
  #showTrouble(trouble) {
    this.#trouble = trouble;
    if (trouble === null) {
      this.#notices.set("storage", null);
    } else if (trouble === "other-tab") {
      const action = { word: "play-here", run: () => this.#start() };
      this.#notices.set("storage", { word: trouble, action });
    } else {
      this.#notices.mention("storage", trouble);
    }
    this.#showUpdate();
  }

  /** A reload would lose whatever is only in memory. */
  #isSafeToUpdate() {
    return this.#trouble === null;
  }

  /** It never stands over a game. */
  #showUpdate() {
    const isOffered = this.#update !== null && this.#isSafeToUpdate() && !this.#showsBoard;
    this.#notices.set("update", isOffered ? this.#updateNotice : null);
  }

  /** Every move has been saved, so a new worker has the game. */
  #recover() {
    const now = performance.now();
    if (now - this.#crashedAt > CRASHES_APART_MS) {
      this.#crashedAt = now;
      this.#start();
    } else {
      this.#worker?.terminate();
      this.#notices.set("ended", { word: "ended" });
    }
  }

  /** Some browsers put the question to the player, so it waits until they are playing. */
  #askToPersist() {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    // After a refusal games are still saved, unless the device runs short of room.
    navigator.storage?.persist?.().catch(console.warn);
  }
}
