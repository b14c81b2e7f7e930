// Small pictures, each on a grid of 24 by 24.

import { el } from "./dom.js";

/** @type {(x: number, y: number, radius: number) => string} */
const ring = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

const HEART =
  "M12 21.5C7 17.6 1.5 13.6 1.5 8.4 1.5 5.2 4 3 6.8 3 9 3 11 4.2 12 6.2 13 4.2 15 3 17.2 3 20 3 22.5 5.2 22.5 8.4 22.5 13.6 17 17.6 12 21.5z";

/** @type {Record<string, { line?: string, solid?: string }>} */
const ICONS = {
  back: { line: "M15 5l-7 7 7 7" },
  more: { solid: ring(5, 12, 2) + ring(12, 12, 2) + ring(19, 12, 2) },
  home: { line: "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z" },
  new: { line: "M12 5v14M5 12h14" },
  retry: { line: "M19.5 14a7.7 7.7 0 1 1-1.7-7L20 9.5M20 4v5.5h-5.5" },
  undo: { line: "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.2 5.2 0 0 1 0 10.5H9" },
  flag: { line: "M6.5 21V3.5", solid: "M6.5 3l14 5.5-14 5.5z" },
  hint: { line: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4" },
  odds: { line: `M19 5L5 19${ring(7, 7, 2.5)}${ring(17, 17, 2.5)}` },
  play: { line: "M8 5.5l11 6.5-11 6.5z", solid: "M8 5.5l11 6.5-11 6.5z" },
  pause: { solid: "M6 5h4v14H6zM14 5h4v14h-4z" },
  step: { line: "M18 5.5v13", solid: "M5 5l11 7-11 7z" },
  speed: { solid: "M3 6l9.5 6L3 18zM12.5 6l9.5 6-9.5 6z" },
  review: { line: `${ring(10.5, 10.5, 6.5)}M15.5 15.5l5 5` },
  mistake: { line: `${ring(12, 12, 9)}M12 7.5v5M12 16.5v.01` },
  copy: { line: "M9 9h11v11H9zM5.5 15H4V4h11v1.5" },
  save: { line: "M12 4v11M7.5 10.5L12 15l4.5-4.5M4 16v4h16v-4" },
  folder: { line: "M3 5.5h6.5l2 2.5H21v11H3z" },
  ghost: { line: "M5 20.5V10a7 7 0 0 1 14 0v10.5L15.5 18 12 20.5 8.5 18zM9.5 10v1M14.5 10v1" },
  records: {
    line: "M7 6H3.5c0 4 1.5 5.5 4.5 5.5M17 6h3.5c0 4-1.5 5.5-4.5 5.5M12 14v6M8 20h8",
    solid: "M6.5 3h11v6.5a5.5 5.5 0 0 1-11 0z",
  },
  list: { line: "M4 6.5h16M4 12h16M4 17.5h16" },
  race: { line: `${ring(12, 13.5, 7.5)}M9.5 2.5h5M12 3v3M12 13.5l3-3` },
  host: {
    line: "M12 11v10M8.5 7a5 5 0 0 0 0 7M15.5 7a5 5 0 0 1 0 7M5.5 4a9.2 9.2 0 0 0 0 13M18.5 4a9.2 9.2 0 0 1 0 13",
    solid: ring(12, 10.5, 2),
  },
  join: { line: "M14 4h6v16h-6M3.5 12H15M10.5 7.5L15 12l-4.5 4.5" },
  code: { line: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15" },
  edit: { line: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4" },
  solver: { line: "M4.5 8h15v12h-15zM12 8V4M9 12.5v1M15 12.5v1M10 17h4", solid: ring(12, 3.5, 1.8) },
  settings: { line: `M3.5 7.5H6M11 7.5h9.5M3.5 16.5H13M18 16.5h2.5${ring(8.5, 7.5, 2.5)}${ring(15.5, 16.5, 2.5)}` },
  help: { line: "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3", solid: ring(12, 19.3, 1.4) },
  quit: { line: "M6 6l12 12M18 6L6 18" },

  // The rest are the page's own.
  forward: { line: "M9 5l7 7-7 7" },
  sorted: { solid: "M6 9h12l-6 8z" },
  clock: { line: `${ring(12, 12, 9)}M12 7v5l3.5 2` },
  heart: { solid: HEART },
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
 * Nothing, for a name that is not known.
 * @param {string | null} name
 */
export function icon(name) {
  if (name === null || !Object.hasOwn(ICONS, name)) return null;
  const { line, solid } = ICONS[name];
  return el(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": "true", "data-icon": name },
    line && el("path.line", { d: line }),
    solid && el("path.solid", { d: solid }),
  );
}

/**
 * What the board hides, in this theme.
 * @param {import("../protocol.js").Look} look
 */
export function mineIcon(look) {
  return icon(look.theme === "classic" ? "mine" : "heart");
}

/**
 * The face that watches a game.
 * @param {keyof typeof FEATURES} mood
 * @param {import("../protocol.js").Look} look
 */
export function moodIcon(mood, look) {
  return el(
    "svg.face",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    el("path.head", { d: look.theme === "classic" ? ring(12, 12, 10) : HEART }),
    el("path.features", { d: FEATURES[mood] }),
  );
}
