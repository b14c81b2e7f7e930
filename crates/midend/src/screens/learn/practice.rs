//! A lesson or a drill in hand: its keys and clicks.

use std::time::Duration;

use engine::Move;
use session::{
    Cursor,
    school::{Goal, Sitting, Subject},
};
use view::{Action, CueKind, Key, Tone, View};

use super::{Learn, Opener, controls::Controls, practice_view};
use crate::screens::{
    deal_over,
    more::More,
    shell::{
        Activity, InputContext, Next, Offer, Offers, Phase, Pointer, Screen, ScreenEvent,
        ViewContext,
    },
};

pub(super) struct PracticeScreen {
    pub(super) sitting: Sitting,
    pub(super) controls: Controls,
    /// The player has asked for the next drill, which is still being dealt.
    is_waiting: bool,
    opener: Opener,
    /// How many exercises came before this one.
    exercises_done: usize,
}

impl PracticeScreen {
    pub(super) fn open(sitting: Sitting) -> Next {
        let screen = Self {
            controls: Controls::on(&sitting, false),
            sitting,
            is_waiting: false,
            opener: Opener::default(),
            exercises_done: 0,
        };
        Next::Replace(Box::new(screen))
    }

    /// What Enter does once the exercise is solved. The first lesson is all that a game needs.
    pub(super) fn way_on(&self) -> Action {
        if self.sitting.finished_lesson() == Some(0) { Action::PlayOn } else { Action::Deal }
    }

    /// A drill's clock stops while the player is away or in More, so its board must not be seen then.
    pub(super) fn is_covered(&self, cx: ViewContext<'_>) -> bool {
        self.sitting.is_timed() && (cx.is_away() || cx.is_under_sheet())
    }

    fn play(&mut self, next: Move, cx: &mut InputContext<'_>) {
        if self.is_waiting || self.sitting.exercise().is_solved() {
            return;
        }
        let before = self.sitting.exercise().position().clone();
        self.sitting.play(next, &mut cx.context.school);
        let exercise = self.sitting.exercise();
        cx.cue_as(match (&exercise.feedback().slip, next) {
            (Some((_, slip)), _) if slip.is_miss() => CueKind::Loss,
            _ if exercise.is_solved() => CueKind::Win,
            _ if *exercise.position() == before => return,
            (_, Move::Flag(_)) => CueKind::Flag,
            _ => CueKind::Open,
        });
    }

    fn hint(&mut self, cx: &mut InputContext<'_>) {
        self.sitting.hint(&mut cx.context.school);
        if let Some(proof) = &self.sitting.exercise().feedback().proof
            && proof.is_at_answer()
        {
            let number = proof.explanation().clues.first().map(|&(number, _)| number);
            let wants_chord = self.sitting.exercise().goal() == Goal::Chord;
            self.controls.cursor =
                Cursor::at(number.filter(|_| wants_chord).unwrap_or(proof.cell()));
        }
    }

    fn go_on(&mut self, cx: &mut InputContext<'_>) -> Next {
        self.is_waiting = !self.sitting.can_go_on();
        if self.is_waiting {
            return Next::Stay;
        }
        cx.redraw();
        if !self.sitting.go_on(&mut cx.context.school) {
            let news = cx.words().nothing_to_practise(
                self.sitting.subject(),
                &cx.context.school,
                cx.context.time_zone(),
            );
            cx.tell(Tone::Plain, news);
            return Next::Close;
        }
        // A lesson says how to open and to flag, and must not find the buttons swapped.
        let keeps_mode = self.controls.flag_mode && self.sitting.scene().is_none();
        self.controls = Controls::on(&self.sitting, keeps_mode);
        self.exercises_done += 1;
        Next::Stay
    }

    fn perform(&mut self, action: Action, cx: &mut InputContext<'_>) -> Next {
        let position = self.sitting.exercise().position();
        let cell = self.controls.cursor.cell;
        match action {
            Action::New | Action::Deal => return self.go_on(cx),
            Action::PlayOn if self.way_on() == action => {
                return deal_over::play_listed(cx.context.level_to_play(), cx);
            }
            Action::More => return More::open(self.offers(cx.viewing()), cx.viewing()),
            Action::Learn => return Learn::open(cx),
            Action::Retry => match self.sitting.pattern_to_drill() {
                Some(pattern) => return self.opener.open(Subject::Drill(pattern), cx),
                None => self.sitting.forget_feedback(),
            },
            Action::Hint => self.hint(cx),
            Action::FlagMode => self.controls.flag_mode = !self.controls.flag_mode,
            // The key must not act on a cell that the player has not seen chosen.
            Action::Open | Action::Flag
                if !self.controls.cursor.is_drawn && self.controls.cursor.pointer.is_none() =>
            {
                self.controls.cursor.is_drawn = true;
            }
            Action::Open => self.play(self.controls.main_move(cell, position), cx),
            Action::Flag => self.play(Move::Flag(cell), cx),
            _ => {
                if let Some(stride) = action.stride() {
                    self.controls.cursor.stride(stride, position);
                    // The player is looking for another move, and needs the true board for that.
                    if self.sitting.exercise().feedback().example().is_some() {
                        self.sitting.forget_feedback();
                    }
                }
            }
        }
        Next::Stay
    }

    fn offers(&self, cx: ViewContext<'_>) -> Offers {
        let mut offers = vec![Offer::labelled(Action::Learn, "offer-learn")];
        offers.extend([Action::Settings, Action::Help, Action::Quit].map(Offer::from));
        Offers::for_board(cx.words().subject(self.sitting.subject()), offers)
    }

    fn pointer(&mut self, pointer: Pointer, cx: &mut InputContext<'_>) {
        let tap_flags = cx.context.profile.settings().touch.tap_flags;
        let now = cx.context.session.now();
        let position = self.sitting.exercise().position();
        if let Some(next) = self.controls.pointer(pointer, position, tap_flags, now) {
            self.play(next, cx);
        }
    }

    fn advance(&mut self, passed: Duration, cx: &mut InputContext<'_>) {
        let seconds = self.sitting.time_ms() / 1000;
        if !self.is_covered(cx.viewing()) {
            self.sitting.pass(passed);
        }
        if self.sitting.time_ms() / 1000 != seconds {
            cx.redraw();
        }
    }
}

impl Screen for PracticeScreen {
    fn view<'a>(&'a self, cx: ViewContext<'a>) -> View<'a> {
        practice_view::view(self, cx)
    }

    fn handle(&mut self, event: ScreenEvent<'_>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ScreenEvent::Key(Key::Enter, None | Some(Action::Open))
                if self.sitting.exercise().is_solved() =>
            {
                return self.perform(self.way_on(), cx);
            }
            ScreenEvent::Action(action) => return self.perform(action, cx),
            ScreenEvent::Pointer(pointer) => self.pointer(pointer, cx),
            ScreenEvent::TimePassed(passed) => self.advance(passed, cx),
            ScreenEvent::Poll if self.is_waiting => return self.go_on(cx),
            ScreenEvent::Poll => return self.opener.poll(cx),
            ScreenEvent::Hidden => {
                self.is_waiting = false;
                self.opener.call_off();
            }
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        Activity::busy_if(self.is_waiting || self.opener.is_busy())
    }

    fn phase(&self, cx: ViewContext<'_>) -> Phase {
        let is_over = self.sitting.exercise().is_solved();
        Phase { board: Some(self.exercises_done), is_covered: self.is_covered(cx), is_over }
    }
}
