//! The list of lessons.

use session::school::{School, Subject, lessons};
use view::{Tone, View};

use super::Opener;
use crate::{
    screens::shell::{Caption, InputContext, List, ListEvent, ListScreen, Next, Role, ViewContext},
    words::say,
};

pub(super) struct Lessons;

impl Lessons {
    /// Opens the list with its focus on the first lesson that is not done.
    pub(super) fn open(school: &School) -> Next {
        let next = school.progress().next_lesson();
        Next::Open(Box::new(ListScreen::at(Self, next.unwrap_or(0))))
    }
}

impl List for Lessons {
    /// A lesson's place in the list.
    type Row = usize;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "learn-lessons")
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<usize> {
        (0..lessons().len()).collect()
    }

    fn role(_: usize) -> Role {
        Role::Link
    }

    /// A pattern is named only once the player has done it.
    fn caption(&self, lesson: usize, cx: ViewContext<'_>) -> Caption {
        let words = cx.words();
        let caption = Caption::new(format!("{}. {}", lesson + 1, words.lesson_title(lesson)));
        if !cx.context.school.progress().has_finished(lesson) {
            return caption;
        }
        caption
            .tone(Tone::Good)
            .value(say!(words, "learn-done"))
            .detail(words.lesson_patterns(lesson))
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<usize>, cx: ViewContext<'_>) {
        view.subtitle = cx.words().lessons_finished(&cx.context.school);
        view.message.push(cx.line(Tone::Dim, "learn-lessons-explained"));
    }

    fn handle(&mut self, event: ListEvent<'_, usize>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(lesson) => Opener::default().open(Subject::Lesson(lesson), cx),
            _ => Next::Unhandled,
        }
    }
}
