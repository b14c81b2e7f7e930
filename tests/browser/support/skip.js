// Skipping a test whose tools are missing, in the way that the Rust tests do.

import assert from "node:assert/strict";

/**
 * Returns a test's `skip` option, and prints any `reason` for the table of `cargo xtask ci`.
 * Where `LOVESWEEPER_NO_SKIPS` is set, a reason is an error.
 */
export function skipFor(reason) {
  if (!reason) return false;
  assert.ok(!process.env.LOVESWEEPER_NO_SKIPS, `may not skip: ${reason}`);
  console.error(`SKIPPED page: ${reason}`);
  return reason;
}
