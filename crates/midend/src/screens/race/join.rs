//! The form that joins a room.

use race::{Invitation, RoomCode};
use view::{Icon, Tone, View};

use super::{LONGEST_ADDRESS, connecting::Connecting, name_box};
use crate::{
    context::Context,
    screens::shell::{
        Activity, Caption, InputContext, List, ListEvent, Next, Role, TextBox, ViewContext,
    },
    words::say,
};

pub(crate) struct JoinForm {
    draft: Draft,
    connecting: Connecting,
    /// The address and the room that were last tried.
    attempt: Option<(String, RoomCode)>,
}

#[derive(Clone)]
struct Draft {
    address: TextBox,
    room: TextBox,
    name: TextBox,
}

impl Draft {
    /// What the form held when it was last closed, or else the address and name of the last race.
    fn latest(cx: &mut InputContext<'_>) -> Self {
        cx.take_draft().unwrap_or_else(|| Self {
            address: TextBox::new(
                &cx.context.profile.settings().last_join.address,
                LONGEST_ADDRESS,
            ),
            room: TextBox::new("", RoomCode::MAX_LENGTH),
            name: name_box(cx.context),
        })
    }

    /// Returns true if `text` holds an invitation, which then replaces the address and the code.
    fn take_invitation(&mut self, text: &str) -> bool {
        let Some(invitation) = Invitation::find(text) else { return false };
        self.address.set(&invitation.address);
        self.room.set(&invitation.room.to_string());
        true
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Row {
    Address,
    Room,
    Name,
    Join,
}

impl JoinForm {
    pub(super) fn open(cx: &mut InputContext<'_>) -> Next {
        Self::open_with(Draft::latest(cx))
    }

    /// Opens the form filled in from `invitation`. Joining is left to the player.
    pub(crate) fn invited(invitation: &str, cx: &mut InputContext<'_>) -> Next {
        let obstacle = if cx.context.host().network().is_none() {
            "race-live-elsewhere"
        } else if cx.context.session.is_in_a_room() {
            "race-still-in"
        } else {
            let mut draft = Draft::latest(cx);
            draft.take_invitation(invitation);
            return Self::open_with(draft);
        };
        cx.tell(Tone::Bad, say!(cx.words(), obstacle));
        Next::Stay
    }

    fn open_with(draft: Draft) -> Next {
        Next::open_list(Self { draft, connecting: Connecting::default(), attempt: None })
    }

    fn join(&mut self, context: &Context) -> Result<(), String> {
        // A link may also have been typed out by hand.
        let typed = self.draft.address.text().to_owned();
        self.draft.take_invitation(&typed);

        let draft = &self.draft;
        let words = context.words();
        if draft.address.text().trim().is_empty() {
            return Err(say!(words, "race-needs-address"));
        }
        if draft.room.text().trim().is_empty() {
            return Err(say!(words, "race-needs-room"));
        }
        let room: RoomCode =
            draft.room.text().parse().map_err(|error| words.race_error("", &error))?;
        let (address, name) = (draft.address.text().to_owned(), draft.name.text().to_owned());
        let attempt = Some((address.clone(), room.clone()));
        // An attempt that is called off keeps its thread until it times out, so none is made twice.
        if self.connecting.is_under_way() && self.attempt == attempt {
            return Ok(());
        }
        self.attempt = attempt;
        self.connecting = Connecting::join(address, room, name, context);
        Ok(())
    }
}

impl List for JoinForm {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "race-joining")
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        vec![Row::Address, Row::Room, Row::Name, Row::Join]
    }

    fn role(row: Row) -> Role {
        match row {
            Row::Address | Row::Room => Role::Symbols,
            Row::Name => Role::Words,
            Row::Join => Role::Primary,
        }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Address => cx.caption("race-address").value(self.draft.address.shown()),
            Row::Room => cx.caption("race-room").value(self.draft.room.shown()),
            Row::Name => cx.caption("race-name").value(self.draft.name.shown()),
            Row::Join => cx.caption("race-join").icon(Icon::Join),
        }
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        view.message.push(if self.connecting.is_under_way() {
            cx.line(Tone::Dim, "loading")
        } else {
            cx.line(Tone::Plain, "race-joining-explained")
        });
        view.buttons.extend(cx.paste_button());
    }

    fn text_box(&mut self, row: Row) -> Option<&mut TextBox> {
        match row {
            Row::Address => Some(&mut self.draft.address),
            Row::Room => Some(&mut self.draft.room),
            Row::Name => Some(&mut self.draft.name),
            Row::Join => None,
        }
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(_) => {
                if let Err(problem) = self.join(cx.context) {
                    cx.tell(Tone::Bad, problem);
                }
            }
            ListEvent::Paste(text) => {
                let is_invitation = self.draft.take_invitation(text);
                return if is_invitation { Next::Stay } else { Next::Unhandled };
            }
            ListEvent::Poll => self.connecting.poll(cx),
            ListEvent::Closed => {
                self.connecting.call_off(cx);
                cx.keep_draft(self.draft.clone());
            }
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        Activity::busy_if(self.connecting.is_under_way())
    }
}
