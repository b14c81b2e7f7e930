//! The explanations of a review's findings, and the deduction that a lost game missed.

use engine::Game;
use replay::{Log, Played};
use solver::{Claim, Finding, Solver, Verdict};

use super::{Explanation, miss::Miss};

/// Each takes an analysis, so only the last few of a game's are proved wrong.
const MOST_WRONG_FLAGS: usize = 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Hindsight {
    /// One place for each finding.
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
        let (mut hindsight, mut game) = (Self::default(), Game::new(log.rules.clone()));
        let Some(layout) = log.layout.as_ref().filter(|_| !findings.is_empty()) else {
            return hindsight;
        };
        game.lay(layout.clone());
        let mut played = 0;
        for (at, finding) in findings.iter().enumerate() {
            moves[played..finding.index].iter().for_each(|earlier| _ = game.play(earlier.made));
            played = finding.index;
            let position = game.position();
            let deduction = match &finding.verdict {
                Verdict::ProvenMine(proof) | Verdict::NeedlessGuess { instead: proof, .. } => {
                    Some(proof.clone())
                }
                Verdict::Pause { hint, .. } => hint.deduction().cloned(),
                Verdict::WrongFlag if at + MOST_WRONG_FLAGS >= findings.len() => {
                    solver.prove(position, finding.cell).filter(|proof| proof.claim == Claim::Safe)
                }
                _ => None,
            };
            if finding.fatal {
                hindsight.miss = deduction.clone().map(|deduction| Miss {
                    position: position.clone(),
                    deduction,
                    layout: layout.clone(),
                });
            }
            hindsight.explanations.push(deduction.map(|it| Explanation::of(position, &it)));
        }
        hindsight
    }
}
