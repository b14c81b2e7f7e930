// A screen reader gets the board as a grid of invisible elements that lie over the cells, and a line
// that says what the keyboard's cursor is on.

import { hide, make, moveTo } from "./elements.js";
import { faceAt, faceIndex, keyboardCursor } from "./places.js";

/** @import { Board, Point } from "../protocol.js" */
/** @import { Scene } from "./board.js" */

/** A board of more places has no grid, which would be slow to keep and hopeless to explore. */
const MOST_PLACES = 2500;
/** The grid is laid out once, with cells of this many pixels, and then only scaled. */
const SIDE = 32;

export class Reader {
  grid = make("div", "board-grid");
  voice = make("div", "board-voice");
  /** @type {Map<EventTarget | null, { element: HTMLElement, place: Point, label: string }>} */
  #cells = new Map();
  #builtFor = "";
  /** The cell that was last activated, which is spoken of if there is no cursor. @type {Point | null} */
  subject = null;

  constructor() {
    this.grid.role = "grid";
    this.voice.ariaLive = "polite";
    this.voice.ariaAtomic = "true";
  }

  /** @param {EventTarget | null} element */
  placeOf(element) {
    return this.#cells.get(element)?.place ?? null;
  }

  /** @param {Scene} scene */
  update(scene) {
    const { board, lattice, words } = scene;
    hide(this.grid, board.columns * board.rows > MOST_PLACES);
    const key = [lattice.key, words.cell, this.grid.hidden ? "" : holesOf(board)].join();
    if (key !== this.#builtFor) this.#build(scene);
    this.#builtFor = key;

    for (const cell of this.#cells.values()) {
      const label = board.faces[faceIndex(board, cell.place[0], cell.place[1])]?.label ?? "";
      if (label !== cell.label) cell.element.ariaLabel = describe(scene, cell.place);
      cell.label = label;
    }
    const place = keyboardCursor(board) ?? this.subject;
    const sentence = board.cover ?? (place ? describe(scene, place) : "");
    if (this.voice.textContent !== sentence) this.voice.textContent = sentence;
  }

  /** @param {Scene} scene */
  follow({ camera }) {
    moveTo(this.grid, camera.pointOf([0, 0]), camera.size / SIDE);
  }

  /** @param {Scene} scene */
  #build({ board, lattice, words }) {
    this.#cells.clear();
    this.subject = null;
    this.grid.replaceChildren();
    if (this.grid.hidden) return;
    const { columns, rows, margin } = board;
    this.grid.classList.toggle("board-turned", lattice.turned);
    this.grid.ariaLabel = words.board ?? "";
    this.grid.ariaColCount = String(columns - 2 * margin);
    this.grid.style.width = `${lattice.extent[0] * SIDE}px`;
    this.grid.style.height = `${lattice.extent[1] * SIDE}px`;
    for (let row = margin; row < rows - margin; row++) {
      const line = make("div", "board-row");
      const [x, y] = lattice.middle([margin, row]);
      line.role = "row";
      line.style.left = `${(x - 0.5) * SIDE}px`;
      line.style.top = `${(y - 0.5) * SIDE}px`;
      let next = margin;
      for (let column = margin; column < columns - margin; column++) {
        if (!faceAt(board, [column, row])) continue;
        const element = make("div", "board-cell");
        element.role = "gridcell";
        element.tabIndex = -1;
        element.ariaColIndex = String(column - margin + 1);
        const gapSide = lattice.turned ? "marginTop" : "marginLeft";
        if (column > next) element.style[gapSide] = `${(column - next) * SIDE}px`;
        next = column + 1;
        this.#cells.set(element, { element, place: [column, row], label: "" });
        line.append(element);
      }
      if (line.firstChild) this.grid.append(line);
    }
  }
}

/**
 * Lists a board's holes, since two boards of one size may have different ones.
 * @param {Board} board
 */
function holesOf({ places }) {
  if (!places.includes(-1)) return "";
  return [...places.keys()].filter((index) => places[index] < 0).join(" ");
}

/** @type {(scene: Scene, place: Point) => string} */
function describe({ board, words }, place) {
  return (words.cell ?? "{face}")
    .replace("{column}", String(place[0] - board.margin + 1))
    .replace("{row}", String(place[1] - board.margin + 1))
    .replace("{face}", () => faceAt(board, place)?.label ?? "");
}
