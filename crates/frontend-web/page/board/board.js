// The pane that holds a board. Its parts draw the board, move it, play it and read it aloud.
//
// On an upright touch screen a wide board is turned: its columns are shown as rows, and its digits stay
// upright. The application does not know this, so while a board is on show, pass the name of each
// key through `turnKey` before sending it. Up and Left then change places, as do Down and Right.

import { Bar } from "./bars.js";
import { Controls } from "./controls.js";
import { hide, make, setStyle } from "./elements.js";
import { wantsTurning } from "./fitting.js";
import { Framing } from "./framing.js";
import { Lattice } from "./lattice.js";
import { Minimap } from "./minimap.js";
import { Motions } from "./motions.js";
import { Overlay } from "./overlay.js";
import { whenPicturesAreLost } from "./pictures.js";
import { holds } from "./places.js";
import { Reader } from "./reader.js";
import { Rulers } from "./rulers.js";
import { Sheet } from "./sheet.js";

/** @import { Board, Frame, Look, Message, Point } from "../protocol.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Touchscreen } from "./touchscreen.js" */

/**
 * A scene is everything that the parts of a pane draw from.
 * @typedef {object} Scene
 * @property {Board} board
 * @property {Look} look
 * @property {Frame["words"]} words
 * @property {Lattice} lattice
 * @property {Camera} camera
 * @property {boolean} still The player or the system has asked for no motion.
 */

/** @type {Record<string, string>} */
const TURNED_KEYS = {
  Up: "Left",
  Left: "Up",
  Down: "Right",
  Right: "Down",
  Home: "PageUp",
  PageUp: "Home",
  End: "PageDown",
  PageDown: "End",
};
const COLOURS = /** @type {const} */ (["accent", "card", "edge", "text", "dim", "background"]);
/** A pane with a side of this many CSS pixels or fewer shows nothing. */
const TOO_SMALL = 40;

