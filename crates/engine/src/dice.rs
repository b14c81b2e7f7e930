//! Repeatable randomness.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

/// The number that decides a board. The same seed deals the same ordinary board on every platform
/// and in every release. A no-guess board stays the same only within one release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl Seed {
    /// Returns the seed of a later board in the series that this seed begins.
    pub fn nth(self, board: u64) -> Self {
        // A large odd stride keeps the series of nearby seeds from overlapping.
        Self(self.0.wrapping_add(board.wrapping_mul(0x9E37_79B9_7F4A_7C15)))
    }
}

/// A source of uniform draws, made from ChaCha8's raw words. `rand`'s own range sampling changes
/// between its releases, which would change every seeded board.
#[derive(Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Makes dice that give the same draws for `seed` on every platform.
    pub fn new(seed: Seed) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.0.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Draws a number in `0..bound`, by Lemire's method. Panics unless `bound` is in `1..2^32`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).ok().filter(|&bound| bound > 0).expect("bound in range");
        loop {
            // The random word is a fraction of 2^32. Times `bound`, its whole part is the draw.
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let (whole, fraction) = (product >> 32, product as u32);
            // The lowest `2^32 % bound` fractions would favour some draws, so they are thrown away.
            // There are fewer than `bound` of them, so the first test nearly always saves dividing.
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return whole as usize;
            }
        }
    }
}
