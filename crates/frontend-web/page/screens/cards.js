// Cards in lines: the levels, and the ways to race.

import { el } from "../widgets/dom.js";
import { badges, message, meter } from "../widgets/figures.js";
import { icon } from "../widgets/icons.js";
import { rowAttributes } from "../widgets/rows.js";
import { shape } from "../widgets/shape.js";

/** @import { Page, Row, View } from "../protocol.js" */
/** @import { Stage } from "./screen.js" */

const NARROWEST_CARD = 285;
const MOST_COLUMNS = 4;

/**
 * How many cards go on a line. A few choices make a square, rather than one long line.
 * @param {Page} page
 * @param {number} width
 */
export function cardColumns(page, width) {
  const most = page.rows.some((row) => row.shape) ? MOST_COLUMNS : 2;
  return Math.max(1, Math.min(most, Math.floor(width / NARROWEST_CARD)));
}

/**
 * @param {View} view
 * @param {Page} page
 * @param {Stage} stage
 */
export function cards(view, page, stage) {
  const drawn = page.rows.map((row) =>
    row.control === "heading" ? el("h2.heading", {}, row.label) : card(row, page, stage),
  );
  return [el("div.content", {}, el("div.cards", { "--columns": cardColumns(page, stage.width) }, drawn)), message(view)];
}

/**
 * @param {Row} row
 * @param {Page} page
 * @param {Stage} stage
 */
function card(row, page, stage) {
  const outline = row.shape && shape(row.shape);
  const emblem = icon(row.icon ?? (row.primary ? "play" : null));
  const attributes = rowAttributes(row, page);
  return el(
    "div.card",
    { key: row.handle, "data-primary": row.primary },
    el(
      "button.choice.box",
      { ...attributes, type: "button" },
      emblem && (row.primary || !outline) ? el("span.disc", {}, emblem) : outline,
      el(
        "span.caption",
        {},
        el("span.label", {}, row.label),
        el(
          "span.about",
          {},
          el("span.detail", {}, row.detail),
          row.value && el("span.best", {}, icon("records"), row.value),
        ),
        badges(row.badges),
        meter(row.progress),
      ),
      row.primary && outline,
    ),
    row.more !== null &&
      el(
        "button.options",
        {
          type: "button",
          tabindex: attributes.tabindex,
          "aria-label": `${row.label}: ${stage.words.options}`,
          "data-handle": row.more,
        },
        icon("more"),
      ),
  );
}
