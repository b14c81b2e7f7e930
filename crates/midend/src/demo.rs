//! The solver playing for an audience: each step is shown with its reason before it is taken.

use std::time::Duration;

use engine::{Cell, Game, Layout, Move, Rules, Seed, Tile};
use solver::{Claim, Hint, NoBoard, Solver};

use crate::{pace::Pace, task::Task};

/// How long a reason is shown at normal speed.
const STEP_MS: f64 = 1600.0;

pub(crate) struct Demo {
    pub(crate) level: String,
    pub(crate) game: Game,
    pub(crate) pace: Pace,
    pub(crate) cursor: Cell,
    /// The step that comes next.
    pub(crate) hint: Option<Hint>,
    pub(crate) no_board: bool,
    pub(crate) steps: usize,
    pub(crate) guesses: usize,
    pub(crate) time_ms: f64,
    step_due_ms: f64,
    laying: Task<Result<Layout, NoBoard>>,
    thinking: Task<Option<Hint>>,
}

impl Demo {
    pub(crate) fn new(level: String, rules: Rules, seed: Seed, pace: Pace) -> Self {
        let (first, game) = (Solver::first_cell(&rules), Game::new(rules.clone()));
        let laying = Task::spawn(move |solver| solver.deal(&rules, first, seed));
        let (hint, no_board, steps, guesses, time_ms, step_due_ms, thinking) = Default::default();
        Self {
            level,
            game,
            pace,
            cursor: first,
            hint,
            no_board,
            steps,
            guesses,
            time_ms,
            step_due_ms,
            laying,
            thinking,
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.laying.is_running() || self.thinking.is_running()
    }

    pub(crate) fn is_playing(&self) -> bool {
        !(self.pace.paused || self.no_board || self.game.state().is_over())
    }

    /// True if there is something new to see.
    pub(crate) fn run(&mut self, passed: Duration) -> bool {
        let laid = self.laying.take().map(|layout| match layout {
            Ok(layout) => {
                self.game.lay(layout);
                self.game.play(Move::Open(self.cursor));
                self.think();
            }
            Err(_) => self.no_board = true,
        });
        let thought = self.thinking.take().map(|hint| {
            self.cursor = hint.as_ref().map_or(self.cursor, Hint::cell);
            (self.hint, self.step_due_ms) = (hint, self.time_ms + STEP_MS);
        });
        let second = (self.time_ms / 1000.0) as u64;
        if self.is_playing() {
            self.time_ms += self.pace.scale(passed);
        }
        let is_due = self.hint.is_some() && self.time_ms >= self.step_due_ms;
        if is_due {
            self.step();
        }
        laid.or(thought).is_some() || is_due || second != (self.time_ms / 1000.0) as u64
    }

    pub(crate) fn step(&mut self) {
        // The reason stays up until the next one is ready, but is acted on once.
        let Some(hint) = self.hint.as_ref().filter(|_| !self.thinking.is_running()) else { return };
        match hint {
            Hint::Certain(proof) => {
                for &cell in &proof.cells {
                    if self.game.position().tile(cell) == Tile::Covered {
                        self.game.play(if proof.claim == Claim::Safe {
                            Move::Open(cell)
                        } else {
                            Move::Flag(cell)
                        });
                    }
                }
            }
            _ => {
                self.game.play(Move::Open(hint.cell()));
                self.guesses += 1;
            }
        }
        (self.steps, self.step_due_ms) = (self.steps + 1, f64::MAX);
        self.think();
    }

    fn think(&mut self) {
        if self.game.state().is_over() {
            return self.hint = None;
        }
        let (position, near) = (self.game.position().clone(), self.cursor);
        self.thinking = Task::spawn(move |solver| solver.hint(&position, near).ok()?);
    }
}
