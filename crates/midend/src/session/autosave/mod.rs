//! Keeps every game. Moves are appended before they are drawn; whatever waits for the disk or for
//! another process is a job. What fails is tried again, until it works or the player leaves.

mod backlog;
mod bests;
mod saved_games;

use std::{collections::HashMap, rc::Rc, time::Duration};

use backlog::Backlog;
pub(crate) use bests::{Best, Placing, TimedWin};
use engine::State;
use replay::{Log, Playback};
use saved_games::SavedGames;
use store::{Journal, RulesKey, Store, Unfinished};
use web_time::Instant;

use super::Play;
use crate::host::{Host, Lane, Task};

const TRY_AGAIN_AFTER: Duration = Duration::from_secs(1);

pub(crate) struct Autosave {
    host: Rc<dyn Host>,
    store: Store,
    /// Until the game in hand is over.
    current: Option<CurrentFile>,
    saved: SavedGames,
    backlog: Backlog,
    fastest: HashMap<RulesKey, TimedWin>,
    finding_fastest: Task<HashMap<RulesKey, TimedWin>>,
    damage: Vec<store::Error>,
    last_attempt: Instant,
}

struct CurrentFile {
    journal: Journal,
    /// The place that it takes from any saved game, once the player has moved in it.
    place: Option<Unfinished>,
    has_player_moved: bool,
    /// How many events it had when it was last appended to.
    events: Option<usize>,
    is_synced: bool,
    syncing: Task<Result<(), store::Error>>,
    write_failure: Option<store::Error>,
    sync_failure: Option<store::Error>,
}

/// What becomes of an unfinished game when another is started.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leaving {
    PutAside,
    GiveUp,
}

impl Autosave {
    /// The unfinished games that are not in hand, the best to resume first.
    pub(crate) fn saved(&self) -> &[Unfinished] {
        self.saved.list()
    }

    /// The saved game that the first move in the game in hand will give up.
    pub(crate) fn at_stake(&self) -> Option<&Unfinished> {
        let place = self.current.as_ref()?.place.as_ref()?;
        self.saved.under_way_in_place_of(place)
    }

    /// The player's best under these rules, as far as the history has been read.
    pub(crate) fn fastest(&self, rules: RulesKey) -> Option<&TimedWin> {
        self.fastest.get(&rules)
    }

    pub(super) fn is_finding_fastest(&self) -> bool {
        self.finding_fastest.is_running()
    }

    /// True if the bests have just changed.
    pub(super) fn poll_fastest(&mut self) -> bool {
        let Some(fastest) = self.finding_fastest.take() else { return false };
        std::mem::replace(&mut self.fastest, fastest) != self.fastest
    }

    pub(super) fn look_for_fastest(&mut self) {
        self.finding_fastest = self.backlog.fastest();
    }

    /// Why something is not saved yet.
    pub(crate) fn failure(&self) -> Option<&store::Error> {
        let current = self.current.as_ref();
        let of_current =
            current.and_then(|file| file.write_failure.as_ref().or(file.sync_failure.as_ref()));
        of_current.or(self.backlog.failure()).or(self.saved.failure())
    }

    /// What could not be read of the unfinished games.
    pub(crate) fn damage(&self) -> &[store::Error] {
        &self.damage
    }

    /// Whether this game was found damaged, and has lost its last moves.
    pub(super) fn was_cut_short(&self, id: &str) -> bool {
        self.damage.iter().any(|damage| damage.file.file_stem().is_some_and(|stem| stem == id))
    }

    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    /// Looks at the store, once every game that has ended is in it.
    pub(crate) fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Task<T> {
        self.backlog.read(work)
    }

    pub(super) fn new(host: Rc<dyn Host>, store: Store) -> Self {
        let mut autosave = Self {
            backlog: Backlog::new(host.clone(), store.clone()),
            last_attempt: host.now(),
            host,
            store,
            current: None,
            saved: SavedGames::default(),
            fastest: HashMap::new(),
            finding_fastest: Task::default(),
            damage: Vec::new(),
        };
        autosave.look_for_saved();
        autosave.look_for_fastest();
        autosave
    }

    /// Another copy of the game may have left or taken some.
    pub(super) fn look_for_saved(&mut self) {
        let glance = self.store.glance();
        self.saved.refresh(glance.unfinished);
        self.backlog.add(glance.ended);
        for problem in glance.problems {
            if self.damage.iter().all(|known| known.file != problem.file) {
                self.damage.push(problem);
            }
        }
    }

