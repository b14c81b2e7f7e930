//! Starting games.

use engine::{Board, Rules, Seed};
use levels::Level;
use replay::{Act, Event, Log, Origin};

use super::Screen;
use crate::{App, play::Play};

impl App {
    pub(crate) fn deal_listed(&mut self, index: usize) {
        if let Some(level) = self.levels.list.levels.get(index).cloned() {
            self.deal_level(&level);
        }
    }

    pub(crate) fn deal_level(&mut self, level: &Level) {
        if self.levels.list.find(level.name()).is_some() {
            self.profile.settings.last_level = level.name().into();
        }
        self.deal(level.name().into(), level.rules().clone());
    }

    /// A new board under the rules of the present game.
    pub(crate) fn deal_again(&mut self) {
        if let Some(Play { log, .. }) = &self.play {
            self.deal(log.level.clone(), log.rules.clone());
        }
    }

    /// The present board from the start.
    pub(crate) fn retry(&mut self) {
        let Some(Play { log, playback, .. }) = &self.play else { return };
        let Some(layout) = log.layout.clone() else { return };
        // A no-guess board keeps its promise only from the same first cell.
        let given = log.events.iter().any(|event| matches!(event.act, Act::Opening(_)));
        let first = playback.first().filter(|_| given || log.rules.no_guess());
        self.deal_board(
            log.level.clone(),
            log.rules.clone(),
            Board { layout, first },
            Origin::Retry,
        );
    }

    pub(crate) fn deal_board(&mut self, level: String, rules: Rules, board: Board, origin: Origin) {
        let mut log = self.new_log(level, rules, origin);
        log.layout = Some(board.layout);
        log.events.extend(board.first.map(|cell| Event { time_ms: 0, act: Act::Opening(cell) }));
        self.begin(Play::new(log, Seed(0)));
    }

    fn deal(&mut self, level: String, rules: Rules) {
        let origin = if self.seed.is_some() { Origin::Known } else { Origin::Fresh };
        let seed = self.seed.unwrap_or_else(|| Seed(rand::random()));
        self.seed = self.seed.map(|seed| seed.nth(1));
        self.begin(Play::new(self.new_log(level, rules, origin), seed));
    }

    fn new_log(&self, level: String, rules: Rules, origin: Origin) -> Log {
        let mut log = Log::new(rules, self.profile.settings.gestures);
        (log.level, log.origin) = (level, origin);
        log
    }

    pub(crate) fn begin(&mut self, play: Play) {
        self.play = Some(play);
        self.go(Screen::Menu);
        self.go(Screen::Game);
    }

    /// What a level is called in the player's language.
    pub(crate) fn title_of(&self, name: &str) -> String {
        let listed = self.levels.list.levels.iter().find(|level| level.name() == name);
        listed.map_or(name, |level| level.title(self.words().language().tag())).into()
    }

    /// The name of the listed level with these rules, or else one made of the size and mines.
    pub(crate) fn name_for(&self, rules: &Rules) -> String {
        let listed = self.levels.list.levels.iter().find(|level| level.rules() == rules);
        let (width, height) = (rules.topology().width(), rules.topology().height());
        listed.map_or_else(
            || format!("{width}x{height}/{}", rules.mines()),
            |level| level.name().into(),
        )
    }
}
