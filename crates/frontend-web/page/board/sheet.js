// The sheet holds the cells in and near sight, on small canvases called patches. A change draws its
// whole canvas again, so a move costs one patch. Panning and pinching only move the sheet.

import { make, moveTo } from "./elements.js";
import { clamp } from "./lattice.js";
import { Patch } from "./patch.js";
import { holds } from "./places.js";
import { Sprites } from "./sprites.js";

/** @import { Board, Pose, Region } from "../protocol.js" */
/** @import { Scene } from "./board.js" */

/** A patch is about this many device pixels wide, unless that would be more than `MOST_PATCH_CELLS`. */
const PATCH_PIXELS = 280;
const MOST_PATCH_CELLS = 12;
/** Each patch adds to the cost of panning, so large cells get larger patches, up to this width. */
const WIDEST_PATCH = 420;
/** A pinch may shrink the sheet to this scale before the sheet is drawn afresh, with fewer pixels. */
const LEAST_STRETCH = 0.6;
/** The application sends at most this many places in a frame. */
const MOST_PLACES = 20_000;

export class Sheet {
  element = make("div", "board-sheet");
  /** The places that the sheet wants to show. @type {Region} */
  region = { column: 0, row: 0, columns: 0, rows: 0 };
  /** Some patches out of sight are still missing. Each call of `draw` adds one of them. */
  isUnfinished = false;
  /** The patches, by the index on the board of their first place. @type {Map<number, Patch>} */
  #patches = new Map();
  /** @type {Sprites | null} */
  #sprites = null;
  #style = "";
  /** The board that was last drawn, if nothing on it was moving. @type {Board | null} */
  #settled = null;

  /**
   * @param {Scene} scene
   * @param {Map<number, Pose>} poses The poses of the cells that are moving, by their index on the board.
   * @param {boolean} isPinched During a pinch, a stretched picture will do.
   * @returns {Sprites} The sprites that the sheet was drawn with.
   */
  draw(scene, poses, isPinched) {
    const { board, camera } = scene;
    const sprites = this.#spritesFor(scene, isPinched);
    const added = this.#cover(scene, sprites);
    const stale = this.#settled === board && poses.size === 0 ? added : [...this.#patches.values()];
    const keys = stale.length > 0 ? board.faces.map((face) => sprites.keyOf(face)) : [];
    for (const patch of stale) patch.draw(board, keys, poses);
    this.#settled = poses.size > 0 ? null : board;
    moveTo(this.element, camera.pointOf([0, 0]), (camera.size * devicePixelRatio) / sprites.side);
    return sprites;
  }

  /** The sprites and the patches have been emptied, so the next drawing starts with new ones. */
  forgetPictures() {
    this.#sprites = null;
  }

  /** @type {(scene: Scene, isPinched: boolean) => Sprites} */
  #spritesFor({ lattice, camera, look }, isPinched) {
    const side = Math.round(camera.size * devicePixelRatio);
    const style = [lattice.key, look.theme, look.dark, devicePixelRatio].join();
    const kept = style === this.#style ? this.#sprites : null;
    const isSharpEnough = kept && (isPinched ? side > kept.side * LEAST_STRETCH : side === kept.side);
    if (isSharpEnough) return kept;

    for (const patch of this.#patches.values()) patch.discard();
    this.#patches.clear();
    this.#style = style;
    this.#sprites = new Sprites(lattice, side, look);
    return this.#sprites;
  }

  /**
   * Drops the patches that are far from sight, adds missing ones, and returns those that were added.
   * @type {(scene: Scene, sprites: Sprites) => Patch[]}
   */
  #cover({ lattice, camera }, sprites) {
    const least = clamp(Math.floor(WIDEST_PATCH / sprites.side), 2, 4);
    const cells = clamp(Math.round(PATCH_PIXELS / sprites.side), least, MOST_PATCH_CELLS);
    /** @param {Region} region */
    const inWholePatches = ({ column, row, columns, rows }) => {
      const [left, top] = [column - (column % cells), row - (row % cells)];
      const right = Math.min(Math.ceil((column + columns) / cells) * cells, lattice.columns);
      const bottom = Math.min(Math.ceil((row + rows) / cells) * cells, lattice.rows);
      return { column: left, row: top, columns: right - left, rows: bottom - top };
    };
    /** @param {number} patches */
    const within = (patches) => inWholePatches(lattice.regionOf(camera.sight, patches * cells));
    const [sight, near, far] = [within(0), within(1), within(3)];
    this.region = near.columns * near.rows > MOST_PLACES ? sight : near;

    for (const [index, patch] of this.#patches) {
      if (holds(far, patch.region)) continue;
      patch.discard();
      this.#patches.delete(index);
    }

    /** @type {Region[]} */
    const missing = [];
    const { column: left, row: top, columns, rows } = this.region;
    for (let row = top; row < top + rows; row += cells) {
      for (let column = left; column < left + columns; column += cells) {
        if (this.#patches.has(row * lattice.columns + column)) continue;
        missing.push(inWholePatches({ column, row, columns: 1, rows: 1 }));
      }
    }
    const urgent = missing.filter((region) => holds(sight, region));
    const now = urgent.length > 0 ? urgent : missing.slice(0, 1);
    this.isUnfinished = now.length < missing.length;
    return now.map((region) => {
      const patch = new Patch(region, sprites);
      this.#patches.set(region.row * lattice.columns + region.column, patch);
      this.element.append(patch.element);
      return patch;
    });
  }
}
