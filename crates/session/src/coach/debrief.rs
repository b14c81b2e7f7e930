//! All that can be learnt from a game.

use engine::{Effect, Grade, Position, Rules};
use replay::{Log, Playback, Played, Score};
use solver::{Consequence, Finding, Review, Solver, Turn, Verdict};

use super::{Explanation, Miss, grade_of, hindsight::Hindsight};

/// A game's figures, and the solver's verdict on its moves.
#[derive(Clone, Debug)]
pub struct Debrief {
    /// What the game was played under.
    pub rules: Rules,
    /// How many lives the game cost, the last one included.
    pub lives_lost: usize,
    /// The game's time, clicks and 3BV.
    pub score: Score,
    /// An estimate of the fewest clicks that clear the board, with flags and chords.
    pub zini: usize,
    /// The board's grade, if it is a no-guess board or a puzzle that needs no guess.
    pub grade: Option<Grade>,
    /// The moves that had an effect or were taken back, which is what a finding's index counts.
    pub moves: Vec<Played>,
    /// The game's mistakes and long pauses.
    pub review: Review,
    /// The board at the end.
    pub position: Position,
    hindsight: Hindsight,
}

impl Debrief {
    /// Reviews a game, which need not be over.
    pub fn of(log: &Log, solver: &mut Solver) -> Self {
        let end = Playback::end(log);
        let moves = effective_moves(log);
        let review = review_of(log, &moves, solver);
        Self {
            rules: log.rules.clone(),
            lives_lost: log.rules.lives().get() - end.game().lives_left(),
            score: Score::of(&end),
            zini: log.layout.as_ref().map_or(0, replay::zini),
            grade: grade_of(log, &end, solver),
            hindsight: Hindsight::of(log, &moves, &review.findings, solver),
            review,
            moves,
            position: end.game().position().clone(),
        }
    }

    /// Returns the debrief less all that only the hidden mines could tell. A flag is called wrong
    /// only if its cell has since been opened, or if it is the one that a failed move is blamed on.
    pub(super) fn unspoiled(&self, log: &Log) -> Self {
        let position = Playback::end(log).game().unspoiled().clone();
        let mut findings = Vec::new();
        let mut explanations = Vec::new();
        for (finding, explanation) in self.review.findings.iter().zip(&self.hindsight.explanations)
        {
            let mut finding = finding.clone();
            match &mut finding.verdict {
                Verdict::WrongFlag if position.tile(finding.cell).is_closed() => continue,
                Verdict::FatalFlag { flags, .. } => *flags = vec![finding.cell],
                _ => {}
            }
            findings.push(finding);
            explanations.push(explanation.clone());
        }
        let mut unspoiled = Self { position, ..self.clone() };
        unspoiled.review.findings = findings;
        unspoiled.hindsight.explanations = explanations;
        unspoiled
    }

    /// Why the latest life was lost, if one was and the game went on.
    pub fn last_lost_life(&self) -> Option<&Finding> {
        self.review.findings.iter().rfind(|finding| finding.consequence == Consequence::LostLife)
    }

    /// Why the game was lost, if it was.
    pub fn fatal(&self) -> Option<&Finding> {
        self.review.findings.last().filter(|finding| finding.is_fatal())
    }

    /// Returns what could have been worked out at one of the findings, if anything could.
    pub fn explanation(&self, finding: &Finding) -> Option<&Explanation> {
        let findings = &self.review.findings;
        let first = findings.partition_point(|earlier| earlier.index < finding.index);
        let at = first + findings[first..].iter().position(|other| other == finding)?;
        self.hindsight.explanations.get(at)?.as_ref()
    }

    /// The deduction that would have saved a lost game, if there was one.
    pub(crate) fn miss(&self) -> Option<&Miss> {
        self.hindsight.miss.as_ref()
    }
}

pub(super) fn review_of(log: &Log, moves: &[Played], solver: &mut Solver) -> Review {
    let Some(layout) = log.last_layout() else { return Review::default() };
    let turn = |&Played { time_ms, made, is_taken_back, .. }| Turn { time_ms, made, is_taken_back };
    solver.review(&log.rules, layout, &Vec::from_iter(moves.iter().map(turn)))
}

/// Returns the moves that changed the board, and those that lost the game and were taken back.
pub(crate) fn effective_moves(log: &Log) -> Vec<Played> {
    log.moves().filter(|played| played.effect != Effect::Nothing || played.is_taken_back).collect()
}
