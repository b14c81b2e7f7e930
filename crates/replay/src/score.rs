//! The figures that players compare.

use engine::{Bbbv, Clicks, State, Targets};

use crate::Playback;

/// A game's figures at one moment, finished or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// Whether it was won, lost or undecided at that moment.
    pub state: State,
    /// On the game's clock: see [`Playback::time_ms`].
    pub time_ms: u64,
    /// All zero until the mines are laid.
    pub bbbv: Bbbv,
    /// How much of the 3BV is open.
    pub solved: usize,
    /// Wasted ones count too.
    pub clicks: Clicks,
}

impl Score {
    /// Works out the 3BV afresh, which takes a sweep of the whole board.
    pub fn of(playback: &Playback) -> Self {
        let game = playback.game();
        let targets = game.layout().map(Targets::of);
        Self {
            state: game.state(),
            time_ms: playback.time_ms(),
            bbbv: targets.as_ref().map(Targets::bbbv).unwrap_or_default(),
            solved: targets.map_or(0, |targets| targets.solved(game.position())),
            clicks: playback.clicks(),
        }
    }

    /// Solved 3BV per second.
    pub fn speed(&self) -> Option<f64> {
        (self.time_ms > 0).then(|| self.solved as f64 * 1000.0 / self.time_ms as f64)
    }

    /// Solved 3BV per click, known as IOE.
    pub fn efficiency(&self) -> Option<f64> {
        (self.clicks.total() > 0).then(|| self.solved as f64 / f64::from(self.clicks.total()))
    }

    /// How long the whole board would have taken at this pace.
    pub fn estimated_time_ms(&self) -> Option<u64> {
        self.time_ms.saturating_mul(self.bbbv.total as u64).checked_div(self.solved as u64)
    }
}
