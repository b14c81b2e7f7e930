//! Grades, and what a puzzle's author is told.

use engine::{Grade, Layout};
use session::Play;
use solver::{NeedsGuess, NoBoard};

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

    /// Says that no board of this grade was found, and what to change.
    pub(crate) fn no_board_of(&self, grade: Grade) -> String {
        say!(self, "no-graded-board", grade = self.grade(grade), advice = self.advice_for(grade))
    }

    /// Says that no board was found, as an error of the command line.
    pub(super) fn no_board_error(&self, error: NoBoard) -> String {
        let Some(grade) = error.grade else { return say!(self, "cli-no-board") };
        let advice = self.advice_for(grade);
        say!(self, "cli-no-graded-board", grade = self.grade(grade), advice = advice)
    }

    /// Says what to change when no board of `grade` is found. Only too many mines rule out an Easy
    /// board, whereas a harder one may also lack room or mines.
    fn advice_for(&self, grade: Grade) -> String {
        say!(self, if grade == Grade::Easy { "advice-for-easy" } else { "advice-for-harder" })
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
