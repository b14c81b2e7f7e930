//! The question that comes before a level is removed.

use levels::Level;

use super::saving::Saving;
use crate::{
    frontend::{
        Input,
        view::{Arrangement, Tone, View},
    },
    screens::shell::{Caption, InputContext, List, Next, Role, ViewContext},
    words::say,
};

pub(super) struct Removal {
    level: Level,
    saving: Saving,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Keep,
    Remove,
}

impl Removal {
    pub(super) fn open(level: Level) -> Next {
        Next::open_list(Self { level, saving: Saving::default() })
    }
}

impl List for Removal {
    type Row = Row;

    const ARRANGEMENT: Arrangement = Arrangement::Sheet;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "removal-title", name = self.level.title(cx.words().language().tag()))
    }

    /// The safe answer has the focus, so that Enter pressed twice removes nothing.
    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        vec![Row::Keep, Row::Remove]
    }

    fn role(_: Row) -> Role {
        Role::Link
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Keep => cx.caption("removal-keep"),
            Row::Remove => cx.caption("removal-remove").tone(Tone::Bad),
        }
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        view.subtitle = cx.words().size(self.level.rules());
        view.message.push(cx.line(Tone::Plain, "removal-explained"));
    }

    fn activate(&mut self, row: Row, cx: &mut InputContext<'_>) -> Next {
        match row {
            Row::Keep => Next::Close,
            Row::Remove => {
                self.saving = Saving::remove(self.level.clone(), cx);
                Next::Stay
            }
        }
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        if self.saving.poll(cx).is_some() { Next::ToMenu } else { Next::Stay }
    }

    fn defers(&self, _: &Input) -> bool {
        self.saving.is_under_way()
    }

    fn is_busy(&self) -> bool {
        self.saving.is_under_way()
    }
}
