//! A Minesweeper solver: what is certain and why, exact odds, the best guess, boards that need
//! no guess, and a verdict on a finished game. It works on every [`engine::Topology`].
//!
//! A whole bot, which sees only the [`engine::Position`]:
//!
//! ```
//! use engine::{Game, Move, Rules, Seed, State, Topology};
//! use lovesweeper_solver::Solver;
//!
//! let rules = Rules::new(Topology::new(16, 16)?, 40)?.with_no_guess(true);
//! let mut solver = Solver::new();
//! let first = Solver::first_cell(&rules);
//! let mut game = Game::on(solver.deal(&rules, first, Seed(7))?);
//!
//! game.play(Move::Open(first));
//! while let Some(cell) = solver.best_move(game.position())? {
//!     assert_eq!(solver.analyse(game.position())?.probability(cell), Some(0.0));
//!     game.play(Move::Open(cell));
//! }
//! assert_eq!(game.state(), State::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Work is bounded in steps, not seconds, so the same question always gets the same answer.

mod analysis;
mod autoplay;
mod count;
mod deal;
mod drill;
mod evidence;
mod example;
mod facts;
mod grade;
mod graph;
mod guess;
mod hint;
mod judgement;
mod pattern;
mod proof;
mod review;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

pub use analysis::{Analysis, Impossible};
pub use deal::NoBoard;
use engine::{Dice, Topology};
pub use evidence::{Claim, Deduction};
pub use grade::NeedsGuess;
pub use guess::Merit;
#[cfg(any(test, feature = "study"))]
#[doc(hidden)]
pub use guess::study;
pub use hint::{Hint, Solution};
pub use judgement::{Judgement, Toss};
pub use pattern::Pattern;
pub use proof::Proof;
pub use review::{Choice, Consequence, Finding, Review, Turn, Verdict};

use crate::{count::Counter, graph::Graph};

/// The solver's working memory. Keep one for each thread: it is faster the second time.
#[derive(Default)]
pub struct Solver {
    graph: Option<Arc<Graph>>,
    counter: Counter,
    /// Counts the positions that may follow a guess, while `counter` holds the present one.
    next_counter: Counter,
    trusts_flags: bool,
}

impl Solver {
    /// A solver that cannot be cancelled: for one that can, see [`Solver::until`].
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver that gives up soon after `stop` is raised, as if its budget had run out.
    pub fn until(stop: Stop) -> Self {
        Self { counter: Counter::until(stop), ..Self::default() }
    }

    /// The same solver, taking every flag for a mine: for exercises, whose flags are given.
    pub fn trusting_flags(self) -> Self {
        Self { trusts_flags: true, ..self }
    }

    fn graph(&mut self, topology: &Topology) -> Arc<Graph> {
        self.graph.take_if(|graph| graph.topology() != topology);
        self.graph.get_or_insert_with(|| Arc::new(Graph::of(topology))).clone()
    }
}

fn shuffle<T>(items: &mut [T], dice: &mut Dice) {
    (1..items.len()).for_each(|at| items.swap(at, dice.below(at + 1)));
}

/// Cancels a [`Solver`] from another thread. Clones share one signal.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Cancels every solver that has this signal. It cannot be lowered again.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
