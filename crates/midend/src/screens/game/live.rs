//! The 3BV/s and the estimated time of a game that is under way.

use engine::{Game, Layout, Targets};
use replay::figures;
use view::Item;

use crate::{screens::shell::ViewContext, words::ratio};

/// A rate over less time than this is mostly the first click's.
const LEAST_TIME_MS: u64 = 1000;

#[derive(Default)]
pub(super) struct LiveFigures {
    /// What counts towards the 3BV. This is worked out when the mines are laid or moved.
    targets: Option<Targets>,
    /// The layout that `targets` are of.
    layout: Option<Layout>,
    solved: usize,
    /// How many cells were left when `solved` was counted.
    counted_at: Option<usize>,
}

impl LiveFigures {
    pub(super) fn follow(&mut self, game: &Game) {
        let Some(layout) = game.layout() else { return };
        if self.counted_at == Some(game.cells_left()) {
            return;
        }
        self.counted_at = Some(game.cells_left());
        if self.layout.as_ref() != Some(layout) {
            self.layout = Some(layout.clone());
            self.targets = None;
        }
        let targets = self.targets.get_or_insert_with(|| Targets::of(layout));
        self.solved = targets.solved(game.position());
    }

    pub(super) fn facts(&self, time_ms: u64, cx: ViewContext<'_>) -> [Item; 2] {
        let targets = self.targets.as_ref().filter(|_| time_ms >= LEAST_TIME_MS && self.solved > 0);
        let speed = targets.and_then(|_| figures::speed(self.solved, time_ms));
        let estimate_ms = targets.and_then(|targets| {
            figures::estimated_time_ms(self.solved, targets.bbbv().total, time_ms)
        });
        let estimate = estimate_ms.map_or("-".into(), |time_ms| cx.words().estimate(time_ms));
        [cx.fact("fact-speed", ratio(speed)), cx.fact("fact-estimate", estimate)]
    }
}
