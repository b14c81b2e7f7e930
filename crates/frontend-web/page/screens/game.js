// A game, played or watched. The style sheet lays it out so that nothing which is said moves the board.

import { button, controlsOf, titleBar } from "../widgets/buttons.js";
import { chart } from "../widgets/chart.js";
import { el } from "../widgets/dom.js";
import { headline, message, panel } from "../widgets/figures.js";
import { icon, mineIcon, moodIcon } from "../widgets/icons.js";

/** @import { Board, Button, View } from "../protocol.js" */
/** @import { Children } from "../widgets/dom.js" */
/** @import { Stage } from "./screen.js" */

const SLOTS = 4;

/**
 * @param {View} view
 * @param {Board} board
 * @param {Stage} stage
 */
export function game(view, board, stage) {
  const isHinting = board.marked.length > 0 && !board.timeline;
  return [
    titleBar(view, stage.look),
    gauges(board, view.buttons.find(({ kind }) => kind === "pause"), stage),
    el(
      "div.room",
      {},
      el("div.pane", {}, stage.board),
      board.timeline && timeline(board.timeline, stage),
      board.cover !== null && el("div.board-shield"),
    ),
    el(
      "div.report",
      {
        "data-result": !!view.headline,
        "data-hinting": isHinting && !view.headline,
        "--wide": board.columns / board.rows,
        "--long": Math.max(board.columns / board.rows, board.rows / board.columns),
      },
      el("div.standing", {}, headline(view.headline), panel(view.panel), chart(view.chart)),
      message(view),
    ),
    el("div.controls", {}, slots(view)),
  ];
}

/**
 * Puts the controls in their slots. More keeps the last slot, however few controls come before it, and a
 * primary control between the first and More fills the gap.
 * @param {View} view
 */
function slots(view) {
  return controlsOf(view).map((control, index, all) => {
    const isLast = index === all.length - 1 && control.icon === "more";
    const fills = control.kind === "primary" && index === 1 && all.length === 3;
    return el("div.slot", { key: control.handle, "--slot": isLast ? SLOTS : index + 1, "--span": fills ? 2 : 1 }, button(control));
  });
}

/**
 * @param {Board} board
 * @param {Button | undefined} pause
 * @param {Stage} stage
 */
function gauges(board, pause, { look, words }) {
  return el(
    "div.gauges",
    { "data-lives": !!board.lives, "data-untimed": board.clock === "" && !pause },
    board.lives && lives(board.lives),
    el(
      "div.gauge.box",
      { role: "group", "aria-label": words["mines-left"], "data-gauge": "mines-left" },
      mineIcon(look),
      el("span", {}, `${board.counter}`),
    ),
    el(
      "button.mood",
      { type: "button", "aria-label": board.moodLabel ?? words.restart, "data-handle": board.moodHandle, "data-mood": board.mood },
      moodIcon(board.mood, look),
    ),
    (board.clock !== "" || pause) && clock(board.clock, pause, words.clock),
  );
}

/**
 * The clock, which is also the button that pauses it. A hidden clock leaves its room to that button's label.
 * @param {string} time
 * @param {Button | undefined} pause
 * @param {string} name
 */
function clock(time, pause, name) {
  return el(
    "div.gauge.box",
    { "data-gauge": "clock", "data-hidden": time === "" },
    pause ? button(pause) : icon("clock"),
    time !== "" && el("span", { role: "timer", "aria-label": name }, time),
  );
}

/** @param {NonNullable<Board["lives"]>} gauge */
function lives({ label, left, isLow }) {
  return el(
    "div.gauge.box",
    { role: "group", "aria-label": label, "data-gauge": "lives", "data-low": isLow },
    icon("life"),
    el("span", {}, `${left}`),
  );
}

/**
 * @param {NonNullable<Board["timeline"]>} timeline
 * @param {Stage} stage
 */
function timeline({ played, mistakes }, { words }) {
  return el(
    "div.timeline",
    { "--filled": played },
    el("div.track", {}, el("span.meter"), mistakes.map((at) => el("span.mistake", { "--at": at }))),
    el("input", {
      type: "range",
      name: "timeline",
      min: 0,
      max: 1,
      step: 0.001,
      "aria-label": words.timeline,
      ".value": played,
    }),
  );
}
