//! Accuracy and time in each pattern. Each row leads to that pattern's drills.

use session::school::{School, Subject};
use solver::Pattern;
use view::{Arrangement, Column, Table, Tone, View};

use super::Opener;
use crate::{
    screens::shell::{
        Activity, Caption, Extra, InputContext, List, ListEvent, ListScreen, Next, Role,
        ViewContext,
    },
    words::say,
};

/// For each column: the key of its title, whether it holds figures, and its rank.
const COLUMNS: [(&str, bool, u8); 5] = [
    ("learn-column-pattern", false, 0),
    ("learn-column-tries", true, 1),
    ("learn-column-latest", true, 0),
    ("fact-time", true, 0),
    ("learn-column-clutter", false, 2),
];

#[derive(Default)]
pub(super) struct Drills {
    opener: Opener,
}

impl Drills {
    /// Opens the table with its focus on the pattern that most needs practice.
    pub(super) fn open(school: &School) -> Next {
        let neediest = school.progress().neediest();
        let place = Pattern::DRILLED.iter().position(|&pattern| pattern == neediest);
        Next::Open(Box::new(ListScreen::at(Self::default(), place.unwrap_or(0))))
    }
}

impl List for Drills {
    type Row = Pattern;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "learn-drills")
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Pattern> {
        Pattern::DRILLED.to_vec()
    }

    fn role(_: Pattern) -> Role {
        Role::Link
    }

    fn caption(&self, pattern: Pattern, cx: ViewContext<'_>) -> Caption {
        let words = cx.words();
        let progress = cx.context.school.progress();
        let name = words.pattern(pattern);
        let form = progress.form(pattern);
        let [accuracy, time] = words.form_figures(&form);
        let clutter = say!(words, "learn-clutter", degree = progress.clutter(pattern));
        let caption = Caption::new(name.clone()).value(format!("{accuracy}  {time}"));
        let cells = vec![name, form.tries.to_string(), accuracy, time, clutter];
        let tone = if form.is_weak() { Tone::Bad } else { Tone::Plain };
        caption.tone(tone).extra(Extra::Cells { cells, badges: Vec::new() })
    }

    fn arrangement(&self, cx: ViewContext<'_>) -> Arrangement {
        let column = |(label, is_figure, rank)| Column {
            title: say!(cx.words(), label),
            is_figure,
            rank,
            is_sorted: false,
            handle: None,
        };
        let columns = COLUMNS.map(column).into();
        Arrangement::Table(Table { choosers: 0, columns })
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Pattern>, cx: ViewContext<'_>) {
        let words = cx.words();
        let school = &cx.context.school;
        view.message.extend(super::problems(cx));
        view.message.push(Tone::Plain.line(words.drill_advice(school)));
        view.message.push(cx.line(Tone::Dim, "learn-form-explained"));
    }

    fn handle(&mut self, event: ListEvent<'_, Pattern>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(pattern) => self.opener.open(Subject::Drill(pattern), cx),
            ListEvent::Poll => self.opener.poll(cx),
            ListEvent::Hidden => {
                self.opener.call_off();
                Next::Stay
            }
            _ => Next::Unhandled,
        }
    }

    fn activity(&self) -> Activity {
        self.opener.activity()
    }
}
