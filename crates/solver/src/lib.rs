//! A Minesweeper solver: what is certain and why, exact odds, the best guess, boards that need
//! no guess, and a verdict on a finished game. It works on every [`engine::Topology`].
//!
//! This is a whole bot, which sees only the [`engine::Position`]:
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
//!
//! # Terms
//!
//! A *layout* is one way in which all the mines could lie. A covered cell is *unknown* until it is
//! proven to be a mine or to be safe. A *clue* is an open number beside an unknown cell, and its
//! *need* is that number less the known mines beside it. The unknown cells beside a clue are the
//! *frontier*, and the other unknown cells are *untouched*.
//!
//! To read the source, start with `facts.rs`, go on to `count/`, and then to whichever of `guess/`,
//! `deal/` and `evidence.rs` interests you.

mod analysis;
mod arbiter;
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
mod redraw;
mod remedy;
mod review;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

pub use analysis::{Analysis, Impossible};
pub use arbiter::{Arbiter, Call, Ruling};
pub use deal::NoBoard;
use engine::{Dice, Topology};
pub use evidence::{Claim, Deduction};
pub use grade::NeedsGuess;
#[cfg(any(test, feature = "study"))]
#[doc(hidden)]
pub use guess::study;
pub use guess::{Merit, SharedGuess};
pub use hint::{Hint, Solution};
pub use judgement::{Judgement, Toss};
pub use pattern::Pattern;
pub use proof::Proof;
pub use remedy::{Remedy, Repair};
pub use review::{Choice, Consequence, Finding, GuessCount, Review, Turn, Verdict};

use crate::{count::Counter, graph::Graph};

/// The solver's working memory. Keep one for each thread, so that its buffers are reused.
#[derive(Default)]
pub struct Solver {
    /// The neighbours on the board that was last asked about.
    graph: Option<Arc<Graph>>,
    counter: Counter,
    /// Counts the positions that may follow a guess, while `counter` holds the present one.
    next_counter: Counter,
    trusts_flags: bool,
    shared_guess: Option<SharedGuess>,
}

impl Solver {
    /// Makes a solver that cannot be cancelled. For one that can, see [`Solver::until`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes a solver that gives up soon after `stop` is raised, as if its budget had run out.
    pub fn until(stop: Stop) -> Self {
        Self { counter: Counter::until(stop), ..Self::default() }
    }

    /// Makes the solver take every flag for a mine. This suits exercises, whose flags are given.
    pub fn trusting_flags(self) -> Self {
        Self { trusts_flags: true, ..self }
    }

    /// Returns the graph of `topology`, which is built again only when the board changes.
    fn graph(&mut self, topology: &Topology) -> Arc<Graph> {
        self.graph.take_if(|graph| graph.topology() != topology);
        self.graph.get_or_insert_with(|| Arc::new(Graph::of(topology))).clone()
    }
}

/// Does a Fisher-Yates shuffle with the engine's dice, which roll alike on every platform.
fn shuffle<T>(items: &mut [T], dice: &mut Dice) {
    for at in 1..items.len() {
        items.swap(at, dice.below(at + 1));
    }
}

/// Returns true with the given `chance`, from 0 to 1.
fn happens(chance: f64, dice: &mut Dice) -> bool {
    const SIDES: usize = 1 << 30;
    (dice.below(SIDES) as f64) < chance * SIDES as f64
}

/// Cancels a [`Solver`] from another thread. Clones share one signal.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Cancels every solver that has this signal. The signal cannot be lowered again.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
