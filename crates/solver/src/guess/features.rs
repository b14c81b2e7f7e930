//! The numbers by which a guess is judged. [`super::scout`] and [`super::lookahead`] work them out.

use std::ops::{Index, IndexMut};

macro_rules! features {
    ($($(#[doc = $doc:literal])* $name:ident,)*) => {
        /// One thing about a guess. Those about what follows it are means over the numbers that it
        /// may show. A *clear* is a safe cell that can tell something, and a *stall* has none.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature {
            $($(#[doc = $doc])* $name,)*
        }

        impl Feature {
            /// In the order in which [`Features`] holds them.
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

features! {
    /// The chance that it is a mine. Some of that risk would have had to be run later anyway.
    Risk,
    /// That, squared.
    RiskSquared,
    /// No number touches it.
    Untouched,
    /// It has fewer neighbours than a cell can have.
    OnEdge,
    /// It has three at most.
    InCorner,
    /// Its unknown neighbours.
    Neighbours,
    /// Those of them that a number touches.
    NeighboursOnFrontier,
    /// The chance, if it is safe, that it is the safe half of a toss in a pair or a block.
    InToss,
    /// The same for a chain.
    InChain,
    /// The chance of the tosses that need it to be a mine.
    Witness,

    /// It gives a clear.
    OneClear,
    /// It gives two or more.
    TwoClears,
    /// Three or more.
    ThreeClears,
    /// Four or more.
    FourClears,
    /// Six or more.
    SixClears,
    /// One of the clears will settle all its neighbours.
    Promise,
    /// It shows a mine.
    FindsMine,
    /// The risk of the safest cell after it, which is 0 for a clear.
    FirstRisk,
    /// That of the second safest.
    SecondRisk,
    /// That of the third.
    ThirdRisk,
    /// That of the second safest, in a stall.
    SecondRiskInStall,
    /// That of the second safest guess, if the clears come to nothing.
    SecondRiskAfterFizzle,
    /// The cost of the best guess, in a stall.
    CostOfStall,
    /// The cells that are left at even odds.
    Evens,
    /// The change in the number of cells beside a number.
    Frontier,

    /// It stalls, and so does the guess after it.
    StallsTwice,
    /// The cost of a stall that comes after the second move.
    CostOfSecondStall,
    /// The same, where the second move was a clear.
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

    /// A feature that is left out gets 0, so a new one changes nothing until it is fitted.
    pub(super) const fn of(mut values: &[(Feature, f64)]) -> Self {
        let mut features = Self::NONE;
        while let [(feature, value), rest @ ..] = values {
            features.0[*feature as usize] = *value;
            values = rest;
        }
        features
    }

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
