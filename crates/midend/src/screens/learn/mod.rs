//! Lessons and drills: the way in, and the screen that leads to each.

mod controls;
mod drills;
mod lessons;
mod opener;
mod practice;
mod practice_view;

use drills::Drills;
use lessons::Lessons;
use opener::Opener;
use session::school::Subject;
use view::{Action, Button, ButtonKind, Icon, Line, Tone, View};

use super::shell::{
    Activity, Caption, Deferred, InputContext, List, ListEvent, Next, Role, ViewContext,
};
use crate::words::say;

fn is_first_run(cx: ViewContext<'_>) -> bool {
    cx.context.school.is_first_run(cx.session())
}

/// Adds an offer of the first lesson to the menu. The offer takes neither a card nor the focus, so
/// whoever has no use for it need do nothing.
pub(super) fn invite(menu: &mut View<'_>, cx: ViewContext<'_>) {
    if !is_first_run(cx) {
        return;
    }
    let text = match cx.key_of(Action::Learn) {
        _ if cx.abilities().touch => say!(cx.words(), "learn-invitation-touch"),
        Some(key) => say!(cx.words(), "learn-invitation", key = key),
        None => say!(cx.words(), "learn-invitation-button"),
    };
    // Only a terminal has room beside its title, and it has none in its message.
    if cx.abilities().touch || cx.abilities().animates {
        menu.message.push(Tone::Good.line(text));
    } else {
        menu.subtitle = text;
    }
}

/// The menu's Learn button, which stands out on a first run.
pub(super) fn button(cx: ViewContext<'_>) -> Button {
    let kind = if is_first_run(cx) { ButtonKind::Primary } else { ButtonKind::Usual };
    cx.usual_button(Action::Learn).of_kind(kind)
}

/// Opens Learn, or on a first run goes straight to the lesson that was offered.
pub(super) fn from_menu(cx: &mut InputContext<'_>) -> Next {
    let was_offered = is_first_run(cx.viewing());
    let hub = Learn::open(cx);
    if was_offered { Opener::default().open(Subject::Lesson(0), cx) } else { hub }
}

fn problems(cx: ViewContext<'_>) -> impl Iterator<Item = Line> {
    cx.context.school_problems().into_iter().map(|problem| Tone::Bad.line(problem))
}

#[derive(Default)]
pub(super) struct Learn {
    opener: Opener,
    /// Until the progress has been read, there is no telling what to suggest.
    is_ready: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Loading,
    Suggestion,
    Lessons,
    Drills,
    Mistakes,
}

impl Learn {
    pub(super) fn open(cx: &mut InputContext<'_>) -> Next {
        match cx.context.school.open(&cx.context.session) {
            Ok(()) => Next::open_list(Self::default()),
            Err(refusal) => {
                cx.refuse(refusal);
                Next::Stay
            }
        }
    }
}

impl List for Learn {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "button-learn")
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        let first = if self.is_ready { Row::Suggestion } else { Row::Loading };
        vec![first, Row::Lessons, Row::Drills, Row::Mistakes]
    }

    fn role(row: Row) -> Role {
        if matches!(row, Row::Loading | Row::Suggestion) { Role::Primary } else { Role::Link }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        let words = cx.words();
        let school = &cx.context.school;
        match row {
            Row::Loading => cx.caption("loading"),
            Row::Suggestion => Caption::new(words.subject(school.suggestion())).icon(Icon::Play),
            Row::Lessons => {
                cx.caption("learn-lessons").icon(Icon::Hint).detail(words.lessons_finished(school))
            }
            Row::Drills => cx
                .caption("learn-drills")
                .icon(Icon::Race)
                .detail(say!(words, "learn-drills-detail")),
            Row::Mistakes => cx
                .caption("learn-mistakes")
                .icon(Icon::Mistake)
                .detail(words.mistakes_due(school, cx.context.time_zone())),
        }
    }

    fn decorate(&self, view: &mut View<'_>, chosen: Option<Row>, cx: ViewContext<'_>) {
        let words = cx.words();
        let school = &cx.context.school;
        view.message.extend(problems(cx));
        view.message.extend(match chosen {
            Some(Row::Suggestion) => Some(Tone::Plain.line(words.why_suggested(school))),
            Some(Row::Lessons) => Some(cx.line(Tone::Plain, "learn-lessons-explained")),
            Some(Row::Drills) => Some(cx.line(Tone::Plain, "learn-drills-explained")),
            Some(Row::Mistakes) => Some(cx.line(Tone::Plain, "learn-mistakes-explained")),
            Some(Row::Loading) | None => None,
        });
        view.message.extend(words.mistakes_mastered(school).map(|text| Tone::Dim.line(text)));
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(Row::Suggestion) => {
                self.opener.open(cx.context.school.suggestion(), cx)
            }
            ListEvent::Activate(Row::Lessons) => Lessons::open(&cx.context.school),
            ListEvent::Activate(Row::Drills) => Drills::open(&cx.context.school),
            ListEvent::Activate(Row::Mistakes) => self.opener.open(Subject::Mistakes, cx),
            ListEvent::Poll => {
                self.is_ready |= !cx.context.school.is_reading();
                self.opener.poll(cx)
            }
            ListEvent::Hidden => {
                self.opener.call_off();
                Next::Stay
            }
            _ => Next::Unhandled,
        }
    }

    fn activity(&self) -> Activity {
        let mut activity = self.opener.activity();
        if !self.is_ready {
            activity.deferred = Deferred::KeysButEsc;
        }
        activity
    }
}
