//! An explanation that is shown a stage at a time.

use engine::Cell;

use super::{Explanation, Group, Step};

/// How far a walkthrough has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkthroughStage {
    /// The player is told where to look.
    Look,
    /// The step at this place in the explanation is on show.
    Step(usize),
    /// The answer, which follows from the steps, is on show.
    Answer,
}

/// An explanation, and the stage of it that is on show.
#[derive(Clone, Debug, PartialEq)]
pub struct Walkthrough {
    explanation: Explanation,
    stage: WalkthroughStage,
}

impl Walkthrough {
    /// Starts at where to look. A guess has nothing to work out, and so starts at its answer.
    pub fn new(explanation: Explanation) -> Self {
        let stage = if explanation.steps.is_empty() {
            WalkthroughStage::Answer
        } else {
            WalkthroughStage::Look
        };
        Self { explanation, stage }
    }

    pub(crate) fn from_first_step(explanation: Explanation) -> Self {
        let mut walkthrough = Self::new(explanation);
        walkthrough.advance();
        walkthrough
    }

    pub(crate) fn at_answer(explanation: Explanation) -> Self {
        Self { explanation, stage: WalkthroughStage::Answer }
    }

    /// The whole explanation.
    pub fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    /// The stage that is on show.
    pub fn stage(&self) -> WalkthroughStage {
        self.stage
    }

    /// Returns the stage that [`Walkthrough::advance`] goes on to, or `None` at the answer.
    pub fn next_stage(&self) -> Option<WalkthroughStage> {
        let next = match self.stage {
            WalkthroughStage::Look => 0,
            WalkthroughStage::Step(at) => at + 1,
            WalkthroughStage::Answer => return None,
        };
        Some(if next < self.explanation.steps.len() {
            WalkthroughStage::Step(next)
        } else {
            WalkthroughStage::Answer
        })
    }

    /// Goes on to the next stage, or stays at the answer.
    pub fn advance(&mut self) {
        self.stage = self.next_stage().unwrap_or(WalkthroughStage::Answer);
    }

    /// Whether the last stage is on show.
    pub fn is_at_answer(&self) -> bool {
        self.stage == WalkthroughStage::Answer
    }

    /// The cell that the answer is about.
    pub fn cell(&self) -> Cell {
        self.explanation.cell()
    }

    /// The groups of cells that this stage calls by letters.
    pub fn groups(&self) -> Vec<Group> {
        let groups = match (self.stage, self.explanation.steps.last()) {
            (WalkthroughStage::Look, _) => Vec::new(),
            (WalkthroughStage::Step(at), _) => self.groups_at(at),
            (WalkthroughStage::Answer, Some(last @ Step::Settles { .. })) => last.old_groups(),
            (WalkthroughStage::Answer, _) => return self.explanation.rivals(),
        };
        groups.into_iter().cloned().collect()
    }

    /// The groups of each stage that has been shown, ending with those of this one.
    pub fn groups_so_far(&self) -> Vec<Vec<Group>> {
        let steps_before = match self.stage {
            WalkthroughStage::Look => 0,
            WalkthroughStage::Step(at) => at,
            WalkthroughStage::Answer => self.explanation.steps.len(),
        };
        let earlier = (0..steps_before).map(|at| self.groups_at(at).into_iter().cloned().collect());
        earlier.chain([self.groups()]).collect()
    }

    /// Returns the groups that a step speaks of, and those that a later stage will come back to.
    /// One of the latter is hidden if it overlaps another, since a part of it would pass for the
    /// whole.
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
