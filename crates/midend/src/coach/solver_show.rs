//! The solver playing for an audience: each step is shown with its reason before it is taken.

use std::{rc::Rc, time::Duration};

use engine::{Cell, Game, Layout, Move, Rules, Seed, State, Tile};
use solver::{Claim, Hint, NoBoard, Solver};

use super::Pace;
use crate::host::{Host, Task};

/// How long a reason is shown at normal speed.
const STEP_MS: f64 = 1600.0;

pub(crate) struct SolverShow {
    host: Rc<dyn Host>,
    game: Game,
    pub(crate) pace: Pace,
    stage: Stage,
    cursor: Cell,
    /// The reason that is on show. It stays up until the next one is ready.
    hint: Option<Hint>,
    steps: usize,
    guesses: usize,
    time_ms: f64,
}

enum Stage {
    Dealing(Task<Result<Layout, NoBoard>>),
    NoBoard,
    Thinking(Task<Option<Hint>>),
    /// The hint is acted on at this time.
    Explaining {
        until_ms: f64,
    },
    Over,
}

impl SolverShow {
    pub(crate) fn new(host: Rc<dyn Host>, rules: Rules, seed: Seed, pace: Pace) -> Self {
        let first = Solver::first_cell(&rules);
        let game = Game::new(rules.clone());
        let dealing = Task::think(&*host, move |solver| solver.deal(&rules, first, seed));
        Self {
            host,
            game,
            pace,
            stage: Stage::Dealing(dealing),
            cursor: first,
            hint: None,
            steps: 0,
            guesses: 0,
            time_ms: 0.0,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.cursor
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub(crate) fn steps(&self) -> usize {
        self.steps
    }

    pub(crate) fn guesses(&self) -> usize {
        self.guesses
    }

    pub(crate) fn time_ms(&self) -> u64 {
        self.time_ms as u64
    }

    pub(crate) fn has_no_board(&self) -> bool {
        matches!(self.stage, Stage::NoBoard)
    }

    pub(crate) fn is_busy(&self) -> bool {
        matches!(self.stage, Stage::Dealing(_) | Stage::Thinking(_))
    }

    pub(crate) fn is_playing(&self) -> bool {
        !self.pace.paused && !matches!(self.stage, Stage::NoBoard | Stage::Over)
    }

    /// Takes in the solver's work. True if there is something new to see.
    pub(crate) fn poll(&mut self) -> bool {
        match &mut self.stage {
            Stage::Dealing(dealing) => match dealing.take() {
                None => return false,
                Some(Err(_)) => self.stage = Stage::NoBoard,
                Some(Ok(layout)) => {
                    self.game.lay(layout);
                    // A puzzle may have begun already.
                    if self.game.state() == State::Ready {
                        self.game.play(Move::Open(self.cursor));
                    }
                    self.think();
                }
            },
            Stage::Thinking(thinking) => {
                let Some(hint) = thinking.take() else { return false };
                self.cursor = hint.as_ref().map_or(self.cursor, Hint::cell);
                self.hint = hint;
                self.stage = Stage::Explaining { until_ms: self.time_ms + STEP_MS };
            }
            Stage::NoBoard | Stage::Explaining { .. } | Stage::Over => return false,
        }
        true
    }

    /// Lets time pass. True if there is something new to see.
    pub(crate) fn advance(&mut self, passed: Duration) -> bool {
        let second = self.time_ms() / 1000;
        if self.is_playing() {
            self.time_ms += self.pace.scale(passed);
        }
        let is_due =
            matches!(self.stage, Stage::Explaining { until_ms } if self.time_ms >= until_ms);
        if is_due {
            self.step();
        }
        is_due || second != self.time_ms() / 1000
    }

    /// Acts on the reason that is on show.
    pub(crate) fn step(&mut self) {
        let (Stage::Explaining { .. }, Some(hint)) = (&self.stage, &self.hint) else { return };
        if let Some(proof) = hint.deduction() {
            let act = if proof.claim == Claim::Safe { Move::Open } else { Move::Flag };
            for &cell in &proof.cells {
                if self.game.position().tile(cell) == Tile::Covered {
                    self.game.play(act(cell));
                }
            }
        } else {
            self.game.play(Move::Open(hint.cell()));
            self.guesses += 1;
        }
        self.steps += 1;
        self.think();
    }

    fn think(&mut self) {
        if self.game.state().is_over() {
            self.hint = None;
            self.stage = Stage::Over;
            return;
        }
        let (position, near) = (self.game.position().clone(), self.cursor);
        let thinking = Task::think(&*self.host, move |solver| solver.hint(&position, near).ok()?);
        self.stage = Stage::Thinking(thinking);
    }
}
