// Finds and reads cells as a screen reader would. Columns and rows count from 1.

/** The cell's element, once it shows `face`, if that is given. */
export function cell(page, column, row, face = ".*") {
  const name = new RegExp(`^${face}, column ${column}, row ${row}$`);
  return page.getByRole("gridcell", { name });
}

/** Waits until the cell shows `face`. */
export const shows = (page, column, row, face) => cell(page, column, row, face).waitFor();

/** Waits until a screen reader has been given this sentence. */
export const announces = (page, hasText) =>
  page.locator(".board-pane [aria-live]", { hasText }).waitFor({ state: "attached" });

/** The middle of a cell on the screen. */
export async function middleOf(page, column, row) {
  await settled(page);
  const { x, y, width, height } = await cell(page, column, row).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The middles of all the cells, row by row. */
export async function middles(page) {
  await settled(page);
  return page.getByRole("gridcell").evaluateAll((cells) =>
    cells
      .map((cell) => cell.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
  );
}

/** The distance from one cell to the next, in CSS pixels. */
export async function cellSize(page) {
  await settled(page);
  return page.evaluate(() => {
    const [first, second] = [...document.querySelectorAll("[role=gridcell]")].slice(0, 2).map((cell) => cell.getBoundingClientRect());
    return Math.round(100 * Math.hypot(second.x - first.x, second.y - first.y)) / 100;
  });
}

/** The labels of the cells that have been opened or marked. */
export async function played(page) {
  const labels = await page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return labels.filter((label) => !label.startsWith("Covered"));
}

/** Waits until there is a board, and the page has drawn all that it has been told. */
export async function settled(page) {
  // A search by role takes long on a large board.
  await page.locator("[role=gridcell]").first().waitFor();
  await page.evaluate(async () => {
    const ending = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations === 1);
    await Promise.allSettled(ending.map(({ finished }) => finished));
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  });
}

/** Rows in which every safe cell touches one mine, so that a tap opens just one. */
export function spacedMines(columns, rows) {
  const symbol = (column, row) => (column % 3 === 1 && row % 3 === 1 ? "*" : ".");
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => symbol(column, row)).join(""),
  );
}
