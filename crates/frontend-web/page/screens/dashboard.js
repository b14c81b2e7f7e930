// The records: a level's best time, its chart and its figures.

import { chart } from "../widgets/chart.js";
import { el } from "../widgets/dom.js";
import { headline, message, panel, section } from "../widgets/figures.js";
import { icon } from "../widgets/icons.js";
import { groups } from "../widgets/rows.js";

/** @import { Page, View } from "../protocol.js" */
/** @import { Stage } from "./screen.js" */

/**
 * @param {View} view
 * @param {Page} page
 * @param {number} choosers
 * @param {Stage} stage
 */
export function dashboard(view, page, choosers, { words }) {
  return [
    el(
      "div.content.dashboard",
      {},
      el("div.chooser", {}, groups(page.rows.slice(0, choosers), page, words)),
      el(
        "div.summary",
        {},
        headline(view.headline),
        panel(view.panel),
        chart(view.chart),
        view.sections.map(section),
      ),
      groups(page.rows.slice(choosers), page, words),
    ),
    message(view),
  ];
}

/**
 * Describes a dashboard that has no figures yet.
 * @param {View} view
 * @param {Page} page
 * @param {Stage} stage
 */
export function placeholder(view, page, stage) {
  const title = page.rows.find((row) => row.kind.type === "text");
  const links = page.rows.filter((row) => row !== title);
  return el(
    "div.content.empty",
    {},
    el("span.disc", {}, icon("records")),
    title && el("h2", {}, title.label),
    message(view),
    groups(links, page, stage.words),
  );
}
