// Finished pictures. They are quicker to draw from than canvases, and quicker to show: without a
// graphics card, Chromium copies each canvas that can still be drawn on whenever the page changes.

import { penOf } from "./elements.js";

/** @import { Pen } from "./art.js" */
/** @typedef {ImageBitmap | HTMLCanvasElement} Picture It is a canvas only in an old browser. */

/** Where each is drawn in turn. @type {OffscreenCanvasRenderingContext2D | null} */
let easel = null;

/** The canvas whose events tell of a loss. It is kept here so that it is not collected. @type {HTMLCanvasElement | null} */
let lookout = null;

/**
 * A browser that is short of memory may end its graphics process, which empties every canvas and
 * every picture. `redraw` is called once they can be drawn again.
 * @param {() => void} redraw
 */
export function whenPicturesAreLost(redraw) {
  lookout ??= newLookout();
  lookout.addEventListener("contextrestored", redraw);
}

/** Chromium tells only a canvas that has a drawing of its own. The easel and the patches have none. */
function newLookout() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  const mark = () => penOf(canvas).fillRect(0, 0, 1, 1);
  mark();
  canvas.addEventListener("contextrestored", () => {
    easel = null;
    mark();
  });
  return canvas;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(pen: Pen) => void} draw
 * @returns {Picture}
 */
export function picture(width, height, draw) {
  if ("OffscreenCanvas" in window) easel ??= new OffscreenCanvas(width, height).getContext("2d");
  if (easel) {
    const { canvas } = easel;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    easel.save();
    draw(easel);
    easel.restore();
    return canvas.transferToImageBitmap();
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  draw(penOf(canvas));
  return canvas;
}

/**
 * Has a canvas show a new picture, and nothing else.
 * @param {HTMLCanvasElement} canvas
 * @param {(pen: Pen) => void} draw
 */
export function showPicture(canvas, draw) {
  const made = picture(canvas.width, canvas.height, draw);
  if (made instanceof HTMLCanvasElement) {
    penOf(canvas).clearRect(0, 0, canvas.width, canvas.height);
    penOf(canvas).drawImage(made, 0, 0);
  } else {
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(made);
  }
}
