//! Which rules a live race can be played under.

use engine::{Guesses, Rules};
use replay::MAX_CODE_CELLS;

/// Why some rules cannot be raced live.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unraceable {
    /// The board is a puzzle, whose mines the host knows already.
    #[error("a puzzle cannot be raced live: choose another level, or send its share code")]
    Puzzle,
    /// The board has no share code to be sent as: it is over [`MAX_CODE_CELLS`].
    #[error("a race's board has at most {MAX_CODE_CELLS} cells")]
    TooLarge,
    /// Fair and strict guesses move mines, so the players would no longer share one board.
    #[error(
        "fair and strict guesses cannot be raced live, because they change each player's board: choose another level"
    )]
    Guesses,
    /// The referee ends a player's round at the first mine that they open.
    #[error(
        "several lives cannot be raced live, because one slip ends a player's round: choose another level"
    )]
    Lives,
}

/// Fails with the reason if `rules` cannot be raced live.
pub fn check_raceable(rules: &Rules) -> Result<(), Unraceable> {
    if rules.puzzle().is_some() {
        Err(Unraceable::Puzzle)
    } else if rules.topology().cell_count() > MAX_CODE_CELLS {
        Err(Unraceable::TooLarge)
    } else if rules.guesses() != Guesses::Chance {
        Err(Unraceable::Guesses)
    } else if rules.lives().are_several() {
        Err(Unraceable::Lives)
    } else {
        Ok(())
    }
}
