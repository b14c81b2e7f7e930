// The geometry of squares and hexagons. A spot is measured in cells' widths from the top left of
// the board as it is shown, and a place is a column and a row as the application counts them.

/** @import { Board, CellBox, Point, Region } from "../protocol.js" */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

const HEX_ROW = Math.sqrt(3) / 2;
/** An `at` message divides each side of a cell into this many parts. */
const PARTS = 16;

export class Lattice {
  /**
   * @param {Board} board
   * @param {boolean} turned Columns are shown as rows, and the first cell stays at the top left.
   */
  constructor({ columns, rows, margin, hex }, turned) {
    this.columns = columns;
    this.rows = rows;
    this.margin = margin;
    this.hex = hex;
    this.turned = turned;
    /** Two boards with the same shape are alike, but for which way round they are shown. */
    this.shape = [columns, rows, margin, hex].join();
    /** Two lattices with the same key are alike. */
    this.key = [this.shape, turned].join();
    /** The distance from one row to the next, in cells' widths. */
    this.down = hex ? HEX_ROW : 1;
    /** The height of a cell, which for a hexagon reaches into the next row. */
    this.tall = hex ? (HEX_ROW * 4) / 3 : 1;
    /** The width and height of a tile. */
    this.tile = this.turn([1, this.tall]);
    const overhang = Math.max(this.shift(0), rows > 1 ? this.shift(1) : 0);
    /** The width and height of the whole board. */
    this.extent = this.turn([columns + overhang, (rows - 1) * this.down + this.tall]);
  }

  /**
   * Swaps the axes if the board is turned. Turning twice gives the same point back.
   * @param {Point} point
   * @returns {Point}
   */
  turn([x, y]) {
    return this.turned ? [y, x] : [x, y];
  }

  /** Returns how far a row is shifted to the right. @param {number} row */
  shift(row) {
    return this.hex && (row + this.margin) % 2 !== 0 ? 0.5 : 0;
  }

  /** Returns the spot in the middle of a place. @param {Point} place */
  middle([column, row]) {
    return this.turn([column + this.shift(row) + 0.5, row * this.down + this.tall / 2]);
  }

  /**
   * Returns the place whose middle is nearest to a spot. That place may be off the board.
   * @param {Point} spot
   * @returns {Point}
   */
  placeAt(spot) {
    const [x, y] = this.turn(spot);
    const above = Math.floor((y - this.tall / 2) / this.down);
    /** @type {(row: number) => Point} */
    const inRow = (row) => [Math.floor(x - this.shift(row)), row];
    /** @type {(place: Point) => number} */
    const away = (place) => distance(this.middle(place), spot);
    const [upper, lower] = [inRow(above), inRow(above + 1)];
    return away(upper) < away(lower) ? upper : lower;
  }

  /**
   * Returns the spot at which a point of a trail is shown.
   * @param {Point} point The point is measured in cells, without the margin or a row's shift.
   */
  spotOf([column, row]) {
    const [x, y] = [column + this.margin, row + this.margin];
    return this.turn([x + this.shift(Math.floor(y)), y * this.down + (this.tall - this.down) / 2]);
  }

  /**
   * Returns the x and y of an `at` message for a spot. They lie in the cell that a click would hit, or
   * else off the board.
   * @param {Point} spot
   * @param {Point | null} place The cell there, if there is one.
   * @returns {Point}
   */
  partsAt(spot, place) {
    const [columns, rows] = [this.columns - 2 * this.margin, this.rows - 2 * this.margin];
    const [x, y] = this.turn(spot);
    const down = (y - (this.tall - this.down) / 2) / this.down;
    if (place) {
      /** @type {(at: number, whole: number, side: number) => number} */
      const within = (at, whole, side) =>
        ((whole - this.margin + side) % side) * PARTS +
        clamp(Math.floor((at - whole) * PARTS), 0, PARTS - 1);
      return [within(x - this.shift(place[1]), place[0], columns), within(down, place[1], rows)];
    }
    const [column, row] = [x - this.margin, down - this.margin];
    const isOverHole = column >= 0 && column < columns && row >= 0 && row < rows;
    const beside = column < columns / 2 ? -1 : columns * PARTS;
    return [isOverHole ? beside : Math.floor(column * PARTS), Math.floor(row * PARTS)];
  }

  /**
   * Returns the places that reach into a box, or come within `spare` cells of it.
   * @param {Box} box
   * @param {number} spare
   * @returns {Region}
   */
  regionOf(box, spare) {
    const [left, top] = this.turn([box.left - spare, box.top - spare]);
    const [right, bottom] = this.turn([box.right + spare, box.bottom + spare]);
    const column = clamp(Math.floor(left - 0.5), 0, this.columns - 1);
    const row = clamp(Math.floor(top / this.down - 0.5), 0, this.rows - 1);
    return {
      column,
      row,
      columns: clamp(Math.ceil(right), column + 1, this.columns) - column,
      rows: clamp(Math.ceil(bottom / this.down), row + 1, this.rows) - row,
    };
  }

  /**
   * Returns where some cells are shown.
   * @param {CellBox} cells
   * @returns {Box}
   */
  boxOf(cells) {
    const [left, top] = this.turn([cells.left, cells.firstRow * this.down]);
    const [right, bottom] = this.turn([cells.right, cells.lastRow * this.down + this.tall]);
    return { left, top, right, bottom };
  }

  /**
   * Returns where the tile of one place is shown.
   * @param {Point} place
   */
  boxOfTile([column, row]) {
    const left = column + this.shift(row);
    return this.boxOf({ left, right: left + 1, firstRow: row, lastRow: row });
  }

  /**
   * Returns the corners of a tile about its middle, clockwise, with those on its lit side first.
   * @param {number} inset How far the corners are drawn in from the tile's neighbours.
   * @returns {Point[]}
   */
  corners(inset) {
    const side = 0.5 - inset;
    const tip = side * this.tall;
    if (!this.hex) return [[-side, side], [-side, -side], [side, -side], [side, side]];
    const half = tip / 2;
    return this.turned
      ? [[-half, side], [-tip, 0], [-half, -side], [half, -side], [tip, 0], [half, side]]
      : [[-side, half], [-side, -half], [0, -tip], [side, -half], [side, half], [0, tip]];
  }
}

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
