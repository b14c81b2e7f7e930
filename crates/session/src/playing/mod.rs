//! The game in hand: its board, clock, ghost and race, and its saving.
//!
//! A [`Command`] goes in, and [`Event`]s or a [`Refusal`] come out. Every rule about what may be
//! done when stands here, once. There are no screens here, and no words.

mod autosave;
mod clock;
mod command;
mod cursor;
mod daily;
mod dealing;
mod ending;
mod finder;
mod frontends;
mod ghost;
mod given_board;
mod hinting;
mod lineage;
mod phone_games;
mod phones;
mod play;
mod race;
mod race_result;
mod race_steps;
mod racing;
mod replay_files;
mod seat_key_file;
mod sharing;
mod standing;
mod tracer;
mod unfinished;

use std::{rc::Rc, time::Duration};

use autosave::Leaving;
pub use autosave::{Autosave, Best, Placing, TimedWin};
pub use command::{Command, Event, Launch, NewGame, Refusal, RoomNews};
pub use cursor::Cursor;
pub use daily::DayState;
use daily::WantedDaily;
pub use dealing::name_for;
use engine::{Effect, GestureRules, Seed, Signal, Start, State};
pub use finder::{FindError, Found, find_game, games_named, read_file, salvage_game};
pub use frontends::{FRONTEND_ALIASES, FRONTEND_NAMES};
pub use given_board::{NotABoard, holds_boards, is_replay};
use levels::LevelList;
use lineage::Lineage;
pub use phone_games::PhoneGames;
pub use phones::PhoneAccess;
pub use play::{MadeMove, Play};
pub use race::{EVERY_ADDRESS, Hosting, Race, RaceStatus, rules_for_racing, usual_name};
pub use race_result::{RaceResult, RacedGame};
pub use race_steps::{Cost, RaceStep};
use replay::{Act, Origin};
pub use replay_files::{NotWritten, save_replay};
pub use seat_key_file::SeatKeyFile;
pub use standing::{GamesOfDay, Goal, Played};
use store::Store;
pub use unfinished::Continuation;
use web_time::Instant;

use crate::host::{Host, Task};

/// How long a dialogue waits to learn whether a win is a record. Another process may hold the
/// history for longer.
const RECORD_PATIENCE: Duration = Duration::from_millis(250);
/// How long a dialogue waits to learn which puzzles are solved.
const WINS_PATIENCE: Duration = Duration::from_secs(1);
/// How long a player who is leaving waits for the board that their last click asked for.
const LAST_BOARD_PATIENCE: Duration = Duration::from_millis(200);

/// The game in hand, any race that it is part of, and its saving.
pub struct Session {
    host: Rc<dyn Host>,
    play: Option<Play>,
    race: Option<Race>,
    /// Races that are being left, which takes a moment.
    closing_races: Vec<Task<()>>,
    autosave: Autosave,
    lineage: Lineage,
    wanted_daily: Option<WantedDaily>,
    /// The seed of the next board, if the player gave one.
    seed: Option<Seed>,
    /// The time of the latest input or tick.
    now: Instant,
    events: Vec<Event>,
}

/// Proof that the session has a game. The proof holds until [`Event::GameTaken`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HasGame(());

/// The player's choices that bear on a new game.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    /// The levels, which give a known board its name, and another board its rules.
    pub levels: &'a LevelList,
    /// Which gestures chord.
    pub gestures: GestureRules,
}

impl Session {
    /// Starts with no game in hand, and looks in `store` for unfinished ones.
    pub fn new(host: Rc<dyn Host>, store: Store) -> Self {
        Self {
            play: None,
            race: None,
            closing_races: Vec::new(),
            autosave: Autosave::new(host.clone(), store),
            lineage: Lineage::default(),
            wanted_daily: None,
            seed: None,
            now: host.now(),
            events: Vec::new(),
            host,
        }
    }

