// These helpers make and style the elements that a board is built of.

/** @import { Point } from "../protocol.js" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 */
export function make(tag, className) {
  const element = document.createElement(tag);
  element.className = className;
  return element;
}

/**
 * Hides or shows an element. Assigning to `hidden` would recompute its style even if nothing changed.
 * @type {(element: HTMLElement, isHidden: boolean) => void}
 */
export const hide = (element, isHidden) => void element.toggleAttribute("hidden", isHidden);

/**
 * The styles that have been set, so that the browser need not parse the same value again.
 * @type {WeakMap<HTMLElement, Map<string, string>>}
 */
const styles = new WeakMap();

/** @type {(element: HTMLElement, name: string, value: string) => void} */
export function setStyle(element, name, value) {
  const known = styles.get(element) ?? new Map();
  if (known.get(name) === value) return;
  styles.set(element, known.set(name, value));
  element.style.setProperty(name, value);
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/**
 * Sizes and clears a canvas, and returns a drawing context that counts in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {Point} size
 */
export function freshPen(canvas, size) {
  const ratio = devicePixelRatio;
  const [width, height] = [Math.round(size[0] * ratio), Math.round(size[1] * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  setStyle(canvas, "width", `${size[0]}px`);
  setStyle(canvas, "height", `${size[1]}px`);
  const pen = penOf(canvas);
  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
  pen.clearRect(0, 0, size[0] + 1, size[1] + 1);
  return pen;
}

/**
 * @param {HTMLElement} element
 * @param {Point} corner
 * @param {number} [scale]
 */
export function moveTo(element, [x, y], scale = 1) {
  setStyle(element, "transform", `translate(${x}px, ${y}px) scale(${scale})`);
}
