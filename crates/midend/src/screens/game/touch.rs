//! What a finger does to the board.

use engine::{Cell, Signal, State, Tile};
use session::{Command, Play, coach::frontier};

use crate::{profile::Settings, screens::shell::Touch};

/// The touch that opens a covered cell. The other one flags it.
pub(super) fn that_opens(play: &Play, settings: &Settings) -> Touch {
    // With nothing open there is nothing to flag, so the first tap opens for everyone.
    let prefers_flags = settings.touch.tap_flags && play.state() != State::Ready;
    if prefers_flags == play.playback().gestures().flag_mode() { Touch::Tap } else { Touch::Hold }
}

pub(super) fn command(touch: Touch, cell: Cell, play: &Play, settings: &Settings) -> Command {
    let position = play.game().position();
    if settings.numbers_flag && !frontier::obvious_mines(position, cell).is_empty() {
        return Command::FlagAround(cell);
    }
    let signal = match position.tile(cell) {
        Tile::Open(_) => Signal::Chord,
        _ if touch == that_opens(play, settings) => Signal::Open,
        _ => Signal::Flag,
    };
    Command::Signal(signal, Some(cell))
}
