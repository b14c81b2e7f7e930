// Ripples, landing flags, breaks and bursts: how each cell stands at a moment.

import { isForFingers } from "./fitting.js";
import { faceAt } from "./places.js";
import { VEIL_STEPS } from "./sprites.js";

/** @import { Board, Face, Motion } from "../protocol.js" */
/** @typedef {{ motion: Motion, start: number, end: number }} Running */
/**
 * A symbol never leaves its tile, and a veil lies under it, so no motion hides a number.
 * @typedef {{ veil: number, growth: number, sway: number }} Pose
 */

export class Motions {
  /** @type {Running[]} */
  running = [];

  /** @type {(motions: Motion[], now: number) => void} */
  start(motions, now) {
    for (const motion of motions) {
      // The finger would hide it, and it would keep the page busy as the next tap comes.
      if (motion.kind === "ripple" && motion.places.length === 1 && isForFingers()) continue;
      const lastDelay = motion.places.reduce((most, [, , delay]) => Math.max(most, delay), 0);
      this.running.push({ motion, start: now, end: now + lastDelay + motion.placeMs });
    }
  }

  stop() {
    this.running = [];
  }

  /**
   * Forgets the motions that are over, and gives the poses of the rest by their index on the board.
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
        const face = progress < 1 ? faceAt(board, [column, row]) : undefined;
        const pose = face && poseOf(motion.kind, face, progress);
        if (pose) poses.set(row * board.columns + column, pose);
      }
    }
    return poses;
  }
}

/**
 * @param {Motion["kind"]} kind
 * @param {Face} face
 * @param {number} progress Up to 1. It is below 0 while the cell waits for its turn.
 * @returns {Pose | null}
 */
function poseOf(kind, { symbol }, progress) {
  const [left, swell] = [1 - progress, Math.sin(Math.PI * progress)];
  if (kind === "ripple" && (symbol === "number" || symbol === "empty")) {
    return { veil: Math.ceil(Math.min(left, 1) * VEIL_STEPS), growth: 0, sway: 0 };
  }
  if (progress < 0) return null;
  if (kind === "flag" && symbol === "flag") return { veil: 0, growth: 0.25 * left, sway: 0 };
  if (kind === "burst" && symbol === "mine") return { veil: 0, growth: 0.35 * swell * left, sway: 0 };
  if (kind === "break" && symbol === "mine") {
    return { veil: 0, growth: 0.15 * swell, sway: 0.07 * left * Math.sin(5 * Math.PI * progress) };
  }
  return null;
}
