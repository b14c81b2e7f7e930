//! The question before a new board takes the place of a level's unfinished game.

use engine::Rules;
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

/// Plays the listed level at `index`. A puzzle has no other board to deal, so any unfinished game of
/// it goes on without a question.
pub(super) fn play_listed(index: usize, cx: &mut InputContext<'_>) -> Next {
    let level = cx.context.level_list().levels[index].clone();
    let session = &cx.context.session;
    let may_go_on = level.rules().puzzle().is_some() && session.may_start_game().is_ok();
    match session.unfinished_of(level.rules()) {
        Some(game) if may_go_on => continue_game(game, cx),
        _ => play(level, cx),
    }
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
    /// The time on the game's clock. A puzzle shows none.
    time_ms: Option<u64>,
    /// The share of the board that is cleared, from 0 to 1.
    pub(super) cleared: f64,
}

impl GameProgress {
    fn new(rules: &Rules, time_ms: u64, cells_left: usize) -> Self {
        let time_ms = rules.puzzle().is_none().then_some(time_ms);
        Self { time_ms, cleared: cleared_share(rules, cells_left) }
    }

    /// Returns `None` for a saved game whose progress is not known.
    pub(super) fn of(game: &Continuation, session: &Session) -> Option<Self> {
        match game {
            &Continuation::Current(game) => {
                let play = session.play_in(game);
                Some(Self::new(play.rules(), play.time_ms(session.now()), play.game().cells_left()))
            }
            Continuation::Saved(id) => {
                let game = session.autosave().saved().iter().find(|game| game.id == *id)?;
                let (time_ms, cells_left) = game.progress?;
                Some(Self::new(&game.rules, time_ms, cells_left))
            }
        }
    }

    pub(super) fn describe(self, words: &Words) -> String {
        let percent = whole_percent(self.cleared);
        match self.time_ms {
            Some(time) => say!(words, "unfinished-progress", percent = percent, time = time / 1000),
            None => say!(words, "result-cleared", percent = percent),
        }
    }
}
