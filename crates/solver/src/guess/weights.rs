//! Written by `cargo xtask solver fit`: see `docs/developing.md`.

use super::features::Features;

/// Fitted to 829224 trials.
#[rustfmt::skip]
pub(super) const GLANCE: Features = Features([
     0.2989, // Risk
    -0.3286, // RiskSquared
    -0.0080, // Untouched
    -0.0061, // OnEdge
     0.0036, // InCorner
    -0.0009, // Neighbours
    -0.0029, // NeighboursOnFrontier
     0.4536, // InToss
     0.2635, // InChain
     0.3112, // Witness
     0.0029, // OneClear
     0.0079, // TwoClears
    -0.0068, // ThreeClears
     0.0077, // FourClears
     0.0116, // SixClears
     0.0216, // Promise
    -0.0066, // FindsMine
    -0.0993, // FirstRisk
    -0.1723, // SecondRisk
    -0.1744, // ThirdRisk
    -0.1452, // SecondRiskInStall
    -0.1092, // SecondRiskAfterFizzle
    -0.4538, // CostOfStall
    -0.0013, // Evens
    -0.0012, // Frontier
     0.0000, // StallsTwice
     0.0000, // CostOfSecondStall
     0.0000, // CostOfStallAfterClear
     0.0000, // ThreeClearsLater
     0.0000, // PromiseLater
]);

/// Fitted to 829224 trials.
#[rustfmt::skip]
pub(super) const STUDY: Features = Features([
     0.2692, // Risk
    -0.3400, // RiskSquared
    -0.0054, // Untouched
    -0.0044, // OnEdge
     0.0030, // InCorner
    -0.0001, // Neighbours
    -0.0031, // NeighboursOnFrontier
     0.4884, // InToss
     0.2715, // InChain
     0.3683, // Witness
    -0.0032, // OneClear
     0.0052, // TwoClears
     0.0237, // ThreeClears
     0.0120, // FourClears
     0.0088, // SixClears
     0.0047, // Promise
    -0.0047, // FindsMine
    -0.4701, // FirstRisk
    -0.0114, // SecondRisk
    -0.1427, // ThirdRisk
    -0.1368, // SecondRiskInStall
    -0.1259, // SecondRiskAfterFizzle
    -0.2322, // CostOfStall
    -0.0013, // Evens
    -0.0013, // Frontier
    -0.0147, // StallsTwice
    -0.2645, // CostOfSecondStall
    -0.1887, // CostOfStallAfterClear
     0.0168, // ThreeClearsLater
     0.0297, // PromiseLater
]);
