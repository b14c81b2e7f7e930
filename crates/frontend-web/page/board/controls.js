// Listens to fingers, the mouse, the wheel and a screen reader, and plays or moves the board.

import { Fingers } from "./fingers.js";
import { Glide } from "./glide.js";
import { HoldSigns } from "./hold.js";
import { Mouse } from "./mouse.js";
import { faceAt } from "./places.js";

/** @import { Message, Point } from "../protocol.js" */
/** @import { Scene } from "./board.js" */
/** @import { Reader } from "./reader.js" */

/**
 * What the controls need of their pane.
 * @typedef {object} Host
 * @property {HTMLElement} stage
 * @property {Reader} reader
 * @property {boolean} interactive If not, the board can only be moved.
 * @property {(message: Message) => void} send
 * @property {() => Scene | null} scene
 * @property {() => void} redraw
 * @property {() => void} moved The player has moved the camera.
 * @property {(growth: number, around: Point) => void} pinch
 * @property {() => void} endPinch
 * @property {(steps: number, around: Point) => void} zoom
 */

/** A click stamped this near to a pointer's release is that pointer's, and not a screen reader's. */
const OWN_CLICK_MS = 30;
/** The pixels of one notch of a wheel, and of one of its lines. */
const NOTCH = 100;
const LINE = 32;

export class Controls {
  glide = new Glide();
  holdSigns = new HoldSigns();
  /** The cell that a finger played last. @type {Point | null} */
  touched = null;
  #pointedAt = -Infinity;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.mouse = new Mouse(host.send, (point) => this.#aim(point));
    /** @type {Fingers} */
    this.fingers = new Fingers({
      play: (type, place, point) => this.#play(type, place, point),
      wait: (point) => this.holdSigns.wait(point, this.fingers.holdMs),
      move: (from, to, growth, time) => this.#drag(from, to, growth, time),
      leave: (time) => this.#letGo(time),
    });

    const { stage } = host;
    stage.addEventListener("pointerdown", (event) => this.#down(event));
    stage.addEventListener("pointermove", (event) => this.#move(event));
    stage.addEventListener("pointerup", (event) => this.#up(event));
    stage.addEventListener("pointercancel", () => this.cancel());
    stage.addEventListener("pointerleave", (event) => {
      if (event.pointerType === "mouse") this.mouse.leave();
    });
    stage.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    stage.addEventListener("click", (event) => this.#activate(event));
    stage.addEventListener("focusin", (event) => this.#reveal(event));
    if (!host.interactive) return;
    // No menu, selection, scrolling by the middle button, magnifier or zoom on a double tap.
    for (const type of ["contextmenu", "mousedown", "auxclick", "touchstart", "touchend"]) {
      stage.addEventListener(type, refuse, { passive: false });
    }
  }

  /** Forgets every finger and button, and plays none of them. */
  cancel() {
    this.fingers.cancel();
    this.mouse.leave();
    this.glide.stop();
  }

  /** @type {(event: MouseEvent) => Point} */
  #pointOf({ clientX, clientY }) {
    const { left, top } = this.#host.stage.getBoundingClientRect();
    return [clientX - left, clientY - top];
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
  #down(event) {
    const point = this.#pointOf(event);
    const isCatching = this.glide.isFast;
    this.glide.stop();
    this.#host.reader.subject = null;
    if (event.pointerType !== "mouse") {
      // A first finger shows that any others have gone, even if their going was never reported.
      if (event.isPrimary) this.fingers.cancel();
      const place = isCatching ? null : (this.#aim(point)?.place ?? null);
      this.fingers.press(event.pointerId, point, place, event.timeStamp);
    } else if (this.#host.interactive && event.buttons !== 0) {
      this.#host.stage.setPointerCapture(event.pointerId);
      this.#host.stage.parentElement?.focus({ preventScroll: true });
      this.mouse.update(point, event.buttons);
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const point = this.#pointOf(event);
    if (event.pointerType !== "mouse") {
      return this.fingers.move(event.pointerId, point, event.timeStamp);
    }
    // The last button came up unseen, in another window, and so not on this cell.
    if (this.mouse.isDown && event.buttons === 0) this.mouse.leave();
    // A button that went down elsewhere is none of the board's business.
    this.mouse.update(point, this.mouse.isDown ? event.buttons : 0);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const point = this.#pointOf(event);
    if (this.mouse.isDown || this.fingers.count > 0) this.#pointedAt = event.timeStamp;
    if (event.pointerType === "mouse") this.mouse.update(point, 0);
    else this.fingers.lift(event.pointerId, point, event.timeStamp);
  }

  /** @type {(type: "tap" | "hold", place: Point, point: Point) => void} */
  #play(type, place, point) {
    this.touched = place;
    this.#host.send({ type, place });
    const scene = this.#host.scene();
    if (type !== "hold" || !scene) return;
    this.holdSigns.land(place, point, scene.camera.room);
    this.#host.redraw();
  }

  /** @type {(from: Point, to: Point, growth: number, time: number) => void} */
  #drag(from, to, growth, time) {
    /** @type {Point} */
    const by = [to[0] - from[0], to[1] - from[1]];
    if (growth === 1) {
      this.glide.track(by, time);
    } else {
      this.glide.stop();
      this.#host.pinch(growth, from);
    }
    this.#host.scene()?.camera.pan(by);
    this.#host.moved();
  }

  /** @param {number | null} time */
  #letGo(time) {
    this.holdSigns.leave();
    this.#host.endPinch();
    if (time === null || this.#host.scene()?.still) return this.glide.stop();
    this.glide.release(time);
    if (this.glide.isMoving) this.#host.moved();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const camera = this.#host.scene()?.camera;
    if (!camera) return;
    const unit = [1, LINE, camera.room[1]][event.deltaMode] ?? 1;
    const [across, down] = [-event.deltaX * unit, -event.deltaY * unit];
    if (event.ctrlKey && this.#host.interactive) {
      event.preventDefault();
      // A touchpad's pinch comes as a wheel that turns by small amounts.
      const steps = Math.abs(down) < NOTCH / 2 ? down / 25 : Math.sign(down);
      this.#host.zoom(steps, this.#pointOf(event));
    } else if (camera.scrolls) {
      event.preventDefault();
      const isSideways = event.shiftKey || !camera.scrollsAlong(1);
      this.glide.stop();
      camera.pan(isSideways ? [across + down, 0] : [across, down]);
      this.#host.moved();
    }
    this.mouse.refresh();
  }

  /** @param {MouseEvent} event */
  #activate(event) {
    const { reader, interactive, send } = this.#host;
    const place = reader.placeOf(event.target);
    const isPointers = Math.abs(event.timeStamp - this.#pointedAt) < OWN_CLICK_MS;
    if (!place || !interactive || isPointers) return;
    reader.subject = place;
    send({ type: "tap", place });
  }

  /** @param {FocusEvent} event */
  #reveal(event) {
    const [scene, place] = [this.#host.scene(), this.#host.reader.placeOf(event.target)];
    if (!scene || !place) return;
    scene.camera.reveal(scene.lattice.boxRound([place]), 1);
    this.#host.redraw();
  }
}

/** @param {Event} event */
function refuse(event) {
  if (event.cancelable) event.preventDefault();
}
