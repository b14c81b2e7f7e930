//! How one day's first try went, and what can still be done with that day.

use session::{Command, daily::Day};
use view::{Arrangement, Icon, Tone, View};

use super::share;
use crate::screens::{
    records::GameOpener,
    shell::{Activity, Caption, Extra, InputContext, List, ListEvent, Next, Role, ViewContext},
};

pub(super) struct DaySheet {
    day: Day,
    opener: GameOpener,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Share,
    Review,
    PlayAgain,
}

impl DaySheet {
    pub(super) fn open(day: Day) -> Next {
        Next::replace_list(Self { day, opener: GameOpener::default() })
    }
}

impl List for DaySheet {
    type Row = Row;

    fn arrangement(&self, _: ViewContext<'_>) -> Arrangement {
        Arrangement::Sheet
    }

    fn title(&self, cx: ViewContext<'_>) -> String {
        cx.words().day(self.day)
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        vec![Row::Share, Row::Review, Row::PlayAgain]
    }

    fn role(_: Row) -> Role {
        Role::Link
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Share => cx.caption("daily-share").icon(Icon::Copy).extra(Extra::Copies),
            Row::Review => cx.caption("daily-review").icon(Icon::Review),
            Row::PlayAgain => cx.caption("daily-practise").icon(Icon::Retry),
        }
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        view.message.push(Tone::Plain.line(cx.words().day_state(cx.session().day_state(self.day))));
        view.buttons.push(cx.back_button("button-close"));
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(Row::Share) => share(self.day, cx),
            ListEvent::Activate(Row::Review) => {
                if let Some(result) = cx.context.session.autosave().diary().result(self.day) {
                    self.opener = GameOpener::open(&result.id, cx);
                }
                Next::Stay
            }
            ListEvent::Activate(Row::PlayAgain) => cx.run(Command::Daily(self.day)),
            ListEvent::Poll => self.opener.poll(cx),
            _ => Next::Unhandled,
        }
    }

    fn activity(&self) -> Activity {
        Activity::busy_if(self.opener.is_busy())
    }
}
