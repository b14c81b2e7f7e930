//! What the screens and the dialogue both work on.

mod daily;
mod favourites;
mod puzzles;
mod standing;
mod warnings;

use std::{rc::Rc, sync::Arc};

use engine::State;
use levels::{LevelList, Shelf, VariantName};
pub(crate) use puzzles::Pack;
use replay::Log;
use session::{
    Command, NewGame, PhoneGames, Play, Refusal, Session, Setup,
    coach::workshop::DealChecks,
    host::{Host, PastGames, PhoneServer, Task},
    school::School,
};
use store::{Bundle, NamedGame, Store};

use crate::{
    moving::{Belongings, RunningImport},
    profile::{Drafts, LevelsInUse, Profile, Settings},
    words::{TimeZone, Words},
};

/// The state of the application that does not depend on how it is presented.
pub(crate) struct Context {
    pub(crate) profile: Profile,
    pub(crate) levels: LevelsInUse,
    pub(crate) drafts: Drafts,
    pub(crate) session: Session,
    pub(crate) school: School,
    pub(crate) import: RunningImport,
    /// Whether an earlier run's import was cut off, and the player has yet to open Move games.
    pub(crate) has_cut_off_import: bool,
    /// The server that lets phones into the races that this player hosts.
    pub(crate) phones: Option<Arc<dyn PhoneServer>>,
    /// Whether the player is on a phone that a race's host is serving, and has only that race.
    pub(crate) is_visiting: bool,
    /// The games that a visiting phone can take away.
    pub(crate) phone_games: PhoneGames,
    /// The search for advice, while the game in hand has found no board.
    game_check: DealChecks,
    has_quit: bool,
}

