//! The history as it was when the records were opened, and the way into one of its games.

use std::collections::HashSet;

use session::host::{PastGames, Task};
use store::{Entry, GameFile, Record, RulesKey};
use view::Tone;

use crate::screens::{
    past_game::PastGameScreen,
    shell::{InputContext, Next, ViewContext},
};

pub(super) struct Archive {
    pub(super) history: store::History,
    /// The record of each level, with the most recently played level first.
    pub(super) records: Vec<Record>,
    /// The latest game under each set of rules, ranked or not, with the most recent first.
    pub(super) levels: Vec<Entry>,
}

impl Archive {
    pub(super) fn new(history: store::History) -> Self {
        let mut seen = HashSet::new();
        let levels = history.entries.iter().rev().filter(|game| seen.insert(game.rules));
        Self { levels: levels.cloned().collect(), records: history.records(), history }
    }

    /// Returns `None` if the level has no ranked game.
    pub(super) fn record(&self, rules: RulesKey) -> Option<&Record> {
        self.records.iter().find(|record| record.latest.rules == rules)
    }

    /// The level's latest game, ranked or not.
    pub(super) fn latest_game(&self, rules: RulesKey) -> Option<&Entry> {
        self.levels.iter().find(|game| game.rules == rules)
    }

    /// The level's ranked games, oldest first.
    pub(super) fn ranked_games(&self, rules: RulesKey) -> Vec<&Entry> {
        self.history.entries.iter().filter(|game| game.ranked && game.rules == rules).collect()
    }
}

pub(super) fn level_title(game: &Entry, cx: ViewContext<'_>) -> String {
    let levels = &cx.context.level_list().levels;
    cx.words().entry_title(levels, cx.context.levels.with_key(game.rules), game)
}

/// Reads a past game, and then shows its review.
#[derive(Default)]
pub(in crate::screens) struct GameOpener(Task<Result<GameFile, store::Error>>);

impl GameOpener {
    pub(in crate::screens) fn open(id: &str, cx: &InputContext<'_>) -> Self {
        let id = id.to_owned();
        let game = PastGames::These(vec![id.clone()]);
        Self(cx.context.session.autosave().read(game, move |store| store.salvage(&id)))
    }

    pub(in crate::screens) fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        match self.0.take() {
            Some(Ok(game)) => {
                cx.tell_of_damage(game.damage.as_ref());
                return PastGameScreen::review(game.log, cx.context);
            }
            Some(Err(error)) => cx.tell(Tone::Bad, cx.words().store_error(&error)),
            None => {}
        }
        Next::Stay
    }

    pub(in crate::screens) fn is_busy(&self) -> bool {
        self.0.is_running()
    }
}
