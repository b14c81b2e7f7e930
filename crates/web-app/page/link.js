// This link leads to an application in a worker, where long work holds up no drawing.

/** @import { Frame, Link, LinkListener, Message, Notice } from "../../frontend-web/page/protocol.js" */
/** @import { Order, Report, Trouble } from "./orders.js" */
/** @import { Scene } from "./scene.js" */

import { ownAddress, takeCode } from "./address.js";
import { InstallOffer } from "./install-offer.js";
import { Notices } from "./notices.js";
import { sceneOf } from "./scene.js";

/** A worker that crashes sooner than this after the last is not replaced. */
const CRASHES_APART_MS = 10_000;
/** Work that takes longer than this is mentioned, with a way to stop it. */
const LONG_WORK_MS = 500;
/** The key under which the application's sentence on a bad share code joins a frame's words. */
const BAD_CODE = "bad-code";

/** @param {string} id The id of a script that `cargo xtask web` has put into the document as text. */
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
  #backUp = { word: "back-up", run: () => this.#order({ type: "backUp" }) };
  #installOffer = new InstallOffer(this.#backUp, () => this.#showNotices());
  /** This is null until the first frame, which brings the notices' words. @type {Scene | null} */
  #scene = null;
  #hasOpenedBefore = false;
  #hasGames = false;
  #badCode = "";
  #crashedAt = -Infinity;
  #longWorkTimer = 0;

  constructor() {
    this.#start();
    addEventListener("hashchange", () => this.#launch());
    document.addEventListener("visibilitychange", () => this.#sendVisibility());

    // WebKit freezes the worker of a page that it keeps for the Back button, even in mid-write, and
    // that write would then keep every other page from the database.
    addEventListener("pagehide", ({ persisted }) => persisted && this.#worker?.terminate());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#start());
  }

  /** @param {LinkListener} listener */
  listen(listener) {
    this.#listener = listener;
    // The worker keeps messages until it has loaded, so the page can ask for its first frame already.
    listener.opened();
  }

  /** @param {Message} message */
  send(message) {
    this.#order({ type: "message", json: JSON.stringify(message), sentMs: Date.now() });
  }

  /** @param {() => void} update This loads the new version. */
  offerUpdate(update) {
    this.#update = update;
    this.#showNotices();
  }

  #start() {
    // The page's first request for a frame went to the worker that is being replaced.
    this.#hasOpenedBefore ||= this.#worker !== null;
    this.#worker?.terminate();
    this.#endWork();
    this.#worker = new Worker(this.#source);
    this.#worker.onmessage = (event) => this.#hear(event.data);
    this.#worker.onerror = () => this.#recover();
    const wasm = { text: inlined("wasm"), cachedAt: document.getElementById("wasm")?.dataset.cachedAt };
    this.#order({ type: "start", wasm, languages: [...navigator.languages], address: ownAddress() });
    this.#sendVisibility();
    this.#trouble = null;
    this.#launch();
    this.#showNotices();
  }

  #sendVisibility() {
    this.#order({ type: "visibility", isVisible: !document.hidden });
  }

  #launch() {
    // A link that is opened here means that the player wants to play here.
    if (this.#trouble === "other-tab" && location.hash !== "") {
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
        if (this.#hasOpenedBefore) this.#listener?.opened();
        this.#hasOpenedBefore = true;
        break;
      case "frame":
        this.#hasGames = report.hasGames;
        this.#draw(JSON.parse(report.json));
        break;
      case "badCode":
        this.#badCode = report.sentence;
        this.#notices.mention("code", BAD_CODE);
        // Only a new frame can bring the sentence.
        this.#listener?.opened();
        break;
      case "storage":
        this.#trouble = report.trouble;
        this.#showNotices();
        break;
      case "thinking":
        this.#beginWork(report.isSaved);
        break;
      case "thought":
        this.#endWork();
        break;
      case "finished":
        if (this.#mayUpdate()) this.#update?.();
        break;
      case "outdated":
        location.reload();
        break;
      case "crashed":
        this.#recover();
        break;
    }
  }

  /**
   * Only replacing the worker can stop a job, and that loses whatever has not been saved.
   * @param {boolean} isSaved
   */
  #beginWork(isSaved) {
    const action = isSaved ? { word: "stop", run: () => this.#start() } : undefined;
    this.#longWorkTimer = window.setTimeout(() => this.#notices.set({ work: { word: "working", action } }), LONG_WORK_MS);
  }

  #endWork() {
    clearTimeout(this.#longWorkTimer);
    this.#notices.set({ work: null });
  }

  /** @param {Frame} frame */
  #draw(frame) {
    frame.words[BAD_CODE] = this.#badCode;
    this.#scene = sceneOf(frame.view);
    // A banner gives its room back first, so that a board is laid out only once.
    this.#showNotices();
    this.#listener?.frame(frame);
    if (this.#hasGames) this.#installOffer.askToPersist();
  }

  #showNotices() {
    if (this.#scene === null) return;
    const update = { word: "update", run: () => this.#order({ type: "finish" }) };
    const playHere = { word: "play-here", run: () => this.#start() };
    this.#notices.set({
      tab: this.#trouble === "other-tab" ? { word: "other-tab", action: playHere } : null,
      storage: this.#troubleNotice(),
      update: this.#mayUpdate() ? { word: "update-ready", action: update } : null,
      install: this.#scene === "menu" ? this.#installOffer.notice(this.#hasGames) : null,
    });
  }

  /**
   * Returns the notice that games are not being saved. It cannot be dismissed, so its form covers nothing.
   * @returns {Notice | null}
   */
  #troubleNotice() {
    const trouble = this.#trouble;
    if (trouble === null || trouble === "other-tab") return null;
    if (this.#scene === "board") return { form: "badge", word: "not-saving" };

    const action = this.#scene === "menu" && this.#hasGames ? this.#backUp : undefined;
    return { form: "banner", title: "not-saving", word: trouble, isWarning: true, action };
  }

  /** An update reloads the page, which would interrupt a game, and lose whatever is only in memory. */
  #mayUpdate() {
    return this.#update !== null && this.#trouble === null && this.#scene !== "board";
  }

  /** Replaces a worker that has crashed. Every move has been saved, so the new worker has the game. */
  #recover() {
    const now = performance.now();
    if (now - this.#crashedAt > CRASHES_APART_MS) {
      this.#crashedAt = now;
      this.#start();
      return;
    }
    this.#worker?.terminate();
    // A notice takes its words from a frame, and a browser with no WebAssembly never gets one.
    if (this.#scene === null) document.getElementById("cannot-start")?.removeAttribute("hidden");
    else this.#notices.set({ ended: { word: "ended" } });
  }
}
