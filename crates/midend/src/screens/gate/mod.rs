//! The gate that every input passes, so that an input acts only on what the player has seen.
//!
//! Four kinds of input are aimed at something other than the screen that they reach: a held key's
//! repeat, the second half of a double tap, pasted text that arrives as keys, and the touch that
//! wakes a phone. The gate holds those back for every frontend and every screen. A screen has only
//! to say when it shows something new, by its [`Phase`].

mod bursts;
mod keys;
mod pointer;

use std::collections::VecDeque;

use bursts::Burst;
use keys::KeyGate;
use pointer::PointerGate;
use view::{Input, Key};
use web_time::Instant;

use super::{
    shell::{Phase, ViewContext},
    stack::Stack,
};

#[derive(Default)]
pub(super) struct Gate {
    burst: Burst,
    /// The inputs that have yet to be judged. Some keys can be judged only by what follows them.
    waiting: VecDeque<Arrival>,
    /// The latest scene that a frontend was given to draw, and when it first was.
    shown: Option<(Scene, Instant)>,
    keys: KeyGate,
    pointer: PointerGate,
}

/// What is before the player's eyes. Moves on a board do not change the scene until the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scene {
    /// This number changes whenever a screen opens or closes.
    pub(super) screen: u64,
    pub(super) phase: Phase,
}

struct Arrival {
    input: Input,
    time: Instant,
}

/// What an input would act on, if it were let through now.
#[derive(Clone, Copy)]
struct Sight<'a> {
    scene: Scene,
    /// When the scene was first drawn, or the present moment if it has yet to be.
    since: Instant,
    stack: &'a Stack,
    cx: ViewContext<'a>,
}

/// What becomes of the first input that is waiting.
enum Verdict {
    Admit,
    Discard,
    /// The input cannot be judged until the next moment shows what follows it.
    Wait,
}

impl Gate {
    pub(super) fn push(&mut self, input: Input, time: Instant, stack: &Stack, cx: ViewContext<'_>) {
        let arrival = Arrival { input, time };
        if cx.abilities().pastes_as_keys {
            let sight = self.sight(stack, cx);
            self.burst.push(arrival, &mut self.waiting, sight);
        } else {
            self.waiting.push_back(arrival);
        }
    }

    /// The next input that may act. Carry it out before asking for another.
    pub(super) fn next(&mut self, stack: &Stack, cx: ViewContext<'_>) -> Option<Input> {
        let sight = self.sight(stack, cx);
        if self.burst.deadline().is_some_and(|deadline| cx.session().now() >= deadline) {
            self.burst.release(&mut self.waiting, sight);
        }
        while !self.waiting.is_empty() {
            match self.judge(sight) {
                Verdict::Admit => return self.waiting.pop_front().map(|first| first.input),
                Verdict::Discard => _ = self.waiting.pop_front(),
                Verdict::Wait => break,
            }
        }
        None
    }

    /// Whether an input is waiting for time to pass.
    pub(super) fn is_holding(&self) -> bool {
        self.burst.deadline().is_some() || !self.waiting.is_empty()
    }

    /// Notes that the frontend is about to draw `scene`.
    pub(super) fn show(&mut self, scene: Scene, now: Instant) {
        if self.shown.is_none_or(|(shown, _)| shown != scene) {
            self.shown = Some((scene, now));
        }
    }

    fn sight<'a>(&self, stack: &'a Stack, cx: ViewContext<'a>) -> Sight<'a> {
        let scene = stack.scene(cx);
        let since = match self.shown {
            Some((shown, since)) if shown == scene => since,
            _ => cx.session().now(),
        };
        Sight { scene, since, stack, cx }
    }

    fn judge(&mut self, sight: Sight<'_>) -> Verdict {
        if self.waiting[0].key().is_some() {
            self.pointer.forget_tap();
            return self.keys.judge(&mut self.waiting, sight);
        }
        if self.waiting[0].is_deliberate() {
            self.keys.forget_press();
        }
        self.pointer.judge(&self.waiting[0], sight)
    }
}

impl Arrival {
    fn key(&self) -> Option<Key> {
        match self.input {
            Input::Key(key) | Input::Repeat(key) => Some(key),
            Input::NonLatinKey { typed, .. } => Some(Key::Char(typed)),
            _ => None,
        }
    }

    /// Whether the player did this on purpose. The other inputs come by themselves, even while a
    /// key is held.
    fn is_deliberate(&self) -> bool {
        !matches!(
            self.input,
            Input::Hover(_)
                | Input::PointerAt(..)
                | Input::CardColumns(_)
                | Input::FittedCellSize(_)
                | Input::WindowSize(..)
                | Input::WindowMaximised(_)
                | Input::Copied(_)
        )
    }
}
