// The framing sets the camera as the board, its room and the player's zoom change.

import { BAR_THICKNESS } from "./bars.js";
import { Camera } from "./camera.js";
import { SIZES, allowedSize, fittedSize, isForFingers, sharpSize, sizeToShowAll } from "./fitting.js";
import { rulerRoom } from "./rulers.js";

/** @import { Point } from "../protocol.js" */
/** @import { Scene } from "./board.js" */

const ZOOM_STEP = 1.25;
/** An explanation's letters cannot be read on smaller cells. */
const LEAST_EXPLAINED = 10;

export class Framing {
  camera = new Camera();
  /** Fingers are changing the size just now. */
  isPinched = false;
  /** The point of the pane at which the camera's room starts. @type {Point} */
  inset = [0, 0];
  /** The size that the player has zoomed to, until the setting or the board changes. @type {number | null} */
  #zoomed = null;
  /** The setting `cell_size`, as the last frame gave it. @type {number | null} */
  #setting = null;
  /** The sizes that were sent as the setting, and have not come back yet. @type {number[]} */
  #sent = [];
  /** The size at which the board fits its room. */
  #fitted = 1;
  #latticeKey = "";
  /** The cell and the marks that were last brought into sight, as keys to compare. */
  #followed = "";
  #marked = "";
  /** The marks over which the player has zoomed, and so taken charge of the size. */
  #overruled = "";
  #interactive;

  /** @param {boolean} interactive */
  constructor(interactive) {
    this.#interactive = interactive;
  }

  /**
   * @param {Scene} scene
   * @param {Point} box The size of the pane.
   */
  fit({ board, lattice, look }, box) {
    const { camera } = this;
    const isNew = lattice.key !== this.#latticeKey;
    this.#latticeKey = lattice.key;
    this.#takeSetting(this.#interactive ? look.cellSize : null);
    if (isNew) {
      this.forgetZoom();
      this.forgetMarks();
    }

    this.inset = look.rulers ? rulerRoom(board) : [0, 0];
    const { extent } = lattice;
    const sizes = SIZES[isForFingers() ? "finger" : "mouse"];
    /** @param {Point} room */
    const sizeIn = (room) => {
      this.#fitted = fittedSize(extent, room, this.#interactive ? sizes : SIZES.exhibit);
      const wish = this.#zoomed ?? this.#setting;
      return wish === null ? this.#fitted : allowedSize(wish, extent, room);
    };
    /** @type {Point} */
    const room = [box[0] - this.inset[0], box[1] - this.inset[1]];
    const sizeWithoutBars = sizeIn(room);
    // The room stays as it is under the fingers, so that the board does not jump.
    if (!this.isPinched || isNew) {
      const isWide = extent[0] * sizeWithoutBars > room[0] + 0.5;
      const isTall = extent[1] * sizeWithoutBars > room[1] + 0.5;
      camera.room = [room[0] - (isTall ? BAR_THICKNESS : 0), room[1] - (isWide ? BAR_THICKNESS : 0)];
    }
    camera.extent = extent;
    const size = Math.min(sizeIn(camera.room), this.#sizeToExplain(board, lattice));
    camera.zoom(this.isPinched ? size : sharpSize(size), camera.middle);
    if (isNew) camera.put([extent[0] / 2, extent[1] / 2], camera.middle);
  }

  /**
   * Returns the largest size of cell that keeps all of an explanation in sight, or `Infinity` for no limit.
   * @param {Scene["board"]} board
   * @param {Scene["lattice"]} lattice
   */
  #sizeToExplain({ explaining, marked, hintFrame }, lattice) {
    if (!explaining || !hintFrame || marked.join(" ") === this.#overruled) return Infinity;
    const { left, top, right, bottom } = lattice.boxOf(hintFrame.whole);
    const size = Math.floor(sizeToShowAll([right - left, bottom - top], this.camera.room));
    return size >= LEAST_EXPLAINED ? size : Infinity;
  }

  /**
   * Brings into sight what a frame newly points at. This happens once, so that the player can pan away.
   * @param {Scene} scene
   * @param {Point | null} touched A cell that is under a finger, and so had better stay there.
   */
  follow({ board: { follow, marked, hintFrame }, lattice }, touched) {
    const { camera } = this;
    const followed = String(follow);
    const marks = marked.join(" ");
    if (follow && followed !== this.#followed && followed !== String(touched)) {
      camera.reveal(lattice.boxOfTile(follow), 2);
    }
    if (hintFrame && marks !== this.#marked) {
      const whole = lattice.boxOf(hintFrame.whole);
      camera.reveal(camera.canShow(whole) ? whole : lattice.boxOf(hintFrame.subject), 1);
    }
    this.#followed = followed;
    this.#marked = marks;
  }

  /** Makes the next board start afresh, even if it has the shape of the last. */
  forgetBoard() {
    this.#latticeKey = "";
  }

  /** Makes `follow` bring the marks and the last move into sight again, as after the room has changed. */
  forgetMarks() {
    this.#marked = "";
    this.#followed = "";
  }

  forgetZoom() {
    this.#zoomed = null;
  }

  /** @type {(growth: number, around: Point) => void} */
  pinch(growth, around) {
    const { size, extent, room } = this.camera;
    const least = Math.min(this.#fitted, sizeToShowAll(extent, room), size);
    this.isPinched = true;
    this.#overruled = this.#marked;
    this.#zoomed = allowedSize(Math.max(size * growth, least), extent, room);
    this.camera.zoom(this.#zoomed, around);
  }

  endPinch() {
    this.isPinched = false;
    // A board that is pinched back to about its fit goes on fitting as its room changes.
    const isFitted = Math.abs(this.camera.size / this.#fitted - 1) < 0.04;
    if (isFitted && this.#setting === null) this.#zoomed = null;
  }

  /**
   * @param {number} steps
   * @param {Point} around
   * @returns {number | null} The size to be remembered, if that has changed.
   */
  zoom(steps, around) {
    const { size, extent, room } = this.camera;
    this.#overruled = this.#marked;
    this.#zoomed = allowedSize((this.#zoomed ?? size) * ZOOM_STEP ** steps, extent, room);
    this.camera.zoom(sharpSize(this.#zoomed), around);
    const whole = Math.round(this.#zoomed);
    if (whole === (this.#sent.at(-1) ?? this.#setting)) return null;
    this.#sent.push(whole);
    return whole;
  }

  /**
   * Takes the setting from a frame. A setting that only echoes an earlier zoom must not undo a later one.
   * @param {number | null} setting
   */
  #takeSetting(setting) {
    if (setting === this.#setting) return;
    this.#setting = setting;
    const echo = setting === null ? -1 : this.#sent.indexOf(setting);
    this.#sent = echo < 0 ? [] : this.#sent.slice(echo + 1);
    if (echo < 0) this.#zoomed = null;
  }
}
