//! The grade of a board that has been played.

use engine::Grade;
use replay::{Log, Playback};
use solver::Solver;

/// Whether a game's board may have a grade. An ordinary board promises nothing, and is given none.
pub(crate) fn is_graded(log: &Log) -> bool {
    log.rules.no_guess() || log.rules.puzzle().is_some()
}

/// Grades a game's board from the cell that was opened first. `end` is the playback of the whole
/// `log`.
pub(crate) fn grade_of(log: &Log, end: &Playback, solver: &mut Solver) -> Option<Grade> {
    let layout = log.layout.as_ref().filter(|_| is_graded(log))?;
    solver.grade(layout, end.first()).ok()
}
