//! Written by `cargo xtask solver fit`: see `docs/developing.md`.

use super::features::Features;

/// Fitted to 829224 trials.
#[rustfmt::skip]
pub(super) const GLANCE: Features = Features([
     0.3000, // Risk
    -0.3096, // RiskSquared
    -0.0075, // Untouched
    -0.0060, // OnEdge
     0.0036, // InCorner
    -0.0011, // Neighbours
    -0.0028, // NeighboursOnFrontier
     0.4475, // InToss
     0.2594, // InChain
     0.3176, // Witness
     0.0046, // OneClear
     0.0078, // TwoClears
    -0.0056, // ThreeClears
     0.0078, // FourClears
     0.0114, // SixClears
     0.0199, // Promise
    -0.0065, // FindsMine
    -0.0276, // FirstRisk
    -0.1731, // SecondRisk
    -0.1555, // ThirdRisk
    -0.1177, // SecondRiskInStall
    -0.1232, // SecondRiskAfterFizzle
    -0.5891, // CostOfStall
    -0.0015, // Evens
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
     0.2849, // Risk
    -0.4230, // RiskSquared
    -0.0062, // Untouched
    -0.0050, // OnEdge
     0.0047, // InCorner
    -0.0005, // Neighbours
    -0.0030, // NeighboursOnFrontier
     0.4974, // InToss
     0.2782, // InChain
     0.3401, // Witness
    -0.0042, // OneClear
     0.0049, // TwoClears
     0.0191, // ThreeClears
     0.0111, // FourClears
     0.0098, // SixClears
     0.0077, // Promise
    -0.0058, // FindsMine
    -0.4182, // FirstRisk
    -0.0174, // SecondRisk
    -0.1515, // ThirdRisk
    -0.1624, // SecondRiskInStall
    -0.1135, // SecondRiskAfterFizzle
    -0.2885, // CostOfStall
    -0.0014, // Evens
    -0.0013, // Frontier
    -0.0130, // StallsTwice
    -0.2587, // CostOfSecondStall
    -0.2279, // CostOfStallAfterClear
     0.0133, // ThreeClearsLater
     0.0268, // PromiseLater
]);
