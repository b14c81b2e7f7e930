// A scroll bar beside a board that does not fit. The bar shows what is in sight, and can be dragged.

import { hide, make, moveTo, setStyle } from "./elements.js";
import { clamp } from "./lattice.js";
import { sharesOf, steerBy } from "./steering.js";

/** @import { Camera } from "./camera.js" */
/** @import { Touchscreen } from "./touchscreen.js" */

/** The thickness of a scroll bar, in CSS pixels. */
export const BAR_THICKNESS = 8;
const SHORTEST_THUMB = 24;

export class Bar {
  #thumb = make("div", "board-thumb");
  #axis;

  /**
   * @param {0 | 1} axis
   * @param {Camera} camera
   * @param {Touchscreen} touchscreen
   * @param {() => void} moved
   */
  constructor(axis, camera, touchscreen, moved) {
    this.#axis = axis;
    this.element = make("div", `board-bar board-bar-${axis === 0 ? "across" : "down"}`);
    this.element.append(this.#thumb);

    steerBy(this.element, touchscreen, (point) => {
      const spot = camera.spotAt(camera.middle);
      spot[axis] = sharesOf(this.element, point)[axis] * camera.extent[axis];
      camera.put(spot, camera.middle);
      moved();
    });
    // This brings the minimap out for a mouse.
    this.element.addEventListener("pointerenter", moved);
  }

  /** @param {Camera} camera */
  draw(camera) {
    const axis = this.#axis;
    hide(this.element, !camera.scrollsAlong(axis));
    if (this.element.hidden) return;
    const room = camera.room[axis];
    const whole = camera.extent[axis] * camera.size;
    const length = Math.round(Math.max(SHORTEST_THUMB, (room * room) / whole));
    const along = clamp(-camera.pointOf([0, 0])[axis] / (whole - room), 0, 1) * (room - length);
    setStyle(this.#thumb, axis === 0 ? "width" : "height", `${length}px`);
    moveTo(this.#thumb, axis === 0 ? [along, 0] : [0, along]);
  }
}
