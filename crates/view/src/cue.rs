//! What a move sounds and feels like.

use engine::{Effect, State};
use serde::Serialize;

/// Fewer cells than this are an ordinary move, which a fast player makes several times a second.
pub const LEAST_FLOOD: usize = 4;

/// A sound, a buzz, or both, as the player's settings allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    /// What has happened.
    pub kind: CueKind,
    /// Whether to play a sound.
    pub sound: bool,
    /// Whether to vibrate.
    pub buzz: bool,
}

/// What a [`Cue`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum CueKind {
    /// A cell or a few have opened.
    Open,
    /// Many cells have opened.
    Flood,
    /// A flag is planted.
    Flag,
    /// A flag or a question mark is taken away.
    Unflag,
    /// A life is lost, and the game goes on.
    LostLife,
    /// The game is lost.
    Loss,
    /// The game is won.
    Win,
}

impl CueKind {
    /// Returns the cue for a move that had `effect`, in a game that is now in `state`.
    pub fn of(effect: Effect, state: State) -> Option<Self> {
        Some(match effect {
            Effect::Nothing | Effect::LastFlagRefused => return None,
            _ if state == State::Won => Self::Win,
            Effect::Exploded => Self::Loss,
            Effect::LostLife => Self::LostLife,
            Effect::Opened(LEAST_FLOOD..) => Self::Flood,
            Effect::Opened(_) => Self::Open,
            Effect::Flagged => Self::Flag,
            Effect::Unflagged | Effect::Unmarked => Self::Unflag,
        })
    }
}
