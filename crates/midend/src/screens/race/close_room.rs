//! The question that a host is asked before closing a room on others.

use crate::{
    frontend::{
        Action,
        view::{Arrangement, Tone, View},
    },
    screens::shell::{Caption, InputContext, List, Next, Role, ViewContext},
    session::Command,
    words::say,
};

pub(in crate::screens) struct CloseRoom(Then);

/// What the host was about to do.
#[derive(Clone, Copy)]
pub(in crate::screens) enum Then {
    Leave,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::screens) enum Row {
    Stay,
    Close,
}

impl CloseRoom {
    pub(in crate::screens) fn ask(then: Then) -> Next {
        Next::open_list(Self(then))
    }
}

impl List for CloseRoom {
    type Row = Row;

    const ARRANGEMENT: Arrangement = Arrangement::Sheet;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "close-room-title")
    }

    /// Staying comes first, so that a second Enter does no harm.
    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        vec![Row::Stay, Row::Close]
    }

    fn role(_: Row) -> Role {
        Role::Link
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        cx.caption(match (row, self.0) {
            (Row::Stay, _) => "close-room-stay",
            (Row::Close, Then::Leave) => "close-room-leave",
            (Row::Close, Then::Quit) => "close-room-quit",
        })
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        view.message.push(cx.line(Tone::Plain, "close-room-explained"));
        let key = cx.key_of(Action::Quit);
        view.message.push(Tone::Dim.line(say!(cx.words(), "close-room-keys", key = key)));
    }

    fn activate(&mut self, row: Row, cx: &mut InputContext<'_>) -> Next {
        match (row, self.0) {
            (Row::Stay, _) => Next::Close,
            (Row::Close, Then::Leave) => {
                cx.send(Command::LeaveRace);
                Next::ToMenu
            }
            (Row::Close, Then::Quit) => {
                cx.context.quit();
                Next::Stay
            }
        }
    }
}
