//! Estimates how much work a board takes, so that a sample's size never depends on a clock.
//!
//! The unit is a *step*, which takes about a microsecond in a release build.
//! `cargo xtask bench report` shows how well the estimates hold.

use engine::{Grade, Guesses, Rules};

use super::{DealCheck, DealVerdict};

/// The steps of a search that ends with no board.
const FAILED_DEAL: usize = 100_000;
/// The steps for which the solver guesses before it hits a mine.
const ONE_LIFE: usize = 3_000;
/// A board of a set grade takes many tries, up to about this many steps.
const MOST_FOR_GRADE: usize = 15_000;
/// Evil boards are very rare among those with few mines, and take up to this many steps.
const MOST_FOR_SPARSE_EVIL: usize = 200_000;

/// Returns the steps that it takes to deal a board, to grade it and to measure it.
pub(super) fn of_deal(rules: &Rules) -> usize {
    let area = rules.topology().area();
    if !rules.no_guess() {
        return area / 2;
    }
    let crowding = 50 * excess_mines(rules);
    let is_sparse = rules.topology().cell_count() > 7 * rules.mines();
    let grading = match rules.grade() {
        Some(Grade::Evil) if is_sparse => MOST_FOR_SPARSE_EVIL.min(400 * area),
        Some(_) => MOST_FOR_GRADE.min(40 * area),
        None => 0,
    };
    2 * area + crowding + grading
}

pub(super) fn of_failed_deal(rules: &Rules) -> usize {
    FAILED_DEAL + of_deal(rules)
}

/// Returns the steps of a game in which the solver has to guess.
pub(super) fn of_play(rules: &Rules) -> usize {
    let area = rules.topology().area();
    let mines_hit = 1 + excess_mines(rules) / 8 + area / 1000;
    let lives_used = match rules.guesses() {
        Guesses::Fair => mines_hit,
        Guesses::Chance | Guesses::Strict => mines_hit.min(rules.lives().get()),
    };
    lives_used * (ONE_LIFE.min(20 * area) + area / 4)
}

/// Returns the number of mines beyond one in five cells, which is where logic begins to stick.
fn excess_mines(rules: &Rules) -> usize {
    rules.mines().saturating_sub(rules.topology().cell_count() / 5)
}

/// The work that may go into checking a whole list of levels while somebody waits.
#[derive(Debug)]
pub struct Allowance {
    steps_left: usize,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { steps_left: 1_000_000 }
    }
}

impl Allowance {
    /// Takes the work of `check` from the allowance, or returns false if too little is left.
    pub fn admits(&mut self, check: &DealCheck) -> bool {
        let left = self.steps_left.checked_sub(of_deal(check.rules()));
        self.steps_left = left.unwrap_or(self.steps_left);
        left.is_some()
    }

    /// Takes from the allowance the further work of a check that found no board.
    pub fn note(&mut self, verdict: &DealVerdict) {
        if *verdict != DealVerdict::Dealt {
            self.steps_left = self.steps_left.saturating_sub(FAILED_DEAL);
        }
    }
}
