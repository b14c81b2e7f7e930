// A chart, whose lines stretch with its box while its dots, stars and labels keep their size.

import { el } from "./dom.js";

/** @import { Chart, Point, Series } from "../protocol.js" */

const STAR = "M0-7l2.1 4.4 4.7.6-3.5 3.3.9 4.7L0 3.7-4.2 6l.9-4.7L-6.8-2l4.7-.6z";

/** @param {Chart | null} chart */
export function chart(chart) {
  if (!chart) return null;
  /** @param {[number, string]} label */
  const tick = ([at, text]) => el("span", { "--at": at }, text);
  const widest = Math.max(0, ...chart.up.map(([, text]) => text.length));
  return el(
    "figure.chart.box",
    { "--widest": widest },
    el("figcaption", {}, chart.title),
    el("div.legend", {}, chart.series.map(legendEntry)),
    el("div.up", {}, chart.up.map(tick)),
    el(
      "svg.plot",
      { role: "img", "aria-label": chart.title },
      stretched("grid", chart.up.map(([at]) => `M0 ${1 - at}H1`).join("")),
      chart.series.map(({ stroke, points }) => draw(stroke, points)),
    ),
    el("div.across", {}, chart.across.map(tick)),
  );
}

/** @param {Series} series */
function legendEntry({ name, stroke }) {
  /** @type {Point[]} */
  const sample = stroke === "dots" || stroke === "stars" ? [[0.5, 0.5]] : [[0, 0.5], [1, 0.5]];
  return el("span", {}, el("svg.sample", { "aria-hidden": "true" }, draw(stroke, sample)), name);
}

/**
 * @param {Series["stroke"]} stroke
 * @param {Point[]} points
 */
function draw(stroke, points) {
  /** @param {Point} point */
  const place = ([x, y]) => [`${100 * x}%`, `${100 * (1 - y)}%`];
  switch (stroke) {
    case "dots":
      return points.map(place).map(([cx, cy]) => el("circle.dot", { cx, cy, r: 2.5 }));
    case "stars":
      return points.map(place).map(([x, y]) => el("svg", { x, y }, el("path.star", { d: STAR })));
    default:
      return stretched(stroke, points.map(([x, y], index) => `${index ? "L" : "M"}${x} ${1 - y}`).join(""));
  }
}

/**
 * @param {string} stroke
 * @param {string} path Within a square of side 1.
 */
function stretched(stroke, path) {
  return el(
    "svg.stretched",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
    el("path", { d: path, "data-stroke": stroke }),
  );
}
