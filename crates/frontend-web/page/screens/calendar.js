// A month of daily boards, and the streak.

import { el } from "../widgets/dom.js";
import { headline, message, panel } from "../widgets/figures.js";
import { icon } from "../widgets/icons.js";
import { groups, rowAttributes } from "../widgets/rows.js";

/** @import { Calendar, Page, View } from "../protocol.js" */
/** @import { Stage } from "./screen.js" */

/**
 * @param {View} view
 * @param {Page} page
 * @param {Calendar} month
 * @param {Stage} stage
 */
export function calendar(view, page, month, { words }) {
  const [chooser, ...days] = page.rows;
  const places = [
    ...Array.from({ length: month.leadingGap }, () => el("td")),
    ...days.map((_, index) => el("td", {}, day(page, index + 1, month))),
  ];
  const columns = month.weekdays.length;
  const weeks = Array.from({ length: Math.ceil(places.length / columns) }, (_, week) =>
    el("tr", {}, places.slice(week * columns, (week + 1) * columns)),
  );
  const heads = month.weekdays.map((name) => el("th", { scope: "col" }, name));
  // The message scrolls with the rest, or on a small phone it would crowd out the streak.
  return el(
    "div.content.calendar",
    {},
    el(
      "div.month",
      {},
      groups([chooser], page, words),
      el("table", { "aria-label": chooser.value }, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, weeks)),
    ),
    el("aside", {}, headline(view.headline), panel(view.panel), message(view)),
  );
}

/**
 * The eye gets a number and a mark. A screen reader gets the whole date, and how the day went.
 * @param {Page} page
 * @param {number} number
 * @param {Calendar} month
 */
function day(page, number, month) {
  const row = page.rows[number];
  if (row.kind.type === "text") return el("span.day", {}, `${number}`);
  return el(
    "button.day",
    {
      ...rowAttributes(row, page),
      type: "button",
      "aria-label": `${row.label}: ${row.value}`,
      "aria-current": number === month.today && "date",
    },
    `${number}`,
    icon(row.icon),
  );
}
