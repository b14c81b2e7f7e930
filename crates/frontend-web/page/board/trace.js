// A trace records where one finger has been since it landed.

import { distance } from "./lattice.js";

/** @import { Point } from "../protocol.js" */

/** A slide that lasts less than this is a hasty tap, and not a slow drag. */
const SHORTEST_CREEP_MS = 200;
/** A creeping finger gains this many CSS pixels in each quarter of its time, and so six in all. */
const CREEP = 1.5;

export class Trace {
  /** The finger stays at each point until the time of the next. @type {{ point: Point, time: number }[]} */
  #samples = [];

  /**
   * @param {Point} start
   * @param {number} since
   */
  constructor(start, since) {
    this.start = start;
    this.since = since;
    this.point = start;
    this.until = since;
    this.add(start, since);
  }

  /** @type {(point: Point, time: number) => void} */
  add(point, time) {
    this.#samples.push({ point, time });
    this.point = point;
    this.until = time;
  }

  /** @param {number} time */
  pointAt(time) {
    return this.#samples.findLast((sample) => sample.time <= time)?.point ?? this.start;
  }

  /**
   * Whether this is a slow drag that has not gone far yet. A tremor goes to and fro, and a fingertip
   * that rolls shifts once, but a drag keeps going the same way in every quarter of its time.
   */
  get isCreeping() {
    const length = this.until - this.since;
    if (length < SHORTEST_CREEP_MS) return false;

    const quarters = [0, 1, 2, 3].map((quarter) => this.#meanOver(this.since + (quarter * length) / 4, length / 4));
    const gains = quarters.map((mean) => distance(quarters[0], mean));
    return [1, 2, 3].every((quarter) => gains[quarter] - gains[quarter - 1] >= CREEP);
  }

  /**
   * Returns the finger's mean position over `length` milliseconds from the time `from`.
   * @type {(from: number, length: number) => Point}
   */
  #meanOver(from, length) {
    /** @type {Point} */
    const mean = [0, 0];
    this.#samples.forEach(({ point, time }, index) => {
      const until = this.#samples[index + 1]?.time ?? time;
      const stay = Math.max(0, Math.min(until, from + length) - Math.max(time, from));
      mean[0] += (point[0] * stay) / length;
      mean[1] += (point[1] * stay) / length;
    });
    return mean;
  }
}
