//! All that can be learnt from a game.

use engine::{Effect, Grade, Position};
use replay::{Log, Playback, Played, Score};
use solver::{Finding, Review, Solver};

use super::grade_of;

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
}

impl Debrief {
    /// Reviews a game, which need not be over.
    pub fn of(log: &Log, solver: &mut Solver) -> Self {
        let (end, moves) = (Playback::end(log), effective_moves(log));
        let timed: Vec<_> = moves.iter().map(|played| (played.time_ms, played.made)).collect();
        let layout = log.layout.as_ref();
        Self {
            score: Score::of(&end),
            zini: layout.map_or(0, replay::zini),
            grade: grade_of(log, &end, solver),
            review: layout
                .map(|layout| solver.review(&log.rules, layout, &timed))
                .unwrap_or_default(),
            moves,
            position: end.game().position().clone(),
        }
    }

    /// Why the game was lost, if it was.
    pub fn fatal(&self) -> Option<&Finding> {
        self.review.findings.last().filter(|finding| finding.fatal)
    }
}

pub(crate) fn effective_moves(log: &Log) -> Vec<Played> {
    log.moves().filter(|played| played.effect != Effect::Nothing).collect()
}
