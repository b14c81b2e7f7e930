// The overlay is drawn over the cells, and holds a replay's pointer, a ghost, and flying pieces.

import * as art from "./art.js";
import { freshPen, hide, make } from "./elements.js";
import { drawPieces } from "./pieces.js";
import { faceAt } from "./places.js";

/** @import { Point } from "../protocol.js" */
/** @import { Pen } from "./art.js" */
/** @import { Scene } from "./board.js" */
/** @import { Running } from "./motions.js" */
/** @import { Sprites } from "./sprites.js" */

export class Overlay {
  element = make("canvas", "board-overlay");

  /** @type {(scene: Scene, sprites: Sprites, running: Running[], now: number) => void} */
  draw(scene, sprites, running, now) {
    const { board, camera } = scene;
    const flying = running.filter(({ motion }) => ["break", "burst"].includes(motion.kind));
    // The overlay is empty for most of a game, and costs nothing while it is hidden.
    const isEmpty = flying.length === 0 && board.trail.length === 0 && !board.ghost;
    hide(this.element, isEmpty);
    if (isEmpty) return;

    const pen = freshPen(this.element, camera.room);
    const points = flying.flatMap(({ motion, start }) => drawPieces(pen, scene, motion, now - start));
    liftNumbers(pen, scene, sprites, points);
    drawTrail(pen, scene);
    drawGhost(pen, scene);
  }
}

/**
 * Draws the numbers near some points again, so that pieces pass behind them.
 * @type {(pen: Pen, scene: Scene, sprites: Sprites, points: Point[]) => void}
 */
function liftNumbers(pen, { board, camera, lattice }, sprites, points) {
  const lifted = new Set();
  const scale = camera.size / sprites.side;
  const [width, height] = [sprites.width * scale, sprites.height * scale];
  for (const [x, y] of points.map((point) => camera.spotAt(point))) {
    const near = lattice.regionOf({ left: x, top: y, right: x, bottom: y }, 0.5);
    for (let row = near.row; row < near.row + near.rows; row++) {
      for (let column = near.column; column < near.column + near.columns; column++) {
        const face = faceAt(board, [column, row]);
        const index = row * board.columns + column;
        if (face?.symbol !== "number" || lifted.has(index)) continue;
        const symbol = sprites.symbol(face);
        if (!symbol) continue;
        lifted.add(index);
        const [left, top] = camera.pointOf(lattice.middle([column, row]));
        pen.drawImage(symbol, left - width / 2, top - height / 2, width, height);
      }
    }
  }
}

/**
 * Draws the pointer's path, as a line that thickens towards where the pointer is now.
 * @type {(pen: Pen, scene: Scene) => void}
 */
function drawTrail(pen, { board, camera, lattice, look }) {
  const points = board.trail.map((point) => camera.pointOf(lattice.spotOf(point)));
  const last = points.at(-1);
  if (!last) return;
  /** @type {(colour: string, extra: number) => void} */
  const trace = (colour, extra) => {
    points.slice(1).forEach((point, index) => {
      const width = 2.5 + (3 * index) / points.length + extra;
      art.stroke(pen, `M${points[index]}L${point}`, width, colour);
    });
    art.fill(pen, art.circle(last, 5.5 + extra), colour);
  };
  trace(look.colours.background, 2.5);
  trace(look.colours.text, 0);
}

/**
 * Draws a ring round the ghost's cell, and a badge on a corner of it, where the badge hides no number.
 * @type {(pen: Pen, scene: Scene) => void}
 */
function drawGhost(pen, { board, camera, lattice, look: { colours } }) {
  if (!board.ghost || Math.min(...board.ghost) < 0) return;
  /** @type {Point} */
  const place = [Math.floor(board.ghost[0]) + board.margin, Math.floor(board.ghost[1]) + board.margin];
  if (faceAt(board, place)?.echo !== false) return;

  const [x, y] = camera.pointOf(lattice.middle(place));
  const { size } = camera;
  const width = Math.max(size / 14, 1.5);
  art.stroke(pen, art.circle([x, y], size / 2 - width), 2 * width, colours.background);
  art.stroke(pen, art.circle([x, y], size / 2 - width), width, colours.dim);
  const [across, down] = lattice.turn([0.5, lattice.hex ? -lattice.tall / 4 : -0.5]);
  const side = Math.min(size * 0.6, 26);
  art.inSquare(pen, [x + across * size, y + down * size], side, () =>
    art.ghost(pen, colours.text, colours.card),
  );
}
