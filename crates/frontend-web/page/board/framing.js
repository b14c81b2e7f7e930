// The framing sets the camera as the board, its room and the player's zoom change.

import { BAR_THICKNESS } from "./bars.js";
import { Camera } from "./camera.js";
import { LEAST_ONE_WAY, SIZES, SMALLEST, allowedSize, fittedSize, isForFingers, sharpSize, sizeToShowAll } from "./fitting.js";
import { rulerRoom } from "./rulers.js";

/** @import { Point } from "../protocol.js" */
/** @import { Scene } from "./board.js" */
/** @import { Box, Lattice } from "./lattice.js" */

const ZOOM_STEP = 1.25;

export class Framing {
  camera = new Camera();
  /** Fingers are changing the size just now. */
  isPinched = false;
  /** The point of the pane at which the camera's room starts. @type {Point} */
  inset = [0, 0];
  /** The size at which the board fits its room. */
  fitted = 1;
  /** The size that the player has zoomed to, until the setting changes. @type {number | null} */
  #zoomed = null;
  /** The setting `cell_size`, as the last frame gave it. @type {number | null} */
  #setting = null;
  /** The sizes that were sent as the setting, and have not come back yet. @type {number[]} */
  #sent = [];
  /** The scene that the camera was last set for. @type {Scene | null} */
  #shown = null;
  /**
   * The zoom with which each shape of board was left, and the spot that was in the middle, unturned.
   * @type {Map<string, { zoomed: number | null, middle: Point }>}
   */
  #left = new Map();
  /** The board is smaller than the player has it, so that all the marks are in sight. */
  #isShrunk = false;
  /** The id of the marks over which the player has zoomed, and so taken charge of the size. @type {number | undefined} */
  #overruled;
  #paneWidth = 0;
  #interactive;

  /** @param {boolean} interactive */
  constructor(interactive) {
    this.#interactive = interactive;
  }

  /**
   * Sets the camera for a scene. What the scene newly points at is brought into sight once, so that the
   * player can pan away. What was in sight stays in sight as the room changes.
   * @param {Scene} scene
   * @param {Point} box The size of the pane.
   * @param {Point | null} touched A cell that is under a finger, and so had better stay there.
   */
  update(scene, box, touched) {
    const { camera } = this;
    const { board: { follow, hintFrame }, lattice } = scene;
    const before = this.#shown?.lattice.shape === lattice.shape ? this.#shown : null;
    const wasSeen = this.#seenOf(before);
    const pivot = before && this.#pivotOf(before, touched);

    const middle = this.#changeLattice(lattice);
    const usual = this.#fit(scene, box, middle !== null);
    const { size, cells } = this.#choose(scene, usual);
    camera.zoom(this.isPinched ? size : sharpSize(size), pivot ?? camera.middle);
    if (middle) camera.put(middle, camera.middle);
    // A board that grows back stays at its pivot, whatever that pushes out of sight.
    const hasGrown = this.#isShrunk && size >= usual;
    this.#isShrunk = size < usual;
    this.#shown = scene;

    const hasCursorMoved = !!follow && String(follow) !== String(before?.board.follow);
    if (follow && String(follow) !== String(touched)) {
      const tile = lattice.boxOfTile(follow);
      const hasSlipped = wasSeen.follow && !hasGrown && !camera.shows(tile);
      if (hasCursorMoved || hasSlipped) camera.reveal(tile, 2);
    }
    if (!cells || camera.shows(cells)) return;
    const areMarksNew = hintFrame?.id !== before?.board.hintFrame?.id;
    if (areMarksNew || (wasSeen.marks && !hasGrown && !hasCursorMoved)) camera.reveal(cells, 1);
  }

