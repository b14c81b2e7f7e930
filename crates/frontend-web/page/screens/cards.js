// Cards in lines: the levels, and the ways to race.

import { el } from "../widgets/dom.js";
import { badges, message, meter } from "../widgets/figures.js";
import { icon } from "../widgets/icons.js";
import { rowAttributes } from "../widgets/rows.js";
import { shape } from "../widgets/shape.js";

/** @import { Card, CardStyle, Page, Row, View } from "../protocol.js" */
/** @import { Stage } from "./screen.js" */

const NARROWEST_CARD = { home: 260, levels: 285, choices: 285 };
const MOST_COLUMNS = { home: 3, levels: 4, choices: 2 };

/**
 * How many cards go on a line. A few choices make a square, rather than one long line.
 * @param {CardStyle} style
 * @param {number} width
 */
export function cardColumns(style, width) {
  return Math.max(1, Math.min(MOST_COLUMNS[style], Math.floor(width / NARROWEST_CARD[style])));
}

/**
 * @param {View} view
 * @param {Page} page
 * @param {CardStyle} style
 * @param {Stage} stage
 */
export function cards(view, page, style, stage) {
  const drawn = page.rows.map((row) =>
    row.kind.type === "card" ? drawCard(row, row.kind, page, stage) : el("h2.heading", {}, row.label),
  );
  return [el("div.content", {}, el("div.cards", { "--columns": cardColumns(style, stage.width) }, drawn)), message(view)];
}

/**
 * @param {Row} row
 * @param {Card} card
 * @param {Page} page
 * @param {Stage} stage
 */
function drawCard(row, card, page, stage) {
  const outline = card.shape && shape(card.shape);
  const emblem = icon(row.icon);
  const attributes = rowAttributes(row, page);
  return el(
    "div.card",
    { key: row.handle, "data-primary": card.isPrimary },
    el(
      "button.choice.box",
      { ...attributes, type: "button" },
      emblem && (card.isPrimary || !outline) ? el("span.disc", {}, emblem) : outline,
      el(
        "span.caption",
        {},
        el("span.label", {}, row.label),
        el(
          "span.about",
          {},
          el("span.detail", {}, row.detail),
          row.value && el("span.best", {}, icon(row.icon), row.value),
        ),
        badges(card.badges),
        meter(card.progress),
      ),
      card.isPrimary && outline,
    ),
    card.more !== null &&
      el(
        "button.options",
        {
          type: "button",
          tabindex: attributes.tabindex,
          "aria-label": `${row.label}: ${stage.words.options}`,
          "data-handle": card.more,
        },
        icon("more"),
      ),
  );
}
