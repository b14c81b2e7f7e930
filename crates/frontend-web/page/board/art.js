// Hearts, flags and mines, each drawn in a square of side 1.

/** @import { Point } from "../protocol.js" */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen */

export const BLACK = "#000000";
export const WHITE = "#ffffff";
export const FONT = "system-ui, sans-serif";

const HEART = "M.5.94C.28.76.02.58.02.34C.02.04.39 0 .5.25C.61 0 .98.04.98.34C.98.58.72.76.5.94";
const CRACK = "L.41.43L.58.56L.45.73Z";
const LEFT_HALF = `M.5.94C.28.76.02.58.02.34C.02.04.39 0 .5.25${CRACK}`;
const RIGHT_HALF = `M.5.94C.72.76.98.58.98.34C.98.04.61 0 .5.25${CRACK}`;
const PENNANT = "M.32.08L.9.34L.32.6Z";
const GHOST = "M.17.46A.33.33 0 0 1 .83.46V.88L.67.75L.5.88L.33.75L.17.88Z";

/** Returns the red, green and blue of a colour such as "#c2255c". @type {(colour: string) => number[]} */
const channels = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/**
 * Returns one colour moved towards another by a share from 0 to 1.
 * @param {string} one
 * @param {string} other
 * @param {number} share
 */
export function mix(one, other, share) {
  const to = channels(other);
  const mixed = channels(one).map((from, at) => Math.round(from + ((to[at] ?? 0) - from) * share));
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** @type {(pen: Pen, path: Path2D | string, colour: string) => void} */
export function fill(pen, path, colour) {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

/** @type {(pen: Pen, path: Path2D | string, width: number, colour: string) => void} */
export function stroke(pen, path, width, colour) {
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke(new Path2D(path));
}

/** @type {(middle: Point, radius: number) => Path2D} */
export function circle([x, y], radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/**
 * @param {Point[]} corners
 * @param {number} [rounding] The share of each side that a corner's curve takes.
 */
export function polygon(corners, rounding = 0) {
  const path = new Path2D();
  corners.forEach(([x, y], index) => {
    /** @type {(step: number) => Point} */
    const towards = (step) => {
      const [toX, toY] = corners.at((index + step) % corners.length) ?? [x, y];
      return [x + (toX - x) * rounding, y + (toY - y) * rounding];
    };
    path.lineTo(...towards(-1));
    path.quadraticCurveTo(x, y, ...towards(1));
  });
  path.closePath();
  return path;
}

/**
 * Calls `draw`, which works in a square of side 1. That square is drawn `side` wide, centred on `middle`.
 * @param {Pen} pen
 * @param {Point} middle
 * @param {number} side
 * @param {() => void} draw
 */
export function inSquare(pen, [x, y], side, draw) {
  pen.save();
  pen.transform(side, 0, 0, side, x - side / 2, y - side / 2);
  draw();
  pen.restore();
}

/** @type {(pen: Pen, colour: string) => void} */
export const plainHeart = (pen, colour) => fill(pen, HEART, colour);

/** @type {(pen: Pen, colour: string) => void} */
export function heart(pen, colour) {
  plainHeart(pen, colour);
  stroke(pen, "M.16.35L.19.26L.27.22", 0.07, mix(colour, WHITE, 0.6));
}

/** @type {(pen: Pen, apart: number, colour: string) => void} */
export function brokenHeart(pen, apart, colour) {
  pen.translate(-apart, 0);
  fill(pen, LEFT_HALF, colour);
  pen.translate(2 * apart, 0);
  fill(pen, RIGHT_HALF, colour);
}

/** @type {(pen: Pen, colour: string) => void} */
export function mine(pen, colour) {
  stroke(pen, "M.5.05V.95M.05.5H.95M.19.19L.81.81M.19.81L.81.19", 0.1, colour);
  fill(pen, circle([0.5, 0.5], 0.33), colour);
  const isPale = channels(colour).every((channel) => channel > 180);
  fill(pen, circle([0.39, 0.39], 0.08), isPale ? "#787878" : WHITE);
}

/** @type {(pen: Pen, cloth: string, pole: string) => void} */
export function flag(pen, cloth, pole) {
  fill(pen, PENNANT, cloth);
  stroke(pen, PENNANT, 0.08, cloth);
  stroke(pen, "M.27.08V.9M.12.92H.48", 0.11, pole);
}

/** @type {(pen: Pen, colour: string) => void} */
export const cross = (pen, colour) => stroke(pen, "M.08.08L.92.92M.92.08L.08.92", 0.13, colour);

/** @type {(pen: Pen, colour: string) => void} */
export const tick = (pen, colour) => stroke(pen, "M.15.53L.4.78L.86.24", 0.16, colour);

/** @type {(pen: Pen, colour: string) => void} */
export function star(pen, colour) {
  /** @type {(_: unknown, index: number) => Point} */
  const corner = (_, index) => {
    const radius = index % 2 ? 0.24 : 0.5;
    const angle = (Math.PI * index) / 9;
    return [0.5 + radius * Math.sin(angle), 0.5 - radius * Math.cos(angle)];
  };
  fill(pen, polygon(Array.from({ length: 18 }, corner)), colour);
}

/** @type {(pen: Pen, ink: string, paper: string) => void} */
export function ghost(pen, ink, paper) {
  fill(pen, GHOST, paper);
  stroke(pen, GHOST, 0.08, ink);
  for (const x of [0.38, 0.62]) fill(pen, circle([x, 0.46], 0.06), ink);
}
