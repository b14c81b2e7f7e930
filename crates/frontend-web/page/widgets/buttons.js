// Buttons, and the bars that hold them. A click on anything with `data-handle` is sent as it is.

import { el } from "./dom.js";
import { icon, mineIcon } from "./icons.js";

/** @import { Button, Look, View } from "../protocol.js" */

/** @param {Button} button */
export function button({ label, key, on, handle, kind, icon: picture }) {
  const drawn = icon(picture ?? (kind === "back" ? "back" : null));
  const isSwitch = on || kind === "tab" || picture === "flag";
  return el(
    "button.button",
    {
      key: handle,
      type: "button",
      title: key ? `${label} (${key})` : label,
      "aria-label": label,
      "aria-pressed": isSwitch && `${on}`,
      "data-handle": handle,
      "data-kind": kind,
      "data-pictured": drawn !== null,
    },
    drawn,
    el("span.label", {}, label),
    keyCap(key),
  );
}

/** @param {string} key */
export function keyCap(key) {
  return key && el("kbd", { "aria-hidden": "true" }, key);
}

/** @param {View} view */
export function backButton(view) {
  return view.buttons.find(({ kind }) => kind === "back");
}

/**
 * Returns the primary and the usual buttons.
 * @param {View} view
 */
export function controlsOf(view) {
  return view.buttons.filter(({ kind }) => kind === "primary" || kind === "usual");
}

/** @param {View} view */
export function controls(view) {
  const buttons = controlsOf(view);
  return buttons.length > 0 && el("div.controls", { "data-count": buttons.length }, buttons.map(button));
}

/** @param {View} view */
export function quietButtons(view) {
  const buttons = view.buttons.filter(({ kind }) => kind === "quiet");
  return buttons.length > 0 && el("div.quiet", {}, buttons.map(button));
}

/** @param {View} view */
export function tabs(view) {
  const buttons = view.buttons.filter(({ kind }) => kind === "tab");
  return buttons.length > 0 && el("nav.tabs", {}, buttons.map(button));
}

/**
 * The title, after the way back or else the game's emblem.
 * @param {View} view
 * @param {Look} look
 */
export function titleBar(view, look) {
  const back = backButton(view);
  return el(
    "header.bar",
    {},
    back ? button(back) : el("span.emblem", {}, mineIcon(look)),
    el("div.titles", {}, el("h1", {}, view.title), view.subtitle && el("p", {}, view.subtitle)),
  );
}
