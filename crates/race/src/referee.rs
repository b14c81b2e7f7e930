//! The rules of a race. It plays every player's moves itself, and believes nothing else.

use std::time::Duration;

use engine::{Effect, Game, Move, State, Targets};
use replay::Challenge;
use textfile::printable;
use web_time::Instant;

use crate::{
    MAX_NAME_LENGTH, MAX_PLAYERS, Phase, Player, Room, Status,
    message::{ToGuest, ToHost},
};

const COUNTDOWN: Duration = Duration::from_secs(3);

struct Round {
    challenge: Challenge,
    code: String,
    targets: Targets,
    start: Instant,
    games: Vec<(u32, Game)>,
}

pub(crate) struct Referee {
    pub room: Room,
    round: Option<Round>,
}

impl Referee {
    pub(crate) fn new(level: &str) -> Self {
        Self { room: Room { level: printable(level, 100), ..Room::default() }, round: None }
    }

    /// False if the room is full.
    pub(crate) fn admit(&mut self, seat: u32, name: &str) -> bool {
        let players = &mut self.room.players;
        if players.iter().filter(|player| !player.gone).count() >= MAX_PLAYERS {
            return false;
        }
        let wanted = Some(printable(name, MAX_NAME_LENGTH))
            .filter(|name| !name.is_empty())
            .unwrap_or("?".into());
        let numbered =
            (2..).map(|number| format!("{} {number}", printable(&wanted, MAX_NAME_LENGTH - 3)));
        let is_free = |name: &String| players.iter().all(|player| player.name != *name);
        let name = [wanted.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        players.push(Player { seat, name, ..Player::default() });
        true
    }

    pub(crate) fn leave(&mut self, seat: u32) {
        self.room.players.retain(|player| player.seat != seat || player.status != Status::Waiting);
        self.with_player(seat, |player| player.gone = true);
        self.settle();
    }

    /// Takes a message from someone who has been let in.
    pub(crate) fn hear(&mut self, seat: u32, message: ToHost, now: Instant) {
        match message {
            ToHost::Move { round, kind, cell } => self.play(seat, round, kind.at(cell), now),
            ToHost::Ready => self.with_player(seat, |player| player.ready = true),
            ToHost::Hello { .. } | ToHost::Ping => {}
        }
    }

    pub(crate) fn with_player(&mut self, seat: u32, change: impl FnOnce(&mut Player)) {
        self.room.players.iter_mut().find(|player| player.seat == seat).map(change);
    }

    /// Begins the countdown to a new round.
    pub(crate) fn deal(&mut self, challenge: Challenge, code: String, now: Instant) {
        self.stop();
        let targets = Targets::of(&challenge.board().layout);
        let room = &mut self.room;
        room.players.retain(|player| !player.gone);
        for player in &mut room.players {
            *player = Player {
                seat: player.seat,
                name: player.name.clone(),
                score: player.score,
                ..Player::default()
            };
        }
        (room.round, room.winner, room.bbbv) = (room.round + 1, None, targets.bbbv().total as u32);
        room.phase = Phase::Countdown(COUNTDOWN.as_secs() as u8);
        self.round =
            Some(Round { challenge, code, targets, start: now + COUNTDOWN, games: Vec::new() });
    }

    /// The board is given out only when the countdown ends.
    pub(crate) fn tick(&mut self, now: Instant) -> Option<ToGuest> {
        let round =
            self.round.as_mut().filter(|_| matches!(self.room.phase, Phase::Countdown(_)))?;
        if now < round.start {
            self.room.phase = Phase::Countdown((round.start - now).as_secs_f64().ceil() as u8);
            return None;
        }
        let board = round.challenge.board().clone();
        (round.start, self.room.phase) = (now, Phase::Racing);
        let seats: Vec<u32> = self.room.players.iter().map(|player| player.seat).collect();
        round.games = seats.iter().map(|&seat| (seat, Game::on(board.layout.clone()))).collect();
        let start = ToGuest::Start { round: self.room.round, code: round.code.clone() };
        self.room.players.iter_mut().for_each(|player| player.status = Status::Playing);
        for (seat, first) in seats.into_iter().zip(board.first.into_iter().cycle()) {
            self.play(seat, self.room.round, Move::Open(first), now);
        }
        Some(start)
    }

    pub(crate) fn play(&mut self, seat: u32, round: u32, made: Move, now: Instant) {
        let is_current = round == self.room.round && self.room.phase == Phase::Racing;
        let Some(round) = self.round.as_mut().filter(|_| is_current) else { return };
        let Some((_, game)) = round.games.iter_mut().find(|(owner, _)| *owner == seat) else {
            return;
        };
        if !matches!(game.play(made), Effect::Opened(_) | Effect::Exploded) {
            return;
        }
        let (solved, state) = (round.targets.solved(game.position()) as u32, game.state());
        let time_ms = now.saturating_duration_since(round.start).as_millis() as u64;
        self.with_player(seat, |player| {
            if solved > player.solved || state.is_over() {
                (player.solved, player.time_ms) = (solved, time_ms);
            }
            player.status = match state {
                State::Won => Status::Cleared,
                State::Lost => Status::Lost,
                State::Ready | State::Playing => Status::Playing,
            };
        });
        if state == State::Won {
            self.crown(seat);
        }
        self.settle();
    }

    /// Ends the round as it stands.
    pub(crate) fn stop(&mut self) {
        let racing = self.room.players.iter_mut().filter(|player| is_racing(player));
        racing.for_each(|player| player.status = Status::Stopped);
        self.settle();
    }

    fn settle(&mut self) {
        if self.room.phase == Phase::Racing && !self.room.players.iter().any(is_racing) {
            self.room.phase = Phase::Finished;
            if let Some(best) = self.room.standings().first().map(|best| best.seat) {
                self.crown(best);
            }
        }
    }

    fn crown(&mut self, seat: u32) {
        if self.room.winner.is_none() {
            self.room.winner = Some(seat);
            self.with_player(seat, |player| player.score += 1);
        }
    }
}

fn is_racing(player: &Player) -> bool {
    player.status == Status::Playing && !player.gone
}