    /// Carries out a command, or changes nothing and says why.
    pub fn run(&mut self, command: Command, setup: Setup<'_>) -> Result<(), Refusal> {
        let now = self.now;
        match command {
            Command::Start(game) => self.start(game, Leaving::GiveUp, setup)?,
            Command::Preview(game) => self.start(game, Leaving::Replace, setup)?,
            Command::Daily(day) => self.ask_for_daily(day)?,
            // A button that went down before a pause may still come up.
            Command::Signal(signal @ Signal::Release(_), cell) => {
                self.play_mut()?.signal(signal, cell, now)
            }
            Command::Signal(signal, cell) => self.play_under_way()?.signal(signal, cell, now),
            Command::SignalAtCursor(signal) => self.play_under_way()?.signal_at_cursor(signal, now),
            Command::FlagAround(number) => self.play_under_way()?.flag_around(number, now),
            Command::MoveCursor(stride) => self.unpaused_play()?.move_cursor(stride),
            Command::MoveCursorOn => self.play_under_way()?.move_cursor_on(),
            Command::Trace(spot) => self.play_mut()?.trace(spot, now),
            Command::PointAt(cell) => self.play_mut()?.point_at(cell),
            Command::Pause => {
                self.may_help()?;
                self.play_mut()?.set_paused(true);
            }
            Command::Unpause => self.play_mut()?.set_paused(false),
            Command::StopDealing => self.play_mut()?.stop_dealing(now),
            Command::Hint => self.ask_for_hint()?,
            Command::UseOdds => {
                self.may_help()?;
                self.may_see_layout()?;
                self.take_help()?;
            }
            Command::ShowAll => self.show_all()?,
            Command::SetGestures(gestures) => self.play_mut()?.record(Act::Gestures(gestures), now),
            Command::EnterRace(race) => self.enter_race(*race),
            Command::NextRound => self.next_round()?,
            Command::StopRound => self.stop_round()?,
            Command::SetRaceLevel(level) => self.set_race_level(&level)?,
            Command::StepRaceAddress(by) => self.step_race_address(by)?,
            Command::LeaveRace => {
                self.end_round();
                self.leave_race();
            }
        }
        self.pass_on_moves();
        Ok(())
    }

    /// The events that have not been taken yet.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Returns what has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The game in hand, if there is one.
    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    pub(crate) fn in_hand(&self) -> Option<HasGame> {
        self.play.as_ref().map(|_| HasGame(()))
    }

    /// The game in hand, for a caller who has proof that there is one.
    pub fn play_in(&self, _: HasGame) -> &Play {
        self.play.as_ref().expect("there is a game in hand")
    }

    fn play_mut(&mut self) -> Result<&mut Play, Refusal> {
        self.play.as_mut().ok_or(Refusal::NoGame)
    }

    fn unpaused_play(&mut self) -> Result<&mut Play, Refusal> {
        let play = self.play_mut()?;
        if play.is_paused() { Err(Refusal::Paused) } else { Ok(play) }
    }

    fn play_under_way(&mut self) -> Result<&mut Play, Refusal> {
        let play = self.unpaused_play()?;
        if play.is_over() { Err(Refusal::GameOver) } else { Ok(play) }
    }

    /// What is known of the saved games.
    pub fn autosave(&self) -> &Autosave {
        &self.autosave
    }

    /// The id and the log of the game in hand, while its file is held.
    pub fn unfinished_in_hand(&self) -> Option<(&str, &replay::Log)> {
        Some((self.autosave.held_id()?, self.play.as_ref()?.log()))
    }

    /// Reads the saved games and the best times again, after games have been imported.
    pub fn notice_imports(&mut self) {
        self.autosave.look_for_saved();
        self.autosave.look_for_wins();
    }

    /// The time of the latest input or tick.
    pub fn now(&self) -> Instant {
        self.now
    }

    /// Refuses hints, the odds and pauses while the player is racing.
    pub fn may_help(&self) -> Result<(), Refusal> {
        if self.is_racing() { Err(Refusal::NoHelpInRace) } else { Ok(()) }
    }

    /// Whether looking away should pause the game in hand. A race's clock never stops.
    pub fn may_pause_by_itself(&self) -> bool {
        !self.is_racing() && self.play.as_ref().is_some_and(Play::is_clock_running)
    }

