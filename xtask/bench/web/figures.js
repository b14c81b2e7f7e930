// Sums that the measures share.

export function percentile(values, percent) {
  return values.toSorted((one, other) => one - other)[Math.ceil((values.length * percent) / 100) - 1];
}

/** A board of Expert's size and mines. The same seed gives the same rows. */
export function expert(seed) {
  const cells = Array(30 * 16).fill(".");
  let state = seed;
  for (let laid = 0; laid < 99; ) {
    state = (state * 48271) % 2147483647;
    if (cells[state % cells.length] === ".") laid++;
    cells[state % cells.length] = "*";
  }
  return cells.join("").match(/.{30}/g);
}
