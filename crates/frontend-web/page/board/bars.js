// A scroll bar beside a board that does not fit. It shows where you are, and can be dragged.

import { hide, make, moveTo, setStyle } from "./elements.js";
import { clamp } from "./lattice.js";

/** @import { Camera } from "./camera.js" */

/** The room that one takes, in CSS pixels. */
export const BAR = 8;
const SHORTEST_THUMB = 24;

export class Bar {
  #thumb = make("div", "board-thumb");
  #axis;

  /**
   * @param {0 | 1} axis
   * @param {Camera} camera
   * @param {() => void} moved
   */
  constructor(axis, camera, moved) {
    this.#axis = axis;
    this.element = make("div", `board-bar board-bar-${axis === 0 ? "across" : "down"}`);
    this.element.append(this.#thumb);

    /** @param {PointerEvent} event */
    const drag = (event) => {
      if (!this.element.hasPointerCapture(event.pointerId)) return;
      const { left, top, width, height } = this.element.getBoundingClientRect();
      const share = axis === 0 ? (event.clientX - left) / width : (event.clientY - top) / height;
      const spot = camera.spotAt(camera.middle);
      spot[axis] = share * camera.extent[axis];
      camera.put(spot, camera.middle);
      moved();
    };
    // This brings the minimap out for a mouse.
    this.element.addEventListener("pointerenter", moved);
    this.element.addEventListener("pointermove", drag);
    this.element.addEventListener("pointerdown", (event) => {
      this.element.setPointerCapture(event.pointerId);
      drag(event);
    });
  }

  /** @param {Camera} camera */
  draw(camera) {
    const axis = this.#axis;
    hide(this.element, !camera.scrollsAlong(axis));
    if (this.element.hidden) return;
    const [room, whole] = [camera.room[axis], camera.extent[axis] * camera.size];
    const length = Math.round(Math.max(SHORTEST_THUMB, (room * room) / whole));
    const along = clamp(-camera.pointOf([0, 0])[axis] / (whole - room), 0, 1) * (room - length);
    setStyle(this.#thumb, axis === 0 ? "width" : "height", `${length}px`);
    moveTo(this.#thumb, axis === 0 ? [along, 0] : [0, along]);
  }
}
