//! Numbers for counting layouts. Neither kind rounds a positive count to zero, so "impossible"
//! is never a rounding error.

use std::ops::{Add, Mul};

use engine::Dice;

use crate::happens;

/// A count of layouts: a fast `f64`, or a [`Wide`] that cannot overflow.
pub(crate) trait Number:
    Copy + Default + From<f64> + Add<Output = Self> + Mul<Output = Self>
{
    fn is_zero(self) -> bool;

    /// Returns `self` divided by `whole`.
    fn over(self, whole: Self) -> f64;
}

impl Number for f64 {
    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn over(self, whole: Self) -> f64 {
        self / whole
    }
}

/// A count of any size: `digits` times [`BASE`] to the power of `scale`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wide {
    /// This is either zero, or at least 1 and less than [`BASE`].
    digits: f64,
    scale: i32,
}

/// This is 2 to the power of 256, so the product of two numbers' digits fits in an `f64`.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    #[inline]
    fn new(mut digits: f64, mut scale: i32) -> Self {
        while digits >= BASE {
            digits /= BASE;
            scale += 1;
        }
        while digits < 1.0 && digits > 0.0 {
            digits *= BASE;
            scale -= 1;
        }
        Self { digits, scale }
    }

    /// Returns the count as an `f64`, which is infinite if the count is too large for one.
    pub(crate) fn to_f64(self) -> f64 {
        self.over(Self::from(1.0))
    }
}

impl Number for Wide {
    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn over(self, whole: Self) -> f64 {
        if self.is_zero() {
            return 0.0;
        }
        self.digits / whole.digits * BASE.powi(self.scale - whole.scale)
    }
}

impl From<f64> for Wide {
    #[inline]
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if self.is_zero() || other.is_zero() {
            return if self.is_zero() { other } else { self };
        }
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::new(large.digits + small.digits, large.scale),
            1 => Self::new(large.digits + small.digits / BASE, large.scale),
            // The smaller number is too small to change any digit of the larger.
            _ => large,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

/// Returns the number of ways to choose `chosen` things of `among`.
pub(super) fn choose<N: Number>(among: usize, chosen: usize) -> N {
    let factors = (0..chosen.min(among - chosen)).map(|i| (among - i) as f64 / (i + 1) as f64);
    factors.fold(N::from(1.0), |ways, factor| ways * N::from(factor))
}

/// Picks one of `choices`, each as often as its count of layouts says. Returns `None` if every count
/// is zero.
pub(crate) fn pick<T, N: Number>(
    choices: impl Iterator<Item = (T, N)>,
    dice: &mut Dice,
) -> Option<T> {
    let mut total = N::default();
    let mut picked = None;
    for (choice, ways) in choices.filter(|(_, ways)| !ways.is_zero()) {
        total = total + ways;
        if happens(ways.over(total), dice) {
            picked = Some(choice);
        }
    }
    picked
}

/// A table of [`choose`] for groups, which have at most eight cells.
pub(super) const PASCAL: [[f64; 9]; 9] = {
    let mut rows = [[0.0; 9]; 9];
    let mut at = 0;
    while at < 81 {
        let (among, chosen) = (at / 9, at % 9);
        if chosen == 0 {
            rows[among][0] = 1.0;
        } else if among > 0 {
            rows[among][chosen] = rows[among - 1][chosen - 1] + rows[among - 1][chosen];
        }
        at += 1;
    }
    rows
};

/// Returns the chance of a mine, given the weights of the two cases. The chance is exactly 0 or 1
/// only if one case is impossible.
#[inline]
pub(super) fn chance<N: Number>(mine: N, safe: N) -> f64 {
    match (mine.is_zero(), safe.is_zero()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => doubtful(mine.over(mine + safe)),
    }
}

/// Returns the nearest chance that does not claim certainty.
#[inline]
pub(super) fn doubtful(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
}
