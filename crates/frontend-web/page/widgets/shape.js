// The outline of a level's board, as a dot for each cell.

import { el } from "./dom.js";

/** @import { Shape } from "../protocol.js" */

/** @param {Shape} shape */
export function shape({ rows, hex, wraps }) {
  const width = Math.max(...rows.map((row) => row.length)) + (hex ? 0.5 : 0);
  // Each run of cells is one line, which the style sheet's dashes cut into cells.
  const runs = rows.flatMap((row, y) => {
    const shift = hex && y % 2 === 1 ? 0.5 : 0;
    return [...row.matchAll(/#+/g)].map((run) => `M${run.index + shift + 0.1} ${y + 0.5}h${run[0].length - 0.15}`);
  });
  const margin = wraps ? 1.5 : 0;
  return el(
    "svg.shape",
    {
      viewBox: `${-margin} ${-margin} ${width + 2 * margin} ${rows.length + 2 * margin}`,
      "aria-hidden": "true",
      "data-hex": hex,
    },
    el("path", { d: runs.join(""), transform: hex && "translate(0.4)" }),
    wraps && el("rect", { x: -1, y: -1, width: width + 2, height: rows.length + 2, rx: 1 }),
  );
}
