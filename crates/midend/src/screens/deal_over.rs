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
    let (session, words) = (&cx.context.session, cx.words());
    let unfinished = session.unfinished_of(level.rules());
    let Some(unfinished) = unfinished.filter(|_| session.may_start_game().is_ok()) else {
        return cx.start(NewGame::Level(level));
    };
    let progress = progress_of(&unfinished, session);
    Question {
        title: level.title(words.language().tag()).into(),
        subtitle: progress.map(|progress| progress_in_words(progress, words)).unwrap_or_default(),
        explanation: say!(words, "unfinished-explained"),
        harmless: Answer::new("unfinished-continue", move |cx| go_on(unfinished.clone(), cx))
            .with_icon(Icon::Play),
        costly: Answer::new("unfinished-deal", move |cx| cx.start(NewGame::Level(level.clone())))
            .with_icon(Icon::New),
    }
    .ask()
}

pub(super) fn go_on(game: Continuation, cx: &mut InputContext<'_>) -> Next {
    match game {
        Continuation::Current(game) => GameScreen::over_menu(game, cx.viewing()),
        Continuation::Saved(id) => cx.start(NewGame::Saved(id)),
    }
}

/// The time on a game's clock, and the share of its board that is cleared, if they are known.
pub(super) fn progress_of(game: &Continuation, session: &Session) -> Option<(u64, f64)> {
    match game {
        &Continuation::Current(game) => {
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
    say!(words, "unfinished-progress", percent = whole_percent(cleared), time = time_ms / 1000)
}
