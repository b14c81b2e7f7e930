//! The state of a run of lovesweeper, with no words and no screens.
//!
//! A [`Session`] holds the game in hand: a [`Command`] goes in, and [`Event`]s or a [`Refusal`] come
//! out. The [`coach`] works out what can be learnt from a board, and the [`school`] runs lessons and
//! drills. The [`daily`] board has a recipe and a diary. All of them get their threads, clocks, files
//! and network from a [`host::Host`].

pub mod coach;
pub mod daily;
pub mod host;
mod playing;
pub mod school;

pub use playing::*;
