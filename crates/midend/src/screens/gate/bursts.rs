//! Pasted text that arrives as keys. Windows' console has no other way to paste, and nor has a
//! terminal without bracketed paste.

use std::{collections::VecDeque, time::Duration};

use web_time::Instant;

use super::{Arrival, Sight};
use crate::{
    frontend::{Action, Input, Key},
    profile::Keymap,
};

/// Nobody types this many characters at the pace of a paste.
const SHORTEST_PASTE: usize = 6;
/// How long a character waits to see whether it begins a burst. The wait is too short to notice.
const FIRST_GAP: Duration = Duration::from_millis(2);
/// A long paste comes in several pieces, which may be this far apart.
const LATER_GAP: Duration = Duration::from_millis(30);

/// The characters that have come close together, and may be the start of a paste.
#[derive(Default)]
pub(super) struct Burst(Vec<Arrival>);

impl Burst {
    /// When the burst ends, unless another character comes by then.
    pub(super) fn deadline(&self) -> Option<Instant> {
        let gap = if self.0.len() < SHORTEST_PASTE { FIRST_GAP } else { LATER_GAP };
        self.0.last().map(|last| last.time + gap)
    }

    /// Adds a character to the burst. Any other input ends the burst, and follows it into `waiting`.
    pub(super) fn push(
        &mut self,
        arrival: Arrival,
        waiting: &mut VecDeque<Arrival>,
        sight: Sight<'_>,
    ) {
        let is_character = character_of(&arrival).is_some();
        if !is_character || self.deadline().is_some_and(|deadline| arrival.time > deadline) {
            self.end(waiting, sight);
        }
        if is_character { self.0.push(arrival) } else { waiting.push_back(arrival) }
    }

    /// Moves the burst into `waiting`, either as one paste or as the keys that it came as.
    pub(super) fn end(&mut self, waiting: &mut VecDeque<Arrival>, sight: Sight<'_>) {
        let burst = std::mem::take(&mut self.0);
        let text = Vec::from_iter(burst.iter().filter_map(character_of));
        let is_typed =
            is_delayed_play(&text, &sight.cx.settings().keys) || is_composed(&text, sight);
        if text.len() < SHORTEST_PASTE || is_typed {
            waiting.extend(burst);
        } else {
            let input = Input::Paste(String::from_iter(text));
            waiting.push_back(Arrival { input, time: burst[0].time });
        }
    }
}

fn character_of(arrival: &Arrival) -> Option<char> {
    match arrival.input {
        Input::Key(Key::Char(symbol)) => Some(symbol),
        Input::Key(Key::Enter) => Some('\n'),
        Input::Key(Key::Tab) => Some('\t'),
        _ => None,
    }
}

/// A slow connection bunches up keys too. Such a bunch is one key over and over, or else only moves,
/// opens and flags. Digits move the cursor as well, but a run of them is more likely a pasted board.
fn is_delayed_play(text: &[char], keys: &Keymap) -> bool {
    let is_play =
        |action: Action| action.stride().is_some() || matches!(action, Action::Open | Action::Flag);
    let plays = |&symbol: &char| {
        !symbol.is_ascii_digit() && keys.action(Key::Char(symbol)).is_some_and(is_play)
    };
    text.iter().all(|&symbol| symbol == text[0]) || text.iter().all(plays)
}

/// An input method sends a whole phrase at once. The phrase adds to a box, whereas a paste would
/// replace what the box holds.
fn is_composed(text: &[char], sight: Sight<'_>) -> bool {
    let is_phrase = text.iter().any(|symbol| !symbol.is_ascii())
        && !text.iter().any(|symbol| symbol.is_control());
    is_phrase && sight.stack.top().is_typing(sight.cx)
}