impl Context {
    pub(crate) fn new(profile: Profile, shelf: Shelf) -> Result<Self, levels::Error> {
        let host = profile.host().clone();
        let levels = LevelsInUse::new(host.clone(), shelf.with_storage(host.storage()))?;
        let store = Store::on(host.storage(), profile.home().data());
        let drafts = Drafts::new(host.clone(), store.clone());
        let has_cut_off_import = store.has_cut_off_import();
        let school = School::new(host.clone(), store.clone());
        let session = Session::new(host, store);
        Ok(Self {
            profile,
            levels,
            drafts,
            session,
            school,
            import: RunningImport::default(),
            has_cut_off_import,
            phones: None,
            is_visiting: false,
            phone_games: PhoneGames::default(),
            game_check: DealChecks::default(),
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

    pub(crate) fn time_zone(&self) -> TimeZone<'_> {
        self.profile.time_zone()
    }

    pub(crate) fn quit(&mut self) {
        self.has_quit = true;
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Borrows the session together with the player's choices that it needs.
    pub(crate) fn session_with_setup(&mut self) -> (&mut Session, Setup<'_>) {
        let setup =
            Setup { levels: self.levels.list(), gestures: self.profile.settings().gestures };
        (&mut self.session, setup)
    }

    /// Gives the session a command. A listed level that is started or resumed is remembered as the
    /// last one.
    pub(crate) fn run(&mut self, command: Command) -> Result<(), Refusal> {
        let command = self.leading_on_from_daily(command);
        let chooses_a_level = matches!(
            command,
            Command::Start(NewGame::Level(_) | NewGame::Saved(_) | NewGame::Resume)
        );
        // Only the menu follows the levels file, which may have changed during the game.
        if let Command::Start(NewGame::Another) | Command::Preview(NewGame::Another) = command {
            self.levels.refresh();
            self.levels.take_just_saved();
        }
        let (session, setup) = self.session_with_setup();
        session.run(command, setup)?;
        if let Some(play) = self.session.play().filter(|_| chooses_a_level)
            && self.levels.place_of(&play.log().level).is_some()
        {
            self.profile.remember(|settings| settings.last_level = play.log().level.clone());
        }
        Ok(())
    }

    /// Saves a change to the settings, and applies any new gestures to the game in hand.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.profile.settings().gestures;
        self.profile.change(change);
        let gestures = self.profile.settings().gestures;
        if gestures != before {
            // With no game in hand, there is nothing to bring up to date.
            _ = self.run(Command::SetGestures(gestures));
        }
    }

    /// Starts to pack all that the player has into one file.
    pub(crate) fn pack_everything(&self) -> Task<Bundle> {
        let belongings = Belongings::new(&self.profile, self.levels.shelf());
        let in_hand = match self.session.unfinished_in_hand() {
            // A game in which the player has made no move is not kept.
            Some(_) if self.session.play().is_some_and(Play::is_unplayed) => None,
            Some((id, log)) => Some(NamedGame { name: id.into(), log: log.clone() }),
            None => None,
        };
        self.session.autosave().read(PastGames::All, move |_| belongings.pack(in_hand))
    }

    /// Returns the name for a file of everything that is packed today.
    pub(crate) fn bundle_name(&self) -> String {
        format!("lovesweeper-{}.{}", self.time_zone().day(self.host().date_ms()), Bundle::EXTENSION)
    }

    /// Returns what the level called `name` is called in the player's language.
    pub(crate) fn level_title(&self, name: &str) -> String {
        self.words().level_title(self.level_list(), name)
    }

    pub(crate) fn game_title(&self, log: &Log) -> String {
        self.words().game_title(self.level_list(), log)
    }

    /// Returns a warning if a new board of the player's own level lacks their last edit, because the
    /// file has a mistake.
    pub(crate) fn stale_level(&self, play: &Play) -> Option<String> {
        self.levels.error()?;
        let list = self.level_list();
        let level = list.find(VariantName::parse(&play.log().level).base)?;
        let is_new = play.state() == State::Ready || play.is_unplayed();
        (is_new && list.is_own(level)).then(|| self.words().stale_level())
    }

    /// Returns a warning if the first move will give up an unfinished game.
    pub(crate) fn game_at_stake(&self) -> Option<String> {
        self.session.autosave().at_stake().map(|_| self.words().game_at_stake())
    }

    /// Takes in the writes that have ended, and tries again any that failed. Returns true if the
    /// view may have changed.
    pub(crate) fn poll_saving(&mut self) -> bool {
        // Each of the three must be polled, so `||` would not do.
        self.profile.poll() | self.levels.poll_saving(&mut self.drafts) | self.drafts.poll()
    }

    /// Whether a write is under way, other than that of a game or of practice.
    pub(crate) fn is_saving(&self) -> bool {
        self.profile.is_saving() || self.levels.is_saving() || self.drafts.is_saving()
    }

    /// Makes a last attempt at whatever is unsaved, and waits for the disk.
    pub(crate) fn finish_saving(&mut self) {
        self.session.close();
        self.school.close();
        self.profile.finish_saving();
        self.levels.finish_saving(&mut self.drafts);
        self.drafts.finish_saving();
    }

    /// Returns a one-line reason for each kind of thing that is not saved yet.
    pub(crate) fn failures(&self) -> Vec<String> {
        let words = self.words();
        let reasons = [
            self.session.autosave().failure().map(|error| words.store_error(error)),
            self.school.failure().map(|error| words.store_error(error)),
            self.levels.failure().map(|error| words.levels_error(error)),
            self.drafts.failure().map(|error| words.store_error(error)),
            self.import.failure().map(|error| words.store_error(error)),
            self.profile.failure(),
        ];
        // Any lines after a reason's first are an excerpt from the file.
        reasons.iter().flatten().filter_map(|why| why.lines().next()).map(String::from).collect()
    }

    /// Returns the sentence that stays in sight while anything is not being saved.
    pub(crate) fn not_saving(&self) -> Option<String> {
        self.failures().first().map(|why| self.words().not_saving(why))
    }

    /// Says why something is not being saved, or else what could not be read of the player's
    /// progress.
    pub(crate) fn school_problems(&self) -> Vec<String> {
        let damage = || self.school.damage().first().map(|error| self.words().store_error(error));
        Vec::from_iter(self.not_saving().or_else(damage))
    }

    /// Describes each problem that was met in reading the player's games.
    pub(crate) fn damage(&self) -> Vec<String> {
        let errors = self.session.autosave().damage();
        errors.iter().map(|error| self.words().store_error(error)).collect()
    }
}
