//! One pack: a card for each of its puzzles, with a tick on those that are solved.

use view::{Action, Arrangement, CardStyle, Tone, View};

use super::{Choice, cards, commands};
use crate::{
    context::Pack,
    screens::{
        deal_over,
        shell::{
            Caption, InputContext, List, ListEvent, ListScreen, Next, Role, Screen, ViewContext,
        },
    },
};

pub(in crate::screens) struct PackScreen {
    /// The pack is found by its group's name, since the levels file may change while it is open.
    group: String,
}

impl PackScreen {
    /// Makes the screen of `pack`, with the focus on one of its puzzles.
    pub(in crate::screens) fn at(pack: &Pack, puzzle: usize) -> Box<dyn Screen> {
        Box::new(ListScreen::at(Self { group: pack.group.clone() }, pack.place_of(puzzle)))
    }

    fn pack(&self, cx: ViewContext<'_>) -> Option<Pack> {
        cx.context.pack_named(&self.group)
    }
}

impl List for PackScreen {
    /// A puzzle's place in the list of levels.
    type Row = usize;

    fn arrangement(&self, _: ViewContext<'_>) -> Arrangement {
        Arrangement::Cards(CardStyle::Levels)
    }

    fn title(&self, cx: ViewContext<'_>) -> String {
        self.pack(cx).map(|pack| pack.title).unwrap_or_default()
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<usize> {
        self.pack(cx).map(|pack| pack.puzzles).unwrap_or_default()
    }

    fn role(_: usize) -> Role {
        Role::Link
    }

    fn caption(&self, puzzle: usize, cx: ViewContext<'_>) -> Caption {
        cards::in_pack(puzzle, cx)
    }

    fn decorate(&self, view: &mut View<'_>, chosen: Option<usize>, cx: ViewContext<'_>) {
        let words = cx.words();
        let Some(pack) = self.pack(cx) else { return };
        view.subtitle = cards::tally(&pack, cx);
        view.message.extend(commands::level_problems(cx));
        view.message.extend(cx.context.not_saving().map(|warning| Tone::Bad.line(warning)));
        if pack.is_done() {
            view.message.push(cx.line(Tone::Good, "pack-done"));
        }
        let level = chosen.map(|index| &cx.context.level_list().levels[index]);
        let description = level.and_then(|level| words.description(level));
        view.message.push(match description {
            Some(description) => Tone::Plain.line(description),
            // The message keeps its room, so that the cards do not move as the focus does.
            None => cx.line(Tone::Dim, "pack-explained"),
        });
        view.buttons.push(cx.usual_button(Action::More));
    }

    fn handle(&mut self, event: ListEvent<'_, usize>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(puzzle) => deal_over::play_listed(puzzle, cx),
            ListEvent::Action(action, Some(puzzle)) => {
                commands::perform(action, Some(Choice::Level(puzzle)), cx)
            }
            ListEvent::Paste(text) => commands::paste(text, cx),
            ListEvent::Poll if self.pack(cx.viewing()).is_none() => Next::Close,
            _ => Next::Unhandled,
        }
    }
}
