//! What a phone has in place of the menu: a name, and the way into its one race.

use race::RoomCode;

use super::{Lobby, connecting::Connecting};
use crate::{
    frontend::{
        Action,
        view::{Icon, Tone, View},
    },
    screens::shell::{Caption, InputContext, List, Next, Role, TextBox, ViewContext},
    words::say,
};

pub(in crate::screens) struct Doorstep {
    room: RoomCode,
    name: TextBox,
    connecting: Connecting,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::screens) enum Row {
    Name,
    Join,
    BackToRace,
}

impl Doorstep {
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser serves no phones"))]
    pub(in crate::screens) fn new(room: RoomCode) -> Self {
        let name = TextBox::new("", race::MAX_NAME_LENGTH);
        Self { room, name, connecting: Connecting::default() }
    }
}

impl List for Doorstep {
    type Row = Row;

    const IS_FIRST: bool = true;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "menu-title")
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        if cx.session().is_in_a_room() { vec![Row::BackToRace] } else { vec![Row::Name, Row::Join] }
    }

    fn role(row: Row) -> Role {
        if row == Row::Name { Role::Words } else { Role::Primary }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Name => cx.caption("race-name").value(self.name.shown()),
            Row::Join => cx.caption("visit-join").icon(Icon::Join),
            Row::BackToRace => cx.caption("race-back").icon(Icon::Race),
        }
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        view.message.push(if self.is_busy() {
            cx.line(Tone::Dim, "loading")
        } else if cx.session().is_in_a_room() {
            cx.line(Tone::Plain, "race-still-in")
        } else {
            cx.line(Tone::Plain, "visit-explained")
        });
        view.buttons.extend([Action::Help, Action::Settings].map(|action| cx.usual_button(action)));
    }

    fn activate(&mut self, row: Row, cx: &mut InputContext<'_>) -> Next {
        if row == Row::BackToRace {
            return Lobby::open(cx.context);
        }
        if !self.is_busy() {
            let typed = self.name.text().trim();
            let name = if typed.is_empty() { say!(cx.words(), "visit-name") } else { typed.into() };
            self.connecting = Connecting::join(String::new(), self.room.clone(), name, cx.context);
        }
        Next::Stay
    }

    fn text_box(&mut self, row: Row) -> Option<&mut TextBox> {
        (row == Row::Name).then_some(&mut self.name)
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        self.connecting.poll(cx)
    }

    fn is_busy(&self) -> bool {
        self.connecting.is_under_way()
    }
}
