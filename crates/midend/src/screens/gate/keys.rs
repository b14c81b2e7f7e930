//! Held keys, and keys that are struck once too often.
//!
//! A repeat moves the cursor or types, and does nothing else. A terminal does not say which keys are
//! repeats, so there they are told by their rhythm: one long gap, and then short ones.

use std::{collections::VecDeque, ops::RangeInclusive, time::Duration};

use view::{Action, Input, Key};
use web_time::Instant;

use super::{Arrival, Scene, Sight, Verdict};
use crate::screens::routing::action_of;

/// How long systems wait before a held key first repeats. X11 waits 660 ms, and most others 500.
const FIRST_REPEAT: RangeInclusive<Duration> = millis(180)..=millis(1050);
/// The gaps between later repeats. Fingers are slower than this, and scripts are faster.
const LATER_REPEAT: RangeInclusive<Duration> = millis(8)..=millis(100);
/// Once a key is known to be held, a busy machine or a slow connection may open a gap this long.
const LATE_REPEAT: Duration = millis(170);
/// A key that is struck again this soon on the same scene is fast play, and is never kept waiting.
const FAST_PLAY: Duration = millis(400);
/// The key that ended a board, struck again this soon, was meant for that board.
const OVERSHOOT: Duration = millis(600);
/// The key that brought up a board, struck again this soon, would act on a board that nobody saw.
const DOUBLE_STRIKE: Duration = millis(300);
/// Nobody can have seen, in less time than this, that a move will give up another game.
const GLANCE: Duration = millis(150);

const fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

#[derive(Default)]
pub(super) struct KeyGate {
    last: Option<Stroke>,
    /// The latest scene that a key brought up, and when that key came.
    brought_up: Option<(Scene, Instant)>,
}

/// The latest key that went down.
struct Stroke {
    key: Key,
    /// The input that the key first came as, which each of its repeats stands for.
    input: Input,
    /// The scene that the key was meant for.
    scene: Scene,
    /// When the key last came, whether pressed or repeated.
    time: Instant,
    rhythm: Rhythm,
}

/// What the gaps so far say about a key, where the frontend does not tell repeats from presses.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rhythm {
    Pressed,
    /// The key came again after a gap that suits a first repeat, and was taken for a press.
    PressedAgain,
    Held,
}

impl KeyGate {
    /// The player has done something else, so the next key is a new press.
    pub(super) fn forget_press(&mut self) {
        self.last.take_if(|last| last.rhythm != Rhythm::Held);
    }

    /// Judges the first of `waiting`, which must be a key.
    pub(super) fn judge(&mut self, waiting: &mut VecDeque<Arrival>, sight: Sight<'_>) -> Verdict {
        let arrival = &waiting[0];
        let key = arrival.key().expect("the gate gives keys alone to its key gate");
        if self.would_cost_a_game_unseen(arrival, sight) {
            return Verdict::Discard;
        }
        let is_told = matches!(arrival.input, Input::Repeat(_));
        let Some(last) = self.last.as_mut().filter(|last| last.key == key) else {
            // A repeat whose press was not heard belongs to another window.
            return if is_told {
                Verdict::Discard
            } else {
                self.press(arrival, key, Rhythm::Pressed, sight)
            };
        };

        let rhythm = if is_told {
            Rhythm::Held
        } else if sight.cx.abilities().tells_repeats || moves_cursor(last, sight) {
            Rhythm::Pressed
        } else {
            let Some(rhythm) = last.rhythm_of(waiting, sight) else { return Verdict::Wait };
            rhythm
        };
        let gap = arrival.time.saturating_duration_since(last.time);
        last.time = arrival.time;
        if rhythm == Rhythm::Held {
            last.rhythm = rhythm;
            waiting[0].input = last.input.clone();
            let may_repeat = moves_cursor(last, sight) || types(key, sight);
            return if may_repeat && last.scene == sight.scene {
                Verdict::Admit
            } else {
                Verdict::Discard
            };
        }
        if last.is_overshot(gap, sight) {
            return Verdict::Discard;
        }
        self.press(arrival, key, rhythm, sight)
    }

