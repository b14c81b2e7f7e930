//! What one line leaves for the next.

use engine::Cell;

#[derive(Default)]
pub(crate) struct Memory {
    pub(crate) closing: Closing,
    /// Where the player last moved. Long lists begin with what is near it.
    pub(super) last_move: Option<Cell>,
    /// The numbers that `more` has yet to read, the nearest first.
    pub(super) unheard_numbers: Vec<Cell>,
}

/// What `quit` does for a host who has guests.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Closing {
    /// A program means what it says.
    #[default]
    AtOnce,
    AskFirst,
    /// The last line was `quit`, and another closes the room.
    Asked,
}

impl Memory {
    pub(super) fn forget_board(&mut self) {
        self.last_move = None;
        self.unheard_numbers = Vec::new();
    }
}
