// This module tells taps and holds from drags and pinches. A touch is only one of these, so nothing is
// played until its finger lifts: until then, the finger could still move, or be joined by another.
//
// This module has no clock and knows no element. It goes by the times that it is given, which are the
// events' own, so a busy page does not turn a tap into a hold.

import { distance } from "./lattice.js";
import { Trace } from "./trace.js";

/** @import { Point } from "../protocol.js" */

/**
 * @typedef {object} Finger
 * @property {"undecided" | "spent" | "moving"} state A spent finger plays nothing, but may yet move.
 * @property {Trace} trace
 */

/**
 * A movement is one step of a drag or a pinch.
 * @typedef {object} Movement
 * @property {Point} from The middle of the fingers, before the step.
 * @property {Point} to The middle of the fingers, after the step.
 * @property {number} growth How many times further apart the step has put the fingers.
 * @property {number} fingers How many fingers are down.
 * @property {number} time
 */

/** A finger that strays this many CSS pixels is dragging. */
const SLOP = 10;
/** Two fingers are pinching once the gap between them has changed by this much. */
const PINCH_SLOP = 3;
/** Thumbs that take turns are each landing or lifting while both are down, and so slide further. */
const THUMBS_SLOP = 7;
/** Thumbs that take turns overlap for less than this. Fingers that stay longer came to pinch. */
const LONGEST_OVERLAP_MS = 150;

export class Fingers {
  holdMs = 300;
  /** The fingers that are down, in the order in which they landed. @type {Map<number, Finger>} */
  #down = new Map();

  get count() {
    return this.#down.size;
  }

  /**
   * The finger that will make a hold if it stays as it is, and the time at which it landed.
   * @returns {{ id: number, since: number } | null}
   */
  get resting() {
    if (this.count !== 1) return null;
    const [[id, { state, trace }]] = this.#down;
    return state === "undecided" ? { id, since: trace.since } : null;
  }

  /** @type {(id: number, point: Point, time: number) => void} */
  press(id, point, time) {
    const others = [...this.#down.values()];
    const isJoining = others.some(({ state }) => state === "moving");
    this.#down.set(id, { state: isJoining ? "moving" : "undecided", trace: new Trace(point, time) });
  }

  /**
   * Returns the step by which the board should follow, if the fingers are dragging or pinching.
   * @type {(id: number, point: Point, time: number) => Movement | null}
   */
  move(id, point, time) {
    const finger = this.#down.get(id);
    if (!finger || distance(finger.trace.point, point) === 0) return null;

    const all = [...this.#down.values()];
    // A movement's first step includes the distance that the fingers went while they were undecided.
    const before = spread(all.map(({ state, trace }) => (state === "moving" ? trace.point : trace.start)));
    finger.trace.add(point, time);
    if (finger.state !== "moving" && !this.#hasBegunToMove(finger, time)) return null;

    for (const one of all) one.state = "moving";
    const after = spread(all.map(({ trace }) => trace.point));
    const growth = before.reach > 0 && after.reach > 0 ? after.reach / before.reach : 1;
    return { from: before.middle, to: after.middle, growth, fingers: all.length, time };
  }

  /**
   * Returns what kind of touch has ended. Call `move` first, with the point at which the finger lifted.
   * @type {(id: number, time: number) => "tap" | "hold" | "movement" | null}
   */
  lift(id, time) {
    const finger = this.#down.get(id);
    if (!finger) return null;
    this.#down.delete(id);

    for (const other of this.#down.values()) {
      const overlap = time - Math.max(finger.trace.since, other.trace.since);
      if (overlap < LONGEST_OVERLAP_MS) continue;
      spend(finger);
      spend(other);
    }

    if (finger.state === "moving") return "movement";
    if (finger.state === "spent") return null;
    return time - finger.trace.since < this.holdMs ? "tap" : "hold";
  }

  /** None of the fingers that are down will play anything, though they may still move the board. */
  spendAll() {
    this.#down.forEach(spend);
  }

  /** @type {(finger: Finger, time: number) => boolean} */
  #hasBegunToMove(finger, time) {
    const { trace } = finger;
    if (distance(trace.start, trace.point) >= SLOP || trace.isCreeping) return true;
    const others = [...this.#down.values()].filter((other) => other !== finger);
    return others.some((other) => this.#arePinching(trace, other.trace, time));
  }

  /** @type {(one: Trace, other: Trace, time: number) => boolean} */
  #arePinching(one, other, time) {
    const [first, second] = one.since <= other.since ? [one, other] : [other, one];
    const gapAtFirst = distance(first.pointAt(second.since), second.start);
    const change = Math.abs(distance(first.point, second.point) - gapAtFirst);

    // A thumb takes its turn by landing in the second half of the other's tap.
    const headStart = second.since - first.since;
    const overlap = time - second.since;
    const areTakingTurns = overlap < headStart && headStart < this.holdMs;
    return change >= (areTakingTurns ? THUMBS_SLOP : PINCH_SLOP);
  }
}

/** @param {Finger} finger */
function spend(finger) {
  if (finger.state === "undecided") finger.state = "spent";
}

/**
 * Returns the middle of some points, and their mean distance from it.
 * @param {Point[]} points
 */
function spread(points) {
  /** @param {(point: Point) => number} measure */
  const mean = (measure) => points.reduce((sum, point) => sum + measure(point), 0) / points.length;
  /** @type {Point} */
  const middle = [mean(([x]) => x), mean(([, y]) => y)];
  return { middle, reach: mean((point) => distance(point, middle)) };
}
