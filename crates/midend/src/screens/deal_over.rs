//! The question before a new board takes the place of a level's unfinished game.

use levels::Level;

use super::{
    game::GameScreen,
    shell::{Caption, InputContext, List, Next, Role, ViewContext, cleared_share},
};
use crate::{
    frontend::view::{Arrangement, Icon, Tone, View},
    session::{Continuation, NewGame, Session},
    words::{Words, say},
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
        Continuation::InHand(game) => GameScreen::over_menu(game, cx.viewing()),
        Continuation::Saved(id) => cx.start(NewGame::Saved(id)),
    }
}

/// The time on a game's clock, and the share of its board that is cleared, if they are known.
pub(super) fn progress_of(game: &Continuation, session: &Session) -> Option<(u64, f64)> {
    match game {
        &Continuation::InHand(game) => {
            let play = session.play_in(game);
            Some((
                play.time_ms(session.now()),
                cleared_share(play.rules(), play.game().cells_left()),
            ))
        }
        Continuation::Saved(id) => {
            let game = session.autosave().saved().iter().find(|game| game.id == *id)?;
            let (time_ms, cells_left) = game.progress?;
            Some((time_ms, cleared_share(&game.rules, cells_left)))
        }
    }
}

pub(super) fn progress_in_words((time_ms, cleared): (u64, f64), words: &Words) -> String {
    say!(words, "unfinished-progress", percent = (100.0 * cleared) as u32, time = time_ms / 1000)
}

impl List for DealOver {
    type Row = Row;

    const ARRANGEMENT: Arrangement = Arrangement::Sheet;

    fn title(&self, cx: ViewContext<'_>) -> String {
        self.level.title(cx.words().language().tag()).into()
    }

    fn rows(&self, _: ViewContext<'_>) -> Vec<Row> {
        vec![Row::Continue, Row::Deal]
    }

    fn role(row: Row) -> Role {
        if row == Row::Continue { Role::Primary } else { Role::Link }
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Continue => cx.caption("unfinished-continue").icon(Icon::Play),
            Row::Deal => cx.caption("unfinished-deal").icon(Icon::New),
        }
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        if let Some(progress) = progress_of(&self.unfinished, cx.session()) {
            view.subtitle = progress_in_words(progress, cx.words());
        }
        view.message.push(cx.line(Tone::Plain, "unfinished-explained"));
    }

    fn activate(&mut self, row: Row, cx: &mut InputContext<'_>) -> Next {
        match row {
            Row::Continue => go_on(self.unfinished.clone(), cx),
            Row::Deal => cx.start(NewGame::Level(self.level.clone())),
        }
    }
}
