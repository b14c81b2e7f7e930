//! What the screens and the dialogue both work on.

use std::{rc::Rc, sync::Arc};

use levels::{LevelList, Shelf};
use replay::Log;
use store::Store;

use crate::{
    host::{Host, PhoneServer},
    profile::{LevelsInUse, Profile, Settings},
    school::School,
    session::{Command, NewGame, Refusal, Session, Setup},
    words::Words,
};

pub(crate) struct Context {
    pub(crate) profile: Profile,
    pub(crate) levels: LevelsInUse,
    pub(crate) session: Session,
    pub(crate) school: School,
    /// It lets phones into the races that this player hosts.
    pub(crate) phones: Option<Arc<dyn PhoneServer>>,
    /// The player is on a phone that a race's host is serving, and has only that race.
    pub(crate) is_visiting: bool,
    has_quit: bool,
}

impl Context {
    pub(crate) fn new(profile: Profile, shelf: Shelf) -> Result<Self, levels::Error> {
        let host = profile.host().clone();
        let levels = LevelsInUse::new(shelf.with_storage(host.storage()))?;
        let store = Store::on(host.storage(), profile.home().data());
        let school = School::new(host.clone(), store.clone());
        let session = Session::new(host, store);
        Ok(Self {
            profile,
            levels,
            session,
            school,
            phones: None,
            is_visiting: false,
            has_quit: false,
        })
    }

    pub(crate) fn host(&self) -> &Rc<dyn Host> {
        self.profile.host()
    }

    pub(crate) fn words(&self) -> &Words {
        self.profile.words()
    }

    pub(crate) fn level_list(&self) -> &LevelList {
        self.levels.list()
    }

    pub(crate) fn quit(&mut self) {
        self.has_quit = true;
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The session, and the player's choices that it needs.
    pub(crate) fn session_with_setup(&mut self) -> (&mut Session, Setup<'_>) {
        let setup =
            Setup { levels: self.levels.list(), gestures: self.profile.settings().gestures };
        (&mut self.session, setup)
    }

    pub(crate) fn run(&mut self, command: Command) -> Result<(), Refusal> {
        if let Command::Start(NewGame::Level(level)) = &command
            && self.level_list().find(level.name()).is_some()
        {
            self.profile.remember(|settings| settings.last_level = level.name().into());
        }
        let (session, setup) = self.session_with_setup();
        session.run(command, setup)
    }

    /// Saves the change, and brings it to bear on the game in hand.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.profile.settings().gestures;
        self.profile.change(change);
        let gestures = self.profile.settings().gestures;
        if gestures != before {
            // With no game in hand, there is nothing to bring up to date.
            _ = self.run(Command::SetGestures(gestures));
        }
    }

    /// What a level is called in the player's language.
    pub(crate) fn level_title(&self, name: &str) -> String {
        self.words().level_title(self.level_list(), name)
    }

    pub(crate) fn game_title(&self, log: &Log) -> String {
        self.words().game_title(self.level_list(), log)
    }

    /// A warning, if the first move will give up an unfinished game.
    pub(crate) fn game_at_stake(&self) -> Option<String> {
        self.session.autosave().at_stake().map(|_| self.words().game_at_stake())
    }

    /// Takes in the writes that have ended, and tries again any that failed. Returns true if the
    /// view may have changed.
    pub(crate) fn poll_saving(&mut self) -> bool {
        self.profile.poll()
    }

    /// Whether a write is under way, other than that of a game or of practice.
    pub(crate) fn is_saving(&self) -> bool {
        self.profile.is_saving()
    }

    /// Why games are not being saved, if they are not.
    pub(crate) fn not_saving(&self) -> Option<String> {
        self.session.autosave().failure().map(|failure| self.words().not_saving(failure))
    }

    /// Why progress in lessons and drills is not being saved, and what could not be read of it.
    pub(crate) fn school_problems(&self) -> Vec<String> {
        let words = self.words();
        match self.school.failure() {
            Some(failure) => vec![words.not_saved(failure)],
            None => Vec::from_iter(self.school.damage().first().map(|it| words.store_error(it))),
        }
    }

    /// What could not be read of the player's games.
    pub(crate) fn damage(&self) -> Vec<String> {
        self.session
            .autosave()
            .damage()
            .iter()
            .map(|error| self.words().store_error(error))
            .collect()
    }
}
