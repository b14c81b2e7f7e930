// Sprites are the pictures of cells. Each is drawn once and then kept.

import * as art from "./art.js";
import { BLACK, FONT, WHITE, fill, mix, polygon, stroke } from "./art.js";
import { clamp } from "./lattice.js";
import { picture } from "./pictures.js";

/** @import { Face, Look, Point } from "../protocol.js" */
/** @import { Pen } from "./art.js" */
/** @import { Lattice } from "./lattice.js" */
/** @import { Picture } from "./pictures.js" */

/** A ripple's veil shrinks away in this many steps. */
export const VEIL_STEPS = 6;
/** A veil has this share of a covered cell's colour, which is little enough to read a number through. */
const VEIL_STRENGTH = 0.42;
const ROUNDING = 0.22;
const NUMBER_SIZE = 0.72;

/**
 * A sprite set holds the pictures of one look of a cell. `grounds` has one for each step of a veil.
 * @typedef {{ key: number, grounds: Picture[], symbol?: Picture | null }} SpriteSet
 */

export class Sprites {
  /** @type {Map<string, Picture>} */
  #kept = new Map();
  /** @type {Map<string, SpriteSet>} */
  #sets = new Map();
  /** This cache helps because each face of a frame is looked up hundreds of times. @type {WeakMap<Face, SpriteSet>} */
  #setsByFace = new WeakMap();

  /**
   * @param {Lattice} lattice
   * @param {number} side The width of a cell, in the device's pixels.
   * @param {Look} look
   */
  constructor(lattice, side, look) {
    this.lattice = lattice;
    this.side = side;
    this.look = look;
    this.width = Math.ceil(lattice.tile[0] * side);
    this.height = Math.ceil(lattice.tile[1] * side);
    // Finding a font takes a while, which is better spent now than on the first move.
    this.#keep("font", (pen) => write(pen, "12345678", side * NUMBER_SIZE, BLACK));
  }

  /** Two faces with the same key look alike. @param {Face} face */
  keyOf(face) {
    return this.#setOf(face).key;
  }

  /**
   * Returns the picture of a face's tile, with no symbol on it.
   * @param {Face} face
   * @param {number} [veil]
   */
  ground(face, veil = 0) {
    return (this.#setOf(face).grounds[veil] ??= this.#ground(face, veil));
  }

  /**
   * Returns the picture of a face's symbol, or `null` if the tile is bare.
   * @param {Face} face
   */
  symbol(face) {
    return (this.#setOf(face).symbol ??= this.#symbol(face));
  }

  /** @param {Face} face */
  #setOf(face) {
    let sprites = this.#setsByFace.get(face);
    if (sprites) return sprites;
    const { symbol, value, ink, paper, raised, cursor, echo, underlined } = face;
    const name = `${symbol}${value}${ink}${paper}${raised}${cursor}${echo}${underlined}`;
    sprites = this.#sets.get(name) ?? { key: this.#sets.size, grounds: [] };
    this.#sets.set(name, sprites);
    this.#setsByFace.set(face, sprites);
    return sprites;
  }

  /** @type {(face: Face, veil: number) => Picture} */
  #ground(face, veil) {
    return this.#keep(`${face.paper}${face.raised}${face.echo}${face.cursor}${veil}`, (pen) => {
      if (face.echo) return fill(pen, polygon(this.#corners(this.side / 7), 0.3), face.paper);
      if (this.look.theme === "classic") this.#bevelled(pen, face);
      else this.#rounded(pen, face);
      if (veil > 0) this.#veil(pen, face, 1 - veil / VEIL_STEPS);
      if (face.cursor) this.#ring(pen, face);
    });
  }

