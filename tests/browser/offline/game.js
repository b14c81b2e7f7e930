// The app under test, and a Beginner board whose mines are known.

import { skipFor } from "../support/skip.js";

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

/** Returns the `skip` option of a test that needs these programs, given as paths by their names. */
export function reasonToSkip(programs) {
  const missing = Object.keys(programs).find((name) => !programs[name]);
  const reason = (!APP && "LOVESWEEPER_WEB_APP is not set") || (missing && `there is no ${missing} on PATH`);
  return skipFor(reason);
}
