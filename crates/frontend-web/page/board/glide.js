// A board that is let go while it moves slides on a little.

/** @import { Point } from "../protocol.js" */
/** @import { Camera } from "./camera.js" */

/** A glide starts at the speed that the drag had over this last stretch of time. */
const MEMORY_MS = 90;
/** In this time a glide loses about two thirds of its speed. */
const DECAY_MS = 200;
/** Speeds are in CSS pixels a millisecond. */
const SLOWEST = 0.03;
const FASTEST = 3;
const TOO_FAST_TO_AIM = 0.25;

export class Glide {
  /** @type {{ by: Point, time: number }[]} */
  #steps = [];
  /** @type {Point} */
  #velocity = [0, 0];
  #time = 0;

  get isMoving() {
    return Math.hypot(...this.#velocity) > SLOWEST;
  }

  /** Whether the board is moving so fast that a touch means to stop it, and not to play. */
  get isFast() {
    return Math.hypot(...this.#velocity) > TOO_FAST_TO_AIM;
  }

  /** @type {(by: Point, time: number) => void} */
  track(by, time) {
    this.#steps = [...this.#steps.filter((step) => time - step.time < MEMORY_MS), { by, time }];
  }

  /** @param {number} time */
  release(time) {
    const [first, ...rest] = this.#steps.filter((step) => time - step.time < MEMORY_MS);
    this.stop();
    if (!first || time <= first.time) return;
    /** @param {0 | 1} axis */
    const speed = (axis) => rest.reduce((sum, { by }) => sum + by[axis], 0) / (time - first.time);
    const brake = Math.min(1, FASTEST / Math.hypot(speed(0), speed(1)));
    this.#velocity = [speed(0) * brake, speed(1) * brake];
    this.#time = performance.now();
  }

  stop() {
    this.#steps = [];
    this.#velocity = [0, 0];
  }

  /** @type {(camera: Camera, now: number) => void} */
  advance(camera, now) {
    if (!this.isMoving || now <= this.#time) return;
    const kept = Math.exp((this.#time - now) / DECAY_MS);
    const [across, down] = this.#velocity;
    const travel = DECAY_MS * (1 - kept);
    this.#time = now;
    // The movement along each axis stops by itself at the board's edge.
    this.#velocity = [
      camera.pan([across * travel, 0]) ? across * kept : 0,
      camera.pan([0, down * travel]) ? down * kept : 0,
    ];
  }
}
