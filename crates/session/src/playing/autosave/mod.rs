//! Keeps every game. Moves are appended before they are drawn; whatever waits for the disk or for
//! another process is a job. What fails is tried again, until it works or the player leaves.

mod backlog;
mod bests;
mod held_file;
mod saved_games;
mod sharing;

use std::{rc::Rc, time::Duration};

use backlog::Backlog;
pub use bests::TimedWin;
use bests::Wins;
use engine::State;
use held_file::HeldFile;
use replay::{Log, Origin, Playback};
use saved_games::{SavedGames, Stake};
pub(super) use sharing::Taken;
pub use store::{Best, Placing};
use store::{Ended, FolderStamp, RulesKey, Store, Unfinished};
use web_time::Instant;

use super::{Play, Played, standing::Ledger};
use crate::{
    daily::Diary,
    host::{Host, PastGames, TRY_AGAIN_AFTER, Task},
};

/// Saves the game in hand, and knows the unfinished games and the best times.
pub struct Autosave {
    host: Rc<dyn Host>,
    store: Store,
    /// The file of the game in hand, until that game is over.
    current: Option<Current>,
    saved: SavedGames,
    backlog: Backlog,
    wins: Wins,
    finding_wins: Task<Wins>,
    damage: Vec<store::Error>,
    last_attempt: Instant,
    frontend: Option<&'static str>,
    /// The ids of the games that some copy, perhaps this one, had locked at the last look.
    held: Vec<String>,
    /// The frontend in which another copy had a game open at the last look.
    elsewhere: Option<&'static str>,
    /// How the folder stood at the last look.
    stamp: FolderStamp,
    /// When the folder was last looked at.
    looked: Option<Instant>,
}

/// How the game in hand is being kept.
struct Current {
    id: String,
    file: CurrentFile,
    /// The games that the player's first move will give up. A game that was resumed in mid-play
    /// gives up none.
    stake: Option<Stake>,
    has_player_moved: bool,
}

enum CurrentFile {
    Held(Box<HeldFile>),
    /// The game is off screen, and any copy may take it. The length is its file's when it was let
    /// go.
    LetGo {
        length: u64,
    },
}

/// What becomes of an unfinished game when another is started.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leaving {
    /// The game is kept for later.
    PutAside,
    /// The game is given up at the first move in the new one. Until then, the player can go back.
    Replace,
    /// The game is given up at once.
    GiveUp,
}

impl CurrentFile {
    fn into_held(self) -> Option<HeldFile> {
        if let Self::Held(file) = self { Some(*file) } else { None }
    }

    fn held_mut(&mut self) -> Option<&mut HeldFile> {
        if let Self::Held(file) = self { Some(file) } else { None }
    }
}

impl Autosave {
    /// The unfinished games that are not in hand, the best to resume first.
    pub fn saved(&self) -> &[Unfinished] {
        self.saved.list()
    }

    /// The saved games that the first move in the game in hand will give up. The first of them is
    /// the one to go back to.
    pub fn games_at_stake(&self) -> Vec<&Unfinished> {
        let stake = self.current.as_ref().and_then(|current| current.stake.as_ref());
        stake.map(|stake| self.saved.at_stake(stake)).unwrap_or_default()
    }

    /// The game to go back to, if the game in hand is about to take its place.
    pub fn at_stake(&self) -> Option<&Unfinished> {
        self.games_at_stake().first().copied()
    }

    /// The player's best under these rules, as far as the history has been read.
    pub fn fastest(&self, rules: RulesKey) -> Option<&TimedWin> {
        self.wins.fastest.get(&rules)
    }

    /// Whether the player has won under these rules, with or without help. This is what ticks a
    /// puzzle.
    pub fn has_won(&self, rules: RulesKey) -> bool {
        self.wins.won.contains(&rules)
    }

    /// When the level with this name has been played, as far as the history has been read.
    pub fn played(&self, level: &str) -> Option<Played> {
        self.wins.ledger.played(level)
    }

