// Tells taps and holds from drags and pinches. Each finger is judged by itself, so that two thumbs
// may overlap, and by its events' own timestamps, so that a busy page does not turn a tap into a hold.

import { distance } from "./lattice.js";

/** @import { Point } from "../protocol.js" */

/**
 * @typedef {object} Finger
 * @property {"undecided" | "spent" | "moving"} state A spent one can still move the board.
 * @property {Point | null} place The cell on which it came down.
 * @property {Point} start
 * @property {Point} point
 * @property {number} since
 * @property {number} timer
 */

/**
 * @typedef {object} Gestures
 * @property {(type: "tap" | "hold", place: Point, point: Point) => void} play
 * @property {(point: Point | null) => void} wait A hold is on its way there, or no longer is.
 * @property {(from: Point, to: Point, growth: number, time: number) => void} move
 * @property {(time: number | null) => void} leave The last finger is up, or with `null` was cancelled.
 */

/** A finger that strays this many CSS pixels is dragging. */
const SLOP = 10;
/** Two fingers that both come down to pinch give themselves away sooner. */
const PINCH_SLOP = 7;
/** A hold is put off by this much while there is a doubt about it. */
const GRACE_MS = 40;
/** A finger that goes this many pixels in that time is starting a slow drag. */
const CREEP = 1.5;

export class Fingers {
  holdMs = 300;
  /** @type {Map<number, Finger>} */
  #down = new Map();
  #gestures;

  /** @param {Gestures} gestures */
  constructor(gestures) {
    this.#gestures = gestures;
  }

  get count() {
    return this.#down.size;
  }

  /** @type {(id: number, point: Point, place: Point | null, time: number) => void} */
  press(id, point, place, time) {
    const isJoining = [...this.#down.values()].some(({ state }) => state === "moving");
    const state = isJoining ? "moving" : place ? "undecided" : "spent";
    /** @type {Finger} */
    const finger = { state, place, start: point, point, since: time, timer: 0 };
    clearTimeout(this.#down.get(id)?.timer);
    this.#down.set(id, finger);
    if (state !== "undecided") return;
    this.#awaitHold(finger, this.holdMs);
    this.#gestures.wait(this.count === 1 ? point : null);
  }

  /** @type {(id: number, point: Point, time: number) => void} */
  move(id, point, time) {
    const finger = this.#down.get(id);
    if (!finger || distance(finger.point, point) === 0) return;
    const all = [...this.#down.values()];
    const before = spread(all.map((one) => (one.state === "moving" ? one.point : one.start)));
    finger.point = point;
    if (finger.state !== "moving") {
      if (distance(finger.start, point) < (all.length > 1 ? PINCH_SLOP : SLOP)) return;
      for (const one of all) this.#decide(one, "moving");
    }
    const after = spread(all.map((one) => one.point));
    const growth = before.reach > 0 && after.reach > 0 ? after.reach / before.reach : 1;
    this.#gestures.move(before.middle, after.middle, growth, time);
  }

  /** @type {(id: number, point: Point, time: number) => void} */
  lift(id, point, time) {
    this.move(id, point, time);
    const finger = this.#down.get(id);
    if (!finger) return;
    if (finger.state === "undecided" && time - finger.since < this.holdMs) this.#play(finger, "tap");
    if (finger.state === "undecided") this.#hold(finger);
    this.#down.delete(id);
    if (this.count === 0) this.#gestures.leave(time);
  }

  /** The system has taken the touch for a gesture of its own, or the board has gone. */
  cancel() {
    if (this.count === 0) return;
    for (const finger of this.#down.values()) this.#decide(finger, "spent");
    this.#down.clear();
    this.#gestures.leave(null);
  }

  /**
   * @param {Finger} finger
   * @param {number} delay
   */
  #awaitHold(finger, delay) {
    const [due, was] = [performance.now() + delay, finger.point];
    finger.timer = window.setTimeout(() => {
      // After a stall, the news that the finger has gone may be waiting behind this timer.
      const isLate = performance.now() - due > GRACE_MS;
      const isCreeping = distance(was, finger.point) > CREEP;
      if (isLate || isCreeping) this.#awaitHold(finger, GRACE_MS);
      else this.#hold(finger);
    }, delay);
  }

  /**
   * Two fingers that rest together are about to pinch, and neither is a hold.
   * @param {Finger} finger
   */
  #hold(finger) {
    const others = [...this.#down.values()].filter((other) => other !== finger);
    if (others.length === 0) return this.#play(finger, "hold");
    this.#decide(finger, "spent");
    // The other may yet be a tap, but must not become a hold by being left alone.
    for (const other of others) {
      if (other.since - finger.since < this.holdMs / 2) this.#decide(other, "spent");
    }
  }

  /** @type {(finger: Finger, type: "tap" | "hold") => void} */
  #play(finger, type) {
    this.#decide(finger, "spent");
    if (finger.place) this.#gestures.play(type, finger.place, finger.start);
  }

  /** @type {(finger: Finger, state: Finger["state"]) => void} */
  #decide(finger, state) {
    clearTimeout(finger.timer);
    finger.state = state;
    this.#gestures.wait(null);
  }
}

/**
 * The middle of some points, and their mean distance from it.
 * @param {Point[]} points
 */
function spread(points) {
  /** @param {(point: Point) => number} measure */
  const mean = (measure) => points.reduce((sum, point) => sum + measure(point), 0) / points.length;
  /** @type {Point} */
  const middle = [mean(([x]) => x), mean(([, y]) => y)];
  return { middle, reach: mean((point) => distance(point, middle)) };
}