  /**
   * Returns whether a scene's cursor is in sight, and whether its marks are.
   * @param {Scene | null} scene
   */
  #seenOf(scene) {
    if (!scene) return { follow: false, marks: false };
    const { board: { follow, hintFrame }, lattice } = scene;
    return {
      follow: !!follow && this.camera.shows(lattice.boxOfTile(follow)),
      marks: !!hintFrame && this.camera.shows(lattice.boxOf(hintFrame.whole)),
    };
  }

  /**
   * Returns the point about which a shrunken board grows back: the cell that was touched, or else the
   * one that the marks were about.
   * @param {Scene} before
   * @param {Point | null} touched
   */
  #pivotOf({ board: { hintFrame }, lattice }, touched) {
    if (!this.#isShrunk || !hintFrame) return null;
    const { left, top, right, bottom } = touched ? lattice.boxOfTile(touched) : lattice.boxOf(hintFrame.subject);
    return this.camera.pointOf([(left + right) / 2, (top + bottom) / 2]);
  }

  /**
   * Notes the player's zoom and place. If the board is another, or has turned, takes back those that it
   * was left with.
   * @param {Lattice} lattice
   * @returns {Point | null} The spot to put in the middle, unless the lattice is as it was.
   */
  #changeLattice(lattice) {
    const old = this.#shown?.lattice;
    if (lattice.key === old?.key) return null;
    if (old) this.#left.set(old.shape, { zoomed: this.#zoomed, middle: old.turn(this.camera.spotAt(this.camera.middle)) });
    const left = this.#left.get(lattice.shape);
    this.#zoomed = left?.zoomed ?? null;
    return left ? lattice.turn(left.middle) : [lattice.extent[0] / 2, lattice.extent[1] / 2];
  }

  /**
   * Gives the camera its room. Returns the player's size of cell.
   * @param {Scene} scene
   * @param {Point} box
   * @param {boolean} isNew
   */
  #fit({ board, lattice: { extent }, look }, box, isNew) {
    const { camera } = this;
    this.#takeSetting(this.#interactive ? look.cellSize : null);
    this.inset = look.rulers ? rulerRoom(board) : [0, 0];
    const sizes = SIZES[isForFingers() ? "finger" : "mouse"];
    /** @param {Point} room */
    const sizeIn = (room) => {
      this.fitted = fittedSize(extent, room, this.#interactive ? sizes : SIZES.exhibit);
      const wish = this.#zoomed ?? this.#setting;
      return wish === null ? this.fitted : allowedSize(wish, extent, room);
    };
    /** @type {Point} */
    const room = [box[0] - this.inset[0], box[1] - this.inset[1]];
    const sizeWithoutBars = sizeIn(room);
    camera.extent = extent;
    // The room stays as it is under the fingers, so that the board does not jump.
    if (!this.isPinched || isNew) {
      const isWide = extent[0] * sizeWithoutBars > room[0] + 0.5;
      const isTall = extent[1] * sizeWithoutBars > room[1] + 0.5;
      /** @type {Point} */
      const clear = [room[0] - (isTall ? BAR_THICKNESS : 0), room[1] - (isWide ? BAR_THICKNESS : 0)];
      // Only a pane of another width moves the board. A scroll bar or a result must leave it still.
      if (box[0] === this.#paneWidth) camera.room = clear;
      else camera.resize(clear);
      this.#paneWidth = box[0];
    }
    return sizeIn(camera.room);
  }

  /**
   * Chooses a size of cell and the cells to scroll to, by the rule of `HintFrame::choose`.
   * @param {Scene} scene
   * @param {number} usual
   * @returns {{ size: number, cells: Box | null }}
   */
  #choose({ board: { hintFrame }, lattice }, usual) {
    if (!hintFrame) return { size: usual, cells: null };
    const whole = lattice.boxOf(hintFrame.whole);
    const { extent, room } = this.camera;
    const size = Math.min(usual, sizeToShowAll([whole.right - whole.left, whole.bottom - whole.top], room));
    const least = hintFrame.id === this.#overruled ? usual : Math.min(usual, allowedSize(SMALLEST, extent, room));
    return size >= least ? { size, cells: whole } : { size: usual, cells: lattice.boxOf(hintFrame.subject) };
  }

  /**
   * Gives the player's size back if the marks have made the cells too small to tap.
   * @returns {boolean} Whether it did. The tap that asked must then play nothing.
   */
  growForTap() {
    if (!this.#isShrunk || this.camera.size >= LEAST_ONE_WAY) return false;
    this.#overrule();
    return true;
  }

  #overrule() {
    this.#overruled = this.#shown?.board.hintFrame?.id;
  }

  forgetZoom() {
    this.#zoomed = null;
    this.#left.clear();
  }

  /** @type {(growth: number, around: Point) => void} */
  pinch(growth, around) {
    const { size, extent, room } = this.camera;
    const least = Math.min(this.fitted, sizeToShowAll(extent, room), size);
    this.isPinched = true;
    this.#overrule();
    this.#zoomed = allowedSize(Math.max(size * growth, least), extent, room);
    this.camera.zoom(this.#zoomed, around);
  }

  endPinch() {
    this.isPinched = false;
    // A board that is pinched back to about its fit goes on fitting as its room changes.
    const isFitted = Math.abs(this.camera.size / this.fitted - 1) < 0.04;
    if (isFitted && this.#setting === null) this.#zoomed = null;
  }

  /**
   * @param {number} steps
   * @param {Point} around
   * @returns {number | null} The size to be remembered, if that has changed.
   */
  zoom(steps, around) {
    const { size, extent, room } = this.camera;
    this.#overrule();
    this.#zoomed = allowedSize((this.#isShrunk ? size : (this.#zoomed ?? size)) * ZOOM_STEP ** steps, extent, room);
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
    if (echo < 0) this.forgetZoom();
  }
}
