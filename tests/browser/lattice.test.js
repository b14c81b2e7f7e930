// The board's geometry, which needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Lattice } from "../../crates/frontend-web/page/board/lattice.js";

/** Squares and hexagons, wrapped or not, and turned or not. */
const LATTICES = [false, true].flatMap((hex) =>
  [0, 1].flatMap((margin) => [false, true].map((turned) => new Lattice({ columns: 7, rows: 6, margin, hex }, turned))),
);

function* placesOf({ columns, rows }) {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) yield [column, row];
  }
}

test("every corner of a tile hits its own place, and lies within the board", () => {
  for (const lattice of LATTICES) {
    for (const place of placesOf(lattice)) {
      const [x, y] = lattice.middle(place);
      for (const [across, down] of lattice.corners(0.01)) {
        const [left, top] = [x + across, y + down];
        assert.deepEqual(lattice.placeAt([left, top]).map(Math.abs), place, lattice.key);
        assert.ok(left > 0 && left < lattice.extent[0] && top > 0 && top < lattice.extent[1]);

        const { column, row, columns, rows } = lattice.regionOf({ left, top, right: left, bottom: top }, 0);
        assert.ok(column <= place[0] && place[0] < column + columns, lattice.key);
        assert.ok(row <= place[1] && place[1] < row + rows, lattice.key);
      }
    }
  }
});

test("a pointer that is recorded over a cell is replayed where it was", () => {
  for (const lattice of LATTICES) {
    const [x, y] = lattice.middle([3, 2]);
    const parts = lattice.partsAt([x + 0.2, y - 0.3], [3, 2]);
    const [replayedX, replayedY] = lattice.spotOf(parts.map((part) => part / 16));
    assert.ok(Math.hypot(replayedX - x - 0.2, replayedY - y + 0.3) < 0.1, lattice.key);
  }
});

test("a pointer over an echo is recorded on the far side", () => {
  const lattice = new Lattice({ columns: 7, rows: 6, margin: 1, hex: false }, false);
  assert.deepEqual(lattice.partsAt([0.5, 5.5], [0, 5]), [4 * 16 + 8, 8]);
});