    /// The player's results on the daily boards, as far as the history has been read.
    pub fn diary(&self) -> &Diary {
        &self.wins.diary
    }

    pub(crate) fn ledger(&self) -> &Ledger {
        &self.wins.ledger
    }

    pub(super) fn is_finding_wins(&self) -> bool {
        self.finding_wins.is_running()
    }

    /// Returns true if the wins have just changed.
    pub(super) fn poll_wins(&mut self) -> bool {
        let Some(mut wins) = self.finding_wins.take() else { return false };
        // A win of this run may not have reached the history yet.
        wins.won.extend(&self.wins.won);
        let has_changed = wins != self.wins;
        self.wins = wins;
        has_changed
    }

    pub(super) fn wait_for_wins(&mut self, patience: Option<Duration>) {
        self.finding_wins.wait(&*self.host, patience);
    }

    pub(super) fn look_for_wins(&mut self) {
        self.finding_wins = self.backlog.wins();
    }

    /// Why something is not saved yet, if saving is failing.
    pub fn failure(&self) -> Option<&store::Error> {
        let of_current = match self.current.as_ref().map(|current| &current.file) {
            Some(CurrentFile::Held(file)) => file.failure(),
            _ => None,
        };
        of_current.or(self.backlog.failure()).or(self.saved.failure())
    }

    /// What could not be read of the unfinished games.
    pub fn damage(&self) -> &[store::Error] {
        &self.damage
    }

    /// Whether this game was found damaged, and has lost its last moves.
    pub(super) fn was_cut_short(&self, id: &str) -> bool {
        self.damage.iter().any(|damage| damage.file.file_stem().is_some_and(|stem| stem == id))
    }

    /// The id of the game in hand, while this copy holds its file.
    pub(super) fn held_id(&self) -> Option<&str> {
        let current = self.current.as_ref()?;
        matches!(current.file, CurrentFile::Held(_)).then_some(&current.id)
    }

    /// Where the games are kept.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Starts a job that runs `work` on the store, once every game that has ended is in it. The work
    /// may read the files of the `games`.
    pub fn read<T: Send + 'static>(
        &self,
        games: PastGames,
        work: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Task<T> {
        self.backlog.read(games, work)
    }

    pub(super) fn new(host: Rc<dyn Host>, store: Store) -> Self {
        let mut autosave = Self {
            backlog: Backlog::new(host.clone(), store.clone()),
            last_attempt: host.now(),
            host,
            store,
            current: None,
            saved: SavedGames::default(),
            wins: Wins::default(),
            finding_wins: Task::default(),
            damage: Vec::new(),
            frontend: None,
            held: Vec::new(),
            elsewhere: None,
            stamp: FolderStamp::default(),
            looked: None,
        };
        autosave.stamp = autosave.store.stamp(&[]);
        autosave.look_for_saved();
        autosave.look_for_wins();
        autosave
    }

    /// Begins to keep a new game. `left` is what [`Autosave::leave`] returned.
    pub(super) fn begin(&mut self, log: &Log, left: Option<String>) {
        let file = HeldFile::new(self.store.begin(log, self.host.seed()));
        let place = Unfinished::new(file.id(), log, &Playback::start(log));
        // A race's board takes the place of no other game.
        self.follow(file, (log.origin != Origin::Race).then_some(Stake { place, left }));
    }

    pub(super) fn claim_saved(&mut self, id: &str) -> Option<(HeldFile, Log)> {
        self.saved.claim(id, &self.store, &mut self.damage)
    }

    /// Goes on keeping a game that has been claimed.
    pub(super) fn resume(&mut self, file: HeldFile, log: &Log) {
        // A game that was never begun still takes the place of one that was.
        let stake = log.layout.is_none().then(|| Stake {
            place: Unfinished::new(file.id(), log, &Playback::start(log)),
            left: None,
        });
        self.follow(file, stake);
    }

