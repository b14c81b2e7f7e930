// Small pictures, each on a grid of 24 by 24.

import { el } from "./dom.js";

/** @import { Frame, Look, SvgPaths } from "../protocol.js" */

/** @type {(x: number, y: number, radius: number) => string} */
const ring = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

const HEART =
  "M12 21.5C7 17.6 1.5 13.6 1.5 8.4 1.5 5.2 4 3 6.8 3 9 3 11 4.2 12 6.2 13 4.2 15 3 17.2 3 20 3 22.5 5.2 22.5 8.4 22.5 13.6 17 17.6 12 21.5z";

/**
 * The page's own drawings, which the application's icons join when they come.
 * @type {Record<string, SvgPaths | undefined>}
 */
const drawings = {
  heart: { line: "", solid: HEART },
  mine: { line: "M12 2v20M2 12h20M5 5l14 14M19 5L5 19", solid: ring(12, 12, 7) },
};

const EYES = "M8.5 9v1M15.5 9v1";
const FEATURES = {
  calm: `${EYES}M9 13.5q3 3 6 0`,
  tense: EYES + ring(12, 14.5, 1.6),
  won: "M6.8 10q1.7-2.5 3.4 0M13.8 10q1.7-2.5 3.4 0M8.5 13q3.5 4.5 7 0z",
  lost: "M7.3 8.3l2.4 2.4M9.7 8.3l-2.4 2.4M14.3 8.3l2.4 2.4M16.7 8.3l-2.4 2.4M9.5 15.5q2.5-2.5 5 0",
};

/**
 * Keeps the icons that a frame brings. Most frames bring none.
 * @param {Frame} frame
 */
export function keepIcons({ icons }) {
  Object.assign(drawings, icons);
}

/**
 * Returns null if there is no drawing of that name.
 * @param {string | null} name
 */
export function icon(name) {
  const drawing = name && drawings[name];
  if (!drawing) return null;
  const { line, solid } = drawing;
  return el(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": "true", "data-icon": name },
    line !== "" && el("path.line", { d: line }),
    solid !== "" && el("path.solid", { d: solid }),
  );
}

/**
 * What the board hides, in this theme.
 * @param {Look} look
 */
export function mineIcon(look) {
  return icon(look.theme === "classic" ? "mine" : "heart");
}

/**
 * The face that watches a game.
 * @param {keyof typeof FEATURES} mood
 * @param {Look} look
 */
export function moodIcon(mood, look) {
  return el(
    "svg.face",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    el("path.head", { d: look.theme === "classic" ? ring(12, 12, 10) : HEART }),
    el("path.features", { d: FEATURES[mood] }),
  );
}
