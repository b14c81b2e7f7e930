//! The question before a new board takes the place of a level's unfinished game.

use levels::Level;

use super::shell::{Caption, InputContext, List, Next, Role, ViewContext};
use crate::{
    frontend::view::{Tone, View},
    session::{Continuation, NewGame},
};

pub(super) struct DealOver {
    level: Level,
    unfinished: Continuation,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Continue,
    Deal,
}

/// Deals a board of `level`, but asks first if that would cost a game.
pub(super) fn play(level: Level, cx: &mut InputContext<'_>) -> Next {
    let session = &cx.context.session;
    match session.unfinished_of(level.rules()).filter(|_| session.may_start_game().is_ok()) {
        Some(unfinished) => Next::open_list(DealOver { level, unfinished }),
        None => cx.start(NewGame::Level(level)),
    }
}

pub(super) fn go_on(game: Continuation, cx: &mut InputContext<'_>) -> Next {
    match game {
        Continuation::InHand(game) => {
            cx.context.session.show_again(game);
            Next::Stay
        }
        Continuation::Saved(id) => cx.start(NewGame::Saved(id)),
    }
}

impl List for DealOver {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        self.level.title(cx.words().language().tag()).into()
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        vec![Row::Continue, Row::Deal]
    }

    fn role(_: Row) -> Role {
        Role::Link
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        cx.caption(match row {
            Row::Continue => "unfinished-continue",
            Row::Deal => "unfinished-deal",
        })
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        view.panel = cx.level_panel(self.level.rules());
        view.message.push(cx.line(Tone::Plain, "unfinished-explained"));
    }

    fn activate(&mut self, row: Row, cx: &mut InputContext<'_>) -> Next {
        match row {
            Row::Continue => go_on(self.unfinished.clone(), cx),
            Row::Deal => cx.start(NewGame::Level(self.level.clone())),
        }
    }
}
