//! What is worked out once a game is over.

use engine::Grade;
use replay::{Challenge, Log, Playback, Score};

use super::Placing;
use crate::{
    coach::{Debriefing, grade_of, is_graded, is_left_unspoiled},
    host::{Host, Task},
};

pub(super) struct Ending {
    pub(super) score: Score,
    pub(super) code: Option<String>,
    /// The board's grade. The debrief has it too, but may take much longer.
    pub(super) grade: Task<Option<Grade>>,
    pub(super) debrief: Debriefing,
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
        Self {
            score: Score::of(end),
            code: Challenge::of(log, end).and_then(|board| board.code()),
            grade,
            debrief: Debriefing::start(log, is_left_unspoiled(log, end.game().state()), host),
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