    pub(super) fn new_journal(&self, log: &Log) -> Journal {
        self.store.begin_with_seed(log, self.host.seed())
    }

    pub(super) fn claim_saved(&mut self, id: &str) -> Option<(Journal, Log)> {
        self.saved.claim(id, &self.store, &mut self.damage)
    }

    /// Lets go of the game in hand. One that the player has not touched is not worth putting aside.
    pub(super) fn leave(&mut self, play: Play, leaving: Leaving) {
        let Some(file) = self.current.take().filter(|_| !play.is_unplayed_round()) else { return };
        let is_touched = play.playback().clicks().total() > 0;
        if leaving == Leaving::PutAside && is_touched && !play.is_over() {
            let game = Unfinished::new(file.journal.id(), play.log(), play.playback());
            self.saved.put_aside(game, file.journal, play.into_log());
        } else {
            self.backlog.add(self.store.end(file.journal, play.log(), play.playback()));
        }
    }

    /// Its log is given for a `new` game, which may take a saved one's place.
    pub(super) fn follow(&mut self, journal: Journal, new: Option<&Log>) {
        self.current = Some(CurrentFile {
            place: new.map(|log| Unfinished::new(journal.id(), log, &Playback::start(log))),
            journal,
            has_player_moved: false,
            events: None,
            is_synced: true,
            syncing: Task::default(),
            write_failure: None,
            sync_failure: None,
        });
    }

    /// The player has moved, and the game is now in this state.
    pub(super) fn notice_move(&mut self, state: State) {
        if let Some(current) = &mut self.current {
            current.has_player_moved |= state != State::Ready;
        }
    }

    pub(super) fn save(&mut self, play: Option<&mut Play>, now: Instant) {
        self.backlog.poll();
        if self.failure().is_none() {
            self.last_attempt = now;
        } else if now >= self.last_attempt + TRY_AGAIN_AFTER {
            self.last_attempt = now;
            self.try_again();
        }
        let Some(play) = play.filter(|play| !play.is_unplayed_round()) else { return };
        let Some(mut current) = self.current.take() else { return };
        if current.has_player_moved
            && let Some(place) = current.place.take()
        {
            self.backlog.add(self.saved.displace(&place, &self.store));
        }
        if play.is_over() {
            self.finish(current.journal, play);
        } else {
            current.save(play, now, &*self.host);
            self.current = Some(current);
        }
    }

    /// Makes a last attempt at whatever has failed, and waits until all is on the disk.
    pub(super) fn close(&mut self, mut play: Option<&mut Play>, now: Instant) {
        // The first pass waits for what is under way, which may itself fail.
        for _ in 0..2 {
            self.try_again();
            self.save(play.as_deref_mut(), now);
            self.backlog.flush();
            if let Some(current) = &mut self.current {
                current.wait_for_sync(&*self.host);
            }
        }
    }

    fn try_again(&mut self) {
        self.backlog.try_again();
        self.saved.write();
        if let Some(current) = &mut self.current
            && (current.write_failure.is_some() || current.sync_failure.is_some())
        {
            current.events = None;
        }
    }

    fn finish(&mut self, journal: Journal, play: &mut Play) {
        let id = journal.id().to_owned();
        self.backlog.add(self.store.end(journal, play.log(), play.playback()));
        if play.is_ranked() && play.state() == State::Won {
            let win = TimedWin { time_ms: play.playback().time_ms(), id };
            play.expect_record(self.backlog.placing(play.rules_key(), win));
            self.look_for_fastest();
        }
    }
}

impl CurrentFile {
    fn save(&mut self, play: &Play, now: Instant, host: &dyn Host) {
        let log = play.log();
        if self.events != Some(log.events.len()) {
            self.events = Some(log.events.len());
            self.is_synced = false;
            self.write_failure = self.journal.append(log).err();
        }
        self.poll_sync();
        // One sync at a time serves all the moves before it.
        if !self.is_synced
            && !self.syncing.is_running()
            && let Some(file) = self.journal.syncer()
        {
            self.is_synced = true;
            self.syncing = Task::start(host, Lane::Storage, move || file.sync_or_explain());
        }
        self.journal.note_time(play.time_ms(now));
    }

    fn poll_sync(&mut self) {
        if let Some(outcome) = self.syncing.take() {
            self.sync_failure = outcome.err();
        }
    }

    fn wait_for_sync(&mut self, host: &dyn Host) {
        self.syncing.wait(host, None);
        self.poll_sync();
    }
}
