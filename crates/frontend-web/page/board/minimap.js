// The minimap is a small picture of the whole board. A phone has no room to spare, so the map lies
// over a corner while the board is being moved, and fades soon after. A press or a drag on it takes
// the view there. The application puts a minimap into its frames only while the page asks for one.

import { freshPen, make, moveTo, setStyle } from "./elements.js";
import { isForFingers } from "./fitting.js";
import { clamp } from "./lattice.js";
import { sharesOf, steerBy } from "./steering.js";

/** @import { Board, Message, Point } from "../protocol.js" */
/** @import { Scene } from "./board.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Touchscreen } from "./touchscreen.js" */

/** The minimap's sides are measured in CSS pixels, as is the frame round the part that is in sight. */
const LONGEST_SIDE = { finger: 96, mouse: 160 };
const SHORTEST_SIDE = 12;
const SHORTEST_FRAME_SIDE = 8;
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
  /** The scene whose dots are on the canvas. @type {Scene | null} */
  #drawn = null;
  /** The last board that came without a minimap when one was needed. @type {Board | null} */
  #askedAbout = null;
  #send;

  /**
   * @param {Camera} camera
   * @param {Touchscreen} touchscreen
   * @param {() => void} moved
   * @param {(message: Message) => void} send
   */
  constructor(camera, touchscreen, moved, send) {
    this.#send = send;
    this.element.append(this.#map, this.#frame);
    steerBy(this.element, touchscreen, (point) => {
      const [across, down] = sharesOf(this.#map, point);
      camera.put([across * camera.extent[0], down * camera.extent[1]], camera.middle);
      moved();
    });
  }

  /** Call this when the browser has emptied the canvas. */
  forgetPicture() {
    this.#drawn = null;
  }

  /** Brings the minimap out for a while, if the board scrolls. */
  wake() {
    this.#wokenAt = performance.now();
    if (this.#isAwake) return;
    this.#isAwake = true;
    this.#sleepWhenLeft();
  }

  #sleepWhenLeft() {
    if (pointer() === "mouse" && this.element.matches(":hover")) this.#wokenAt = performance.now();
    const leftMs = this.#wokenAt + LINGER_MS[pointer()] - performance.now();
    if (leftMs > 0) {
      setTimeout(() => this.#sleepWhenLeft(), leftMs);
      return;
    }
    this.#isAwake = false;
    this.#hide();
  }

  #hide() {
    const wasInUse = this.#askedAbout !== null || this.#drawn !== null;
    if (wasInUse) this.#send({ type: "minimap", shown: false });
    this.#askedAbout = null;
    this.#drawn = null;
    this.element.classList.remove("board-awake");
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { board, camera } = scene;
    if (!this.#isAwake || !camera.scrolls) return this.#hide();

    const size = sizeFor(camera.extent);
    if (scene !== this.#drawn) this.#drawDots(scene, size);
    if (!board.minimap) this.#askAbout(board);
    if (!this.#drawn) return;
    this.element.classList.add("board-awake");
    this.#drawFrame(camera, size);
  }

  /**
   * Asks again after each frame that lacks a minimap, since a new connection has not heard the first request.
   * @param {Board} board
   */
  #askAbout(board) {
    if (board !== this.#askedAbout) this.#send({ type: "minimap", shown: true });
    this.#askedAbout = board;
  }

  /** @type {(scene: Scene, size: Point) => void} */
  #drawDots(scene, size) {
    const { board, lattice } = scene;
    if (!board.minimap) return;
    const { colours, rows } = board.minimap;
    const pen = freshPen(this.#map, size);
    const [across, down] = lattice.turn([rows[0].length, rows.length]);
    pen.scale(size[0] / across, size[1] / down);
    for (const [y, row] of rows.entries()) {
      for (const [x, colour] of row.entries()) {
        pen.fillStyle = colours[colour];
        pen.fillRect(...lattice.turn([x, y]), DOT_SIDE, DOT_SIDE);
      }
    }
    this.#drawn = scene;
  }

  /**
   * Puts the frame round the part of the board that is in sight.
   * @type {(camera: Camera, size: Point) => void}
   */
  #drawFrame({ extent, sight }, [width, height]) {
    /** @type {(from: number, to: number, whole: number, side: number) => Point} */
    const span = (from, to, whole, side) => {
      const length = Math.round(clamp(((to - from) / whole) * side, SHORTEST_FRAME_SIDE, side));
      return [clamp((from / whole) * side, 0, side - length), length];
    };
    const [left, across] = span(sight.left, sight.right, extent[0], width);
    const [top, down] = span(sight.top, sight.bottom, extent[1], height);
    setStyle(this.#frame, "width", `${across}px`);
    setStyle(this.#frame, "height", `${down}px`);
    moveTo(this.#frame, [left, top]);
  }
}

/**
 * Returns the width and height of the minimap for a board of this extent.
 * @type {(extent: Point) => Point}
 */
function sizeFor(extent) {
  /** @param {number} side */
  const shrunk = (side) => Math.max(SHORTEST_SIDE, (side * LONGEST_SIDE[pointer()]) / Math.max(...extent));
  return [Math.round(shrunk(extent[0])), Math.round(shrunk(extent[1]))];
}
