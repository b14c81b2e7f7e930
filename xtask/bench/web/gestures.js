// How smoothly the board pans, and whether each gesture is taken for what it is.

import { setTimeout as sleep } from "node:timers/promises";
import { spacedMines } from "../../../tests/browser/support/board.js";
import { expert, percentile } from "./figures.js";

const PAN_MS = 5000;
/** A touch screen reports more often than it is drawn. */
const REPORT_MS = 8;
const GESTURES = 200;

/**
 * A finger goes round and round on Expert, zoomed in so that it pans both ways and new cells keep
 * coming into sight. A frame counts only if the board is somewhere new in it.
 */
export async function panning(phone) {
  await phone.play(expert(20_001));
  const { page, screen } = phone;
  const middle = await phone.middleOfRoom();
  await screen.pinch(middle, 80, 160);
  await sleep(1000);

  const at = (ms) => [{ x: middle.x + 150 * Math.sin(ms / 250), y: middle.y + 220 * Math.sin(ms / 400) }];
  await screen.perform([["touchStart", at(0)], ["touchMove", at(30)]]);
  const sent = [];
  const start = performance.now();
  const counting = page.evaluate(timesOfMoves, PAN_MS);
  let isOver = false;
  void counting.finally(() => (isOver = true));
  while (!isOver) {
    sent.push(screen.perform([["touchMove", at(30 + performance.now() - start)]]));
    await sleep(REPORT_MS);
  }
  await Promise.all([...sent, screen.perform([["touchCancel", []]])]);

  const times = await counting;
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  const rate = (1000 * gaps.length) / (times.at(-1) - times[0]);
  return [
    ["Panning, frames a second", rate.toFixed(1), "60"],
    ["  between two frames, 99th percentile", `${percentile(gaps, 99).toFixed(1)} ms`],
  ];
}

/** Runs in the page for `ms`, and returns the time of each frame in which the board moved. */
async function timesOfMoves(ms) {
  const { style } = document.querySelector(".board-sheet");
  const times = [];
  const end = performance.now() + ms;
  for (let was = style.transform; performance.now() < end; was = style.transform) {
    const time = await new Promise(requestAnimationFrame);
    if (style.transform !== was) times.push(time);
  }
  return times;
}

/** Each finger lifts in the instant that it lands, and each tap opens just one cell. */
export async function instantTaps(phone) {
  const rows = spacedMines(15, 18);
  await phone.play(rows);
  const safe = (await phone.middles()).filter((_, index) => rows.join("")[index] === ".");
  await phone.screen.tapAll(safe.slice(0, GESTURES));
  return [[`${GESTURES} instant taps`, `${await countPlayed(phone)} seen`, "all seen"]];
}

export async function dragsAndPinches(phone) {
  await phone.play(spacedMines(30, 15));
  await phone.screen.dragAndPinch(await phone.middleOfRoom(), GESTURES);
  return [[`${GESTURES} drags and pinches`, `${await countPlayed(phone)} opened or flagged`, "none"]];
}

/** Counts the cells that are open or flagged, once a second has gone by with no change. */
async function countPlayed(phone) {
  for (let last = -1; ; ) {
    await sleep(1000);
    const count = (await phone.symbols()).filter((symbol) => symbol !== "covered").length;
    if (count === last) return count;
    last = count;
  }
}
