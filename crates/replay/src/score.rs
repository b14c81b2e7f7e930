//! The figures that players compare.

use engine::{Bbbv, Clicks, State, Targets};

use crate::{Playback, figures};

/// A game's figures at one moment, finished or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// Whether the game was won, lost or undecided at that moment.
    pub state: State,
    /// The time on the game's clock, from [`Playback::time_ms`].
    pub time_ms: u64,
    /// The board's 3BV, which is all zero until the mines are laid.
    pub bbbv: Bbbv,
    /// How much of the 3BV is open.
    pub solved: usize,
    /// The player's clicks, with the wasted ones included.
    pub clicks: Clicks,
}

impl Score {
    /// Works out the 3BV afresh, which takes a sweep of the whole board.
    pub fn of(playback: &Playback) -> Self {
        let game = playback.game();
        let targets = playback.layout().map(Targets::of);
        Self {
            state: game.state(),
            time_ms: playback.time_ms(),
            bbbv: targets.as_ref().map(Targets::bbbv).unwrap_or_default(),
            solved: targets.map_or(0, |targets| targets.solved(game.position())),
            clicks: playback.clicks(),
        }
    }

    /// Returns the solved 3BV per second.
    pub fn speed(&self) -> Option<f64> {
        figures::speed(self.solved, self.time_ms)
    }

    /// Returns the solved 3BV per click, which players call IOE.
    pub fn efficiency(&self) -> Option<f64> {
        figures::efficiency(self.solved, self.clicks.total().into())
    }

    /// Returns how long the whole board would have taken at this pace.
    pub fn estimated_time_ms(&self) -> Option<u64> {
        figures::estimated_time_ms(self.solved, self.bbbv.total, self.time_ms)
    }
}
