//! A game as one log of events, from which its board, clock and click counts are derived.

mod log;
mod playback;
mod score;

pub use log::{Act, Event, Log, Origin, Spot};
pub use playback::Playback;
pub use score::Score;
