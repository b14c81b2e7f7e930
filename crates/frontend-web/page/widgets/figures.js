// Words and figures that take no clicks: the message, the headline, the panel and sections.

import { el } from "./dom.js";
import { shape } from "./shape.js";

/** @import { Figure, Headline, Item, Line, Section, View } from "../protocol.js" */

/**
 * @param {string} name As for `el`.
 * @param {Line} line
 */
export function toned(name, { text, tone }) {
  // An option such as `--room` would be typed wrongly if a line ended in its dashes.
  const parts = text.split(/(--\w+)/).map((part, index) => (index % 2 ? el("span.unbroken", {}, part) : part));
  return el(name, { "data-tone": tone }, parts);
}

/** @param {View} view */
export function message(view) {
  return el("div.message", {}, view.message.map((line) => toned("p", line)));
}

/** @param {Line[]} lines */
export function badges(lines) {
  return lines.length > 0 && el("span.badges", {}, lines.map((line) => toned("span.badge", line)));
}

/**
 * A bar, which always stands beside its figure in words.
 * @param {number | null} filled From 0 to 1.
 */
export function meter(filled) {
  return filled !== null && el("span.meter", { "--filled": filled });
}

/** @param {Headline | null} headline */
export function headline(headline) {
  if (!headline) return null;
  const { caption, figure, unit, notes, isFestive } = headline;
  return el(
    "section.headline.box",
    { "data-festive": isFestive, "data-wordy": !figure, "data-tone": caption.tone, "--length": figure.length + unit.length },
    el("h2", {}, caption.text),
    figure && el("p.figure", {}, figure, unit && el("small", {}, ` ${unit}`)),
    el("div.notes", {}, notes.map((line) => toned("p", line))),
  );
}

/** @param {Item[]} items */
export function panel(items) {
  return items.length > 0 && el("section.panel.box", {}, items.map(panelItem));
}

/** @param {Item} item */
function panelItem(item) {
  switch (item.type) {
    case "heading":
      return toned("h2", item.line);
    case "note":
      return toned("p.note", item.line);
    case "fact":
      return el("dl.fact", {}, el("dt", {}, item.label), el("dd", {}, item.value));
    case "meter":
      return el(
        "dl.fact",
        { "data-tone": item.tone },
        el("dt", {}, item.label),
        el("dd", {}, item.value),
        el("dd.filled", {}, meter(item.filled)),
      );
    case "preview":
      return el("div.preview", {}, shape(item.shape));
  }
}

/** @param {Section} section */
export function section({ title, figures, whenEmpty }) {
  return el(
    "section.section.box",
    {},
    el("h2", {}, title),
    figures.length > 0
      ? el("table", {}, el("tbody", {}, figures.map(figureRow)))
      : toned("p", { text: whenEmpty, tone: "dim" }),
  );
}

/** @param {Figure} figure */
function figureRow({ label, value, note, share }) {
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, label),
    share !== null && el("td.share", {}, meter(share)),
    el("td.value", {}, value),
    note && toned("td.note", note),
  );
}
