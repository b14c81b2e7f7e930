// A picture is a finished bitmap, which is quicker than a canvas to draw from and to show: without a
// graphics card, Chromium copies each canvas that can still be drawn on whenever the page changes.

import { penOf } from "./elements.js";

/** @import { Pen } from "./art.js" */
/** @typedef {ImageBitmap | HTMLCanvasElement} Picture A picture is a canvas only in an old browser. */

/** Every picture is drawn on this one canvas, in turn. @type {OffscreenCanvasRenderingContext2D | null} */
let scratch = null;

/**
 * This canvas hears when pictures are lost. It is kept here so that it is not garbage collected.
 * @type {HTMLCanvasElement | null}
 */
let lossDetector = null;

/**
 * A browser that is short of memory may end its graphics process, which empties every canvas and
 * every picture. `redraw` is called once they can be drawn again.
 * @param {() => void} redraw
 */
export function whenPicturesAreLost(redraw) {
  lossDetector ??= newLossDetector();
  lossDetector.addEventListener("contextrestored", redraw);
}

/** Chromium reports a loss only to a canvas with a drawing of its own, which the other canvases lack. */
function newLossDetector() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  const mark = () => penOf(canvas).fillRect(0, 0, 1, 1);
  mark();
  canvas.addEventListener("contextrestored", () => {
    scratch = null;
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
  if ("OffscreenCanvas" in window) scratch ??= new OffscreenCanvas(width, height).getContext("2d");
  if (scratch) {
    const { canvas } = scratch;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    scratch.save();
    draw(scratch);
    scratch.restore();
    return canvas.transferToImageBitmap();
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  draw(penOf(canvas));
  return canvas;
}

/**
 * Replaces what a canvas shows with a new picture.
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
