// The canvas that holds the cells. It reaches beyond what is in sight, so that panning and pinching
// only move it, and it remembers what it shows, so that a frame redraws only what has changed.

import { make, moveTo, penOf } from "./elements.js";
import { faceIndex, holds } from "./places.js";
import { Sprites, faceKey } from "./sprites.js";

/** @import { Face, Point, Region } from "../protocol.js" */
/** @import { Pose } from "./motions.js" */
/** @import { Scene } from "./board.js" */

/** How far it reaches beyond each edge of the room, as a share of the room's shorter side. */
const REACH = 0.6;
/** Safari refuses a canvas of much more than this many pixels. */
const MOST_PIXELS = 14_000_000;
/** The application sends no more at once. */
const MOST_PLACES = 20_000;

export class Sheet {
  element = make("canvas", "board-sheet");
  /** The places that it has room for. @type {Region} */
  region = { column: 0, row: 0, columns: 0, rows: 0 };
  #pen = penOf(this.element);
  /** @type {Sprites | null} */
  #sprites = null;
  #style = "";
  /** Of the canvas on the whole board, in the device's pixels. @type {Point} */
  #corner = [0, 0];
  /** For each place, the key of what is drawn there. @type {string[]} */
  #drawn = [];
  /** What was last drawn, if nothing in it was moving. @type {Scene["board"] | null} */
  #settled = null;

  /**
   * @param {Scene} scene
   * @param {Map<number, Pose>} poses Of the cells that are moving, by their index on the board.
   * @param {boolean} isPinched If so, a stretched picture will do for now.
   * @returns {Sprites} Those that it was drawn with.
   */
  draw(scene, poses, isPinched) {
    const { board, camera } = scene;
    const sprites = this.#prepare(scene, isPinched);
    if (this.#settled !== board || poses.size > 0) this.#drawChanges(scene, sprites, poses);
    this.#settled = poses.size > 0 ? null : board;

    const [left, top] = this.#corner;
    const corner = camera.pointOf([left / sprites.side, top / sprites.side]);
    moveTo(this.element, corner, (camera.size * devicePixelRatio) / sprites.side);
    return sprites;
  }

  /** @type {(scene: Scene, isPinched: boolean) => Sprites} */
  #prepare(scene, isPinched) {
    const { lattice, camera, look } = scene;
    const side = Math.round(camera.size * devicePixelRatio);
    const style = [lattice.key, look.theme, look.dark, devicePixelRatio].join();
    const kept = style === this.#style ? this.#sprites : null;
    const coversSight = holds(this.region, lattice.regionOf(camera.sight, 0));
    if (kept && coversSight && (isPinched || kept.side === side)) return kept;

    this.#style = style;
    this.#sprites = kept?.side === side ? kept : new Sprites(lattice, side, look);
    this.#layOut(scene, side);
    return this.#sprites;
  }

  /** @type {(scene: Scene, side: number) => void} */
  #layOut({ lattice, camera }, side) {
    /** @param {Region} region */
    const isTooLarge = ({ columns, rows }) =>
      columns * rows > Math.min(MOST_PLACES, MOST_PIXELS / side ** 2);
    let spare = (REACH * Math.min(...camera.room)) / camera.size;
    while (spare > 0.5 && isTooLarge(lattice.regionOf(camera.sight, spare))) spare /= 2;
    this.region = lattice.regionOf(camera.sight, spare);

    const { column, row, columns, rows } = this.region;
    const [left, top] = lattice.turn([column, row * lattice.down]);
    const [width, height] = lattice.turn([columns + 0.5, (rows - 1) * lattice.down + lattice.tall]);
    this.#corner = [Math.floor(left * side), Math.floor(top * side)];
    const canvas = this.element;
    canvas.width = Math.ceil(width * side) + 1;
    canvas.height = Math.ceil(height * side) + 1;
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    this.#drawn = new Array(columns * rows).fill("");
    this.#settled = null;
  }

  /** @type {(scene: Scene, sprites: Sprites, poses: Map<number, Pose>) => void} */
  #drawChanges({ board }, sprites, poses) {
    const keys = board.faces.map(faceKey);
    const { column: left, row: top, columns, rows } = this.region;
    for (let row = top, at = 0; row < top + rows; row++) {
      for (let column = left; column < left + columns; column++, at++) {
        const index = faceIndex(board, column, row);
        const pose = poses.get(row * board.columns + column);
        const still = index < 0 ? "" : (keys[index] ?? "");
        const key = pose ? `${still} ${pose.veil} ${pose.growth} ${pose.sway}` : still;
        if (key === this.#drawn[at]) continue;

        const corner = this.#cornerOf([column, row], sprites);
        if (this.#drawn[at]) this.#rubOut(corner, sprites);
        const face = board.faces[index];
        if (face) this.#paste(corner, sprites, face, pose);
        this.#drawn[at] = key;
      }
    }
  }

  /** @type {(place: Point, sprites: Sprites) => Point} */
  #cornerOf(place, { lattice, side, width, height }) {
    const [[x, y], [left, top]] = [lattice.middle(place), this.#corner];
    return [Math.round(x * side - width / 2) - left, Math.round(y * side - height / 2) - top];
  }

  /** @type {(corner: Point, sprites: Sprites) => void} */
  #rubOut([x, y], sprites) {
    const pen = this.#pen;
    if (!sprites.lattice.hex) return pen.clearRect(x, y, sprites.width, sprites.height);
    pen.globalCompositeOperation = "destination-out";
    pen.drawImage(sprites.outline(), x, y);
    pen.globalCompositeOperation = "source-over";
  }

  /** @type {(corner: Point, sprites: Sprites, face: Face, pose: Pose | undefined) => void} */
  #paste([x, y], sprites, face, pose) {
    this.#pen.drawImage(sprites.ground(face, pose?.veil), x, y);
    const symbol = sprites.symbol(face);
    if (!symbol) return;
    const { growth = 0, sway = 0 } = pose ?? {};
    const [wider, taller] = [symbol.width * growth, symbol.height * growth];
    const [left, top] = [x + sway * sprites.side - wider / 2, y - taller / 2];
    this.#pen.drawImage(symbol, left, top, symbol.width + wider, symbol.height + taller);
  }
}
