//! What can be learnt from a board: why a cell is safe, a past game, and the solver
//! at work. There are no words here.

mod debrief;
mod debriefing;
pub mod explanation;
pub mod form;
pub mod frontier;
mod grading;
mod guessing;
mod hindsight;
pub mod losses;
mod miss;
mod pace;
mod pace_curve;
mod pointer_path;
mod replay_player;
mod solver_show;
pub mod workshop;

pub use debrief::Debrief;
pub(crate) use debrief::effective_moves;
pub(crate) use debriefing::{Debriefing, is_left_unspoiled};
pub use explanation::{Explanation, Walkthrough};
pub(crate) use grading::{grade_of, is_graded};
pub use guessing::Guessing;
pub use miss::Miss;
pub use pace::Pace;
pub use pace_curve::PaceCurve;
pub use pointer_path::PointerPath;
pub use replay_player::ReplayPlayer;
pub use solver_show::SolverShow;
