//! When a visiting phone's games may be packed into a file, and need to be.

use std::rc::Rc;

use super::{Play, Session};
use crate::host::GamesFile;

/// A visiting phone's games, packed as a file for it to take away.
#[derive(Default)]
pub struct PhoneGames {
    /// The games as they were last packed.
    pub file: Option<Rc<GamesFile>>,
    /// This is `None` from the start of a round until the games are packed again.
    packed_at: Option<Moment>,
}

/// The state in which the games were packed. They are packed again when it changes, because a
/// round's board may still be played on, and finished, after the round.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Moment {
    is_game_over: bool,
    is_in_room: bool,
}

impl PhoneGames {
    /// Returns true if the games must be packed now, and assumes that the caller then packs them.
    /// They are never packed while the file would show mines that the phone may not see.
    pub fn start_packing(&mut self, session: &Session) -> bool {
        if session.is_racing() || session.may_see_layout().is_err() {
            self.packed_at = None;
            return false;
        }
        let now = Moment {
            is_game_over: session.play().is_some_and(Play::is_over),
            is_in_room: session.is_in_a_room(),
        };
        self.packed_at.replace(now) != Some(now)
    }
}