    /// Whether the game in hand is a round of a race, and is not over.
    pub fn is_racing(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.is_in_round() && !play.is_over())
    }

    fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.may_help()?;
        // With nothing open, a hint has nothing to go by, and so is no help.
        if self.play_under_way()?.state() != State::Ready {
            self.take_help()?;
        }
        let play = self.play_mut()?;
        if play.log().layout.is_none() && play.rules().start() != Start::Any {
            self.events.push(Event::AnyCellIsSafe);
        } else {
            play.ask_for_hint();
        }
        Ok(())
    }

    fn show_all(&mut self) -> Result<(), Refusal> {
        self.may_see_layout()?;
        let play = self.play_mut()?;
        if !play.is_over() {
            return Err(Refusal::NotOver);
        }
        play.show_all();
        Ok(())
    }

    /// Marks the game as assisted. Help on a retried board would tell of the ranked game that the
    /// player can still go back to, and so must wait until that is given up.
    fn take_help(&mut self) -> Result<(), Refusal> {
        let now = self.now;
        let has_stake = self.autosave.at_stake().is_some();
        let play = self.unpaused_play()?;
        if has_stake && play.log().origin == Origin::Retry {
            return Err(Refusal::MoveFirst);
        }
        play.mark_assisted(now);
        Ok(())
    }

    /// Moves the time on to `now`, and returns by how much it moved. The time never goes back.
    pub fn advance(&mut self, now: Instant) -> Duration {
        let before = self.now;
        self.now = now.max(before);
        if let Some(play) = &self.play
            && play.progress_at(before) != play.progress_at(self.now)
        {
            self.events.push(Event::Changed);
        }
        self.now - before
    }

    /// Notes whether the player can see the board. Outside a race, the clock runs only while they
    /// can.
    pub fn set_in_sight(&mut self, in_sight: bool) {
        if let Some(play) = &mut self.play {
            play.set_in_sight(in_sight, self.now);
        }
    }

    /// Takes in what jobs and other players have done.
    pub fn poll(&mut self, setup: Setup<'_>) {
        if let Some(play) = &mut self.play {
            self.events.extend(play.poll(self.now));
        }
        if self.autosave.poll_wins() {
            self.events.push(Event::Changed);
        }
        if let Err(refusal) = self.poll_daily(setup) {
            self.events.push(Event::NotResumed(refusal));
        }
        self.lineage.meet(self.autosave.saved(), setup.levels);
        self.pass_on_moves();
        self.poll_race(setup);
    }

    /// Turns the latest moves into events, and tells the race and the autosave of them.
    fn pass_on_moves(&mut self) {
        let Some(play) = &mut self.play else { return };
        for MadeMove { made, effect, call } in play.take_moves() {
            if let (Some(race), Some(round)) = (&self.race, play.round()) {
                race.send_move(round, made, effect);
            }
            if effect != Effect::Nothing {
                self.autosave.notice_move(play.state());
            }
            self.events.push(Event::Moved(effect));
            self.events.extend(call.map(Event::Ruled));
        }
    }

    /// Saves the latest moves. Call this before anything is drawn, so that whatever was shown is
    /// kept.
    pub fn save(&mut self) {
        let was_failing = self.autosave.failure().is_some();
        self.autosave.save(self.play.as_mut(), self.now);
        match self.autosave.failure() {
            Some(failure) if !was_failing => {
                log::warn!("not saving: {failure}");
                self.events.push(Event::SavingFailed);
            }
            None if was_failing => self.events.push(Event::Changed),
            Some(_) | None => {}
        }
    }

    /// Whether background work is under way whose result will be shown.
    pub fn is_busy(&self) -> bool {
        self.play.as_ref().is_some_and(Play::is_busy)
            || self.autosave.is_finding_wins()
            || self.wanted_daily.is_some()
    }

    /// Waits for all that the last move set going: its board, its grade and any record.
    pub fn wait_for_move(&mut self) {
        let Some(play) = &mut self.play else { return };
        if play.is_dealing() {
            self.events.extend(play.wait_for_board(None, self.now));
            // The wait for the board is not the player's time.
            self.now = self.now.max(self.host.now());
            self.pass_on_moves();
        }
        self.save();
        if let Some(play) = &mut self.play {
            play.wait_for_result(RECORD_PATIENCE);
            if play.is_over() && play.day().is_some() {
                self.wait_for_wins();
            }
        }
    }

    /// Reads the wins that the history has gained, and waits a little for them.
    pub fn wait_for_wins(&mut self) {
        self.autosave.look_for_wins();
        self.autosave.wait_for_wins(Some(WINS_PATIENCE));
        if self.autosave.poll_wins() {
            self.events.push(Event::Changed);
        }
    }

    /// Waits for the hint and for why a life was lost, or after the game for its review.
    pub fn wait_for_thinking(&mut self) {
        if let Some(play) = &mut self.play {
            play.wait_for_thinking();
        }
    }

    /// Leaves any race, and waits until the game is on the disk.
    pub fn close(&mut self) {
        if let Some(play) = &mut self.play {
            play.wait_for_board(Some(LAST_BOARD_PATIENCE), self.now);
        }
        self.pass_on_moves();
        self.advance(self.host.now());
        // Out of sight, the game pauses, which writes down its clock.
        self.set_in_sight(false);
        self.leave_race();
        self.autosave.close(self.play.as_mut(), self.now);
        for closing in &mut self.closing_races {
            closing.wait(&*self.host, None);
        }
    }
}