    fn follow(&mut self, file: HeldFile, stake: Option<Stake>) {
        let id = file.id().to_owned();
        let file = CurrentFile::Held(Box::new(file));
        self.current = Some(Current { id, file, stake, has_player_moved: false });
    }

    /// Lets go of the game in hand, and returns the id of any game that the next one replaces.
    pub(super) fn leave(&mut self, play: Play, leaving: Leaving) -> Option<String> {
        let Current { id, file, stake, .. } = self.current.take()?;
        // New, pressed twice, still leads back to the game that was being played.
        let left_before =
            stake.and_then(|stake| stake.left).filter(|_| leaving != Leaving::PutAside);
        if play.is_unplayed() {
            return left_before;
        }
        let is_kept = match leaving {
            Leaving::PutAside => play.playback().is_touched() && !play.is_over(),
            Leaving::Replace => play.state() == State::Playing,
            Leaving::GiveUp => false,
        };
        if is_kept {
            let game = Unfinished::new(&id, play.log(), play.playback());
            self.saved.put_aside(game, file.into_held(), play.into_log());
            self.saved.save(&*self.host);
            return (leaving == Leaving::Replace).then_some(id);
        }
        self.backlog.add(match file.into_held() {
            Some(file) => self.store.end(file.into_journal(), play.log(), play.playback()),
            None => Some(Ended::abandoning(id)),
        });
        left_before
    }

    /// Notes that the player has made a move, which left the game in this state.
    pub(super) fn notice_move(&mut self, state: State) {
        if let Some(current) = &mut self.current {
            current.has_player_moved |= state != State::Ready;
        }
    }

    /// Saves the latest moves, hands a game that is over to the history, and retries what has
    /// failed.
    pub(super) fn save(&mut self, play: Option<&mut Play>, now: Instant) {
        self.backlog.poll();
        if self.failure().is_none() {
            self.last_attempt = now;
        } else if now >= self.last_attempt + TRY_AGAIN_AFTER {
            self.last_attempt = now;
            self.try_again();
        }
        self.saved.save(&*self.host);
        let (Some(play), Some(current)) = (play, &mut self.current) else { return };
        if current.has_player_moved
            && let Some(stake) = current.stake.take()
        {
            self.backlog.add(self.saved.displace(&stake, &self.store));
        }
        if play.is_unplayed() {
            return;
        }
        if play.is_over() {
            self.finish(play);
        } else if let CurrentFile::Held(file) = &mut current.file {
            file.save(play.log(), &*self.host);
            file.note_time(play.time_ms(now));
            if let Some(frontend) = self.frontend.filter(|_| play.is_worth_continuing()) {
                file.mark_open(&self.store, frontend);
            }
        }
    }

    /// Makes a last attempt at whatever has failed, and waits until all is on the disk.
    pub(super) fn close(&mut self, mut play: Option<&mut Play>, now: Instant) {
        let host = self.host.clone();
        // The first pass waits for what is under way, which may itself fail.
        for _ in 0..2 {
            self.try_again();
            self.save(play.as_deref_mut(), now);
            self.backlog.flush();
            self.held_files().for_each(|file| file.wait_for_sync(&*host));
        }
    }

    fn try_again(&mut self) {
        self.held_files().for_each(HeldFile::try_again);
    }

    fn held_files(&mut self) -> impl Iterator<Item = &mut HeldFile> {
        let current = self.current.as_mut().and_then(|current| current.file.held_mut());
        self.saved.files().chain(current)
    }

    fn finish(&mut self, play: &mut Play) {
        let Some(Current { id, file, .. }) = self.current.take() else { return };
        let file = file.into_held().expect("a game can end only on screen, where its file is held");
        self.backlog.add(self.store.end(file.into_journal(), play.log(), play.playback()));
        if play.state() == State::Won {
            self.wins.won.insert(play.rules_key());
            if play.is_ranked() {
                play.expect_record(self.backlog.placing(play.rules_key(), id));
            }
        }
        self.look_for_wins();
    }
}
