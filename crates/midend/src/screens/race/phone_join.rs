//! What a phone has in place of the menu: a name, the way into its one race, and its games.

use race::RoomCode;
use view::{Action, Icon, Request, Tone, View};

use super::{Lobby, connecting::Connecting};
use crate::{
    context::Context,
    screens::shell::{
        Activity, Caption, InputContext, List, ListEvent, Next, Role, TextBox, ViewContext,
    },
    words::say,
};

pub(in crate::screens) struct PhoneJoinScreen {
    room: RoomCode,
    name: TextBox,
    connecting: Connecting,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::screens) enum Row {
    Name,
    Join,
    BackToRace,
    SaveGames,
}

impl PhoneJoinScreen {
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser serves no phones"))]
    pub(in crate::screens) fn new(room: RoomCode, context: &Context) -> Self {
        // A phone that has been here before gets its seat back under the same name.
        let name = TextBox::new(&context.profile.settings().last_join.name, race::MAX_NAME_LENGTH);
        Self { room, name, connecting: Connecting::default() }
    }

    fn join(&mut self, context: &Context) {
        if self.connecting.is_under_way() {
            return;
        }
        let typed = self.name.text().trim();
        let name =
            if typed.is_empty() { say!(context.words(), "visit-name") } else { typed.into() };
        self.connecting = Connecting::join(String::new(), self.room.clone(), name, context);
    }
}

fn save_games(cx: &mut InputContext<'_>) {
    if let Some(file) = cx.context.phone_games.file.clone() {
        cx.request(Request::Download { name: file.name.clone(), text: file.text.clone() });
    }
}

impl List for PhoneJoinScreen {
    type Row = Row;

    const IS_FIRST: bool = true;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "menu-title")
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        let is_in_room = cx.session().is_in_a_room();
        let mut rows = if is_in_room { vec![Row::BackToRace] } else { vec![Row::Name, Row::Join] };
        if cx.context.phone_games.file.is_some() {
            rows.push(Row::SaveGames);
        }
        rows
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Name => Role::Words,
            Row::Join | Row::BackToRace => Role::Primary,
            Row::SaveGames => Role::Link,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Name => cx.caption("race-name").value(self.name.shown()),
            Row::Join => cx.caption("visit-join").icon(Icon::Join),
            Row::BackToRace => cx.caption("race-back").icon(Icon::Race),
            Row::SaveGames => cx
                .caption("visit-save")
                .icon(Icon::Save)
                .detail(say!(cx.words(), "visit-save-explained")),
        }
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        view.message.push(if self.connecting.is_under_way() {
            cx.line(Tone::Dim, "loading")
        } else if cx.session().is_in_a_room() {
            cx.line(Tone::Plain, "race-still-in")
        } else {
            cx.line(Tone::Plain, "visit-explained")
        });
        view.buttons.extend([Action::Help, Action::Settings].map(|action| cx.usual_button(action)));
    }

    fn text_box(&mut self, row: Row) -> Option<&mut TextBox> {
        (row == Row::Name).then_some(&mut self.name)
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(Row::BackToRace) => return Lobby::open(cx.context),
            ListEvent::Activate(Row::Name | Row::Join) => self.join(cx.context),
            ListEvent::Activate(Row::SaveGames) => save_games(cx),
            ListEvent::Poll => self.connecting.poll(cx),
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        Activity::busy_if(self.connecting.is_under_way())
    }
}
