//! The question before a new board takes the place of a level's unfinished game.

use levels::Level;
use replay::figures::whole_percent;
use session::{Continuation, NewGame, Session};
use view::Icon;

use super::{
    game::GameScreen,
    question::{Answer, Question},
    shell::{InputContext, Next, cleared_share},
};
use crate::words::{Words, say};

/// Deals a board of `level`, but asks first if that would cost a game.
pub(super) fn play(level: Level, cx: &mut InputContext<'_>) -> Next {
    let session = &cx.context.session;
    let words = cx.words();
    let unfinished = session.unfinished_of(level.rules());
    let Some(unfinished) = unfinished.filter(|_| session.may_start_game().is_ok()) else {
        return cx.start(NewGame::Level(level));
    };
    let progress = GameProgress::of(&unfinished, session);
    Question {
        title: cx.context.level_title(level.name()),
        subtitle: progress.map(|progress| progress.describe(words)).unwrap_or_default(),
        explanation: say!(words, "unfinished-explained"),
        harmless: Answer::new("unfinished-continue", move |cx| {
            continue_game(unfinished.clone(), cx)
        })
        .with_icon(Icon::Play),
        costly: Answer::new("unfinished-deal", move |cx| cx.start(NewGame::Level(level.clone())))
            .with_icon(Icon::New),
    }
    .ask()
}

pub(super) fn continue_game(game: Continuation, cx: &mut InputContext<'_>) -> Next {
    match game {
        Continuation::Current(game) => GameScreen::over_menu(game, cx.viewing()),
        Continuation::Saved(id) => cx.start(NewGame::Saved(id)),
    }
}

/// How far an unfinished game has got.
#[derive(Clone, Copy)]
pub(super) struct GameProgress {
    time_ms: u64,
    /// The share of the board that is cleared, from 0 to 1.
    pub(super) cleared: f64,
}

impl GameProgress {
    /// Returns `None` for a saved game whose progress is not known.
    pub(super) fn of(game: &Continuation, session: &Session) -> Option<Self> {
        match game {
            &Continuation::Current(game) => {
                let play = session.play_in(game);
                let cleared = cleared_share(play.rules(), play.game().cells_left());
                Some(Self { time_ms: play.time_ms(session.now()), cleared })
            }
            Continuation::Saved(id) => {
                let game = session.autosave().saved().iter().find(|game| game.id == *id)?;
                let (time_ms, cells_left) = game.progress?;
                Some(Self { time_ms, cleared: cleared_share(&game.rules, cells_left) })
            }
        }
    }

    pub(super) fn describe(self, words: &Words) -> String {
        let percent = whole_percent(self.cleared);
        say!(words, "unfinished-progress", percent = percent, time = self.time_ms / 1000)
    }
}