export class BoardPane {
  /** @type {HTMLElement} */
  element = make("div", "board-pane");
  #stage = make("div", "board-stage");
  #cover = make("div", "board-cover");
  #sheet = new Sheet();
  #overlay = new Overlay();
  #rulers = new Rulers();
  #reader = new Reader();
  #motions = new Motions();
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Point} */
  #paneSize = [0, 0];
  #isDrawingSoon = false;
  /** Motions hold their first pose until `catchUp`, because their frames would delay the rest of the screen. */
  #areMotionsHeld = false;
  #lastRequest = "";
  /** The fitted size of a cell that the application was last told. */
  #sentFit = 0;
  #send;
  #touchscreen;
  #interactive;
  #framing;
  #controls;
  #bars;
  #minimap;

  /**
   * @param {(message: Message) => void} send
   * @param {Touchscreen} touchscreen
   * @param {{ interactive: boolean }} options A board that is not interactive can only be looked at.
   */
  constructor(send, touchscreen, { interactive }) {
    this.#send = send;
    this.#touchscreen = touchscreen;
    this.#interactive = interactive;
    this.#framing = new Framing(interactive);
    const moved = () => this.#moved();
    const { camera } = this.#framing;
    this.#bars = [new Bar(0, camera, touchscreen, moved), new Bar(1, camera, touchscreen, moved)];
    this.#minimap = new Minimap(camera, touchscreen, moved, send);
    this.#controls = new Controls({
      stage: this.#stage,
      touchscreen,
      reader: this.#reader,
      interactive,
      send,
      moved,
      scene: () => (this.#hasRoom ? this.#scene : null),
      redraw: () => this.#drawSoon(),
      // A ripple that was still being drawn as the finger lifted would hold up its move.
      landed: () => this.#motions.stop("ripple"),
      pinch: (growth, around) => this.#framing.pinch(growth, around),
      growForTap: () => this.#growForTap(),
      endPinch: () => this.#endPinch(),
      zoom: (steps, around) => this.#zoomAround(steps, around),
    });

    const pictures = [this.#sheet.element, this.#overlay.element, this.#cover];
    const signs = [this.#minimap.element, this.#controls.holdRing.element];
    for (const part of [...pictures, ...signs, this.#rulers.element]) part.ariaHidden = "true";
    this.#stage.append(...pictures, this.#reader.grid, ...signs);
    const bars = this.#bars.map((bar) => bar.element);
    this.element.append(this.#rulers.element, this.#stage, ...bars, this.#reader.voice);
    // With the role "application", the pane gets the arrow keys that a screen reader would otherwise keep.
    this.element.role = interactive ? "application" : "group";
    this.element.classList.toggle("board-interactive", interactive);
    if (interactive) this.element.tabIndex = 0;

    new ResizeObserver(() => this.#resized()).observe(this.element);
    whenPicturesAreLost(() => this.#drawAfresh());
    // The pane's own canvases are restored one by one, and perhaps later. Their event does not bubble.
    this.element.addEventListener("contextrestored", () => this.#drawAfresh(), { capture: true });
  }

  /**
   * Draws a board's cells. Call `catchUp` afterwards, once the rest of the screen has been drawn.
   * @param {Board} board
   * @param {Frame} frame The frame that the board came in.
   */
  show(board, { look, words }) {
    const before = this.#scene;
    const still = look.still || this.#reducedMotion.matches;
    const lattice = new Lattice(board, wantsTurning(board, look));
    const scene = { board, look, words, lattice, still, camera: this.#framing.camera };
    this.#scene = scene;
    this.#touchscreen.holdMs = look.holdMs;
    if (lattice.key !== before?.lattice.key) {
      this.#controls.cancelFingers();
      this.#motions.stop();
    }
    if (still || board.cover !== null) this.#motions.stop();
    else if (board !== before?.board) this.#motions.start(board.motions, performance.now());
    const wereMotionsHeld = this.#areMotionsHeld;
    this.#areMotionsHeld ||= board.motions.length > 0;

    this.#applyLook(scene);
    // The end of a game brings several frames at once, and drawing each would keep the first off the screen.
    if (wereMotionsHeld) this.#placeCamera();
    else this.#layOut();
  }

  /** Does what `show` leaves for later: the motions, and the screen reader's copy of the board. */
  catchUp() {
    if (this.#scene) this.#reader.update(this.#scene);
    if (this.#areMotionsHeld) this.#drawSoon();
    this.#areMotionsHeld = false;
  }

  /**
   * Zooms about the middle, and asks the application to remember the new size.
   * @param {number} steps Positive steps zoom in, and negative steps zoom out.
   */
  zoom(steps) {
    this.#zoomAround(steps, this.#framing.camera.middle);
  }

  /** Undoes any pinch or zoom. */
  fit() {
    this.#framing.forgetZoom();
    this.#layOut();
  }

  /**
   * Returns the key that moves the cursor the way that `key` points on the screen.
   * @param {string} key A name such as "Up" or "Shift+Left". A key with no direction is returned as it is.
   */
  turnKey(key) {
    // In a replay, the arrows go through time.
    if (!this.#scene?.lattice.turned || this.#scene.board.timeline) return key;
    return key.replace(/\w+$/, (name) => TURNED_KEYS[name] ?? name);
  }

  get #hasRoom() {
    return Math.min(...this.#paneSize) > TOO_SMALL;
  }

  /** @param {Scene} scene */
  #applyLook({ board, look, words, still }) {
    const { element } = this;
    for (const name of COLOURS) setStyle(element, `--board-${name}`, look.colours[name]);
    if (element.ariaLabel !== words.board) element.ariaLabel = words.board ?? "";
    element.classList.toggle("board-still", still);

    const text = String(board.countdown ?? board.cover ?? "");
    if (this.#cover.textContent !== text) this.#cover.textContent = text;
    hide(this.#cover, text === "");
    this.#cover.classList.toggle("board-countdown", board.countdown !== null);
  }

  #resized() {
    this.#paneSize = [this.element.clientWidth, this.element.clientHeight];
    if (!this.#hasRoom) return this.#controls.cancel();
    if (!this.#scene) return;
    const { board, look } = this.#scene;
    this.#scene = { ...this.#scene, lattice: new Lattice(board, wantsTurning(board, look)) };
    this.#reader.update(this.#scene);
    this.#layOut();
  }

  #layOut() {
    this.#placeCamera();
    this.#draw();
  }

  #placeCamera() {
    if (!this.#scene || !this.#hasRoom) return;
    this.#framing.update(this.#scene, this.#paneSize, this.#controls.touched);
    this.#controls.touched = null;
    const fitted = Math.round(this.#framing.fitted);
    if (this.#interactive && fitted !== this.#sentFit) this.#send({ type: "fittedCellSize", size: fitted });
    this.#sentFit = fitted;

    const { inset, camera } = this.#framing;
    const sides = { left: inset[0], top: inset[1], width: camera.room[0], height: camera.room[1] };
    for (const [name, length] of Object.entries(sides)) setStyle(this.element, `--board-${name}`, `${length}px`);
    this.element.classList.toggle("board-scrolls", camera.scrolls);
  }

  /** @type {(steps: number, around: Point) => void} */
  #zoomAround(steps, around) {
    if (!this.#scene || !this.#hasRoom || !this.#interactive) return;
    const size = this.#framing.zoom(steps, around);
    this.#minimap.wake();
    this.#layOut();
    if (size !== null) this.#send({ type: "cellSize", size });
  }

  #growForTap() {
    const grows = this.#framing.growForTap();
    if (grows) this.#layOut();
    return grows;
  }

  #endPinch() {
    if (!this.#framing.isPinched) return;
    this.#framing.endPinch();
    this.#layOut();
  }

  #moved() {
    this.#minimap.wake();
    this.#drawSoon();
  }

  #drawAfresh() {
    this.#sheet.forgetPictures();
    this.#rulers.forgetPicture();
    this.#minimap.forgetPicture();
    this.#drawSoon();
  }

  #drawSoon() {
    if (this.#isDrawingSoon) return;
    this.#isDrawingSoon = true;
    requestAnimationFrame(() => {
      this.#isDrawingSoon = false;
      this.#draw();
    });
  }

  #draw() {
    const scene = this.#scene;
    if (!scene || !this.#hasRoom) return;
    const now = performance.now();
    const { glide } = this.#controls;
    glide.advance(scene.camera, now);
    const poses = this.#motions.advance(scene.board, now);
    const sprites = this.#sheet.draw(scene, poses, this.#framing.isPinched);
    const running = this.#areMotionsHeld ? [] : this.#motions.running;
    this.#overlay.draw(scene, sprites, running, now);
    this.#rulers.draw(scene);
    this.#minimap.draw(scene);
    this.#reader.follow(scene);
    for (const bar of this.#bars) bar.draw(scene.camera);
    this.#requestRegion(scene.board);

    if (glide.isMoving) this.#moved();
    if (running.length > 0 || this.#sheet.isUnfinished) this.#drawSoon();
  }

  /**
   * A frame holds only a region of a huge board. If the sheet needs another region, this asks for it once.
   * @param {Board} board
   */
  #requestRegion(board) {
    const { region } = this.#sheet;
    const isMissing = !holds(board.region, region);
    const request = isMissing ? JSON.stringify([region, board.region]) : "";
    if (isMissing && request !== this.#lastRequest) this.#send({ type: "look", region });
    this.#lastRequest = request;
  }
}
