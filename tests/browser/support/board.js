// Finds and reads cells as a screen reader would. Columns and rows count from 1.

/** The cell's element, once its label ends in `face`, if that is given. */
export function cell(page, column, row, face = "") {
  const name = new RegExp(`^\\D*${column}\\D+${row}\\b.*${face}$`, "i");
  return page.getByRole("gridcell", { name });
}

/** Waits until the cell shows `face`. */
export const shows = (page, column, row, face) => cell(page, column, row, face).waitFor();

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

/** The labels of the cells that have been opened or marked. */
export async function played(page) {
  const labels = await page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return labels.filter((label) => !/covered$/i.test(label));
}

/** Waits until there is a board, and the page has drawn all that it has been told. */
export async function settled(page) {
  await page.getByRole("gridcell").first().waitFor();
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
