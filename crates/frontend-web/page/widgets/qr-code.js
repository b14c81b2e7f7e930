// A QR code, black on white in every theme.

import { el } from "./dom.js";

/** @import { QrCode } from "../protocol.js" */

/** The margin that the standard asks for, in modules. */
const MARGIN = 4;

/** @param {QrCode | null} code */
export function qrCode(code) {
  if (!code) return null;
  const side = code.rows.length + 2 * MARGIN;
  const squares = code.rows.flatMap((row, y) =>
    [...row].map((module, x) => (module === "#" ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : "")),
  );
  return el(
    "section.qr-code.box",
    {},
    el("h2", {}, code.caption),
    el("svg", { viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": code.url }, el("path", { d: squares.join("") })),
  );
}
