//! The odds of each covered cell, kept up to date with the board that is on show.

use engine::{Game, Position, Tile};
use solver::Analysis;

use crate::{task::Task, view::Odds};

#[derive(Default)]
pub(crate) struct Reading {
    /// By cell index. Cells that touch no number are left out, unless they are certain: they
    /// all have the same odds, which would drown the rest.
    pub(crate) odds: Vec<Option<Odds>>,
    /// The chance of those.
    pub(crate) elsewhere: Option<f64>,
    pub(crate) is_estimate: bool,
}

/// It is made when it is switched on, and dropped when another board comes.
#[derive(Default)]
pub(crate) struct Overlay {
    /// While a new one is worked out, the old one stays, so that nothing flickers.
    pub(crate) reading: Reading,
    /// How many cells were left when the odds were asked for.
    asked_at: Option<usize>,
    task: Task<Option<Reading>>,
}

impl Overlay {
    pub(crate) fn is_busy(&self) -> bool {
        self.task.is_running()
    }

    /// True if the odds have changed.
    pub(crate) fn follow(&mut self, game: &Game) -> bool {
        let arrived = self.task.take().map(|new| self.reading = new.unwrap_or_default()).is_some();
        if !self.is_busy() && self.asked_at.replace(game.cells_left()) != Some(game.cells_left()) {
            let position = game.position().clone();
            self.task = Task::spawn(move |solver| {
                Some(Reading::of(&position, &solver.analyse(&position).ok()?))
            });
        }
        arrived
    }
}

impl Reading {
    fn of(position: &Position, analysis: &Analysis) -> Self {
        let (mut odds, mut elsewhere) = (vec![None; position.tiles().len()], None);
        for (cell, chance) in analysis.iter() {
            let touches_a_number = || {
                position
                    .topology()
                    .neighbours(cell)
                    .iter()
                    .any(|&other| matches!(position.tile(other), Tile::Open(_)))
            };
            odds[cell.index()] = match chance {
                0.0 => Some(Odds::Safe),
                1.0 => Some(Odds::Mine),
                _ if touches_a_number() => {
                    Some(Odds::Percent(((100.0 * chance).round() as u8).clamp(1, 99)))
                }
                _ => elsewhere.replace(chance).and(None),
            };
        }
        Self { odds, elsewhere, is_estimate: !analysis.is_exact() }
    }
}
