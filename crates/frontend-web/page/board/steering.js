// Steering lets the minimap and the scroll bars take the view to where they are pressed or dragged.

import { pointOf } from "./touchscreen.js";

/** @import { Point } from "../protocol.js" */
/** @import { Touchscreen } from "./touchscreen.js" */

/**
 * @param {HTMLElement} element
 * @param {Touchscreen} touchscreen
 * @param {(point: Point) => void} steer The point is in the window.
 */
export function steerBy(element, touchscreen, steer) {
  // Half of a pinch may land here, and that finger does not steer even after the other has lifted.
  let isPinching = false;
  touchscreen.add(element, {
    land(point) {
      isPinching = false;
      return point;
    },
    play: (_type, point) => steer(point),
    move({ to, fingers }) {
      isPinching ||= fingers > 1;
      if (!isPinching) steer(to);
    },
  });

  /** @param {PointerEvent} event */
  const hearMouse = (event) => {
    if (event.pointerType !== "mouse") return;
    // Any cells under the element are not to be played.
    event.stopPropagation();
    if (event.type === "pointerdown" && event.button === 0) element.setPointerCapture(event.pointerId);
    if (element.hasPointerCapture(event.pointerId)) steer(pointOf(event));
  };
  element.addEventListener("pointerdown", hearMouse);
  element.addEventListener("pointermove", hearMouse);
}

/**
 * Returns how far across and down an element a point of the window is, from 0 to 1.
 * @type {(element: HTMLElement, point: Point) => Point}
 */
export function sharesOf(element, [x, y]) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [(x - left) / width, (y - top) / height];
}
