//! What is worked out once a game is over.

use engine::{Grade, Position, Tile};
use replay::{Challenge, Log, Playback, Score};

use super::Placing;
use crate::{
    coach::{Debrief, grade_of, is_graded},
    host::{Host, Task},
};

pub(super) struct Ending {
    pub(super) score: Score,
    pub(super) code: Option<String>,
    /// The board's grade. The debrief has it too, but may take much longer.
    pub(super) grade: Task<Option<Grade>>,
    pub(super) debrief: Task<Debrief>,
    /// The game's place in the records, which only a ranked win has.
    pub(super) placing: Task<Option<Placing>>,
}

impl Ending {
    pub(super) fn of(log: &Log, end: &Playback, host: &dyn Host) -> Self {
        let mut grade = Task::default();
        if is_graded(log) {
            let (log, end) = (log.clone(), end.clone());
            grade = Task::think(host, move |solver| grade_of(&log, &end, solver));
        }
        let copy = log.clone();
        Self {
            score: Score::of(end),
            code: Challenge::of(log, end).and_then(|board| board.code()),
            grade,
            debrief: Task::think(host, move |solver| Debrief::of(&copy, solver)),
            placing: Task::default(),
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.grade.is_running() || self.debrief.is_running() || self.placing.is_running()
    }

    /// Returns true if one of the jobs has just ended.
    pub(super) fn poll(&mut self) -> bool {
        self.grade.poll() | self.debrief.poll() | self.placing.poll()
    }
}

/// Returns a lost board with its fatal move, but without the mines and wrong flags that losing
/// shows.
pub(super) fn without_layout(log: &Log, end: &Playback) -> Position {
    let mut before = Playback::start(log);
    for &event in &log.events[..log.events.len().saturating_sub(1)] {
        before.apply(event);
    }
    let mut position = end.game().position().clone();
    for cell in log.rules.topology().cells() {
        if matches!(position.tile(cell), Tile::Mine | Tile::WrongFlag) {
            position.set(cell, before.game().position().tile(cell));
        }
    }
    position
}
