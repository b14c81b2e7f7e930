//! The explanations of a review's findings, and the deduction that a lost game missed.

use engine::{Game, Position};
use replay::{Log, Played};
use solver::{Deduction, Finding, Solver, Verdict};

use super::{Explanation, Miss};

/// A wrong flag is explained only among this many last findings, since each proof takes an
/// analysis.
const MOST_WRONG_FLAGS: usize = 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Hindsight {
    /// An entry for each finding, in the same order.
    pub(super) explanations: Vec<Option<Explanation>>,
    pub(super) miss: Option<Miss>,
}

impl Hindsight {
    pub(super) fn of(
        log: &Log,
        moves: &[Played],
        findings: &[Finding],
        solver: &mut Solver,
    ) -> Self {
        let mut hindsight = Self::default();
        let Some(layout) = log.last_layout().filter(|_| !findings.is_empty()) else {
            return hindsight;
        };
        let mut game = Game::new(log.rules.clone());
        game.lay(layout.clone());
        let mut played = 0;
        for (place, finding) in findings.iter().enumerate() {
            for earlier in moves[played..finding.index].iter().filter(|it| !it.is_taken_back) {
                game.play(earlier.made);
            }
            played = finding.index;

            let position = game.position();
            let is_among_the_last = place + MOST_WRONG_FLAGS >= findings.len();
            let deduction = match finding.verdict {
                Verdict::WrongFlag if is_among_the_last => solver.prove(position, finding.cell),
                _ => finding.evidence.clone(),
            };
            hindsight.add(position, finding, deduction);
        }
        hindsight
    }

    fn add(&mut self, position: &Position, finding: &Finding, deduction: Option<Deduction>) {
        self.explanations.push(deduction.as_ref().map(|it| Explanation::of(position, it)));
        if finding.is_fatal() {
            self.miss = deduction.map(|deduction| Miss { position: position.clone(), deduction });
        }
    }
}
