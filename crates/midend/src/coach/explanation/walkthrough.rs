//! An explanation that is shown a stage at a time, and what each stage draws on the board.

use engine::Cell;
use solver::Claim;

use super::{Explanation, Group, Step};
use crate::frontend::view::{BoardView, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Where to look.
    Look,
    /// By its place among the steps.
    Step(usize),
    Answer,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Walkthrough {
    explanation: Explanation,
    stage: Stage,
}

impl Walkthrough {
    /// A guess has nothing to work out, and so starts at its answer.
    pub(crate) fn new(explanation: Explanation) -> Self {
        let stage = if explanation.steps.is_empty() { Stage::Answer } else { Stage::Look };
        Self { explanation, stage }
    }

    pub(crate) fn from_first_step(explanation: Explanation) -> Self {
        let mut walkthrough = Self::new(explanation);
        walkthrough.advance();
        walkthrough
    }

    pub(crate) fn at_answer(explanation: Explanation) -> Self {
        Self { explanation, stage: Stage::Answer }
    }

    pub(crate) fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    pub(crate) fn stage(&self) -> Stage {
        self.stage
    }

    /// What [`Walkthrough::advance`] goes on to.
    pub(crate) fn next_stage(&self) -> Option<Stage> {
        let next = match self.stage {
            Stage::Look => 0,
            Stage::Step(at) => at + 1,
            Stage::Answer => return None,
        };
        Some(if next < self.explanation.steps.len() { Stage::Step(next) } else { Stage::Answer })
    }

    /// It stays at the answer.
    pub(crate) fn advance(&mut self) {
        self.stage = self.next_stage().unwrap_or(Stage::Answer);
    }

    pub(crate) fn is_at_answer(&self) -> bool {
        self.stage == Stage::Answer
    }

    /// The cell that the answer is about.
    pub(crate) fn cell(&self) -> Cell {
        self.explanation.cell()
    }

    /// Draws this stage's marks and letters, and scrolls to them.
    pub(crate) fn paint(&self, board: &mut BoardView<'_>) {
        let (marks, groups) = (self.marks(), self.groups());
        let lettered =
            |group: &Group| Vec::from_iter(group.cells.iter().map(|&cell| (cell, group.letter)));
        let mut letters: Vec<(Cell, char)> = groups.iter().flat_map(lettered).collect();
        let first = marks.first().map(|mark| mark.0).or(letters.first().map(|letter| letter.0));
        board.follow = first.or(board.follow);
        board.mark(marks);
        // The sort is stable, so a cell in two groups shows the one that is spoken of.
        letters.sort_by_key(|&(cell, _)| cell);
        letters.dedup_by_key(|&mut (cell, _)| cell);
        board.letters = letters;
    }

    /// The first is the one that matters most.
    pub(in crate::coach) fn marks(&self) -> Vec<(Cell, Mark)> {
        let explanation = &self.explanation;
        let as_clues =
            |cells: Vec<Cell>| Vec::from_iter(cells.into_iter().map(|cell| (cell, Mark::Clue)));
        let all_clues = || as_clues(explanation.clues.iter().map(|&(cell, _)| cell).collect());
        match self.stage {
            Stage::Look => all_clues(),
            Stage::Step(at) => match (&explanation.steps[at], explanation.steps[at].source()) {
                (Step::NoWay, _) => all_clues(),
                (_, None) => Vec::new(),
                (_, Some(source)) => {
                    let clues = source.clues.iter().map(|clue| clue.cell);
                    as_clues(clues.chain(source.mines.iter().copied()).collect())
                }
            },
            Stage::Answer => {
                let mark = match explanation.claim() {
                    Some(Claim::Safe) => Mark::Safe,
                    Some(Claim::Mine) => Mark::Mine,
                    None => Mark::Guess,
                };
                // A single step may be told along with its answer.
                let flags = match &explanation.steps[..] {
                    [only] => only.source().map(|source| source.mines.clone()).unwrap_or_default(),
                    _ => Vec::new(),
                };
                let cells = explanation.cells.iter().map(|&cell| (cell, mark));
                cells.chain(all_clues()).chain(as_clues(flags)).collect()
            }
        }
    }

    /// Those that are spoken of, and then those that a later step will come back to.
    fn groups(&self) -> Vec<Group> {
        let steps = &self.explanation.steps;
        let groups = match (self.stage, steps.last()) {
            (Stage::Look, _) => Vec::new(),
            (Stage::Step(at), _) => {
                let later =
                    steps[at + 1..].iter().filter(|step| !matches!(step, Step::Would { .. }));
                let is_named = |group: &&Group| {
                    steps[..at].iter().any(|earlier| earlier.new_groups().contains(group))
                };
                let waiting = later.flat_map(Step::old_groups).filter(is_named);
                steps[at]
                    .old_groups()
                    .into_iter()
                    .chain(steps[at].new_groups())
                    .chain(waiting)
                    .collect()
            }
            (Stage::Answer, Some(last @ Step::Settles { .. })) => last.old_groups(),
            (Stage::Answer, _) => return self.explanation.rivals(),
        };
        groups.into_iter().cloned().collect()
    }
}
