// A board's controls listen to fingers, the mouse, the wheel and a screen reader, and play or move the board.

import { Glide } from "./glide.js";
import { HoldRing } from "./hold.js";
import { Mouse } from "./mouse.js";
import { faceAt } from "./places.js";
import { pointOf } from "./touchscreen.js";

/** @import { Message, Point } from "../protocol.js" */
/** @import { Scene } from "./board.js" */
/** @import { Movement } from "./fingers.js" */
/** @import { Reader } from "./reader.js" */
/** @import { ComingHold, Surface, Touchscreen } from "./touchscreen.js" */

/**
 * The controls need these things from the pane that they belong to.
 * @typedef {object} Host
 * @property {HTMLElement} stage
 * @property {Touchscreen} touchscreen
 * @property {Reader} reader
 * @property {boolean} interactive A board that is not interactive can only be moved.
 * @property {(message: Message) => void} send
 * @property {() => Scene | null} scene
 * @property {() => void} redraw
 * @property {() => void} landed A finger has come down on the board.
 * @property {() => void} moved The player has moved the camera.
 * @property {(growth: number, around: Point) => void} pinch
 * @property {() => boolean} growForTap Zooms in if the cells are too small to tap, and returns whether it did.
 * @property {() => void} endPinch
 * @property {(steps: number, around: Point) => void} zoom
 */

/** A click within this time of a pointer's release was made by that pointer, and not by a screen reader. */
const OWN_CLICK_MS = 30;
/** One notch of a wheel scrolls this many pixels. */
const NOTCH_PIXELS = 100;
/** A wheel that counts in lines scrolls this many pixels for each. */
const LINE_PIXELS = 32;
/** A touchpad's pinch of this many pixels is one step of zoom. */
const PINCH_STEP_PIXELS = 25;

