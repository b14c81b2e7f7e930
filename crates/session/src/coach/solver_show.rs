//! The solver playing for an audience: each step is shown with its reason before it is taken.

use std::{rc::Rc, time::Duration};

use engine::{Cell, Game, Layout, Move, Rules, Seed, State, Tile};
use solver::{Arbiter, Claim, NoBoard, Solver};

use super::{Explanation, Pace, Walkthrough};
use crate::host::{Host, Task};

/// How long a reason of one step is shown, at normal speed.
const STEP_MS: f64 = 1600.0;
/// How long a guess, or each stage of a longer reason, is shown at normal speed.
const STAGE_MS: f64 = 4000.0;

/// A game that the solver plays while the player watches.
pub struct SolverShow {
    host: Rc<dyn Host>,
    game: Game,
    arbiter: Arbiter,
    /// How fast the show runs.
    pub pace: Pace,
    activity: Activity,
    cursor: Cell,
    /// The reason that is on show. It stays up until the next one is ready.
    reason: Option<Walkthrough>,
    steps: usize,
    guesses: usize,
    time_ms: f64,
}

/// What the show is doing at present.
enum Activity {
    Dealing(Task<Result<Layout, NoBoard>>),
    NoBoard,
    Thinking(Task<Option<Explanation>>),
    /// A reason is on show. At `until_ms` it goes on to its next stage, or is acted on.
    Explaining {
        until_ms: f64,
    },
    Over,
}

impl SolverShow {
    /// Begins to deal a board in the background.
    pub fn new(host: Rc<dyn Host>, rules: Rules, seed: Seed, pace: Pace) -> Self {
        let first = Solver::first_cell(&rules);
        let game = Game::new(rules.clone());
        let dealing = Task::think(&*host, move |solver| solver.deal(&rules, first, seed));
        Self {
            host,
            game,
            arbiter: Arbiter::new(seed),
            pace,
            activity: Activity::Dealing(dealing),
            cursor: first,
            reason: None,
            steps: 0,
            guesses: 0,
            time_ms: 0.0,
        }
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The cell that the solver is about to act on.
    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// Why the solver is about to act.
    pub fn reason(&self) -> Option<&Walkthrough> {
        self.reason.as_ref()
    }

    /// How many steps the solver has taken.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// How many of its steps were guesses.
    pub fn guesses(&self) -> usize {
        self.guesses
    }

    /// The time on the show's clock.
    pub fn time_ms(&self) -> u64 {
        self.time_ms as u64
    }

    /// Whether no board was found that needs no guess.
    pub fn has_no_board(&self) -> bool {
        matches!(self.activity, Activity::NoBoard)
    }

    /// Whether the solver is dealing or thinking.
    pub fn is_busy(&self) -> bool {
        matches!(self.activity, Activity::Dealing(_) | Activity::Thinking(_))
    }

    /// Whether the show's clock is running.
    pub fn is_playing(&self) -> bool {
        !self.pace.paused && !matches!(self.activity, Activity::NoBoard | Activity::Over)
    }

    /// Takes in the solver's work. Returns true if there is something new to see.
    pub fn poll(&mut self) -> bool {
        match &mut self.activity {
            Activity::Dealing(dealing) => match dealing.take() {
                None => return false,
                Some(Err(_)) => self.activity = Activity::NoBoard,
                Some(Ok(layout)) => {
                    self.game.lay(layout);
                    // A puzzle may have begun already.
                    if self.game.state() == State::Ready {
                        self.game.play(Move::Open(self.cursor));
                    }
                    self.think();
                }
            },
            Activity::Thinking(thinking) => {
                let Some(thought) = thinking.take() else { return false };
                self.cursor = thought.as_ref().map_or(self.cursor, Explanation::cell);
                self.reason = thought.map(|explanation| match explanation.steps.len() {
                    0 | 1 => Walkthrough::at_answer(explanation),
                    _ => Walkthrough::from_first_step(explanation),
                });
                self.linger();
            }
            Activity::NoBoard | Activity::Explaining { .. } | Activity::Over => return false,
        }
        true
    }

    /// Lets time pass. Returns true if there is something new to see.
    pub fn advance(&mut self, passed: Duration) -> bool {
        let second = self.time_ms() / 1000;
        if self.is_playing() {
            self.time_ms += self.pace.scale(passed);
        }
        let is_due =
            matches!(self.activity, Activity::Explaining { until_ms } if self.time_ms >= until_ms);
        if is_due {
            self.step();
        }
        is_due || second != self.time_ms() / 1000
    }

    /// Goes on with the reason that is on show, or acts on its answer.
    pub fn step(&mut self) {
        let (Activity::Explaining { .. }, Some(reason)) = (&self.activity, &mut self.reason) else {
            return;
        };
        if !reason.is_at_answer() {
            reason.advance();
            return self.linger();
        }
        let explanation = reason.explanation();
        let act = if explanation.claim() == Some(Claim::Mine) { Move::Flag } else { Move::Open };
        for &cell in &explanation.cells {
            if self.game.position().tile(cell) == Tile::Covered {
                self.arbiter.play(&mut self.game, act(cell));
            }
        }
        self.guesses += usize::from(explanation.claim().is_none());
        self.steps += 1;
        self.think();
    }

    /// Keeps the reason's present stage on show for long enough to be read.
    fn linger(&mut self) {
        let is_plain = self.reason.as_ref().is_some_and(|it| it.explanation().steps.len() == 1);
        let until_ms = self.time_ms + if is_plain { STEP_MS } else { STAGE_MS };
        self.activity = Activity::Explaining { until_ms };
    }

    fn think(&mut self) {
        if self.game.state().is_over() {
            self.reason = None;
            self.activity = Activity::Over;
            return;
        }
        let position = self.game.position().clone();
        let near = self.cursor;
        let guesses = self.game.rules().guesses();
        let thinking = Task::think(&*self.host, move |solver| {
            let hint = solver.hint(&position, near).ok()??;
            Some(Explanation::of_hint(&position, &hint).under(guesses))
        });
        self.activity = Activity::Thinking(thinking);
    }
}
