//! The numbers by which a guess is judged. [`super::scout`] and [`super::lookahead`] work them out.

use std::ops::{Index, IndexMut};

macro_rules! features {
    ($($(#[doc = $doc:literal])* $name:ident,)*) => {
        /// One measure of a guess. A feature about what follows the guess is a mean over the
        /// numbers that it may show. A *clear* is a safe cell that can tell something, and a
        /// *stall* is a position that has no clear.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature {
            $($(#[doc = $doc])* $name,)*
        }

        impl Feature {
            /// Every feature, in the order in which [`Features`] holds them.
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

features! {
    /// The chance that the cell is a mine. Some of that risk would have had to be run later anyway.
    Risk,
    /// The square of the risk.
    RiskSquared,
    /// No number touches the cell.
    Untouched,
    /// The cell has fewer neighbours than a cell can have.
    OnEdge,
    /// The cell has three neighbours at most.
    InCorner,
    /// The number of unknown neighbours.
    Neighbours,
    /// The number of unknown neighbours that a number touches.
    NeighboursOnFrontier,
    /// The chance, if the cell is safe, that it is the safe half of a toss in a pair or a block.
    InToss,
    /// The chance, if the cell is safe, that it is on the safe side of a toss in a chain.
    InChain,
    /// The chance of the tosses that need the cell to be a mine.
    Witness,

    /// The guess gives a clear.
    OneClear,
    /// The guess gives two clears or more.
    TwoClears,
    /// The guess gives three clears or more.
    ThreeClears,
    /// The guess gives four clears or more.
    FourClears,
    /// The guess gives six clears or more.
    SixClears,
    /// One of the clears will settle all its neighbours.
    Promise,
    /// The guess proves that some cell is a mine.
    FindsMine,
    /// The risk of the safest cell after the guess, which is 0 for a clear.
    FirstRisk,
    /// The risk of the second safest cell after the guess.
    SecondRisk,
    /// The risk of the third safest cell after the guess.
    ThirdRisk,
    /// The risk of the second safest cell, in a stall.
    SecondRiskInStall,
    /// The risk of the second safest guess, if the clears come to nothing.
    SecondRiskAfterFizzle,
    /// The cost of the best guess, in a stall.
    CostOfStall,
    /// The number of cells that are left at even odds.
    Evens,
    /// The change in the number of cells beside a number.
    Frontier,

    /// The guess stalls, and so does the guess after it.
    StallsTwice,
    /// The cost of a stall that comes after the second move.
    CostOfSecondStall,
    /// The cost of a stall that comes after the second move, where that move was a clear.
    CostOfStallAfterClear,
    /// The second move gives three clears or more.
    ThreeClearsLater,
    /// One of the clears after the second move will settle all its neighbours.
    PromiseLater,
}

/// A value for each feature.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features(pub [f64; Feature::ALL.len()]);

impl Features {
    pub(super) const NONE: Self = Self([0.0; Feature::ALL.len()]);

    /// Lists values by name. A feature that is left out gets 0, so a new one changes nothing until
    /// it is fitted.
    pub(super) const fn of(mut values: &[(Feature, f64)]) -> Self {
        let mut features = Self::NONE;
        while let [(feature, value), rest @ ..] = values {
            features.0[*feature as usize] = *value;
            values = rest;
        }
        features
    }

    /// Adds `other` times `share`.
    pub(super) fn add(&mut self, other: &Self, share: f64) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, value)| *sum += share * value);
    }

    pub(super) fn dot(&self, weights: &Self) -> f64 {
        self.0.iter().zip(weights.0).map(|(value, weight)| value * weight).sum()
    }
}

impl Index<Feature> for Features {
    type Output = f64;

    fn index(&self, feature: Feature) -> &f64 {
        &self.0[feature as usize]
    }
}

impl IndexMut<Feature> for Features {
    fn index_mut(&mut self, feature: Feature) -> &mut f64 {
        &mut self.0[feature as usize]
    }
}
