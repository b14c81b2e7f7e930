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
 * @param {Stage} stage
 */
export function dashboard(view, page, { words }) {
  const [first, ...others] = page.rows;
  const hasFigures = view.headline || view.chart || view.sections.length > 0;
  if (!hasFigures && others.length === 0 && first?.control === "text") {
    return el("div.content.empty", {}, el("span.disc", {}, icon("records")), el("h2", {}, first.label), message(view));
  }
  return [
    el(
      "div.content.dashboard",
      {},
      el("div.chooser", {}, groups(page.rows.slice(0, 1), page, words)),
      el(
        "div.summary",
        {},
        headline(view.headline),
        panel(view.panel),
        chart(view.chart),
        view.sections.map(section),
      ),
      groups(others, page, words),
    ),
    message(view),
  ];
}
