//! An explanation that is shown a stage at a time, and what each stage draws on the board.

use engine::Cell;
use view::{BoardView, Mark};

use super::{Explanation, Group, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Where to look.
    Look,
    /// By its place among the steps.
    Step(usize),
    Answer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Walkthrough {
    explanation: Explanation,
    stage: Stage,
}

impl Walkthrough {
    /// A guess has nothing to work out, and so starts at its answer.
    pub fn new(explanation: Explanation) -> Self {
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

    pub fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// What [`Walkthrough::advance`] goes on to.
    pub fn next_stage(&self) -> Option<Stage> {
        let next = match self.stage {
            Stage::Look => 0,
            Stage::Step(at) => at + 1,
            Stage::Answer => return None,
        };
        Some(if next < self.explanation.steps.len() { Stage::Step(next) } else { Stage::Answer })
    }

    /// It stays at the answer.
    pub fn advance(&mut self) {
        self.stage = self.next_stage().unwrap_or(Stage::Answer);
    }

    pub fn is_at_answer(&self) -> bool {
        self.stage == Stage::Answer
    }

    /// The cell that the answer is about.
    pub fn cell(&self) -> Cell {
        self.explanation.cell()
    }

    /// Draws this stage's marks and letters, and scrolls to them.
    pub fn paint(&self, board: &mut BoardView<'_>) {
        let (marks, groups) = (self.marks(), self.groups());
        let lettered = |group: &Group| {
            Vec::from_iter(group.cells.iter().map(|&cell| (cell, (group.letter, group.tint))))
        };
        let mut letters: Vec<_> = groups.iter().flat_map(lettered).collect();
        let first = marks.first().map(|mark| mark.0).or(letters.first().map(|letter| letter.0));
        board.follow = first.or(board.follow);
        board.mark(marks);
        if self.is_at_answer() && self.explanation.is_wrong_flag() {
            board.cross_out(&[self.cell()]);
        }
        letters.sort_by_key(|&(cell, _)| cell);
        board.letters = letters;
        board.is_explaining = !self.is_at_answer();
    }

    /// The first is the one that matters most.
    fn marks(&self) -> Vec<(Cell, Mark)> {
        let explanation = &self.explanation;
        match (self.stage, explanation.steps.last()) {
            (Stage::Look, _) => explanation.clue_marks(),
            (Stage::Step(at), _) if explanation.steps[at] == Step::NoWay => {
                explanation.clue_marks()
            }
            (Stage::Step(at), _) => explanation.steps[at].marks(),
            (Stage::Answer, Some(last @ Step::Settles { .. })) => {
                [explanation.answer_marks(), last.marks()].concat()
            }
            (Stage::Answer, _) => explanation.answer_marks(),
        }
    }

    fn groups(&self) -> Vec<Group> {
        let groups = match (self.stage, self.explanation.steps.last()) {
            (Stage::Look, _) => Vec::new(),
            (Stage::Step(at), _) => self.groups_at(at),
            (Stage::Answer, Some(last @ Step::Settles { .. })) => last.old_groups(),
            (Stage::Answer, _) => return self.explanation.rivals(),
        };
        groups.into_iter().cloned().collect()
    }

    /// Those that the step speaks of, and those that a later stage will come back to. One of the
    /// latter is hidden if it overlaps another, since a part of it would pass for the whole.
    fn groups_at(&self, at: usize) -> Vec<&Group> {
        let (earlier, [step, later @ ..]) = self.explanation.steps.split_at(at) else {
            return Vec::new();
        };
        let is_awaited = |group: &&Group| {
            let mut recalled =
                later.iter().flat_map(Step::old_groups).chain(self.explanation.supposed());
            recalled.any(|recalled| recalled.letter == group.letter)
        };
        let mut groups = [step.old_groups(), step.new_groups()].concat();
        for group in earlier.iter().flat_map(Step::new_groups).filter(is_awaited) {
            let mut taken = groups.iter().flat_map(|shown| &shown.cells);
            if !taken.any(|cell| group.cells.contains(cell)) {
                groups.push(group);
            }
        }
        groups
    }
}
