// The touchscreen hears every finger and pen on the page, and tells the surfaces under them what they
// did. A finger beside the board plays nothing there, but it may be half of a pinch.

import { Fingers } from "./fingers.js";

/** @import { Point } from "../protocol.js" */
/** @import { Movement } from "./fingers.js" */

/**
 * A surface is a part of the page that answers to fingers. The points that it is given are in the window.
 * @typedef {object} Surface
 * @property {(point: Point) => Point | null} land This returns the place that a tap there would act on.
 * @property {(type: "tap" | "hold", place: Point) => void} play
 * @property {(movement: Movement) => void} move
 * @property {(hold: ComingHold | null) => void} [awaitHold] A hold is on its way, or no longer is.
 * @property {(time: number | null) => void} [leave] The last finger is up, or with `null` was taken away.
 */

/** @typedef {{ place: Point, dueInMs: number }} ComingHold */
/** @typedef {{ surface: Surface, place: Point | null }} Landing */

export class Touchscreen {
  #fingers = new Fingers();
  /** @type {Map<EventTarget, Surface>} */
  #surfaces = new Map();
  /** Where each finger that is down landed, or `null` if that was on no surface. @type {Map<number, Landing | null>} */
  #landings = new Map();
  /** The surfaces that have been touched since no finger was down. @type {Set<Surface>} */
  #touched = new Set();
  /** The landing whose surface is showing that a hold is on its way. @type {Landing | null} */
  #awaited = null;
  /** A finger has lifted from moving a surface, and nothing has been pressed since. */
  #hasJustMoved = false;

  constructor() {
    /** @type {(type: `pointer${"down" | "move" | "up" | "cancel"}`, hear: (event: PointerEvent) => void) => void} */
    const listen = (type, hear) => {
      /** @param {PointerEvent} event */
      const listener = (event) => {
        if (event.pointerType === "mouse") return;
        hear(event);
        this.#showComingHold(event.timeStamp);
      };
      addEventListener(type, listener, { capture: true });
    };
    listen("pointerdown", (event) => this.#press(event));
    listen("pointermove", (event) => this.#move(event));
    listen("pointerup", (event) => this.#lift(event));
    listen("pointercancel", (event) => this.#takeAway(event.pointerId));
    addEventListener("pointerdown", () => (this.#hasJustMoved = false), { capture: true });
    addEventListener("click", (event) => this.#dropClickOfMovement(event), { capture: true });
  }

  /** @param {number} holdMs */
  set holdMs(holdMs) {
    this.#fingers.holdMs = holdMs;
  }

  /** @type {(element: HTMLElement, surface: Surface) => void} */
  add(element, surface) {
    this.#surfaces.set(element, surface);
  }

  /**
   * What was under the fingers on a surface has gone, so they must not play what is there now.
   * @param {Surface} surface
   */
  forgetPlaces(surface) {
    for (const landing of this.#landings.values()) {
      if (landing?.surface === surface) landing.place = null;
    }
    surface.awaitHold?.(null);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    // A first finger shows that any others have gone, even if their going was never reported.
    if (event.isPrimary) [...this.#landings.keys()].forEach((id) => this.#takeAway(id));
    // A later finger is never alone, even if the browser has taken the first one to scroll or zoom with.
    const hasUnheardCompany = !event.isPrimary && this.#fingers.count === 0;

    const point = pointOf(event);
    const surface = event.composedPath().map((target) => this.#surfaces.get(target)).find(Boolean);
    if (surface) this.#touched.add(surface);
    this.#landings.set(event.pointerId, surface ? { surface, place: surface.land(point) } : null);
    this.#fingers.press(event.pointerId, point, event.timeStamp);
    if (hasUnheardCompany) this.#fingers.spendAll();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const surfaces = new Set([...this.#landings.values()].map((landing) => landing?.surface));
    // A busy page gets several steps as one event, and only the steps tell a slow drag from a slip.
    const steps = event.getCoalescedEvents?.() ?? [];
    for (const step of steps.length > 0 ? steps : [event]) {
      const movement = this.#fingers.move(event.pointerId, pointOf(step), step.timeStamp);
      if (movement) surfaces.forEach((surface) => surface?.move(movement));
    }
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    this.#move(event);
    const landing = this.#landings.get(event.pointerId);
    const gesture = this.#fingers.lift(event.pointerId, event.timeStamp);
    if (gesture === "movement") {
      this.#hasJustMoved = this.#touched.size > 0;
    } else if (gesture && landing?.place) {
      landing.surface.play(gesture, landing.place);
    }
    this.#forget(event.pointerId, event.timeStamp);
  }

  /**
   * The system has taken a finger for a gesture of its own, of which the others may be part.
   * @param {number} id
   */
  #takeAway(id) {
    this.#fingers.spendAll();
    this.#fingers.lift(id, 0);
    this.#forget(id, null);
  }

  /** @type {(id: number, time: number | null) => void} */
  #forget(id, time) {
    this.#landings.delete(id);
    if (this.#landings.size > 0) return;
    for (const surface of this.#touched) surface.leave?.(time);
    this.#touched.clear();
  }

  /** @param {number} now */
  #showComingHold(now) {
    const { resting, holdMs } = this.#fingers;
    const landing = (resting && this.#landings.get(resting.id)) ?? null;
    if (landing === this.#awaited) return;

    this.#awaited?.surface.awaitHold?.(null);
    this.#awaited = landing;
    if (resting && landing?.place) {
      landing.surface.awaitHold?.({ place: landing.place, dueInMs: resting.since + holdMs - now });
    }
  }

  /**
   * Half of a pinch may rest on a button, where the browser could take it for a tap.
   * @param {MouseEvent} event
   */
  #dropClickOfMovement(event) {
    // A click that a key or a screen reader has made counts no presses.
    if (event.detail === 0 || !this.#hasJustMoved) return;
    this.#hasJustMoved = false;
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @type {(event: MouseEvent) => Point} */
export const pointOf = ({ clientX, clientY }) => [clientX, clientY];
