// Which arrangement draws a view.

import { backButton, button, controls, quietButtons, tabs, titleBar } from "../widgets/buttons.js";
import { el } from "../widgets/dom.js";
import { message } from "../widgets/figures.js";
import { groups } from "../widgets/rows.js";
import { cards } from "./cards.js";
import { dashboard } from "./dashboard.js";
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

/** @type {Record<string, (view: View, page: Page, stage: Stage) => Children>} */
const ARRANGEMENTS = { article, cards, dashboard, editor, exhibit, list, table };

/**
 * It stays the same while the player stays on one screen, whatever the language.
 * @param {View} view
 */
export function identity({ page }) {
  return page ? `${page.arrangement} ${page.rows[0]?.handle}` : "board";
}

/**
 * A view, over any that are behind it.
 * @param {View} view
 * @param {Stage} stage
 * @param {boolean} isBehind
 * @returns {Children}
 */
export function screen(view, stage, isBehind = false) {
  const { page, board, behind } = view;
  const attributes = { key: identity(view), inert: isBehind };
  if (!page) return board && el("main.screen.game", attributes, game(view, board, stage));
  if (page.arrangement === "sheet") {
    return [behind && screen(behind, stage, true), el("div.overlay", attributes, sheet(view, page, stage))];
  }
  return el(
    "main.screen.page",
    { ...attributes, "data-arrangement": page.arrangement },
    titleBar(view, stage.look),
    quietButtons(view),
    tabs(view),
    ARRANGEMENTS[page.arrangement](view, page, stage),
    controls(view),
  );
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
