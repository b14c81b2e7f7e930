//! What can be learnt from a board: its odds, why a cell is safe, a past game, and the solver
//! at work. There are no words here.

mod debrief;
pub(crate) mod explanation;
pub(crate) mod form;
pub(crate) mod frontier;
mod grading;
mod hindsight;
pub(crate) mod losses;
mod miss;
mod odds;
mod pace;
mod pace_curve;
mod pointer_path;
mod replay_player;
mod solver_show;

pub use debrief::Debrief;
pub(crate) use debrief::effective_moves;
pub(crate) use explanation::{Explanation, Walkthrough};
pub(crate) use grading::{grade_of, is_graded};
pub(crate) use miss::Miss;
pub(crate) use odds::OddsOverlay;
pub(crate) use pace::Pace;
pub(crate) use pace_curve::PaceCurve;
pub(crate) use pointer_path::PointerPath;
pub(crate) use replay_player::ReplayPlayer;
pub(crate) use solver_show::SolverShow;