export class Controls {
  glide = new Glide();
  holdRing = new HoldRing();
  /** The cell that a finger played last. @type {Point | null} */
  touched = null;
  #pointedAt = -Infinity;
  #host;
  /** @type {Surface} */
  #surface = {
    land: (point) => this.#land(point),
    play: (type, place) => this.#play(type, place),
    move: (movement) => this.#drag(movement),
    awaitHold: (hold) => this.#awaitHold(hold),
    leave: (time) => this.#endTouch(time),
  };

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.mouse = new Mouse(host.send, (point) => this.#aim(point));

    const { stage } = host;
    host.touchscreen.add(stage, this.#surface);
    /** @type {(type: `pointer${"down" | "move" | "cancel" | "leave"}`, hear: (event: PointerEvent) => void) => void} */
    const listenToMouse = (type, hear) => {
      stage.addEventListener(type, (event) => event.pointerType === "mouse" && hear(event));
    };
    listenToMouse("pointerdown", (event) => this.#pressMouse(event));
    listenToMouse("pointermove", (event) => this.#moveMouse(event));
    listenToMouse("pointercancel", () => this.mouse.leave());
    listenToMouse("pointerleave", () => this.mouse.leave());
    stage.addEventListener("pointerup", (event) => this.#releasePointer(event));
    stage.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    stage.addEventListener("click", (event) => this.#activate(event));
    stage.addEventListener("focusin", (event) => this.#reveal(event));
    if (!host.interactive) return;
    // This stops the browser's menu, selection, middle-button scrolling, magnifier and zoom on a double tap.
    for (const type of ["contextmenu", "mousedown", "auxclick", "touchstart", "touchend"]) {
      stage.addEventListener(type, preventDefault, { passive: false });
    }
  }

  /** The board has gone, so no finger or button that is down plays anything. */
  cancel() {
    this.cancelFingers();
    this.mouse.leave();
    this.glide.stop();
  }

  cancelFingers() {
    this.#host.touchscreen.forgetPlaces(this.#surface);
  }

  /**
   * Turns a point of the window into a point of the board's room.
   * @type {(point: Point) => Point}
   */
  #inRoom([x, y]) {
    const { left, top } = this.#host.stage.getBoundingClientRect();
    return [x - left, y - top];
  }

  /** @param {Point} point */
  #aim(point) {
    const scene = this.#host.scene();
    if (!scene || !this.#host.interactive) return null;
    const { board, camera, lattice } = scene;
    const spot = camera.spotAt(point);
    const nearest = lattice.placeAt(spot);
    const isInRoom = Math.min(...point, camera.room[0] - point[0], camera.room[1] - point[1]) >= 0;
    const place = isInRoom && faceAt(board, nearest) ? nearest : null;
    return { place, parts: lattice.partsAt(spot, place) };
  }

  /** @param {PointerEvent} event */
  #pressMouse(event) {
    this.glide.stop();
    this.#host.reader.subject = null;
    if (!this.#host.interactive || event.buttons === 0) return;
    // This event comes only for a first button, so any other has come up unseen.
    if (this.mouse.isDown) this.mouse.leave();
    this.#host.stage.setPointerCapture(event.pointerId);
    this.#host.stage.parentElement?.focus({ preventScroll: true });
    this.mouse.update(this.#inRoom(pointOf(event)), event.buttons, event.ctrlKey);
  }

  /** @param {PointerEvent} event */
  #moveMouse(event) {
    // The last button came up unseen, in another window, and so not on this cell.
    if (this.mouse.isDown && event.buttons === 0) this.mouse.leave();
    // The board ignores a button that went down somewhere else.
    this.mouse.update(this.#inRoom(pointOf(event)), this.mouse.isDown ? event.buttons : 0, event.ctrlKey);
  }

  /** @param {PointerEvent} event */
  #releasePointer(event) {
    const isMouse = event.pointerType === "mouse";
    if (!isMouse || this.mouse.isDown) this.#pointedAt = event.timeStamp;
    if (isMouse) this.mouse.update(this.#inRoom(pointOf(event)), 0);
  }

  /** @param {Point} point */
  #land(point) {
    const isCatching = this.glide.isFast;
    this.glide.stop();
    this.#host.reader.subject = null;
    this.#host.landed();
    return isCatching ? null : (this.#aim(this.#inRoom(point))?.place ?? null);
  }

  /** @type {(type: "tap" | "hold", place: Point) => void} */
  #play(type, place) {
    this.touched = place;
    if (!this.#host.growForTap()) this.#host.send({ type, place });
  }

  /** @param {ComingHold | null} hold */
  #awaitHold(hold) {
    const scene = this.#host.scene();
    if (!hold || !scene) return this.holdRing.hide();
    const middle = scene.camera.pointOf(scene.lattice.middle(hold.place));
    this.holdRing.show(middle, hold.dueInMs, scene.look);
  }

  /** @param {Movement} movement */
  #drag({ from, to, growth, time }) {
    /** @type {Point} */
    const by = [to[0] - from[0], to[1] - from[1]];
    if (growth === 1) {
      this.glide.track(by, time);
    } else {
      this.glide.stop();
      this.#host.pinch(growth, this.#inRoom(from));
    }
    this.#host.scene()?.camera.pan(by);
    this.#host.moved();
  }

  /** @param {number | null} time */
  #endTouch(time) {
    this.#host.endPinch();
    if (time === null || this.#host.scene()?.still) return this.glide.stop();
    this.glide.release(time);
    if (this.glide.isMoving) this.#host.moved();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const camera = this.#host.scene()?.camera;
    if (!camera) return;
    const unit = [1, LINE_PIXELS, camera.room[1]][event.deltaMode] ?? 1;
    const [across, down] = [-event.deltaX * unit, -event.deltaY * unit];
    if (event.ctrlKey && this.#host.interactive) {
      event.preventDefault();
      // A touchpad's pinch comes as a wheel that turns by small amounts.
      const steps = Math.abs(down) < NOTCH_PIXELS / 2 ? down / PINCH_STEP_PIXELS : Math.sign(down);
      this.#host.zoom(steps, this.#inRoom(pointOf(event)));
    } else if (camera.scrolls) {
      event.preventDefault();
      const isSideways = event.shiftKey || !camera.scrollsAlong(1);
      this.glide.stop();
      camera.pan(isSideways ? [across + down, 0] : [across, down]);
      this.#host.moved();
    }
    this.mouse.refresh();
  }

  /** Plays a cell that a screen reader has clicked. @param {MouseEvent} event */
  #activate(event) {
    const { reader, interactive, send } = this.#host;
    const place = reader.placeOf(event.target);
    const isFromPointer = event.detail > 0 && Math.abs(event.timeStamp - this.#pointedAt) < OWN_CLICK_MS;
    if (!place || !interactive || isFromPointer) return;
    reader.subject = place;
    send({ type: "tap", place });
  }

  /** Scrolls to a cell that a screen reader has focused. @param {FocusEvent} event */
  #reveal(event) {
    const scene = this.#host.scene();
    const place = this.#host.reader.placeOf(event.target);
    if (!scene || !place) return;
    scene.camera.reveal(scene.lattice.boxOfTile(place), 1);
    this.#host.redraw();
  }
}

/** @param {Event} event */
function preventDefault(event) {
  if (event.cancelable) event.preventDefault();
}
