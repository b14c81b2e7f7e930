// Which arrangement draws a view.

import { backButton, button, controls, quietButtons, tabs, titleBar } from "../widgets/buttons.js";
import { el } from "../widgets/dom.js";
import { message } from "../widgets/figures.js";
import { groups } from "../widgets/rows.js";
import { calendar } from "./calendar.js";
import { cards } from "./cards.js";
import { dashboard, placeholder } from "./dashboard.js";
import { editor } from "./editor.js";
import { game } from "./game.js";
import { article, exhibit, list } from "./lists.js";
import { table } from "./table.js";

/** @import { Look, Page, View } from "../protocol.js" */
/** @import { Children } from "../widgets/dom.js" */

/**
 * What a screen needs, besides its view.
 * @typedef {object} Stage
 * @property {Look} look
 * @property {Record<string, string>} words
 * @property {number} width Of the page, in CSS pixels.
 * @property {HTMLElement} board The pane for a game.
 * @property {HTMLElement} exhibit The pane for a board that a page is about.
 * @property {HTMLElement} editor The box for a document.
 */

/**
 * A view, over any that are behind it.
 * @param {View} view
 * @param {Stage} stage
 * @param {boolean} isBehind
 * @returns {Children}
 */
export function screen(view, stage, isBehind = false) {
  const { page, board, behind } = view;
  // One board follows another in the same elements, so that a finger which is down stays on it.
  if (!page) return board && el("main.screen.game", { inert: isBehind }, game(view, board, stage));

  const attributes = { key: view.id, inert: isBehind };
  const { arrangement } = page;
  if (arrangement.type === "sheet") {
    return [behind && screen(behind, stage, true), el("div.overlay", attributes, sheet(view, page, stage))];
  }
  const cardStyle = arrangement.type === "cards" && arrangement.style;
  return el(
    "main.screen.page",
    { ...attributes, "data-arrangement": arrangement.type, "data-card-style": cardStyle },
    titleBar(view, stage.look),
    quietButtons(view),
    tabs(view),
    body(view, page, stage),
    controls(view),
  );
}

/**
 * @param {View} view
 * @param {Page} page
 * @param {Stage} stage
 * @returns {Children}
 */
function body(view, page, stage) {
  const { arrangement } = page;
  switch (arrangement.type) {
    case "list":
    case "sheet":
      return list(view, page, stage);
    case "cards":
      return cards(view, page, arrangement.style, stage);
    case "table":
      return table(view, page, arrangement, stage);
    case "calendar":
      return calendar(view, page, arrangement.month, stage);
    case "article":
      return article(view, page, stage);
    case "exhibit":
      return exhibit(view, page, stage);
    case "dashboard":
      return dashboard(view, page, arrangement.choosers, stage);
    case "placeholder":
      return placeholder(view, page, stage);
    case "editor":
      return editor(view, stage);
  }
}

/**
 * @param {View} view
 * @param {Page} page
 * @param {Stage} stage
 */
function sheet(view, page, stage) {
  const back = backButton(view);
  return [
    el("div.scrim", { "data-handle": back?.handle }),
    el(
      "section.sheet",
      { role: "dialog", "aria-modal": "true", "aria-label": view.title },
      el(
        "header.bar",
        {},
        el("div.titles", {}, el("h1", {}, view.title), view.subtitle && el("p", {}, view.subtitle)),
        back && button({ ...back, kind: "quiet", icon: "quit" }),
      ),
      el("div.content", {}, message(view), groups(page.rows, page, stage.words)),
      controls(view),
    ),
  ];
}
