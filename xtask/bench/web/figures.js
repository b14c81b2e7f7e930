// Arithmetic and boards that the measures share.

/**
 * Returns the value that `percent` of the values lie below, interpolated as `replay::figures` does in Rust.
 * @param {number[]} values
 * @param {number} percent
 */
export function percentile(values, percent) {
  const sorted = values.toSorted((one, other) => one - other);
  const place = ((sorted.length - 1) * percent) / 100;
  const below = sorted[Math.floor(place)];
  const above = sorted[Math.ceil(place)];
  return below + (above - below) * (place % 1);
}

/** Returns the rows of a board with Expert's size and mines. The same seed gives the same rows. */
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
