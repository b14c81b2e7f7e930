//! Starting games.

use engine::{Board, Rules, Seed};
use levels::Level;
use replay::{Act, Challenge, Event, Log, Origin, Playback};

use super::Screen;
use crate::{App, debrief::effective_moves, ghost::Ghost, play::Play, view::Tone, words::say};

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

    /// In place of a no-guess board that could not be found.
    pub(crate) fn deal_ordinary(&mut self) {
        if let Some(rules) =
            self.play.as_ref().map(|play| play.log.rules.clone().with_no_guess(false))
        {
            self.deal(self.name_for(&rules), rules);
        }
    }

    /// The present board from the start, against the same ghost if it had one.
    pub(crate) fn retry(&mut self) {
        let Some(Play { log, playback, ghost, .. }) = &mut self.play else { return };
        let Some(layout) = log.layout.clone() else { return };
        // A no-guess board keeps its promise only from the same first cell.
        let given = log.events.iter().any(|event| matches!(event.act, Act::Opening(_)));
        let first = playback.first().filter(|_| given || log.rules.no_guess());
        let (level, rules, ghost) = (log.level.clone(), log.rules.clone(), ghost.take());
        self.deal_board(level, rules, Board { layout, first }, Origin::Retry);
        self.haunt(ghost);
    }

    /// Takes the fatal move back.
    pub(crate) fn undo(&mut self) {
        let Some(Play { log, .. }) = &self.play else { return };
        if let Some(fatal) = effective_moves(log).last() {
            self.play_on(log.branch(fatal.event));
        }
    }

    pub(crate) fn play_on(&mut self, mut branch: Log) {
        if branch.level.is_empty() {
            branch.level = self.name_for(&branch.rules);
        }
        self.begin(branch);
    }

    pub(crate) fn race_ghost(&mut self, log: &Log) {
        let Some(challenge) = Challenge::of(log, &Playback::end(log)) else { return };
        let level =
            if log.level.is_empty() { self.name_for(&log.rules) } else { log.level.clone() };
        if self.deal_board(level, log.rules.clone(), challenge.board().clone(), Origin::Ghost) {
            self.haunt(Ghost::of(log));
        }
    }

    fn haunt(&mut self, mut ghost: Option<Ghost>) {
        if let Some(play) = &mut self.play {
            ghost.iter_mut().for_each(|ghost| ghost.follow(play.game()));
            play.ghost = ghost;
        }
    }

    pub(crate) fn deal_board(
        &mut self,
        level: String,
        rules: Rules,
        board: Board,
        origin: Origin,
    ) -> bool {
        let mut log = self.new_log(level, rules, origin);
        log.layout = Some(board.layout);
        log.events.extend(board.first.map(|cell| Event { time_ms: 0, act: Act::Opening(cell) }));
        self.begin(log)
    }

    fn deal(&mut self, level: String, rules: Rules) {
        let origin = if self.seed.is_some() { Origin::Known } else { Origin::Fresh };
        let mut log = self.new_log(level, rules, origin);
        log.seed = self.seed.is_some().then(|| self.next_seed());
        self.begin(log);
    }

    /// The next in the player's series, if they gave a seed.
    pub(crate) fn next_seed(&mut self) -> Seed {
        let seed = self.seed.unwrap_or_else(|| Seed(rand::random()));
        self.seed = self.seed.map(|seed| seed.nth(1));
        seed
    }

    fn new_log(&self, level: String, rules: Rules, origin: Origin) -> Log {
        let mut log = Log::new(rules, self.profile.settings.gestures);
        (log.level, log.origin) = (level, origin);
        log
    }

    /// False if a race is in the way.
    fn begin(&mut self, mut log: Log) -> bool {
        if log.origin != Origin::Race {
            if self.is_in_a_room() {
                self.tell(Tone::Bad, say!(self.words(), "race-leave-first"));
                return false;
            }
            self.leave_race();
        }
        log.dealt_ms = jiff::Timestamp::now().as_millisecond().try_into().unwrap_or(0);
        let journal = self.journal_for(&log);
        self.take_up(Play::new(log, journal));
        true
    }

    /// The game that this replaces is abandoned.
    pub(crate) fn take_up(&mut self, mut play: Play) {
        let gestures = self.profile.settings.gestures;
        if play.playback.gestures().rules() != gestures {
            play.record(Act::Gestures(gestures), self.now);
        }
        self.go(Screen::Menu);
        self.advance(self.now);
        if let Some(Play { journal: Some(journal), log, .. }) = self.play.replace(play) {
            self.keeper.finish(journal, log);
        }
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
