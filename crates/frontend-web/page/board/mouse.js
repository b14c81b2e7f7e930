// This module turns a mouse's events into messages.

/** @import { Message, PageTarget, Point } from "../protocol.js" */
/** @typedef {{ parts: Point, place: Point | null }} Aim What is under a point. */

/** The bits of `PointerEvent.buttons`. */
const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;
const BUTTONS = /** @type {const} */ ([["left", LEFT], ["right", RIGHT], ["middle", MIDDLE]]);

export class Mouse {
  /** The mouse's point, while it is over the board or holds a button that went down there. @type {Point | null} */
  point = null;
  /** The buttons that are down. */
  #buttons = 0;
  /** The buttons that the application was told are down. */
  #reported = 0;
  /** The left button went down with Ctrl, and stands for the right one until it comes up. */
  #isCtrlClick = false;
  /** The position and the place that the application was last told of, as keys to compare. */
  #parts = "";
  #place = "null";
  #send;
  #aim;

  /**
   * @param {(message: Message) => void} send
   * @param {(point: Point) => Aim | null} aim
   */
  constructor(send, aim) {
    this.#send = send;
    this.#aim = aim;
  }

  get isDown() {
    return this.#buttons !== 0;
  }

  /**
   * A second button comes and goes in a `pointermove`, so every event is read for its buttons.
   * @param {Point} point
   * @param {number} buttons
   * @param {boolean} [hasCtrl]
   */
  update(point, buttons, hasCtrl = false) {
    this.point = point;
    const isLeftNewlyDown = (buttons & LEFT) !== 0 && (this.#buttons & LEFT) === 0;
    if (isLeftNewlyDown) this.#isCtrlClick = hasCtrl;
    const aim = this.#aim(point);
    if (aim && String(aim.parts) !== this.#parts) {
      this.#parts = String(aim.parts);
      this.#send({ type: "at", x: aim.parts[0], y: aim.parts[1] });
    }
    this.#report(aim?.place ?? null, buttons);
  }

  /** Reports the mouse again, since the board may have moved under it. */
  refresh() {
    if (this.point) this.update(this.point, this.#buttons);
  }

  /** Releases any buttons over no cell, so that nothing is played. */
  leave() {
    this.point = null;
    this.#report(null, 0);
  }

  /** @type {(place: Point | null, buttons: number) => void} */
  #report(place, buttons) {
    /** @type {PageTarget | null} */
    const target = place && { place };
    if (String(place) !== this.#place) this.#send({ type: "hover", target });
    this.#place = String(place);

    const meant = this.#isCtrlClick && buttons & LEFT ? (buttons & ~LEFT) | RIGHT : buttons;
    const changed = meant ^ this.#reported;
    this.#buttons = buttons;
    this.#reported = meant;
    for (const [button, bit] of BUTTONS) {
      if (changed & bit) this.#send({ type: meant & bit ? "press" : "release", button, target });
    }
  }
}
