// These functions look up places in a frame's board.

/** @import { Board, Face, Point, Region } from "../protocol.js" */

/**
 * Returns an index into `board.faces`, or -1 where there is no cell or the frame leaves it out.
 * @param {Board} board
 * @param {number} column
 * @param {number} row
 */
export function faceIndex({ region, places }, column, row) {
  const x = column - region.column;
  const y = row - region.row;
  if (x < 0 || y < 0 || x >= region.columns || y >= region.rows) return -1;
  return places[y * region.columns + x] ?? -1;
}

/** @type {(board: Board, place: Point) => Face | undefined} */
export const faceAt = (board, [column, row]) => board.faces[faceIndex(board, column, row)];

/**
 * @param {Board} board
 * @returns {Point | null}
 */
export function keyboardCursor({ faces, places, region }) {
  const face = faces.findIndex(({ cursor, echo }) => cursor === "keys" && !echo);
  const index = face < 0 ? -1 : places.indexOf(face);
  if (index < 0) return null;
  return [region.column + (index % region.columns), region.row + Math.floor(index / region.columns)];
}

/** @type {(outer: Region, inner: Region) => boolean} */
export const holds = (outer, inner) =>
  outer.column <= inner.column &&
  outer.row <= inner.row &&
  outer.column + outer.columns >= inner.column + inner.columns &&
  outer.row + outer.rows >= inner.row + inner.rows;
