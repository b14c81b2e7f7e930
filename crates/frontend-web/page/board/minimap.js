// The whole board in small. A phone has no room to spare for it, so it lies over a corner while
// the board is being moved, and fades soon after. A press or a drag on it takes the view there.

import { freshPen, make, moveTo, setStyle } from "./elements.js";
import { isForFingers } from "./fitting.js";
import { clamp } from "./lattice.js";
import { faceAt } from "./places.js";
import { sharesOf, steerBy } from "./steering.js";

/** @import { Point } from "../protocol.js" */
/** @import { Scene } from "./board.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Touchscreen } from "./touchscreen.js" */

/** In CSS pixels. */
const LONGEST_SIDE = { finger: 96, mouse: 160 };
const SHORTEST_SIDE = 12;
/** Each dot overlaps the next a little, so that no seam shows between them. */
const DOT_SIDE = 1.2;
/** The minimap stays for long enough to be reached. */
const LINGER_MS = { finger: 1200, mouse: 2000 };

const pointer = () => (isForFingers() ? "finger" : "mouse");

export class Minimap {
  element = make("div", "board-minimap");
  #map = make("canvas", "board-map");
  #frame = make("div", "board-map-frame");
  #isAwake = false;
  #wokenAt = 0;
  /** @type {Scene | null} */
  #drawn = null;

  /**
   * @param {Camera} camera
   * @param {Touchscreen} touchscreen
   * @param {() => void} moved
   */
  constructor(camera, touchscreen, moved) {
    this.element.append(this.#map, this.#frame);
    steerBy(this.element, touchscreen, (point) => {
      const [across, down] = sharesOf(this.#map, point);
      camera.put([across * camera.extent[0], down * camera.extent[1]], camera.middle);
      moved();
    });
  }

  /** The canvas has been emptied. */
  forgetPicture() {
    this.#drawn = null;
  }

  wake() {
    this.#wokenAt = performance.now();
    if (this.#isAwake) return;
    this.#isAwake = true;
    this.#sleepWhenLeft();
  }

  #sleepWhenLeft() {
    if (pointer() === "mouse" && this.element.matches(":hover")) this.#wokenAt = performance.now();
    const left = this.#wokenAt + LINGER_MS[pointer()] - performance.now();
    this.#isAwake = left > 0;
    if (this.#isAwake) setTimeout(() => this.#sleepWhenLeft(), left);
    else this.element.classList.remove("board-awake");
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { extent, sight, scrolls } = scene.camera;
    if (!this.element.classList.toggle("board-awake", this.#isAwake && scrolls)) return;
    /** @param {number} side */
    const shrunk = (side) => Math.max(SHORTEST_SIDE, (side * LONGEST_SIDE[pointer()]) / Math.max(...extent));
    const [width, height] = [Math.round(shrunk(extent[0])), Math.round(shrunk(extent[1]))];
    if (scene !== this.#drawn) this.#drawCells(scene, [width, height]);
    this.#drawn = scene;

    /** @type {(from: number, to: number, whole: number, side: number) => Point} */
    const span = (from, to, whole, side) => {
      const length = Math.round(clamp(((to - from) / whole) * side, 8, side));
      return [clamp((from / whole) * side, 0, side - length), length];
    };
    const [left, across] = span(sight.left, sight.right, extent[0], width);
    const [top, down] = span(sight.top, sight.bottom, extent[1], height);
    setStyle(this.#frame, "width", `${across}px`);
    setStyle(this.#frame, "height", `${down}px`);
    moveTo(this.#frame, [left, top]);
  }

  /** @type {(scene: Scene, size: Point) => void} */
  #drawCells({ board, lattice, look }, size) {
    const pen = freshPen(this.#map, size);
    const [columns, rows] = [board.minimap[0].length, board.minimap.length];
    const [across, down] = lattice.turn([columns, rows]);
    pen.scale(size[0] / across, size[1] / down);
    /** @type {(dot: Point, colour: string) => void} */
    const drawDot = (dot, colour) => {
      pen.fillStyle = colour;
      pen.fillRect(...lattice.turn(dot), DOT_SIDE, DOT_SIDE);
    };

    const { edge, covered, open, flagged, mine } = look.colours;
    /** @type {Record<string, string>} */
    const colours = { "-": edge, "#": covered, ".": open, F: flagged, "*": mine };
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++) drawDot([x, y], colours[board.minimap[y][x]]);
    }

    for (const [column, row] of board.marked) {
      const face = faceAt(board, [column, row]);
      const x = Math.floor(((column + 0.5) * columns) / board.columns);
      const y = Math.floor(((row + 0.5) * rows) / board.rows);
      if (face) drawDot([x, y], face.paper);
    }
  }
}
