//! Grades, and what a puzzle's author is told.

use engine::{Grade, Layout};
use session::Play;
use solver::NeedsGuess;

use super::{Words, say};

/// When a puzzle needs a guess, at most this many of the cells in doubt are named.
const NAMED_CELLS: usize = 8;

impl Words {
    pub(crate) fn grade(&self, grade: Grade) -> String {
        say!(self, &format!("grade-{}", grade.name()))
    }

    /// Gives the grade of a board that has just been played, if it has one.
    pub(crate) fn grade_of_game(&self, play: &Play) -> Option<String> {
        Some(say!(self, "grade-of-board", grade = self.grade(play.grade()?)))
    }

    /// Says what [`Solver::grade`](solver::Solver::grade) found of a puzzle: its grade and what
    /// that means, or where it needs a guess.
    pub fn puzzle_verdict(&self, puzzle: &Layout, verdict: &Result<Grade, NeedsGuess>) -> String {
        let cells = match verdict {
            Ok(grade) => {
                let meaning = say!(self, &format!("rule-{}-explained", grade.name()));
                let grade = say!(self, "grade-of-puzzle", grade = self.grade(*grade));
                return self.passage([grade, meaning]);
            }
            Err(_) if puzzle.open_cells().is_empty() => return say!(self, "puzzle-all-covered"),
            Err(needs_guess) => &needs_guess.cells,
        };
        let (named, others) = cells.split_at(NAMED_CELLS.min(cells.len()));
        let named = named.iter().map(|&cell| puzzle.topology().coord(cell).to_string());
        say!(self, "puzzle-needs-guess", cells = self.spoken_list(named), others = others.len())
    }
}
