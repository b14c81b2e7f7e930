// The signs of a hold, both clear of the finger: a ring that closes in on it while the hold is on
// its way, and then a bubble with a picture of the cell that it landed on.

import { freshPen, hide, make, moveTo, setStyle } from "./elements.js";
import { clamp } from "./lattice.js";
import { faceAt } from "./places.js";

/** @import { Point } from "../protocol.js" */
/** @import { Scene } from "./board.js" */
/** @import { Sprites } from "./sprites.js" */

/** In CSS pixels. */
const PICTURE = 40;
const CLEARANCE = 72;
const LINGER_MS = 350;
/** The ring waits for this share of a hold, so that a tap neither flashes it nor pays for it. */
const UNSEEN = 0.35;

export class HoldSigns {
  element = make("div", "board-hold");
  #ring = make("div", "board-hold-ring");
  #bubble = make("canvas", "board-hold-bubble");
  /** @type {Point | null} */
  #place = null;
  #timer = 0;
  #ringTimer = 0;

  constructor() {
    this.element.append(this.#ring, this.#bubble);
    this.#ring.hidden = this.#bubble.hidden = true;
  }

  /** @type {(point: Point | null, holdMs: number) => void} */
  wait(point, holdMs) {
    clearTimeout(this.#ringTimer);
    hide(this.#ring, true);
    if (!point) return;
    this.#ringTimer = window.setTimeout(() => {
      setStyle(this.#ring, "--closing", `${holdMs * (1 - UNSEEN)}ms`);
      moveTo(this.#ring, point);
      hide(this.#ring, false);
    }, holdMs * UNSEEN);
  }

  /** @type {(place: Point, point: Point, room: Point) => void} */
  land(place, [x, y], [width]) {
    clearTimeout(this.#timer);
    this.#place = place;
    const above = y - CLEARANCE;
    const beside = x + (x < width / 2 ? CLEARANCE : -CLEARANCE);
    const edge = PICTURE * 0.7;
    const left = clamp(above < edge ? beside : x, edge, width - edge);
    moveTo(this.#bubble, [left, Math.max(above, edge)]);
  }

  leave() {
    if (!this.#place) return;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.#place = null;
      this.#bubble.hidden = true;
    }, LINGER_MS);
  }

  /** @type {(scene: Scene, sprites: Sprites) => void} */
  draw({ board }, sprites) {
    const face = this.#place && faceAt(board, this.#place);
    hide(this.#bubble, !face);
    if (!face) return;
    const pen = freshPen(this.#bubble, [PICTURE, PICTURE]);
    const scale = PICTURE / Math.max(sprites.width, sprites.height);
    const [width, height] = [sprites.width * scale, sprites.height * scale];
    for (const sprite of [sprites.ground(face), sprites.symbol(face)]) {
      if (sprite) pen.drawImage(sprite, (PICTURE - width) / 2, (PICTURE - height) / 2, width, height);
    }
  }
}
