// The rulers number the columns and the rows. A board that has rulers is never turned.

import { FONT } from "./art.js";
import { freshPen, hide, make } from "./elements.js";

/** @import { Board, Point } from "../protocol.js" */
/** @import { Scene } from "./board.js" */

const TEXT_SIZE = 11;
const DIGIT_WIDTH = 7;

/**
 * Returns the width of the rows' ruler, and the height of the columns' ruler.
 * @type {(board: Board) => Point}
 */
export const rulerRoom = ({ rows }) => [String(rows).length * DIGIT_WIDTH + 5, TEXT_SIZE + 5];

/**
 * Returns the numbers to show out of `count`, which lie `pitch` apart. If each would `need` more room
 * than that, only the round ones are shown.
 * @type {(count: number, pitch: number, need: number) => number[]}
 */
function numbers(count, pitch, need) {
  const step = [1, 2, 5, 10].find((step) => step * pitch >= need) ?? 20;
  return Array.from({ length: Math.floor(count / step) }, (_, index) => (index + 1) * step);
}

export class Rulers {
  element = make("canvas", "board-rulers");
  #drawn = "";

  /** Call this when the browser has emptied the canvas. */
  forgetPicture() {
    this.#drawn = "";
  }

  /** @param {Scene} scene */
  draw({ board, camera, lattice, look }) {
    hide(this.element, !look.rulers);
    if (!look.rulers) return;
    const [left, top] = camera.pointOf([0, 0]);
    const key = [lattice.key, left, top, camera.size, camera.room, look.colours.dim].join();
    if (key === this.#drawn) return;
    this.#drawn = key;

    const [width, height] = rulerRoom(board);
    const { margin } = board;
    const pen = freshPen(this.element, [camera.room[0] + width, camera.room[1] + height]);
    pen.translate(width, height);
    pen.font = `${TEXT_SIZE}px ${FONT}`;
    pen.fillStyle = look.colours.dim;
    pen.textBaseline = "middle";

    pen.textAlign = "center";
    const need = String(board.columns).length * DIGIT_WIDTH + 4;
    for (const number of numbers(board.columns - 2 * margin, camera.size, need)) {
      const [x] = camera.pointOf(lattice.middle([margin + number - 1, margin]));
      if (x < 0 || x > camera.room[0]) continue;
      pen.fillText(String(number), x, Math.max(top, 0) - height / 2);
    }
    pen.textAlign = "right";
    for (const number of numbers(board.rows - 2 * margin, camera.size * lattice.down, TEXT_SIZE)) {
      const [, y] = camera.pointOf(lattice.middle([margin, margin + number - 1]));
      if (y < 0 || y > camera.room[1]) continue;
      pen.fillText(String(number), Math.max(left, 0) - 4, y);
    }
  }
}