  /** @param {Face} face */
  #symbol(face) {
    const { symbol, value, ink, paper, echo, underlined } = face;
    const isBare = symbol === "nothing" || symbol === "covered" || symbol === "empty";
    if (isBare && !underlined) return null;
    const key = `${symbol}${value}${ink}${echo}${underlined}${symbol === "wrongFlag" ? paper : ""}`;
    return this.#keep(key, (pen) => {
      const side = this.side * (echo ? 0.72 : 1);
      if (underlined) {
        pen.fillStyle = ink;
        pen.fillRect(side * -0.22, side * 0.33, side * 0.44, side * 0.06);
      }
      if (isBare) return;
      if (symbol === "number") write(pen, String(value), side * NUMBER_SIZE, ink);
      else if (symbol === "percent") write(pen, String(value), side * 0.48, ink);
      else if (symbol === "letter") write(pen, String.fromCharCode(value), side * 0.62, ink);
      else if (symbol === "question") write(pen, "?", side * 0.68, ink);
      else art.inSquare(pen, [0, 0], side * 0.62, () => this.#picture(pen, face));
    });
  }

  /**
   * @param {string} key
   * @param {(pen: Pen) => void} draw This draws with the middle of the tile as its origin.
   */
  #keep(key, draw) {
    let sprite = this.#kept.get(key);
    if (!sprite) {
      sprite = picture(this.width, this.height, (pen) => {
        pen.translate(this.width / 2, this.height / 2);
        draw(pen);
      });
      this.#kept.set(key, sprite);
    }
    return sprite;
  }

  /** @type {(inset: number) => Point[]} */
  #corners(inset) {
    return this.lattice.corners(inset / this.side).map(([x, y]) => [x * this.side, y * this.side]);
  }

  get #gap() {
    return Math.max(Math.round(this.side / 32), 0.5);
  }

  /** @type {(pen: Pen, face: Face) => void} */
  #rounded(pen, { paper, raised }) {
    const corners = this.#corners(this.#gap);
    fill(pen, polygon(corners, ROUNDING), raised ? mix(paper, BLACK, 0.17) : paper);
    if (!raised) return;
    const lip = Math.round(this.side / 16);
    fill(pen, polygon(corners.map(([x, y]) => [x, y > 0 ? y - lip : y]), ROUNDING), paper);
  }

  /**
   * Draws a tile that is lit from the top left, as in the classic game.
   * @type {(pen: Pen, face: Face) => void}
   */
  #bevelled(pen, { paper, raised }) {
    const outer = this.#corners(0);
    fill(pen, polygon(outer), mix(paper, BLACK, raised ? 0.4 : 0.2));
    if (raised) fill(pen, polygon(outer.slice(0, outer.length / 2 + 1)), mix(paper, WHITE, 0.6));
    const inset = raised ? Math.round(this.side / 10) : Math.max(0.5, Math.round(this.side / 64));
    fill(pen, polygon(this.#corners(inset)), paper);
  }

  /** @type {(pen: Pen, face: Face, gone: number) => void} */
  #veil(pen, { paper }, gone) {
    const corners = this.#corners(this.#gap + gone * this.side * 0.42);
    const colour = mix(paper, this.look.colours.covered, VEIL_STRENGTH);
    fill(pen, polygon(corners, ROUNDING + 0.28 * gone), colour);
  }

  /**
   * Draws the cursor's ring. A pale line inside the ring sets it off from a tile of any colour.
   * @type {(pen: Pen, face: Face) => void}
   */
  #ring(pen, { cursor, raised }) {
    const { theme, colours } = this.look;
    const isKeys = cursor === "keys";
    // The contrast theme gives its accent to the keyboard's cursor, and other themes to the pointer's.
    const hasAccent = theme === "contrast" ? isKeys : !isKeys;
    const colour = hasAccent ? colours.accent : colours.text;
    // An open cell's number needs the room that a bold ring would take.
    const pointerParts = raised ? 9 : 14;
    const parts = isKeys ? 12 : pointerParts;
    const width = clamp(Math.round(this.side / parts), 1, this.side / 4);
    const rounding = theme === "classic" ? 0.04 : ROUNDING;
    stroke(pen, polygon(this.#corners(width), rounding), width, colours.background);
    stroke(pen, polygon(this.#corners(width / 2), rounding), width, colour);
  }

  /** @type {(pen: Pen, face: Face) => void} */
  #picture(pen, { symbol, ink, paper, echo }) {
    const isClassic = this.look.theme === "classic";
    if (symbol === "safe") {
      art.tick(pen, ink);
    } else if (symbol === "flag") {
      art.flag(pen, ink, isClassic && !echo ? BLACK : ink);
    } else if (symbol === "wrongFlag") {
      art.flag(pen, mix(ink, paper, 0.55), mix(ink, paper, 0.55));
      art.cross(pen, ink);
    } else if (isClassic) {
      art.mine(pen, ink);
    } else if (symbol === "exploded") {
      art.brokenHeart(pen, 0.055, ink);
    } else {
      art.heart(pen, ink);
    }
  }
}

/**
 * Writes text centred by its ink, because system fonts differ in where a digit sits on its line.
 * @type {(pen: Pen, text: string, size: number, colour: string) => void}
 */
function write(pen, text, size, colour) {
  pen.font = `700 ${Math.max(1, Math.round(size))}px ${FONT}`;
  pen.textAlign = "center";
  pen.fillStyle = colour;
  pen.fillText(text, 0, Math.round(pen.measureText(text).actualBoundingBoxAscent / 2));
}
