// The app under test, and a Beginner board whose mines are known.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The folder that `cargo xtask web` writes. */
export const APP = process.env.LOVESWEEPER_WEB_APP;

export const CODE = "love1v2jc2fzysruzf2ac74bho7vgatoqlkoreu";
const BOARD = [
  ".........",
  "..*....*.",
  ".....**..",
  ".........",
  ".........",
  ".........",
  ".........",
  ".*....*..",
  ".***.*...",
];

export function placesOf(symbol) {
  return BOARD.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === symbol ? [[x, y]] : [])));
}

/** Among the cells, row by row. */
export const indexOf = ([x, y]) => y * BOARD[0].length + x;

/** The first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find((path) => existsSync(path));
}

/**
 * Why a test that needs these programs, given as paths by their names, cannot run here, if so.
 * Where `LOVESWEEPER_NO_SKIPS` is set, that is an error.
 */
export function reasonToSkip(programs) {
  const missing = Object.keys(programs).find((name) => !programs[name]);
  const reason = (!APP && "LOVESWEEPER_WEB_APP is not set") || (missing && `there is no ${missing} on PATH`);
  if (reason && process.env.LOVESWEEPER_NO_SKIPS) assert.fail(`may not skip: ${reason}`);
  return reason ?? false;
}
