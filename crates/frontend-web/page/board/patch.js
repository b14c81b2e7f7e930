// A patch is a canvas that holds a few cells, and is drawn again only when one of them changes.

import { make, moveTo } from "./elements.js";
import { showPicture } from "./pictures.js";
import { faceAt, faceIndex } from "./places.js";
import { VEIL_STEPS } from "./sprites.js";

/** @import { Board, Point, Pose, Region } from "../protocol.js" */
/** @import { Pen } from "./art.js" */
/** @import { Sprites } from "./sprites.js" */
/** @import { Picture } from "./pictures.js" */
/** @typedef {{ corner: Point, ground: Picture, symbol: Picture | null, pose?: Pose }} Tile */

const NO_CELL = -1;

export class Patch {
  element = make("canvas", "board-patch");
  #sprites;
  /**
   * Each cell has its corner on the canvas, and the key and the pose of what is drawn there.
   * @type {{ place: Point, corner: Point, key: number, pose?: Pose }[]}
   */
  #cells = [];

  /**
   * @param {Region} region
   * @param {Sprites} sprites
   */
  constructor(region, sprites) {
    const { lattice, side } = sprites;
    const { column, row, columns, rows } = region;
    this.region = region;
    this.#sprites = sprites;

    const [left, top] = lattice.turn([column, row * lattice.down]);
    const across = columns + (lattice.hex ? 0.5 : 0);
    const [width, height] = lattice.turn([across, (rows - 1) * lattice.down + lattice.tall]);
    // A hexagon's position may be rounded either way, so the canvas has a spare rim.
    const rim = lattice.hex ? 2 : 0;
    const origin = [Math.floor(left * side) - rim, Math.floor(top * side) - rim];
    this.element.width = Math.ceil(width * side) + 2 * rim;
    this.element.height = Math.ceil(height * side) + 2 * rim;
    const scale = 1 / devicePixelRatio;
    moveTo(this.element, [origin[0] * scale, origin[1] * scale], scale);

    for (let at = 0; at < columns * rows; at++) {
      /** @type {Point} */
      const place = [column + (at % columns), row + Math.floor(at / columns)];
      const [x, y] = lattice.middle(place);
      const left = Math.round(x * side - sprites.width / 2) - origin[0];
      const top = Math.round(y * side - sprites.height / 2) - origin[1];
      this.#cells.push({ place, corner: [left, top], key: NO_CELL, pose: undefined });
    }
  }

  /**
   * Draws the patch afresh, if any of its cells has changed.
   * @param {Board} board
   * @param {number[]} keys The sprite key of each of the board's faces.
   * @param {Map<number, Pose>} poses
   */
  draw(board, keys, poses) {
    let hasChanged = false;
    for (const cell of this.#cells) {
      const { place } = cell;
      const index = faceIndex(board, place[0], place[1]);
      const key = index < 0 ? NO_CELL : keys[index];
      const pose = poses.get(place[1] * board.columns + place[0]);
      hasChanged ||= key !== cell.key || !isSamePose(pose, cell.pose);
      cell.key = key;
      cell.pose = pose;
    }
    if (!hasChanged) return;

    // Only one picture can be drawn at a time, so any new sprites are made before the patch's picture.
    const tiles = this.#cells.flatMap(({ place, corner, pose }) => {
      const face = faceAt(board, place);
      if (!face) return [];
      const ground = this.#sprites.ground(face, veilStep(pose));
      const symbol = this.#sprites.symbol(face);
      return { corner, ground, symbol, pose };
    });
    showPicture(this.element, (pen) => tiles.forEach((tile) => this.#paste(pen, tile)));
  }

  /** Removes the patch and empties its canvas, which Safari would otherwise count against its limit. */
  discard() {
    this.element.remove();
    this.element.width = 0;
  }

  /** @type {(pen: Pen, tile: Tile) => void} */
  #paste(pen, { corner: [x, y], ground, symbol, pose }) {
    pen.drawImage(ground, x, y);
    if (!symbol) return;
    if (!pose) return pen.drawImage(symbol, x, y);
    const { growth, sway } = pose;
    const [wider, taller] = [symbol.width * growth, symbol.height * growth];
    const [left, top] = [x + sway * this.#sprites.side - wider / 2, y - taller / 2];
    pen.drawImage(symbol, left, top, symbol.width + wider, symbol.height + taller);
  }
}

/**
 * A veil is rounded to a few steps, so that its pictures can be kept.
 * @param {Pose} [pose]
 */
const veilStep = (pose) => Math.ceil((pose?.veil ?? 0) * VEIL_STEPS);

/** @type {(one?: Pose, other?: Pose) => boolean} */
const isSamePose = (one, other) =>
  veilStep(one) === veilStep(other) && one?.growth === other?.growth && one?.sway === other?.sway;
