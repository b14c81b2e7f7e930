//! What is said without being asked.

use std::time::{Duration, Instant};

use engine::State;
use race::{Phase, Room, Status};

use crate::{App, words::say};

/// How long a winner who is about to leave waits for the host's word.
const VERDICT_PATIENCE: Duration = Duration::from_millis(1500);

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bulletin {
    pub topic: Topic,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// A race has started: see [`App::board`].
    Board,
    Winner(String),
    HostLeft,
    /// Something is wrong, and play goes on.
    Trouble,
    /// Who has come, gone or finished, and the countdown.
    Room,
}

impl App {
    /// Lets time pass, and gives what has happened since the last call or the greeting.
    pub fn bulletins(&mut self, now: Instant) -> Vec<Bulletin> {
        self.tick(now);
        self.bulletins.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// If this player has just cleared a race's board, waits a moment to hear who won.
    pub fn await_verdict(&mut self) {
        let deadline = Instant::now() + VERDICT_PATIENCE;
        while self
            .play
            .as_ref()
            .is_some_and(|play| play.race.is_some() && play.game().state() == State::Won)
            && self.race.as_ref().is_some_and(|race| race.room.winner.is_none())
            && Instant::now() < deadline
        {
            self.exchange_news(Duration::from_millis(20));
        }
    }

    pub(crate) fn announce(&mut self, topic: Topic, text: String) {
        if let Some(bulletins) = &mut self.bulletins {
            bulletins.push(Bulletin { topic, text });
        }
    }

    pub(crate) fn announce_trouble(&mut self, text: String) {
        self.stale = true;
        self.announce(Topic::Trouble, text);
    }

    pub(crate) fn announce_board(&mut self) {
        if let Some(play) = self.play.as_ref().filter(|_| self.bulletins.is_some()) {
            self.announce(Topic::Board, self.introduce(play).join("\n"));
        }
    }

    pub(crate) fn announce_changes(&mut self, before: &Room) {
        let Some(race) = self.race.as_ref().filter(|_| self.bulletins.is_some()) else { return };
        let (words, room, mut news) = (self.words(), &race.room, Vec::new());
        for player in room.players.iter().filter(|player| player.seat != race.link.seat()) {
            let key = match before.player(player.seat) {
                None => "talk-joined",
                Some(was) if was.status != player.status && player.status == Status::Lost => {
                    "talk-rival-lost"
                }
                Some(was) if !was.ready && player.ready => "talk-ready",
                Some(_) => continue,
            };
            news.push((Topic::Room, say!(words, key, name = player.name.as_str())));
        }
        for was in before
            .players
            .iter()
            .filter(|was| !was.gone && room.player(was.seat).is_none_or(|now| now.gone))
        {
            news.push((Topic::Room, say!(words, "talk-left", name = was.name.as_str())));
        }
        if let Phase::Countdown(seconds) = room.phase
            && room.phase != before.phase
        {
            news.push((Topic::Room, say!(words, "race-countdown", seconds = seconds)));
        }
        if let Some(winner) = room.winner.and_then(|seat| room.player(seat))
            && (before.round, before.winner) != (room.round, room.winner)
        {
            news.push((
                Topic::Winner(winner.name.clone()),
                self.winner_sentence(room).unwrap_or_default(),
            ));
        }
        news.into_iter().for_each(|(topic, text)| self.announce(topic, text));
    }
}
