//! The second half of a double click or tap, and the click or touch that wakes the game.

use std::time::Duration;

use engine::Button;
use view::{Input, Target};
use web_time::Instant;

use super::{Arrival, Scene, Sight, Verdict};
use crate::screens::{question::Question, shell::ListScreen};

/// The longest wait between the halves of a double click. A player needs about as long to see a new
/// screen and to choose something on it.
const DOUBLE_CLICK: Duration = Duration::from_millis(450);
/// A question may put its costly answer where the finger already is. Nobody reads one this fast.
const READING_A_QUESTION: Duration = Duration::from_millis(1000);
/// How far apart the halves may land, in device-independent pixels.
const MOUSE_DRIFT: u32 = 12;
const FINGER_DRIFT: u32 = 40;
/// A click this soon after the focus came back is the one that brought it.
const FOCUSING_CLICK: Duration = Duration::from_millis(200);
/// A touch this soon after a phone woke was meant for its lock screen.
const WAKING_TOUCH: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct PointerGate {
    /// Where the click or tap that is under way came down, if the frontend said.
    aim: Option<Aim>,
    /// The latest click or tap that was let through.
    first_half: Option<FirstHalf>,
    /// The buttons whose presses were discarded, and whose releases will be too.
    ignored: Vec<Button>,
    /// When the focus came back.
    woke: Option<Instant>,
}

#[derive(Clone, Copy)]
struct Aim {
    x: i32,
    y: i32,
    drift: u32,
    time: Instant,
    scene: Scene,
}

struct FirstHalf {
    aim: Aim,
    target: Target,
    /// How the target looked, if it was a button.
    caption: Option<ButtonCaption>,
    /// When this click ended, or the latest second half that followed it.
    ended: Instant,
}

/// A button's label, and whether its mode is on.
type ButtonCaption = (String, bool);

impl PointerGate {
    /// The player has turned to the keys, so the next click is not half of a double one.
    pub(super) fn forget_tap(&mut self) {
        self.aim = None;
        self.first_half = None;
    }

    /// Judges any input but a key.
    pub(super) fn judge(&mut self, arrival: &Arrival, sight: Sight<'_>) -> Verdict {
        let time = arrival.time;
        let aim = |x, y, drift| Some(Aim { x, y, drift, time, scene: sight.scene });
        let is_admitted = match arrival.input {
            Input::Aim(x, y) => {
                self.aim = aim(x, y, MOUSE_DRIFT);
                false
            }
            Input::FingerAim(x, y) => {
                self.aim = aim(x, y, FINGER_DRIFT);
                false
            }
            Input::Press(button, target) => {
                let is_seen = self.has_been_seen(target, time, sight);
                self.ignored.retain(|&ignored| ignored != button);
                if !is_seen {
                    self.ignored.push(button);
                }
                is_seen
            }
            Input::Release(button, _) => {
                self.note_end(time);
                !self.ignored.contains(&button)
            }
            Input::Tap(cell) | Input::Hold(cell) => {
                self.has_been_seen(Target::Cell(cell), time, sight)
            }
            Input::Focus(true) if sight.cx.is_away() => {
                self.woke = Some(time);
                true
            }
            _ => true,
        };
        if is_admitted { Verdict::Admit } else { Verdict::Discard }
    }

    /// Whether the player can have seen `target` before aiming at it.
    fn has_been_seen(&mut self, target: Target, time: Instant, sight: Sight<'_>) -> bool {
        let aim = self.aim.take();
        if let (Some(aim), Some(first)) = (aim, &self.first_half)
            && first.is_echoed_by(aim, target, sight)
        {
            self.note_end(time);
            return false;
        }
        let caption = caption_of(target, sight);
        if let (Some(aim), Some(first)) = (aim, &self.first_half)
            && first.has_changed_under(aim, caption.as_ref(), sight)
        {
            return false;
        }
        self.first_half = aim.map(|aim| FirstHalf { aim, target, caption, ended: time });
        let has_changed_under_finger = aim.is_some_and(|aim| aim.scene != sight.scene);
        let came_down = aim.map_or(time, |aim| aim.time);
        !self.is_waking(target, came_down, sight) && !has_changed_under_finger
    }

    /// A window's buttons are in sight even without the focus, so a mouse may press those at once.
    fn is_waking(&mut self, target: Target, time: Instant, sight: Sight<'_>) -> bool {
        let Some(woke) = self.woke.take() else { return false };
        if sight.cx.abilities().touch {
            time < woke + WAKING_TOUCH
        } else {
            time < woke + FOCUSING_CLICK && target.handle().is_none()
        }
    }

    fn note_end(&mut self, time: Instant) {
        if let Some(first) = &mut self.first_half {
            first.ended = time;
        }
    }
}

impl FirstHalf {
    /// Whether a click is the second half of this one, and would land on something that this one
    /// brought up. A second half that lands on the same control, or on the same board, is fast play.
    fn is_echoed_by(&self, second: Aim, target: Target, sight: Sight<'_>) -> bool {
        if !self.is_beside(second) {
            return false;
        }
        if sight.scene != self.aim.scene {
            // A screen that was slow to come has been in sight for less time than the gap suggests.
            return second.time < self.ended.max(sight.since) + DOUBLE_CLICK;
        }
        let has_control_gone = self.target.handle().is_some() && target != self.target;
        has_control_gone && second.time < self.ended + DOUBLE_CLICK
    }

    /// Whether this click has put a question under the finger, or has turned its button into another,
    /// as Hint turns into Next. The wait for those does not begin again with each click, so that a
    /// player who taps on in earnest gets through.
    fn has_changed_under(
        &self,
        second: Aim,
        caption: Option<&ButtonCaption>,
        sight: Sight<'_>,
    ) -> bool {
        let wait = if sight.scene == self.aim.scene {
            (self.caption.as_ref() != caption).then_some(DOUBLE_CLICK)
        } else {
            sight.stack.top_is::<ListScreen<Question>>().then_some(READING_A_QUESTION)
        };
        self.is_beside(second) && wait.is_some_and(|wait| second.time < self.aim.time + wait)
    }

    fn is_beside(&self, second: Aim) -> bool {
        second.x.abs_diff(self.aim.x).max(second.y.abs_diff(self.aim.y)) <= second.drift
    }
}

fn caption_of(target: Target, sight: Sight<'_>) -> Option<ButtonCaption> {
    let handle = target.handle()?;
    let buttons = sight.stack.top().view(sight.cx).buttons;
    buttons
        .into_iter()
        .find(|button| button.handle == handle)
        .map(|button| (button.label, button.on))
}
