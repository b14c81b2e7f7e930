//! An explanation, a stage at a time or whole: where to look, the steps, and the answer.

mod answer;
mod explainer;
mod steps;
#[cfg(test)]
mod tests;

use engine::{Cell, Position};
use serde::Serialize;
use solver::{Claim, Deduction, Pattern, Proof};

use explainer::Explainer;
use session::coach::{
    Explanation, Walkthrough,
    explanation::{Name, Step, WalkthroughStage},
};

use super::{Words, say};

/// How a cell was worked out, in the shape that JSON gives it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Working {
    pattern: Option<&'static str>,
    proof: Option<Sum>,
    steps: Vec<String>,
}

/// A [`Proof`], with its cells as columns and rows that count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Sum {
    plus: Vec<[usize; 2]>,
    minus: Vec<[usize; 2]>,
    count: i8,
}

impl Working {
    pub(crate) fn of_steps(steps: Vec<String>) -> Self {
        Self { steps, ..Self::default() }
    }
}

impl Words {
    /// Returns a deduction's pattern, its arithmetic, and its steps with cells named by their
    /// coordinates.
    pub fn working(&self, position: &Position, deduction: &Deduction) -> Working {
        let explanation = Explanation::of(position, deduction).without_doubts();
        self.working_of(&explanation, deduction.pattern, deduction.proof.as_ref())
    }

    pub(crate) fn working_of(
        &self,
        explanation: &Explanation,
        pattern: Option<Pattern>,
        proof: Option<&Proof>,
    ) -> Working {
        let places = |clues: &[Cell]| {
            let places = clues.iter().map(|&clue| explanation.board.coord(clue));
            places.map(|at| [at.column + 1, at.row + 1]).collect()
        };
        let sum = |proof: &Proof| Sum {
            plus: places(&proof.plus),
            minus: places(&proof.minus),
            count: proof.count,
        };
        Working {
            pattern: pattern.map(Pattern::name),
            proof: proof.map(sum),
            steps: self.spoken_steps(explanation),
        }
    }

    /// Returns what players call a pattern.
    pub(crate) fn pattern(&self, pattern: Pattern) -> String {
        say!(self, &format!("pattern-{}", slug(pattern)))
    }

    /// Returns the text of the stage that is on show, which refers to the board's marks and
    /// letters.
    pub(crate) fn stage(&self, walkthrough: &Walkthrough) -> String {
        let explanation = walkthrough.explanation();
        let explainer = self.explainer(explanation, false);
        match walkthrough.stage() {
            WalkthroughStage::Look => explainer.look(),
            WalkthroughStage::Step(at) => {
                let text = explainer.step(&explanation.steps[..=at]);
                let steps = explanation.steps.len();
                say!(self, "stage-step", text = text, step = at + 1, steps = steps)
            }
            WalkthroughStage::Answer => self.named_answer(explainer),
        }
    }

    /// Returns a whole explanation without its pattern's name, if it is a single step or a guess.
    pub(crate) fn in_brief(&self, explanation: &Explanation) -> Option<String> {
        let explainer = self.explainer(explanation, false);
        match explanation.steps.len() {
            0 => Some(explainer.answer()),
            1 => Some(self.passage([explainer.step(&explanation.steps), explainer.answer()])),
            _ => None,
        }
    }

    /// Returns each step and then the answer, for a frontend that can highlight nothing.
    pub(crate) fn spoken_steps(&self, explanation: &Explanation) -> Vec<String> {
        let explainer = self.explainer(explanation, true);
        let steps =
            (0..explanation.steps.len()).map(|at| explainer.step(&explanation.steps[..=at]));
        steps.chain([self.named_answer(explainer)]).collect()
    }

    /// Says what `cells` are, and then why.
    pub(crate) fn spoken_explanation(&self, explanation: &Explanation, cells: &[Cell]) -> String {
        let key = match explanation.claim() {
            Some(Claim::Safe) => "spoken-safe",
            Some(Claim::Mine) => "spoken-mine",
            None => "spoken-guess",
        };
        let cells = self.explainer(explanation, true).cells(cells);
        say!(self, key, cells = cells, reason = self.passage(self.spoken_steps(explanation)))
    }

    /// Returns the answer, followed by the name of its pattern if it has one.
    fn named_answer(&self, explainer: Explainer<'_>) -> String {
        self.passage([explainer.answer()].into_iter().chain(self.naming(explainer.explanation)))
    }

    /// Names an explanation's pattern. What one number proves alone needs no name.
    fn naming(&self, explanation: &Explanation) -> Option<String> {
        let Name { pattern, within, is_loose } = explanation.name?;
        let name = self.pattern(without_flags(pattern));
        let sources = Vec::from_iter(explanation.steps.iter().filter_map(Step::source));
        let kind = if sources.iter().all(|source| source.are_flagged) { "flags" } else { "known" };
        let is_corner = matches!(pattern, Pattern::OneThreeOneCorner | Pattern::TwoTwoTwoCorner);
        let is_reduced = without_flags(pattern) != pattern
            || is_corner && sources.iter().any(|source| !source.mines.is_empty());
        Some(match (pattern, within) {
            (Pattern::AllMines | Pattern::AllSafe, _) => return None,
            _ if is_reduced && !is_loose => say!(self, "named-reduced", name = name, kind = kind),
            // Only these two wholes are named, since one that needs flags subtracted is not to be
            // seen on the board.
            (_, Some(whole @ (Pattern::OneTwoOne | Pattern::OneTwoTwoOne))) => {
                say!(self, "named-within", name = name, whole = self.pattern(whole))
            }
            _ if is_loose => say!(self, "named-loosely", name = name),
            (Pattern::Counting, _) => say!(self, "named-method", name = name),
            _ => say!(self, "named-pattern", name = name),
        })
    }

    fn explainer<'a>(&'a self, explanation: &'a Explanation, is_spoken: bool) -> Explainer<'a> {
        Explainer { words: self, explanation, is_spoken }
    }
}

/// Returns the pattern that is left of `pattern` once its flags are subtracted.
fn without_flags(pattern: Pattern) -> Pattern {
    match pattern {
        Pattern::OneOneReduced => Pattern::OneOne,
        Pattern::OneTwoReduced => Pattern::OneTwo,
        Pattern::OneTwoOneReduced => Pattern::OneTwoOne,
        plain => plain,
    }
}

/// Returns a pattern's name as part of a message's key.
fn slug(pattern: Pattern) -> String {
    pattern.name().to_lowercase().replace([' ', '/'], "-")
}
