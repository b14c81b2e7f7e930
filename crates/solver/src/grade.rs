//! Grades a board by how much logic it takes.
//!
//! A board is Easy if single clues clear it, and Medium if pairs of clues are needed too. Wherever
//! pairs stick, one count of the layouts settles every certain cell at once. A board that needs one
//! such count is Hard, and a board that needs more is Evil.

use engine::{Cell, Game, Grade, Layout};

use crate::{
    Solver,
    count::Progress,
    facts::{Facts, Kind},
};

/// Logic does not clear the board, or not within the solver's budget.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this board needs a guess")]
pub struct NeedsGuess {
    /// The cells at which logic ends, row by row: the undecided cells that touch a number, or else
    /// all the undecided ones. The list is never empty.
    pub cells: Vec<Cell>,
}

impl Solver {
    /// Returns the grade of `layout`, played from `first` and from any cells that start open. A
    /// first click that is not on a covered, safe cell is ignored.
    pub fn grade(&mut self, layout: &Layout, first: Option<Cell>) -> Result<Grade, NeedsGuess> {
        let mut facts = self.facts(Game::on(layout.clone()).position());
        let is_new = |&cell: &Cell| layout.topology().contains(cell) && facts.is_unknown(cell);
        if let Some(first) = first.filter(is_new).filter(|&cell| !layout.is_mine(cell)) {
            facts.decide(first, false);
            facts.decide_other_openings(layout, first);
        }
        let number = |cell| layout.number(cell).expect("it is safe");
        self.grade_up_to(Grade::Evil, &mut facts, &number)
            .ok_or_else(|| NeedsGuess { cells: where_logic_ends(&facts) })
    }

    /// Solves on from `facts`, and returns the grade. Returns `None` if a guess is needed, or as
    /// soon as the grade is over `ceiling`.
    pub(crate) fn grade_up_to(
        &mut self,
        ceiling: Grade,
        facts: &mut Facts,
        number: &impl Fn(Cell) -> u8,
    ) -> Option<Grade> {
        facts.open_by_single_clues(number);
        let mut grade = Grade::Easy;
        while facts.unknown > 0 {
            grade = match grade {
                Grade::Easy => Grade::Medium,
                Grade::Medium => Grade::Hard,
                Grade::Hard | Grade::Evil => Grade::Evil,
            };
            if grade > ceiling {
                return None;
            }
            if grade > Grade::Medium
                && self.counter.decide_all(facts).expect("true numbers agree") == Progress::Stuck
            {
                return None;
            }
            facts.open_all(number);
        }
        Some(grade)
    }
}

fn where_logic_ends(facts: &Facts) -> Vec<Cell> {
    let undecided = facts.cells().filter(|&cell| facts.is_unknown(cell));
    let (touched, untouched): (Vec<_>, Vec<_>) =
        undecided.partition(|&cell| !facts.around(cell, Kind::Open).is_empty());
    if touched.is_empty() { untouched } else { touched }
}
