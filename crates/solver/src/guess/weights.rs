//! Written by `cargo xtask solver fit`: see `docs/developing.md`.

use super::features::Features;

/// Fitted to 918500 trials.
#[rustfmt::skip]
pub(super) const GLANCE: Features = Features([
     0.3169, // Risk
    -0.3626, // RiskSquared
    -0.0078, // Untouched
    -0.0062, // OnEdge
     0.0035, // InCorner
    -0.0008, // Neighbours
    -0.0028, // NeighboursOnFrontier
     0.4453, // InToss
     0.2777, // InChain
     0.1619, // Witness
     0.0032, // OneClear
     0.0078, // TwoClears
    -0.0073, // ThreeClears
     0.0068, // FourClears
     0.0108, // SixClears
     0.0212, // Promise
    -0.0065, // FindsMine
    -0.1175, // FirstRisk
    -0.1746, // SecondRisk
    -0.1735, // ThirdRisk
    -0.1294, // SecondRiskInStall
    -0.1199, // SecondRiskAfterFizzle
    -0.4418, // CostOfStall
    -0.0014, // Evens
    -0.0012, // Frontier
     0.0000, // StallsTwice
     0.0000, // CostOfSecondStall
     0.0000, // CostOfStallAfterClear
     0.0000, // ThreeClearsLater
     0.0000, // PromiseLater
]);

/// Fitted to 918500 trials.
#[rustfmt::skip]
pub(super) const STUDY: Features = Features([
     0.2905, // Risk
    -0.3956, // RiskSquared
    -0.0052, // Untouched
    -0.0045, // OnEdge
     0.0030, // InCorner
    -0.0000, // Neighbours
    -0.0030, // NeighboursOnFrontier
     0.4839, // InToss
     0.2850, // InChain
     0.1835, // Witness
    -0.0022, // OneClear
     0.0051, // TwoClears
     0.0234, // ThreeClears
     0.0111, // FourClears
     0.0083, // SixClears
     0.0040, // Promise
    -0.0046, // FindsMine
    -0.5024, // FirstRisk
    -0.0109, // SecondRisk
    -0.1436, // ThirdRisk
    -0.1323, // SecondRiskInStall
    -0.1350, // SecondRiskAfterFizzle
    -0.1987, // CostOfStall
    -0.0014, // Evens
    -0.0014, // Frontier
    -0.0129, // StallsTwice
    -0.2583, // CostOfSecondStall
    -0.1995, // CostOfStallAfterClear
     0.0161, // ThreeClearsLater
     0.0306, // PromiseLater
]);
