//! A month of daily boards, from which any day that has come can be played.

use session::{Command, DayState, daily::Day};
use view::{Action, Arrangement, ButtonKind, Calendar, Headline, Icon, Tone, View};

use super::{day_sheet::DaySheet, mark, share};
use crate::{
    screens::shell::{Caption, InputContext, List, ListEvent, ListScreen, Next, Role, ViewContext},
    words::say,
};

pub(in crate::screens) struct CalendarScreen {
    /// The first day of the month on show.
    month: Day,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::screens) enum Row {
    Month,
    Day(Day),
    FutureDay(Day),
}

impl CalendarScreen {
    /// Opens the calendar with the focus on `day`, or on today if that day has not come.
    pub(in crate::screens) fn open(day: Day, cx: &mut InputContext<'_>) -> Next {
        cx.context.session.refresh_diary();
        let day = day.min(cx.context.session.today());
        Next::Reopen(Box::new(ListScreen::at(Self { month: day.first_of_month() }, day.number())))
    }

    fn step(&mut self, by: isize, today: Day) {
        let day = if by < 0 { self.month.previous() } else { self.month.last_of_month().next() };
        if let Some(day) = day.filter(|&day| by < 0 || day <= today) {
            self.month = day.first_of_month();
        }
    }
}

/// Plays a day's board, unless that has been done. The player may then only want to see how it went.
fn choose(day: Day, cx: &mut InputContext<'_>) -> Next {
    match cx.context.session.day_state(day) {
        DayState::Untried | DayState::Unfinished => cx.run(Command::Daily(day)),
        DayState::Tried(_) => DaySheet::open(day),
    }
}

impl List for CalendarScreen {
    type Row = Row;

    fn arrangement(&self, cx: ViewContext<'_>) -> Arrangement {
        let today = cx.session().today();
        Arrangement::Calendar(Calendar {
            weekdays: cx.words().short_weekdays(),
            leading_gap: self.month.weekday(),
            today: (today.first_of_month() == self.month).then_some(today.number()),
        })
    }

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "daily-calendar")
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        let today = cx.session().today();
        let days = self.month.onwards().take(self.month.last_of_month().number());
        let row = |day| if day <= today { Row::Day(day) } else { Row::FutureDay(day) };
        [Row::Month].into_iter().chain(days.map(row)).collect()
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Month => Role::Stepper,
            Row::Day(_) => Role::Link,
            Row::FutureDay(_) => Role::Label,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        let words = cx.words();
        match row {
            Row::Month => cx.caption("daily-month").value(words.month(self.month)),
            Row::Day(day) => {
                let state = cx.session().day_state(day);
                let (icon, tone) = mark(state);
                Caption { icon, tone, ..Caption::new(words.day(day)).value(words.day_state(state)) }
            }
            Row::FutureDay(day) => Caption::new(words.day(day)).tone(Tone::Dim),
        }
    }

    fn decorate(&self, view: &mut View<'_>, chosen: Option<Row>, cx: ViewContext<'_>) {
        let words = cx.words();
        let today = cx.session().today();
        let diary = cx.session().autosave().diary();
        let streak = diary.streak(today);
        view.headline = Some(Headline {
            caption: cx.line(Tone::Plain, "daily-streak"),
            figure: streak.current.to_string(),
            unit: say!(words, "daily-days", count = streak.current),
            notes: Vec::new(),
            is_festive: false,
        });
        view.panel = vec![
            cx.fact("daily-best-streak", streak.best),
            cx.fact("daily-total", diary.cleared()),
        ];

        if let Some(Row::Day(day)) = chosen.filter(|_| cx.needs_cursor()) {
            view.message
                .push(Tone::Plain.line(words.day_summary(day, cx.session().day_state(day))));
        }
        view.message.push(cx.line(Tone::Dim, "daily-explained"));

        let button = match cx.session().day_state(today) {
            DayState::Untried => cx.button(Action::New, "daily-play").with_icon(Icon::Play),
            DayState::Unfinished => cx.button(Action::New, "daily-go-on").with_icon(Icon::Play),
            DayState::Tried(_) => cx.button(Action::Copy, "daily-share-today"),
        };
        view.buttons.push(button.of_kind(ButtonKind::Primary));
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        let today = cx.context.session.today();
        match event {
            ListEvent::Activate(Row::Day(day)) => choose(day, cx),
            ListEvent::Action(Action::New, _) => choose(today, cx),
            ListEvent::Action(Action::Copy, _) => share(today, cx),
            ListEvent::Step(_, by) => {
                self.step(by, today);
                Next::Stay
            }
            _ => Next::Unhandled,
        }
    }
}
