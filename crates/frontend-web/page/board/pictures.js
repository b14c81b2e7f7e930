// Finished pictures. They are quicker to draw from than canvases, and quicker to show: without a
// graphics card, Chromium copies each canvas that can still be drawn on whenever the page changes.

import { penOf } from "./elements.js";

/** @import { Pen } from "./art.js" */
/** @typedef {ImageBitmap | HTMLCanvasElement} Picture It is a canvas only in an old browser. */

/** Where each is drawn in turn. @type {OffscreenCanvasRenderingContext2D | null} */
let easel = null;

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
