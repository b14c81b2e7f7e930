//! The odds of each covered cell, kept up to date with the board that is on show.

use engine::{Cell, Game};
use solver::Analysis;

use crate::{task::Task, view::Odds};

/// It is made when it is switched on, and dropped when another board comes.
#[derive(Default)]
pub(crate) struct Overlay {
    /// By cell index. While new ones are worked out, the old ones stay, so that nothing flickers.
    pub(crate) odds: Vec<Option<Odds>>,
    pub(crate) is_estimate: bool,
    /// How many cells were left when the odds were asked for.
    asked_at: Option<usize>,
    task: Task<(Vec<Option<Odds>>, bool)>,
}

impl Overlay {
    pub(crate) fn is_busy(&self) -> bool {
        self.task.is_running()
    }

    /// True if the odds have changed.
    pub(crate) fn follow(&mut self, game: &Game) -> bool {
        let arrived = self.task.take().map(|new| (self.odds, self.is_estimate) = new).is_some();
        if !self.is_busy() && self.asked_at.replace(game.cells_left()) != Some(game.cells_left()) {
            let position = game.position().clone();
            self.task = Task::spawn(move |solver| match solver.analyse(&position) {
                Ok(analysis) => (odds_of(&analysis, position.tiles().len()), !analysis.is_exact()),
                Err(_) => (Vec::new(), true),
            });
        }
        arrived
    }
}

fn odds_of(analysis: &Analysis, area: usize) -> Vec<Option<Odds>> {
    let rounded = |chance| match chance {
        0.0 => Odds::Safe,
        1.0 => Odds::Mine,
        _ => Odds::Percent(((100.0_f64 * chance).round() as u8).clamp(1, 99)),
    };
    (0..area).map(|index| analysis.probability(Cell::new(index)).map(rounded)).collect()
}
