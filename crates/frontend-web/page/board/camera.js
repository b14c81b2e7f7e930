// The camera says which part of a board is in sight, and how large it is drawn.
//
// The "room" is the area that the board may use. A "point" is measured in CSS pixels from the room's
// top left, and a "spot" is measured in cells from the board's top left.

import { clamp } from "./lattice.js";

/** @import { Point } from "../protocol.js" */
/** @import { Box } from "./lattice.js" */

export class Camera {
  /** The width of a cell, in CSS pixels. */
  size = 1;
  /** The width and height that the board may use, in CSS pixels. @type {Point} */
  room = [0, 0];
  /** The width and height of the board, in cells. @type {Point} */
  extent = [0, 0];
  /** The point at which the board's top left corner is drawn. @type {Point} */
  #corner = [0, 0];

  /**
   * Returns the point at which a spot is drawn. At rest, cells fall on whole pixels of the device and stay sharp.
   * @param {Point} spot
   * @returns {Point}
   */
  pointOf([x, y]) {
    const [left, top] = this.#corner;
    return [snap(left) + x * this.size, snap(top) + y * this.size];
  }

  /** @type {(point: Point) => Point} */
  spotAt([x, y]) {
    const [left, top] = this.pointOf([0, 0]);
    return [(x - left) / this.size, (y - top) / this.size];
  }

  /** @returns {Point} */
  get middle() {
    return [this.room[0] / 2, this.room[1] / 2];
  }

  /** The part of the board that is in sight, in cells. @returns {Box} */
  get sight() {
    const [left, top] = this.spotAt([0, 0]);
    const [right, bottom] = this.spotAt(this.room);
    return { left, top, right, bottom };
  }

  /** @param {0 | 1} axis */
  scrollsAlong(axis) {
    return this.extent[axis] * this.size > this.room[axis] + 0.5;
  }

  get scrolls() {
    return this.scrollsAlong(0) || this.scrollsAlong(1);
  }

  /**
   * Brings a spot as near to a point of the room as the board's edges allow.
   * @param {Point} spot
   * @param {Point} point
   */
  put(spot, point) {
    /** @param {0 | 1} axis */
    const along = (axis) => {
      const spare = this.room[axis] - this.extent[axis] * this.size;
      return spare >= 0 ? spare / 2 : clamp(point[axis] - spot[axis] * this.size, spare, 0);
    };
    this.#corner = [along(0), along(1)];
  }

  /** Takes a new room, with the same spot in its middle. @param {Point} room */
  resize(room) {
    const [left, top] = this.#corner;
    this.#corner = [left + (room[0] - this.room[0]) / 2, top + (room[1] - this.room[1]) / 2];
    this.room = room;
  }

  /**
   * @param {Point} by
   * @returns {boolean} Whether the board had anywhere to go.
   */
  pan([across, down]) {
    const [left, top] = this.#corner;
    this.put([0, 0], [left + across, top + down]);
    return this.#corner[0] !== left || this.#corner[1] !== top;
  }

  /**
   * @param {number} size
   * @param {Point} around The point that stays still.
   */
  zoom(size, around) {
    const [left, top] = this.#corner;
    const [x, y] = [(around[0] - left) / this.size, (around[1] - top) / this.size];
    this.size = size;
    this.put([x, y], around);
  }

  /** Returns whether all of a box is in sight, give or take a pixel. @param {Box} box */
  shows({ left, top, right, bottom }) {
    const [from, to] = [this.pointOf([left, top]), this.pointOf([right, bottom])];
    return Math.min(...from, this.room[0] - to[0], this.room[1] - to[1]) > -1;
  }

  /**
   * Pans as little as will show a box, with up to `spare` cells round it.
   * @param {Box} box
   * @param {number} spare
   */
  reveal(box, spare) {
    const [from, to] = [this.pointOf([box.left, box.top]), this.pointOf([box.right, box.bottom])];
    /** @param {0 | 1} axis */
    const along = (axis) => {
      const room = this.room[axis];
      const margin = clamp((room - to[axis] + from[axis]) / 2, 0, spare * this.size);
      return Math.max(margin - from[axis], Math.min(0, room - margin - to[axis]));
    };
    this.pan([along(0), along(1)]);
  }
}

/** Rounds a length to whole pixels of the device. @param {number} length */
const snap = (length) => Math.round(length * devicePixelRatio) / devicePixelRatio;
