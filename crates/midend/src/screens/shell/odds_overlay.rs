//! The odds of each covered cell, kept up to date with the board that is on show.

use engine::{Cell, Game, Guesses, Position, Tile};
use session::{
    coach::Guessing,
    host::{Host, Task},
};
use solver::Analysis;
use view::Odds;

#[derive(Default)]
pub(crate) struct Reading {
    /// The odds of each cell, by its index. Cells that touch no number are left out, unless they
    /// are certain: they all have the same odds, which would drown the rest.
    pub(crate) odds: Vec<Option<Odds>>,
    /// The chance of a mine in each of the cells that are left out.
    pub(crate) elsewhere: Option<f64>,
    pub(crate) is_estimate: bool,
    pub(crate) guessing: Guessing,
}

/// The odds that are drawn over a board. They start switched off.
#[derive(Default)]
pub(crate) struct OddsOverlay(Option<Shown>);

#[derive(Default)]
struct Shown {
    /// While a new reading is worked out, the old one stays, so that nothing flickers.
    reading: Reading,
    asked_at: Option<Moment>,
    task: Task<Reading>,
}

/// The odds change only when one of these does.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Moment {
    cells_left: usize,
    lives_left: usize,
}

impl OddsOverlay {
    pub(crate) fn toggle(&mut self) {
        self.0 = if self.0.is_some() { None } else { Some(Shown::default()) };
    }

    pub(crate) fn switch_off(&mut self) {
        self.0 = None;
    }

    /// The latest odds, or `None` while the overlay is off.
    pub(crate) fn reading(&self) -> Option<&Reading> {
        self.0.as_ref().map(|shown| &shown.reading)
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.0.as_ref().is_some_and(|shown| shown.task.is_running())
    }

    /// Asks for new odds whenever `game` has changed. Returns true if new odds have arrived.
    pub(crate) fn follow(&mut self, game: &Game, host: &dyn Host) -> bool {
        let Some(shown) = &mut self.0 else { return false };
        let arrived = shown.task.take();
        let now = Moment { cells_left: game.cells_left(), lives_left: game.lives_left() };
        if !shown.task.is_running() && shown.asked_at != Some(now) {
            shown.asked_at = Some(now);
            // The numbers that a fatal chord opened may be hidden, and the odds must not tell of them.
            let position = game.unspoiled().clone();
            // Once a game is over there is no guess to speak of.
            let guesses =
                if game.state().is_over() { Guesses::Chance } else { game.rules().guesses() };
            shown.task = Task::think(host, move |solver| match solver.analyse(&position) {
                Ok(analysis) => Reading::of(&position, &analysis, guesses),
                Err(_) => Reading::default(),
            });
        }
        let Some(reading) = arrived else { return false };
        shown.reading = reading;
        true
    }
}

impl Reading {
    fn of(position: &Position, analysis: &Analysis, guesses: Guesses) -> Self {
        let mut odds = vec![None; position.tiles().len()];
        let mut elsewhere = None;
        for (cell, chance) in analysis.iter() {
            if chance == 0.0 {
                odds[cell.index()] = Some(Odds::Safe);
            } else if chance == 1.0 {
                odds[cell.index()] = Some(Odds::Mine);
            } else if touches_a_number(position, cell) {
                let percent = ((100.0 * chance).round() as u8).clamp(1, 99);
                odds[cell.index()] = Some(Odds::Percent(percent));
            } else {
                elsewhere = Some(chance);
            }
        }
        Self {
            odds,
            elsewhere,
            is_estimate: !analysis.is_exact(),
            guessing: Guessing::of(guesses, analysis),
        }
    }
}

fn touches_a_number(position: &Position, cell: Cell) -> bool {
    let neighbours = position.topology().neighbours(cell);
    neighbours.iter().any(|&other| matches!(position.tile(other), Tile::Open(_)))
}
