//! What the odds of a position mean for a player who guesses, which depends on the rules.

use engine::Guesses;
use solver::Analysis;

/// What comes of opening a cell that is not certain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Guessing {
    /// The cell's odds are its risk.
    #[default]
    AtTheOdds,
    /// The odds are the risk, except that a true 50/50 is safe.
    AtTheOddsButForTosses,
    /// No cell is certainly safe, and so fair guesses make any such cell safe.
    AlwaysSafe,
    /// Fair guesses favour the player wherever a position is too hard to count, as this one is.
    BenefitOfDoubt,
    /// Some cell is certainly safe, and so strict guesses make any such cell a mine.
    AlwaysFatal,
}

impl Guessing {
    /// Reads the analysis of a position that is played under `guesses`.
    pub fn of(guesses: Guesses, analysis: &Analysis) -> Self {
        let has_safe_cell = analysis.iter().any(|(_, chance)| chance == 0.0);
        match guesses {
            Guesses::Fair if !analysis.is_exact() => Self::BenefitOfDoubt,
            Guesses::Fair if has_safe_cell => Self::AtTheOddsButForTosses,
            Guesses::Fair => Self::AlwaysSafe,
            Guesses::Strict if analysis.is_exact() && has_safe_cell => Self::AlwaysFatal,
            Guesses::Strict | Guesses::Chance => Self::AtTheOdds,
        }
    }

    /// Whether it is true to call a cell's odds its risk.
    pub fn are_odds_risks(self) -> bool {
        matches!(self, Self::AtTheOdds | Self::AtTheOddsButForTosses)
    }
}
