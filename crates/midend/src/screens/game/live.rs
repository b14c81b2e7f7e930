//! The 3BV/s and the estimated time of a game that is under way.

use engine::{Game, Targets};

use crate::{
    frontend::view::Item,
    screens::shell::ViewContext,
    words::{ratio, say},
};

/// A rate over less time than this is mostly the first click's.
const LEAST_TIME_MS: u64 = 1000;

#[derive(Default)]
pub(super) struct LiveFigures {
    /// Worked out once, when the mines are laid.
    targets: Option<Targets>,
    solved: usize,
    /// How many cells were left when that was counted.
    counted_at: Option<usize>,
}

impl LiveFigures {
    pub(super) fn follow(&mut self, game: &Game) {
        let Some(layout) = game.layout() else { return };
        if self.counted_at.replace(game.cells_left()) != self.counted_at {
            self.solved =
                self.targets.get_or_insert_with(|| Targets::of(layout)).solved(game.position());
        }
    }

    pub(super) fn facts(&self, time_ms: u64, cx: ViewContext<'_>) -> [Item; 2] {
        let targets = self.targets.as_ref().filter(|_| time_ms >= LEAST_TIME_MS && self.solved > 0);
        let speed = targets.map(|_| self.solved as f64 * 1000.0 / time_ms as f64);
        let estimate = targets.zip(speed).map(|(targets, speed)| {
            say!(cx.words(), "seconds", time = (targets.bbbv().total as f64 / speed).round())
        });
        [
            cx.fact("fact-speed", ratio(speed)),
            cx.fact("fact-estimate", estimate.unwrap_or("-".into())),
        ]
    }
}
