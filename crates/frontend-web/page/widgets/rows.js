// The rows of a list. In a form, Tab stops at each row. Elsewhere Tab stops at the row that has the
// focus, and the arrow keys reach the rest.

import { keyCap } from "./buttons.js";
import { el } from "./dom.js";
import { meter } from "./figures.js";
import { icon } from "./icons.js";

/** @import { Page, Row } from "../protocol.js" */
/** @import { Attributes, Sketch } from "./dom.js" */
/** @typedef {Record<string, string>} Words */

/**
 * The attributes of whatever stands for a row, in any arrangement.
 * @param {Row} row
 * @param {Page} page
 * @returns {Attributes}
 */
export function rowAttributes(row, page) {
  const isCurrent = page.rows[page.focus]?.handle === row.handle;
  const { kind } = row;
  const isField = kind.type !== "text" && isForm(page);
  const isPrimary = kind.type === "primary" || (kind.type === "card" && kind.isPrimary);
  return {
    key: row.handle,
    tabindex: isCurrent || isField || isPrimary ? 0 : -1,
    "data-field": isField || row.typing !== null,
    "data-handle": row.handle,
    "data-current": isCurrent,
    "data-tone": row.tone,
  };
}

/** @param {Page} page */
function isForm({ arrangement, rows }) {
  return arrangement.type === "list" && rows.some(({ kind }) => ["entry", "stepper", "switch"].includes(kind.type));
}

/**
 * Rows in boxes. A heading starts another box, and a row that is drawn as a button stands alone.
 * @param {Row[]} rows
 * @param {Page} page
 * @param {Words} words
 */
export function groups(rows, page, words) {
  /** @type {Sketch[]} */
  const parts = [];
  /** @type {Sketch | null} */
  let box = null;
  for (const row of rows) {
    if (row.kind.type === "heading") {
      box = null;
      parts.push(el("h2.heading", {}, row.label));
    } else if (row.kind.type === "primary" || row.kind.type === "secondary") {
      box = null;
      parts.push(listRow(row, page, words));
    } else {
      if (!box) parts.push((box = el("div.group.box")));
      box.children.push(listRow(row, page, words));
    }
  }
  return el("div.rows", {}, parts);
}

/**
 * @param {Row} row
 * @param {Page} page
 * @param {Words} words
 */
function listRow(row, page, words) {
  const attributes = rowAttributes(row, page);
  const start = [icon(row.icon), caption(row)];
  const value = row.value && el("span.value", {}, row.value);
  const isOnSheet = page.arrangement.type === "sheet";
  // On a sheet, the value is the key that does the same.
  const end = isOnSheet ? keyCap(row.value) : value;

  const { kind } = row;
  switch (kind.type) {
    case "text":
      return el("div.row", { ...attributes, "data-prose": row.detail !== "" }, start, value, meter(kind.progress));
    case "primary":
      return el("button.row", { ...attributes, type: "button", "data-primary": true }, start, end);
    case "secondary":
      return el("button.row", { ...attributes, type: "button", "data-secondary": true }, start, end);
    case "switch":
      return el(
        "button.row",
        { ...attributes, type: "button", role: "switch", "aria-checked": `${row.on}` },
        start,
        isOnSheet && end,
        el("span.switch"),
      );
    case "stepper":
      return el("div.row", { ...attributes, role: "group", "aria-label": row.label }, start, stepper(row, kind, words));
    case "entry":
      return el("label.row", { ...attributes, tabindex: -1 }, start, textBox(row));
    default: {
      const onward = !row.value && !isOnSheet && el("span.onward", {}, icon("forward"));
      return el("button.row", { ...attributes, type: "button" }, start, end, onward);
    }
  }
}

/** @param {Row} row */
function caption({ label, detail }) {
  return el("span.caption", {}, el("span.label", {}, label), detail && el("span.detail", {}, detail));
}

/**
 * @param {Row} row
 * @param {{ less: number, more: number }} handles
 * @param {Words} words
 */
function stepper(row, handles, words) {
  /** @type {(handle: number, word: string, picture: string) => Sketch} */
  const arrow = (handle, word, picture) =>
    el(
      "button.arrow",
      { type: "button", tabindex: -1, "aria-label": `${row.label}: ${word}`, "data-handle": handle },
      icon(picture),
    );
  return el(
    "span.stepper",
    {},
    arrow(handles.less, row.typing ? words.less : words.previous, "back"),
    row.typing ? textBox(row) : el("output.value", {}, row.value),
    arrow(handles.more, row.typing ? words.more : words.next, "forward"),
  );
}

/**
 * Describes a text box. `TextBoxes` fills it, since a frame may be older than the typing.
 * @param {Row} row
 */
function textBox(row) {
  const isNumber = row.typing === "digits";
  return el("input.text", {
    type: "text",
    name: `box-${row.handle}`,
    tabindex: isNumber && -1,
    inputmode: isNumber && "numeric",
    enterkeyhint: "go",
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: row.typing === "words" ? "words" : "none",
    spellcheck: "false",
    "aria-label": row.label,
    "data-box": row.handle,
  });
}
