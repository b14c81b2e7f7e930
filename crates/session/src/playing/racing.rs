//! What a live race does to the session.

use std::time::Duration;

use engine::State;
use levels::Level;
use race::{News, Room, Status};
use replay::{Challenge, Origin};

use super::{
    Event, HasGame, Play, Race, RaceStatus, Refusal, Session, Setup, dealing::log_on_board,
    race::NoRaceBoard,
};
use crate::host::{Lane, Task};

/// The most news that is taken in one poll, so that a flood of it cannot hold up the player's
/// clicks.
const MOST_NEWS: usize = 256;
/// How long a winner who is about to leave waits to hear the result from the host.
const VERDICT_PATIENCE: Duration = Duration::from_millis(1500);
/// How often that winner looks for the result.
const BETWEEN_LOOKS: Duration = Duration::from_millis(5);
/// How long a round waits for a player whose page has gone in mid-game. It is enough for a reload.
const ABSENCE_PATIENCE: Duration = Duration::from_secs(10);

impl Session {
    /// The race that the player is in, even if its host has left.
    pub fn race(&self) -> Option<&RaceStatus> {
        self.race.as_ref().map(Race::status)
    }

    /// Whether the player is in a room that is still open.
    pub fn is_in_a_room(&self) -> bool {
        self.race().is_some_and(|race| !race.has_host_left)
    }

    /// The game in hand, if it is a race's board.
    pub fn race_board(&self) -> Option<HasGame> {
        self.in_hand().filter(|&game| self.play_in(game).log().origin == Origin::Race)
    }

    /// Whether there is a race's board that could be finished alone.
    pub fn can_finish_round(&self) -> bool {
        self.race_board().is_some_and(|game| !self.play_in(game).is_over())
    }

    /// Refuses while the mines are a secret. Reviews, replays and codes give them away, and so wait
    /// until the round is over.
    pub fn may_see_layout(&self) -> Result<(), Refusal> {
        let is_secret = self.play().is_some_and(Play::is_layout_secret);
        if is_secret { Err(Refusal::LayoutIsSecret) } else { Ok(()) }
    }

    pub(super) fn enter_race(&mut self, race: Race) {
        self.leave_race();
        self.race = Some(race);
        self.events.push(Event::EnteredRoom);
    }

    /// Leaves any race. A secret layout stays secret, so that the exit summary does not print its
    /// code.
    pub(super) fn leave_race(&mut self) {
        if let Some(play) = &mut self.play {
            play.set_round(None);
        }
        if let Some(race) = self.race.take() {
            self.close_race(race);
        }
    }

    /// Closes a race's connection. That is a job, because saying goodbye to the other players takes
    /// a moment.
    pub fn close_race(&mut self, race: Race) {
        self.closing_races.retain_mut(|closing| !closing.poll());
        let closing = Task::start_uncancellable(&*self.host, Lane::Waiting, move || drop(race));
        self.closing_races.push(closing);
    }

    /// Ends the round for this player. The board stays, but its moves stop counting, and its mines
    /// may be shown.
    pub(super) fn end_round(&mut self) {
        let Some(play) = &mut self.play else { return };
        play.set_round(None);
        if play.reveal_layout() {
            self.events.push(Event::LayoutRevealed);
        }
    }

    /// Returns the race, unless there is none or its host has left.
    fn open_race(&mut self) -> Result<&mut Race, Refusal> {
        let can_finish = self.can_finish_round();
        let race = self.race.as_mut().ok_or(Refusal::NoRace)?;
        if race.status().has_host_left {
            return Err(Refusal::HostLeft { can_finish });
        }
        Ok(race)
    }

    pub(super) fn next_round(&mut self) -> Result<(), Refusal> {
        let race = self.open_race()?;
        race.may_start_round()?;
        if !race.status().is_host {
            race.ask_for_round();
            return Ok(());
        }
        let seed = self.next_seed();
        if let Some(race) = &mut self.race {
            race.deal_round(&*self.host, seed);
        }
        Ok(())
    }

