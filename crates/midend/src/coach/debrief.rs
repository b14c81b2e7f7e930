//! All that can be learnt from a game.

use engine::{Effect, Grade, Position};
use replay::{Log, Playback, Played, Score};
use solver::{Finding, Review, Solver, Verdict};

use super::{Explanation, grade_of, hindsight::Hindsight};
use crate::frontend::view::{BoardView, Mark};

/// A game's figures, and the solver's verdict on its moves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Debrief {
    /// Its time, clicks and 3BV.
    pub score: Score,
    /// An estimate of the fewest clicks that clear its board, with flags and chords.
    pub zini: usize,
    /// That of a no-guess board, or of a puzzle that needs no guess.
    pub grade: Option<Grade>,
    /// The moves that had an effect, which is what a finding's index counts.
    pub moves: Vec<Played>,
    /// Its mistakes and long pauses.
    pub review: Review,
    /// The board at the end.
    pub position: Position,
    hindsight: Hindsight,
}

impl Debrief {
    /// Reviews a game, which need not be over.
    pub fn of(log: &Log, solver: &mut Solver) -> Self {
        let (end, moves) = (Playback::end(log), effective_moves(log));
        let review = review_of(log, &moves, solver);
        Self {
            score: Score::of(&end),
            zini: log.layout.as_ref().map_or(0, replay::zini),
            grade: grade_of(log, &end, solver),
            hindsight: Hindsight::of(log, &moves, &review.findings, solver),
            review,
            moves,
            position: end.game().position().clone(),
        }
    }

    /// Why the game was lost, if it was.
    pub fn fatal(&self) -> Option<&Finding> {
        self.review.findings.last().filter(|finding| finding.fatal)
    }

    /// What could have been worked out at one of its findings, if anything.
    pub(crate) fn explanation(&self, finding: &Finding) -> Option<&Explanation> {
        let findings = &self.review.findings;
        let first = findings.partition_point(|earlier| earlier.index < finding.index);
        let at = first + findings[first..].iter().position(|other| other == finding)?;
        self.hindsight.explanations.get(at)?.as_ref()
    }

    /// The part of the board where a deduction would have saved a lost game. Its flags are right,
    /// but only a solver that is [trusting them](Solver::trusting_flags) can tell.
    pub(crate) fn missed_deduction(&self) -> Option<Position> {
        self.hindsight.miss.as_ref()?.excerpt()
    }

    /// Marks the cells that one of its findings is about.
    pub(crate) fn paint(&self, finding: &Finding, board: &mut BoardView<'_>) {
        let mut marks =
            self.explanation(finding).map(Explanation::summary_marks).unwrap_or_default();
        match &finding.verdict {
            Verdict::ForcedGuess { toss: Some(toss), .. } => {
                marks.extend(toss.sides.concat().into_iter().map(|cell| (cell, Mark::Guess)));
            }
            Verdict::ForcedGuess {
                best,
                probability,
                best_probability,
                is_worth_the_risk: false,
                ..
            } if best_probability < probability => {
                marks.push((*best, Mark::Clue));
            }
            Verdict::WrongFlag => marks.push((finding.cell, Mark::Safe)),
            _ => {}
        }
        marks.push((finding.cell, Mark::Guess));
        board.mark(marks);
    }
}

pub(super) fn review_of(log: &Log, moves: &[Played], solver: &mut Solver) -> Review {
    let timed: Vec<_> = moves.iter().map(|played| (played.time_ms, played.made)).collect();
    log.layout.as_ref().map(|layout| solver.review(&log.rules, layout, &timed)).unwrap_or_default()
}

pub(crate) fn effective_moves(log: &Log) -> Vec<Played> {
    log.moves().filter(|played| played.effect != Effect::Nothing).collect()
}
