// These functions choose the size of a board's cells, and which way round it is shown. Lengths are in CSS pixels.

import { clamp } from "./lattice.js";

/** @import { Board, Look, Point } from "../protocol.js" */

/**
 * A board's cells grow to fit, up to `most`. If they would be under `least`, the board scrolls instead,
 * with cells of the size `scrolling`.
 * @typedef {{ least: number, most: number, scrolling: number }} Sizes
 */

/** @type {Record<"finger" | "mouse" | "exhibit", Sizes>} */
export const SIZES = {
  finger: { least: 22, most: 66, scrolling: 34 },
  mouse: { least: 15, most: 66, scrolling: 30 },
  exhibit: { least: 16, most: 44, scrolling: 22 },
};

/** Cells may be as small as this, if the board then scrolls only one way. */
export const LEAST_ONE_WAY = 18;
/** A squarer board gains too little from being turned, and a picture is better upright. */
const WIDE = 1.25;
/** A board whose cells can be as large as this is not turned. */
const COMFORTABLE = 36;
/** A window that is narrower than this for its height leaves the board a room that is taller than wide. */
const TALL_WINDOW = "11 / 20";
/** The page's margins take this much of the window's width from a board. */
const MARGINS = 8;
/** These are the limits of the setting `cell_size`. */
export const SMALLEST = 8;
const LARGEST = 160;
/** With this many cells in sight, and those just beyond the edges, the region still fits into one frame. */
const MOST_IN_SIGHT = 8000;

/**
 * Returns whether a board should be shown with its columns as rows. This goes by the window, because
 * the board's room changes with the message under it, and a board must not turn in the middle of a game.
 * Rulers speak of rows and columns, so a board that has them is never turned.
 * @param {Board} board
 * @param {Look} look
 */
export function wantsTurning({ columns, rows }, { rulers }) {
  if (rulers || columns < rows * WIDE || !isForFingers()) return false;
  const cannotFit = `(orientation: portrait) and (max-width: ${columns * SIZES.finger.least + MARGINS}px)`;
  const wouldGrow = `(max-aspect-ratio: ${TALL_WINDOW}) and (max-width: ${columns * COMFORTABLE}px)`;
  return matches(cannotFit) || matches(wouldGrow);
}

export const isForFingers = () => matches("(pointer: coarse)");

/** Each media query is parsed once, because they are checked at every move. @type {Map<string, MediaQueryList>} */
const queries = new Map();

/** @param {string} query */
function matches(query) {
  const list = queries.get(query) ?? matchMedia(query);
  queries.set(query, list);
  return list.matches;
}

/** @type {(extent: Point, room: Point) => number} */
export const sizeToShowAll = (extent, room) => Math.min(room[0] / extent[0], room[1] / extent[1]);

/**
 * @param {Point} extent
 * @param {Point} room
 * @param {Sizes} sizes
 */
export function fittedSize(extent, room, { least, most, scrolling }) {
  const whole = sizeToShowAll(extent, room);
  if (whole >= least) return Math.min(whole, most);
  const oneWay = Math.max(room[0] / extent[0], room[1] / extent[1]);
  // A board is better seen whole than scrolled by a row or two.
  if (whole >= LEAST_ONE_WAY && whole > oneWay * 0.85) return whole;
  return oneWay >= LEAST_ONE_WAY ? Math.min(oneWay, scrolling) : scrolling;
}

/**
 * Returns the size nearest to `size` that a player can zoom to.
 * @param {number} size
 * @param {Point} extent
 * @param {Point} room
 */
export function allowedSize(size, extent, room) {
  const isHuge = extent[0] * extent[1] > MOST_IN_SIGHT;
  const least = isHuge ? Math.sqrt((room[0] * room[1]) / MOST_IN_SIGHT) : 0;
  return clamp(size, Math.max(SMALLEST, least), LARGEST);
}

/**
 * Rounds the size of a cell down to whole pixels of the device.
 * @param {number} size
 */
export const sharpSize = (size) =>
  Math.max(2, Math.floor(size * devicePixelRatio + 0.001)) / devicePixelRatio;
