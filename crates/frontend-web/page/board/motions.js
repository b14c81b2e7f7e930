// Motions are ripples, landing flags, breaks and bursts. This module finds each cell's pose at a moment.

import { faceAt } from "./places.js";

/** @import { Board, Motion, Pose } from "../protocol.js" */
/** @typedef {{ motion: Motion, start: number, end: number }} Running */

export class Motions {
  /** @type {Running[]} */
  running = [];

  /** @type {(motions: Motion[], now: number) => void} */
  start(motions, now) {
    for (const motion of motions) {
      const lastDelay = motion.places.reduce((most, [, , delay]) => Math.max(most, delay), 0);
      this.running.push({ motion, start: now, end: now + lastDelay + motion.placeMs });
    }
  }

  /** @param {Motion["kind"]} [kind] With no kind, every motion stops. */
  stop(kind) {
    this.running = this.running.filter(({ motion }) => kind && motion.kind !== kind);
  }

  /**
   * Forgets the motions that are over, and returns the pose of each moving cell by its index on the board.
   * @param {Board} board
   * @param {number} now
   */
  advance(board, now) {
    this.running = this.running.filter(({ end }) => now < end);
    /** @type {Map<number, Pose>} */
    const poses = new Map();
    for (const { motion, start } of this.running) {
      for (const [column, row, delay] of motion.places) {
        const progress = (now - start - delay) / motion.placeMs;
        if (progress >= 1 || !faceAt(board, [column, row])?.movedBy.includes(motion.kind)) continue;
        // A cell that is waiting for its turn holds the first pose.
        const step = Math.floor(Math.max(progress, 0) * motion.poses.length);
        poses.set(row * board.columns + column, motion.poses[step]);
      }
    }
    return poses;
  }
}
