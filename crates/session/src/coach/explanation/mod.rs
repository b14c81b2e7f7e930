//! Why a cell is safe, is a mine, or is the best guess, in steps that a beginner can follow.
//!
//! `tally` turns a proof's arithmetic into steps, each about one number. Where that cannot be
//! done, `trial` supposes the opposite and follows it until a number breaks.

mod source;
mod step;
mod tally;
mod trial;
mod walkthrough;

use engine::{Cell, Guesses, Position, Tile, Topology};
use solver::{Claim, Deduction, Hint, Merit, Pattern};
pub use source::{Clue, Source};
pub use step::{Amount, Group, Outcome, Step, Tally};
pub use walkthrough::{Walkthrough, WalkthroughStage};

/// A hint or a proof, broken into steps that can be told one at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The board's shape, by which cells are named.
    pub board: Topology,
    /// Each number that the proof rests on: its cell, and what it shows.
    pub clues: Vec<(Cell, u8)>,
    /// Whether the proof rests on the count of mines.
    pub uses_count: bool,
    /// The steps of the proof. A guess has none.
    pub steps: Vec<Step>,
    /// What the steps lead to.
    pub answer: Answer,
    /// The cells that the answer is about. The first is the one to act on.
    pub cells: Vec<Cell>,
    /// Whether the cell to act on has a flag.
    pub is_flagged: bool,
    /// What players call the proof, if they have a name for it.
    pub name: Option<Name>,
}

/// How an explanation ends.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The last step leaves no mine for the cells, or one for each.
    Follows(Claim),
    /// The opposite was tried, and failed.
    Remains(Claim),
    /// Nothing is certain, and the cell is the best guess.
    Guess {
        /// The chance of a mine, from 0 to 1.
        risk: f64,
        /// False if the risk is only an estimate.
        is_exact: bool,
        /// Why this guess is the best one.
        merit: Merit,
    },
    /// Nothing is certain, and fair guesses will make the cell safe, as they would any other.
    FairGuess {
        /// False if the position was too hard to count, so that nothing can be promised.
        is_exact: bool,
    },
}

/// The pattern that a proof follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    /// The pattern itself.
    pub pattern: Pattern,
    /// The longer pattern that this one is part of, if any.
    pub within: Option<Pattern>,
    /// Whether the pattern is a 1-2 whose larger number needs more than two mines.
    pub is_loose: bool,
}

impl Explanation {
    /// Explains a deduction that was found in `position`.
    pub fn of(position: &Position, deduction: &Deduction) -> Self {
        let (steps, cells, answer) = match tally::steps(position, deduction) {
            Some((steps, cells)) => (steps, cells, Answer::Follows(deduction.claim)),
            None => {
                let steps = trial::steps(position, deduction);
                (steps, deduction.cells.clone(), Answer::Remains(deduction.claim))
            }
        };
        let name = deduction.pattern.map(|pattern| {
            let is_one_two = matches!(pattern, Pattern::OneTwo | Pattern::OneTwoReduced);
            let mut needs = steps.iter().filter_map(Step::source).map(Source::need);
            let is_loose = is_one_two && needs.any(|need| need > 2);
            Name { pattern, within: deduction.within, is_loose }
        });
        let shown = |&clue: &Cell| (clue, source::number(position, clue));
        Self {
            board: position.topology().clone(),
            clues: deduction.clues.iter().map(shown).collect(),
            uses_count: deduction.uses_count,
            is_flagged: position.tile(cells[0]) == Tile::Flag,
            steps,
            answer,
            cells,
            name,
        }
    }

    /// Explains a hint that was given in `position`.
    pub fn of_hint(position: &Position, hint: &Hint) -> Self {
        match hint {
            Hint::Certain(deduction) | Hint::WrongFlag(deduction) => Self::of(position, deduction),
            &Hint::Guess { cell, probability, exact, ref merit } => Self {
                board: position.topology().clone(),
                clues: Vec::new(),
                uses_count: false,
                steps: Vec::new(),
                answer: Answer::Guess { risk: probability, is_exact: exact, merit: merit.clone() },
                cells: vec![cell],
                is_flagged: position.tile(cell) == Tile::Flag,
                name: None,
            },
        }
    }

    /// Fits the explanation to a game's rules. Where guesses are fair, a guess has no risk to weigh.
    pub fn under(mut self, guesses: Guesses) -> Self {
        if let (Guesses::Fair, &Answer::Guess { is_exact, .. }) = (guesses, &self.answer) {
            self.answer = Answer::FairGuess { is_exact };
        }
        self
    }

    /// The cell to act on.
    pub fn cell(&self) -> Cell {
        self.cells[0]
    }

    /// Whether the cells are safe or are mines. Returns `None` for a guess.
    pub fn claim(&self) -> Option<Claim> {
        match self.answer {
            Answer::Follows(claim) | Answer::Remains(claim) => Some(claim),
            Answer::Guess { .. } | Answer::FairGuess { .. } => None,
        }
    }

    /// Whether the answer is that a flagged cell is safe.
    pub fn is_wrong_flag(&self) -> bool {
        self.is_flagged && self.claim() == Some(Claim::Safe)
    }

    /// Returns the group by which a trial names the cell to act on.
    pub fn supposed(&self) -> Option<&Group> {
        self.steps.iter().rev().find_map(|step| match step {
            Step::Supposes { group, .. } if group.cells == [self.cell()] => Some(group),
            _ => None,
        })
    }

    /// Drops the remarks about flags that are not proven, for a reader who knows that flags are
    /// ignored.
    pub fn without_doubts(mut self) -> Self {
        for step in &mut self.steps {
            if let Step::Joins(source)
            | Step::Passes { source, .. }
            | Step::Settles { source, .. }
            | Step::Would { source, .. } = step
            {
                source.has_doubtful_flag = false;
            }
        }
        self
    }

    /// The cells that a guess is compared with.
    pub fn rivals(&self) -> Vec<Group> {
        let cells = match &self.answer {
            Answer::Guess { merit: Merit::CoinToss(toss), .. } => toss.sides.to_vec(),
            Answer::Guess { merit: Merit::TellsMore { safest, .. }, .. } => vec![vec![*safest]],
            _ => Vec::new(),
        };
        let mut letters = step::Letters::default();
        cells.into_iter().map(|cells| letters.name(cells)).collect()
    }
}