    pub(super) fn stop_round(&mut self) -> Result<(), Refusal> {
        self.open_race()?.stop_round()
    }

    pub(super) fn set_race_level(&mut self, level: &Level) -> Result<(), Refusal> {
        self.open_race()?.set_level(level)
    }

    pub(super) fn step_race_address(&mut self, by: isize) -> Result<(), Refusal> {
        self.race.as_mut().ok_or(Refusal::NoRace)?.step_address(by);
        Ok(())
    }

    /// Tells the room when the player's page has gone, and when it is back.
    pub fn note_attendance(&mut self, is_page_gone: bool) {
        let patience = if self.is_racing() { ABSENCE_PATIENCE } else { Duration::ZERO };
        match &mut self.race {
            Some(race) if is_page_gone => race.note_absence(self.host.now(), patience),
            Some(race) => race.note_presence(),
            None => {}
        }
    }

    pub(super) fn poll_race(&mut self, setup: Setup<'_>) {
        let Some(race) = &mut self.race else { return };
        match race.poll_dealing() {
            None => {}
            Some(Ok(())) => self.events.push(Event::Changed),
            // The next deal will ask for less, so the host is told, and has to ask for it.
            Some(Err(NoRaceBoard(grade))) => self.events.push(Event::NoRaceBoard(grade)),
        }
        for _ in 0..MOST_NEWS {
            let Some(news) = self.race.as_ref().and_then(Race::next_news) else { break };
            match news {
                News::Room(room) => self.hear_of_room(room),
                News::Start { round, challenge } => self.begin_round(round, &challenge, setup),
                News::HostLeft => self.lose_host(),
            }
        }
        if self.race.as_ref().is_some_and(Race::is_full)
            && let Err(refusal) = self.next_round()
        {
            log::warn!("the room is full, but {refusal:?}");
        }
    }

    fn hear_of_room(&mut self, room: Room) {
        let Some(race) = &mut self.race else { return };
        let is_new_round = room.round != race.status().room.round;
        self.events.push(Event::Changed);
        self.events.extend(race.set_room(room).into_iter().map(Event::Room));

        let status = race.status();
        let is_stopped = status.me().is_some_and(|me| me.status == Status::Stopped);
        if is_new_round && status.is_counting_down() {
            self.end_round();
            self.events.push(Event::CountdownBegan);
        } else if is_stopped || status.is_round_over() {
            self.end_round();
        }
    }

    fn begin_round(&mut self, round: u32, challenge: &Challenge, setup: Setup<'_>) {
        let Some(race) = &mut self.race else { return };
        if !race.accept_round(round) {
            log::warn!("the host has started round {round} again");
            return;
        }
        let level = race.status().room.level.clone();
        // No host is believed, so a code cannot bring rules that the referee does not know.
        let rules = challenge.rules().clone().with_classic_moves();
        let log = log_on_board(level, rules, challenge.board().clone(), Origin::Race, setup);
        self.begin(log, setup).set_round(Some(round));
        self.events.push(Event::RoundBegan(HasGame(())));
    }

    fn lose_host(&mut self) {
        if let Some(race) = &mut self.race {
            race.lose_host();
        }
        self.end_round();
        self.events.push(Event::HostLeft { can_finish: self.can_finish_round() });
    }

    /// If this player has just cleared a race's board, waits a moment to hear who won.
    pub fn wait_for_verdict(&mut self, setup: Setup<'_>) {
        let deadline = self.host.now() + VERDICT_PATIENCE;
        while self.is_waiting_for_winner() && self.host.now() < deadline {
            self.host.wait(BETWEEN_LOOKS);
            self.poll_race(setup);
        }
    }

    fn is_waiting_for_winner(&self) -> bool {
        let has_cleared =
            self.play().is_some_and(|play| play.is_in_round() && play.state() == State::Won);
        has_cleared && self.race().is_some_and(|race| race.room.winner.is_none())
    }
}
