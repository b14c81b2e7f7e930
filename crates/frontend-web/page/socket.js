// The link to the program that served this page is a WebSocket, which reconnects by itself.

import { save } from "./shell/files.js";

/** @import { Frame, GamesMessage, Link, LinkListener, Message } from "./protocol.js" */

// These are the server's close codes, from `Goodbye` in src/server/net/peer.rs.
const ENDED = 4000;
const REPLACED = 4001;
const RACE_OVER = 4002;

const FIRST_RETRY_MS = 100;
const SLOWEST_RETRY_MS = 3000;

/** A connection that has not answered for this long is dead, though the browser may not know. */
const ANSWER_MS = 5000;
/** After this long with no answer, the player is told that the connection is slow. */
const SLOW_MS = 1200;
/** The application answers each of these messages with a frame. */
const ANSWERED = new Set(["device", "focus", "tap", "hold", "click"]);

/** These messages describe the page. Any other message is a move, aimed at the frame that was on show. */
const DESCRIPTIONS = new Set(["device", "focus", "cardColumns", "fittedCellSize", "look", "minimap"]);

/** @returns {Link} */
export function socketLink() {
  /** @type {Connection | null} */
  let connection = null;
  return {
    send: (message) => connection?.send(message),
    listen: (listener) => {
      connection = new Connection(listener);
    },
  };
}

/** Returns 32 random hex digits. Unlike `crypto.randomUUID`, this works over plain HTTP. */
function randomName() {
  const parts = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(parts, (part) => part.toString(16).padStart(8, "0")).join("");
}

/** Returns the token by which a race's host knows this phone again, even after a reload or another scan. */
function seatToken() {
  try {
    const token = localStorage.getItem("seat") ?? randomName();
    localStorage.setItem("seat", token);
    return token;
  } catch {
    return randomName();
  }
}

class Connection {
  /** @param {LinkListener} listener */
  constructor(listener) {
    this.listener = listener;
    /** The server uses this name to tell a tab that is reconnecting from a different tab. */
    this.page = randomName();
    this.seat = seatToken();
    /** Whether the socket has brought a frame, so that what is on show is the game as it stands. */
    this.isCurrent = false;
    /** The player has asked to play here, and has not yet been answered. */
    this.isClaiming = true;
    this.retryMs = FIRST_RETRY_MS;
    /** @type {ReturnType<typeof setTimeout> | null} */
    this.retryTimer = null;
    /** These timers run while an answer is due. @type {ReturnType<typeof setTimeout>[]} */
    this.answerTimers = [];
    this.isSlow = false;
    /**
     * The button that saves a phone's games. It holds the file, so it works when the host has gone.
     * @type {import("./protocol.js").NoticeAction | undefined}
     */
    this.saveGames = undefined;
    /** Aborting this stops the events of a socket that has been given up. */
    this.socketEvents = new AbortController();
    this.socket = this.open();

    // Timers crawl in a hidden tab, and whoever has come back should not wait for one.
    document.addEventListener("visibilitychange", () => this.retry());
    window.addEventListener("online", () => this.retry());
  }

  /**
   * Sends a message now or never, because a move that was kept for later could open a cell of another game.
   * @param {Message} message
   */
  send(message) {
    const isInTime = this.isCurrent || DESCRIPTIONS.has(message.type);
    if (isInTime && this.socket.readyState === WebSocket.OPEN) {
      this.socket.send(JSON.stringify(message));
      if (ANSWERED.has(message.type)) this.expectAnswer();
    }
  }

  expectAnswer() {
    if (this.answerTimers.length > 0) return;
    const warn = () => {
      this.isSlow = this.isCurrent;
      if (this.isSlow) this.listener.notice({ word: "slow" });
    };
    const giveUp = () => {
      this.socket.close();
      this.closed(0);
    };
    this.answerTimers = [setTimeout(warn, SLOW_MS), setTimeout(giveUp, ANSWER_MS)];
  }

  stopExpecting() {
    for (const timer of this.answerTimers.splice(0)) clearTimeout(timer);
    if (this.isSlow) this.listener.notice(null);
    this.isSlow = false;
  }

  open() {
    const url = new URL("socket", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    url.searchParams.set("page", this.page);
    url.searchParams.set("seat", this.seat);
    if (!this.isClaiming) {
      url.searchParams.set("again", "");
    }
    const socket = new WebSocket(url);
    this.socketEvents = new AbortController();
    const { signal } = this.socketEvents;
    socket.addEventListener("open", () => this.opened(), { signal });
    socket.addEventListener("message", (event) => this.heard(event.data), { signal });
    socket.addEventListener("close", (event) => this.closed(event.code), { signal });
    this.expectAnswer();
    return socket;
  }

  opened() {
    this.isClaiming = false;
    this.listener.opened();
    // The server takes a page that connects to be in sight, and would start the clock.
    if (document.hidden) {
      this.send({ type: "focus", focused: false });
    }
  }

  /** @param {string} json */
  heard(json) {
    /** @type {Frame | GamesMessage} */
    const message = JSON.parse(json);
    if ("games" in message) {
      const { name, text } = message.games;
      this.saveGames = { word: "save-games", run: () => save(name, [text]) };
      return;
    }
    this.stopExpecting();
    if (!this.isCurrent) {
      this.isCurrent = true;
      this.retryMs = FIRST_RETRY_MS;
      this.listener.notice(null);
    }
    this.listener.frame(message);
  }

  /** @param {number} code */
  closed(code) {
    this.stopExpecting();
    this.socketEvents.abort();
    this.isCurrent = false;
    if (code === ENDED) {
      this.listener.notice({ word: "ended" });
    } else if (code === RACE_OVER) {
      this.listener.notice({ word: "race-over", form: "banner", action: this.saveGames });
    } else if (code === REPLACED) {
      const action = { word: "play-here", run: () => this.claim() };
      this.listener.notice({ word: "other-tab", action });
    } else {
      // A host that has been killed sends no close code, so the phone's games are offered here too.
      this.listener.notice({ word: "reconnecting", action: this.saveGames });
      this.retryTimer = setTimeout(() => this.retry(), this.retryMs);
      this.retryMs = Math.min(2 * this.retryMs, SLOWEST_RETRY_MS);
    }
  }

  /** Reconnects at once, if an attempt is waiting for its timer. */
  retry() {
    if (this.retryTimer !== null) {
      clearTimeout(this.retryTimer);
      this.retryTimer = null;
      this.socket = this.open();
    }
  }

  /** Takes the game back from another tab. */
  claim() {
    if (this.socket.readyState === WebSocket.CLOSED && this.retryTimer === null) {
      this.isClaiming = true;
      this.socket = this.open();
    }
  }
}