    /// New can be taken back only if the first move on its board is not typed blindly with it.
    fn would_cost_a_game_unseen(&mut self, arrival: &Arrival, sight: Sight<'_>) -> bool {
        if let Some(last) = self.last.as_ref().filter(|last| last.scene != sight.scene) {
            self.brought_up = Some((sight.scene, last.time));
        }
        let is_new = |(scene, time)| scene == sight.scene && arrival.time < time + GLANCE;
        self.brought_up.is_some_and(is_new)
            && plays_a_cell(&arrival.input, sight)
            && sight.cx.session().autosave().at_stake().is_some()
    }

    fn press(&mut self, arrival: &Arrival, key: Key, rhythm: Rhythm, sight: Sight<'_>) -> Verdict {
        let input = arrival.input.clone();
        self.last = Some(Stroke { key, input, scene: sight.scene, time: arrival.time, rhythm });
        Verdict::Admit
    }
}

impl Stroke {
    /// Reads the rhythm of this key, which has come again at the front of `waiting`. Returns `None`
    /// while it is too soon to say, because only the next moment tells a first repeat from a press.
    fn rhythm_of(&self, waiting: &VecDeque<Arrival>, sight: Sight<'_>) -> Option<Rhythm> {
        let time = waiting[0].time;
        let gap = time.saturating_duration_since(self.time);
        match self.rhythm {
            Rhythm::Held if gap <= LATE_REPEAT => return Some(Rhythm::Held),
            Rhythm::PressedAgain if LATER_REPEAT.contains(&gap) => return Some(Rhythm::Held),
            _ if !FIRST_REPEAT.contains(&gap) => return Some(Rhythm::Pressed),
            _ => {}
        }
        let is_playing_on = gap < FAST_PLAY || self.rhythm == Rhythm::PressedAgain;
        if self.scene == sight.scene && (is_playing_on || types(self.key, sight)) {
            return Some(Rhythm::PressedAgain);
        }

        let deadline = time + *LATER_REPEAT.end();
        let repeats = |next: &Arrival| {
            next.key() == Some(self.key)
                && LATER_REPEAT.contains(&next.time.saturating_duration_since(time))
        };
        match waiting.iter().skip(1).find(|next| next.is_deliberate()) {
            Some(next) if repeats(next) => Some(Rhythm::Held),
            None if sight.cx.session().now() < deadline => None,
            _ => Some(Rhythm::PressedAgain),
        }
    }

    /// Whether the key, struck again after `gap`, would act on a board or a result that its first
    /// stroke brought up. On a page it is taken for typing ahead.
    fn is_overshot(&self, gap: Duration, sight: Sight<'_>) -> bool {
        let (before, after) = (self.scene.phase, sight.scene.phase);
        if sight.scene.screen == self.scene.screen && after.is_over && !before.is_over {
            return gap < OVERSHOOT;
        }
        let skips_board = sight.scene.screen == self.scene.screen && after.board != before.board;
        let plays_blindly = sight.scene != self.scene && plays_a_cell(&self.input, sight);
        gap < DOUBLE_STRIKE && (skips_board || plays_blindly)
    }
}

fn plays_a_cell(input: &Input, sight: Sight<'_>) -> bool {
    let action = action_of(input, &sight.cx.settings().keys);
    sight.scene.phase.board.is_some() && matches!(action, Some(Action::Open | Action::Flag))
}

fn moves_cursor(stroke: &Stroke, sight: Sight<'_>) -> bool {
    let action = action_of(&stroke.input, &sight.cx.settings().keys);
    action.and_then(Action::stride).is_some()
}

fn types(key: Key, sight: Sight<'_>) -> bool {
    matches!(key, Key::Char(_) | Key::Backspace) && sight.stack.top().is_typing(sight.cx)
}
