//! Pasted text that arrives as keys. Windows' console has no other way to paste, and nor has a
//! terminal without bracketed paste.

use std::{collections::VecDeque, time::Duration};

use view::{Action, Input, Key};
use web_time::Instant;

use super::{Arrival, Sight};
use crate::profile::Keymap;

/// Nobody types this many characters at the pace of a paste.
const SHORTEST_PASTE: usize = 6;
/// The characters of a paste come less than this far apart, even when it is handed over in pieces.
const PASTE_GAP: Duration = Duration::from_millis(20);
/// A move on the board waits only this long for the rest of a paste, which is too short to notice.
const PLAY_GAP: Duration = Duration::from_millis(2);

/// The characters that have come close together, and may be a paste.
#[derive(Default)]
pub(super) struct Burst {
    /// All of the characters, even the first few if they looked like play and were let through.
    text: String,
    /// The characters that have not been let through.
    held: Vec<Arrival>,
    /// Whether any of those is a command other than a move, an open or a flag.
    has_command: bool,
    latest: Option<Instant>,
}

impl Burst {
    /// When the characters that are held go on their way, unless another comes by then.
    pub(super) fn deadline(&self) -> Option<Instant> {
        let is_brief_play = !self.has_command && self.held.len() < SHORTEST_PASTE;
        let gap = if is_brief_play { PLAY_GAP } else { PASTE_GAP };
        self.held.last().map(|last| last.time + gap)
    }

    /// Adds a character to the burst. Any other input ends the burst, and follows it into `waiting`.
    pub(super) fn push(
        &mut self,
        arrival: Arrival,
        waiting: &mut VecDeque<Arrival>,
        sight: Sight<'_>,
    ) {
        let symbol = character_of(&arrival);
        if symbol.is_none() || self.latest.is_none_or(|latest| arrival.time > latest + PASTE_GAP) {
            self.release(waiting, sight);
            self.text.clear();
        }
        let (Some(symbol), Some(key)) = (symbol, arrival.key()) else {
            return waiting.push_back(arrival);
        };
        self.text.push(symbol);
        self.has_command |= !is_play(key, &sight.cx.settings().keys);
        self.latest = Some(arrival.time);
        self.held.push(arrival);
    }

    /// Moves what is held into `waiting`, either as one paste or as the keys that it came as.
    pub(super) fn release(&mut self, waiting: &mut VecDeque<Arrival>, sight: Sight<'_>) {
        let held = std::mem::take(&mut self.held);
        self.has_command = false;
        let text = Vec::from_iter(held.iter().filter_map(character_of));
        if text.len() < SHORTEST_PASTE
            || is_delayed_play(&text, &sight.cx.settings().keys)
            || is_composed(&text, sight)
        {
            waiting.extend(held);
        } else {
            let input = Input::Paste(std::mem::take(&mut self.text));
            waiting.push_back(Arrival { input, time: held[0].time });
        }
    }
}

fn is_play(key: Key, keys: &Keymap) -> bool {
    let is_move = |action: Action| action.stride().is_some();
    keys.action(key)
        .is_some_and(|action| is_move(action) || matches!(action, Action::Open | Action::Flag))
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
    let plays = |&symbol: &char| !symbol.is_ascii_digit() && is_play(Key::Char(symbol), keys);
    text.iter().all(|&symbol| symbol == text[0]) || text.iter().all(plays)
}

/// An input method sends a whole phrase at once. The phrase adds to a box, whereas a paste would
/// replace what the box holds.
fn is_composed(text: &[char], sight: Sight<'_>) -> bool {
    let is_phrase = text.iter().any(|symbol| !symbol.is_ascii())
        && !text.iter().any(|symbol| symbol.is_control());
    is_phrase && sight.stack.top().is_typing(sight.cx)
}
