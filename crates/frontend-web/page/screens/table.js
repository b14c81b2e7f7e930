// The history: a few rows that choose, over a table that scrolls.

import { el } from "../widgets/dom.js";
import { message, toned } from "../widgets/figures.js";
import { icon } from "../widgets/icons.js";
import { groups, rowAttributes } from "../widgets/rows.js";

/** @import { Cells, Column, Page, Row, Table, View } from "../protocol.js" */
/** @import { Stage } from "./screen.js" */
/** @typedef {Row & Cells} Entry A row of the table, together with its cells. */

// These widths are in CSS pixels, and a little more than the style sheet gives.
const GAP = 12;
const NARROWEST = 44;
const MARGINS = 56;
/** The width of a letter, as a share of the size of text that the player has chosen. */
const LETTER = 0.45;

/**
 * @param {View} view
 * @param {Page} page
 * @param {Table} table
 * @param {Stage} stage
 */
export function table(view, page, table, stage) {
  const choosers = page.rows.slice(0, table.choosers);
  const entries = page.rows.flatMap((row) => (row.kind.type === "cells" ? [{ ...row, ...row.kind }] : []));
  const shown = columnsThatFit(table, entries, stage.width - MARGINS);
  const heads = el("tr", {}, shown.map((index) => head(table.columns[index])));
  return [
    el(
      "div.ledger",
      {},
      groups(choosers, page, stage.words),
      entries.length > 0 &&
        el(
          "div.entries.box",
          {},
          el(
            "table",
            { "aria-label": view.title },
            el("thead", {}, heads),
            el("tbody", {}, entries.map((row) => entry(row, page, table, shown))),
          ),
        ),
    ),
    message(view),
  ];
}

/**
 * Returns the indices of the columns to show.
 * @param {Table} table
 * @param {Entry[]} rows
 * @param {number} room
 */
function columnsThatFit({ columns, dropOrder }, rows, room) {
  // A Chinese character is about as wide as two letters.
  const letters = (text = "") => text.length + (text.match(/[\u2e80-\uffef]/g)?.length ?? 0);
  const letter = LETTER * parseFloat(getComputedStyle(document.documentElement).fontSize);
  const widths = columns.map(({ title, sorted }, index) => {
    const cells = rows.filter((row) => row.runOnCell !== index).map((row) => letters(row.cells[index]));
    return GAP + Math.max(NARROWEST, letter * Math.max(letters(title) + (sorted ? 2 : 0), ...cells));
  });
  let shown = columns.map((_, index) => index);
  for (const dropped of dropOrder) {
    if (shown.reduce((sum, index) => sum + widths[index], 0) <= room) break;
    shown = shown.filter((index) => index !== dropped);
  }
  return shown;
}

/** @param {Column} column */
function head({ title, figure, sorted, handle }) {
  const words = [title, sorted && icon("sorted")];
  return el(
    "th",
    { scope: "col", "aria-sort": sorted && "other", "data-figure": figure },
    handle === null ? words : el("button", { type: "button", "data-handle": handle }, words),
  );
}

/**
 * @param {Entry} row
 * @param {Page} page
 * @param {Table} table
 * @param {number[]} shown
 */
function entry(row, page, table, shown) {
  const texts = shown.map((index) => row.cells[index]);
  // A text that runs on is shown even if its own column is dropped: it then starts in the next.
  const { runOnCell } = row;
  const runOnPlace = runOnCell === null ? -1 : shown.findIndex((index) => index >= runOnCell);
  if (runOnCell !== null && runOnPlace >= 0) texts.splice(runOnPlace, Infinity, row.cells[runOnCell]);

  // A badge must not be missed, so it goes under the first text if its own column is dropped.
  const badges = row.badges.filter((badge) => !texts.some((text) => text.includes(badge.text)));
  const smallPrint = badges.length > 0 && el("span.small-print", {}, badges.map((badge) => toned("small", badge)));

  const cells = texts.map((text, place) => {
    const index = shown[place];
    // A cup tells a win from a loss without colour, and without the column that says so.
    const opener = () =>
      el(
        "button",
        { ...rowAttributes(row, page), type: "button" },
        el("span.mark", {}, row.tone === "good" && icon("records")),
        el("span", {}, text, smallPrint),
      );
    const runsOn = place === runOnPlace;
    return el(
      "td",
      { colspan: runsOn && shown.length - place, "data-figure": table.columns[index].figure },
      place === 0 ? opener() : text,
    );
  });
  return el("tr", { key: row.handle, "data-handle": row.handle, "data-tone": row.tone }, cells);
}
