//! The figures of a sample of boards.

use engine::{Board, Grade, Rules};
use replay::figures;

/// So many boards out of so many. A share keeps both, since they say how far it can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    /// The boards of which something is true.
    pub count: usize,
    /// The boards that were looked at.
    pub of: usize,
}

impl Share {
    /// Returns the share from 0 to 1. A share of no boards is 0.
    pub fn rate(self) -> f64 {
        figures::rate(self.count as u64, self.of as u64).unwrap_or(0.0)
    }

    /// Returns the range in which the level's true share lies, 19 times in 20.
    pub fn interval(self) -> [f64; 2] {
        if self.of == 0 {
            return [0.0, 1.0];
        }
        figures::interval_of_rate(self.rate(), self.of as u64)
    }
}

/// How a level plays, going by a sample of its boards.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The rules that were tried.
    pub rules: Rules,
    /// The boards that were found, of those that were asked for. The other shares are of the former.
    pub dealt: Share,
    /// The boards that logic alone does not clear.
    pub needs_guess: Share,
    /// The boards that the solver wins, under the level's guesses and lives.
    pub solver_wins: Share,
    /// The boards of each grade, from Easy up. A board that needs a guess has none.
    pub grades: [Share; Grade::ALL.len()],
    /// The median 3BV, if any board was dealt.
    pub bbbv: Option<f64>,
    /// One of the boards.
    pub sample: Option<Board>,
}

impl Report {
    /// Whether any board was dealt.
    pub fn has_boards(&self) -> bool {
        self.dealt.count > 0
    }

    /// Returns each grade with its share.
    pub fn grade_shares(&self) -> impl Iterator<Item = (Grade, Share)> {
        Grade::ALL.into_iter().zip(self.grades)
    }

    /// Returns the grade that the most boards have, if any board has one.
    pub fn commonest_grade(&self) -> Option<(Grade, Share)> {
        self.grade_shares()
            .filter(|(_, share)| share.count > 0)
            .max_by_key(|(_, share)| share.count)
    }

    /// Returns the share of the boards that are of `grade` or harder, or need a guess.
    pub(super) fn at_least(&self, grade: Grade) -> Share {
        let easier = self.grade_shares().filter(|&(other, _)| other < grade);
        let easier: usize = easier.map(|(_, share)| share.count).sum();
        Share { count: self.dealt.count - easier, of: self.dealt.count }
    }
}
