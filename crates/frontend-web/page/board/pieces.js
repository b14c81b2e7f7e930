// Pieces fly from the cells when a life is lost, and when a game is lost or won.

import * as art from "./art.js";
import { clamp } from "./lattice.js";
import { faceAt, holds } from "./places.js";

/** @import { Look, Motion, Point } from "../protocol.js" */
/** @import { Pen } from "./art.js" */
/** @import { Scene } from "./board.js" */

/** A burst throws about this many pieces, however many mines are in sight. */
const PIECES = 90;
const MOST_PIECES_PER_CELL = 5;
const GOLD = "#ffb81f";

/** Returns a progress that is quick at first, and gentle at the end. @param {number} progress */
const easeOut = (progress) => 1 - (1 - progress) ** 3;

/**
 * Returns a number from 0 to 1 that looks random, but is always the same for the same seed and purpose.
 * @type {(seed: number, purpose: number) => number}
 */
function chance(seed, purpose) {
  const mixed = Math.imul(seed ^ (purpose << 26), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16) / 65536;
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Motion} motion
 * @param {number} age The milliseconds since the motion began.
 * @returns {Point[]} Where each piece was drawn.
 */
export function drawPieces(pen, scene, motion, age) {
  // A piece as small as a tiny cell could not be seen, and one as large as a huge cell would be slow to draw.
  const size = clamp(scene.camera.size, 24, 48);
  const draw = motion.kind === "break" ? shatter : burst;
  const points = draw(pen, scene, motion, age, size);
  pen.globalAlpha = 1;
  return points;
}

/** @typedef {(pen: Pen, scene: Scene, motion: Motion, age: number, size: number) => Point[]} Thrower */

/** @type {Thrower} */
function shatter(pen, { board, camera, lattice, look }, motion, age, size) {
  const progress = age / motion.placeMs;
  const face = faceAt(board, motion.origin);
  if (progress >= 1 || face?.symbol !== "exploded") return [];
  const [x, y] = camera.pointOf(lattice.middle(motion.origin));
  const side = size * (1 + easeOut(progress));
  pen.globalAlpha = Math.min(1, 2 * (1 - progress));
  if (look.theme === "classic") {
    art.inSquare(pen, [x, y], (side * 4) / 3, () => art.star(pen, face.paper));
    art.inSquare(pen, [x, y], (side * 3) / 4, () => art.star(pen, GOLD));
  } else {
    const apart = (0.55 * size * progress ** 1.5) / side;
    const fallen = y + 0.7 * size * progress ** 2;
    art.inSquare(pen, [x, fallen], side, () => art.brokenHeart(pen, apart, face.paper));
  }
  return [[x - size / 2, y], [x + size / 2, y], [x, y + size]];
}

/** @type {Thrower} */
function burst(pen, { board, camera, lattice, look }, motion, age, size) {
  const sight = lattice.regionOf(camera.sight, 0);
  const seen = motion.places.filter(([column, row]) =>
    holds(sight, { column, row, columns: 1, rows: 1 }),
  );
  const colours = coloursOf(look);
  /** @type {Point[]} */
  const points = [];
  for (const [column, row, delay] of seen) {
    const progress = (age - delay) / motion.placeMs;
    if (progress < 0 || progress >= 1 || faceAt(board, [column, row])?.symbol !== "mine") continue;
    const [x, y] = camera.pointOf(lattice.middle([column, row]));
    const first = (row * board.columns + column) * MOST_PIECES_PER_CELL;
    const count = Math.min(Math.floor(PIECES / seen.length + chance(first, 0)), MOST_PIECES_PER_CELL);
    pen.globalAlpha = Math.min(1, 3 * (1 - progress));
    for (let seed = first; seed < first + count; seed++) {
      const angle = (chance(seed, 1) - 0.5) * 0.9 * Math.PI;
      const reach = size * (1.4 + 2 * chance(seed, 2)) * easeOut(progress);
      const fall = 1.3 * size * progress ** 2;
      /** @type {Point} */
      const point = [x + reach * Math.sin(angle), y + fall - reach * Math.cos(angle)];
      const side = size * (0.4 + 0.4 * chance(seed, 3)) * Math.min(1, 0.5 + 4 * progress);
      const colour = colours[Math.floor(chance(seed, 4) * colours.length)] ?? GOLD;
      art.inSquare(pen, point, side, () => {
        if (look.theme !== "classic") return art.plainHeart(pen, colour);
        pen.translate(0.5, 0.5);
        pen.rotate(3 * angle + 6 * progress);
        art.fill(pen, "M-.35-.17H.35V.17H-.35Z", colour);
      });
      points.push(point);
    }
  }
  return points;
}

/** @param {Look} look */
function coloursOf({ theme, colours: { accent, mine, good, bad } }) {
  if (theme === "classic") return ["#e53935", "#1e88e5", "#2eb05a", GOLD];
  if (theme === "contrast") return [accent, mine, bad, good];
  return [mine, art.mix(mine, art.WHITE, 0.35), "#ff4d8d", GOLD];
}
