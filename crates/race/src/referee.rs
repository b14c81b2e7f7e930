//! The rules of a race. The referee plays every player's moves itself, and believes nothing else.

use std::{collections::HashMap, time::Duration};

use engine::{Effect, Game, Move, State, Targets};
use files::printable;
use replay::Challenge;
use web_time::Instant;

use crate::{
    MAX_PLAYERS, Phase, Place, Player, Room, Status,
    message::{MAX_LEVEL_LENGTH, ToGuest, ToHost},
    names::free_name,
    outline::Outline,
    seat_key::SeatToken,
};

const COUNTDOWN: Duration = Duration::from_secs(3);
/// How many seats are kept for those who have left. Past this, the earliest is forgotten.
const MOST_ABSENT: usize = 64;

struct Round {
    challenge: Challenge,
    /// The challenge's share code, which is how guests are sent the board.
    code: String,
    targets: Targets,
    /// When the countdown ends.
    start: Instant,
    /// Each seat's game.
    games: Vec<(u32, Game)>,
    /// The 3BV that the opening solves for everyone. A winner must have solved more.
    opening: u32,
}

pub(crate) struct Referee {
    pub room: Room,
    round: Option<Round>,
    /// The players who have left and are no longer listed, in case they come back.
    absent: Vec<Player>,
    /// Each seat's token. The tokens are not part of the room, because every player is sent that.
    tokens: HashMap<u32, SeatToken>,
    /// A level that was named too late for the round that is being counted down to.
    next_level: Option<String>,
}

impl Referee {
    pub(crate) fn new(level: &str) -> Self {
        let mut referee = Self {
            room: Room::default(),
            round: None,
            absent: Vec::new(),
            tokens: HashMap::new(),
            next_level: None,
        };
        referee.set_level(level);
        referee
    }

    pub(crate) fn set_level(&mut self, level: &str) {
        self.next_level = Some(printable(level, MAX_LEVEL_LENGTH));
        self.show_next_level();
    }

    fn show_next_level(&mut self) {
        if !matches!(self.room.phase, Phase::Countdown(_))
            && let Some(level) = self.next_level.take()
        {
            self.room.level = level;
        }
    }

    /// Gives the seat that was left by whoever had `token`, or else `new_seat`. Returns `None` if the
    /// room is full.
    pub(crate) fn admit(
        &mut self,
        new_seat: u32,
        name: &str,
        token: Option<SeatToken>,
    ) -> Option<u32> {
        if self.room.players.iter().filter(|player| !player.gone).count() >= MAX_PLAYERS {
            return None;
        }
        if let Some(seat) = token.as_ref().and_then(|token| self.readmit(token)) {
            return Some(seat);
        }
        // Those who may come back keep their names, so that nobody is taken for them meanwhile.
        let everyone = self.room.players.iter().chain(&self.absent);
        let name = free_name(name, &Vec::from_iter(everyone.map(|player| player.name.as_str())));
        self.room.players.push(Player { seat: new_seat, name, ..Player::default() });
        self.tokens.extend(token.map(|token| (new_seat, token)));
        Some(new_seat)
    }

    /// Brings back the player who left with `token`, and returns their seat. A seat that is in use
    /// is never taken, since two copies of the game may share a data folder and so a token.
    fn readmit(&mut self, token: &SeatToken) -> Option<u32> {
        let has_token = |player: &Player| self.tokens.get(&player.seat) == Some(token);
        let mut listed = self.room.players.iter_mut();
        if let Some(player) = listed.find(|player| player.gone && has_token(player)) {
            player.gone = false;
            // A result stands, but a game that was left cannot be taken up again.
            if player.status == Status::Playing {
                *player = between_rounds(player);
            }
            return Some(player.seat);
        }
        let player = self.absent.remove(self.absent.iter().position(has_token)?);
        let seat = player.seat;
        self.room.players.push(player);
        Some(seat)
    }

    /// Marks a player as gone. One who is in this round stays listed until the next.
    pub(crate) fn leave(&mut self, seat: u32) {
        self.with_player(seat, |player| {
            player.gone = true;
            player.away = false;
            player.ready = false;
        });
        if let Some(round) = &mut self.round {
            round.games.retain(|(owner, _)| *owner != seat);
        }
        self.unlist(|player| player.gone && player.status == Status::Waiting);
        self.end_round_if_done();
    }

    /// Takes players off the list, and keeps the seats and scores of those who can claim them.
    fn unlist(&mut self, is_unlisted: impl Fn(&Player) -> bool) {
        for player in self.room.players.extract_if(.., |player| is_unlisted(player)) {
            if self.tokens.contains_key(&player.seat) {
                self.absent.push(between_rounds(&player));
            }
        }
        for forgotten in self.absent.drain(..self.absent.len().saturating_sub(MOST_ABSENT)) {
            self.tokens.remove(&forgotten.seat);
        }
    }

    /// Takes a message from someone who has been let in.
    pub(crate) fn hear(&mut self, seat: u32, message: ToHost, now: Instant) {
        match message {
            ToHost::Move { round, kind, cell } => self.play(seat, round, kind.at(cell), now),
            ToHost::Ready => self.with_player(seat, |player| player.ready = true),
            ToHost::Ping { away: Some(away) } => {
                self.with_player(seat, |player| player.away = away);
                self.end_round_if_done();
            }
            ToHost::Hello(_) | ToHost::Ping { away: None } => {}
        }
    }

    fn with_player(&mut self, seat: u32, change: impl FnOnce(&mut Player)) {
        if let Some(player) = self.room.players.iter_mut().find(|player| player.seat == seat) {
            change(player);
        }
    }

    /// Begins the countdown to a new round.
    pub(crate) fn deal(&mut self, challenge: Challenge, code: String, now: Instant) {
        self.stop();
        let targets = Targets::of(&challenge.board().layout);
        self.unlist(|player| player.gone);
        let room = &mut self.room;
        for player in &mut room.players {
            *player = between_rounds(player);
        }
        room.round += 1;
        room.winner = None;
        room.bbbv = targets.bbbv().total as u32;
        room.phase = Phase::Countdown(COUNTDOWN.as_secs() as u8);
        room.outline = Outline::of(challenge.rules().topology());
        self.round = Some(Round {
            challenge,
            code,
            targets,
            start: now + COUNTDOWN,
            games: Vec::new(),
            opening: 0,
        });
    }

    /// Moves the countdown on. When it ends, starts the round and returns the message that gives
    /// out the board, which nobody is sent any sooner.
    pub(crate) fn tick(&mut self, now: Instant) -> Option<ToGuest> {
        self.show_next_level();
        if !matches!(self.room.phase, Phase::Countdown(_)) {
            return None;
        }
        let round = self.round.as_mut()?;
        if now < round.start {
            self.room.phase = Phase::Countdown((round.start - now).as_secs_f64().ceil() as u8);
            return None;
        }
        let board = round.challenge.board().clone();
        round.start = now;
        self.room.phase = Phase::Racing;
        self.room.outline = None;
        let seats: Vec<u32> = self.room.players.iter().map(|player| player.seat).collect();
        round.games = seats.iter().map(|&seat| (seat, Game::on(board.layout.clone()))).collect();
        let start = ToGuest::Start { round: self.room.round, code: round.code.clone() };
        for player in &mut self.room.players {
            player.status = Status::Playing;
        }
        if let Some(first) = board.first {
            for seat in seats {
                self.apply(seat, Move::Open(first), now);
            }
        }
        if let (Some(round), Some(anyone)) = (&mut self.round, self.room.players.first()) {
            round.opening = anyone.solved;
        }
        self.end_round_if_done();
        Some(start)
    }

    /// Plays a player's move, unless `round` is not the one that is being raced.
    pub(crate) fn play(&mut self, seat: u32, round: u32, made: Move, now: Instant) {
        if round != self.room.round || self.room.phase != Phase::Racing {
            return;
        }
        if self.apply(seat, made, now) == Some(State::Won) {
            self.declare_winner(seat);
        }
        self.end_round_if_done();
    }

    /// Makes a move in one player's game, and returns the game's state if a cell was opened.
    fn apply(&mut self, seat: u32, made: Move, now: Instant) -> Option<State> {
        let round = self.round.as_mut()?;
        let (_, game) = round.games.iter_mut().find(|(owner, _)| *owner == seat)?;
        if !matches!(game.play(made), Effect::Opened(_) | Effect::Exploded) {
            return None;
        }
        let solved = round.targets.solved(game.position()) as u32;
        let state = game.state();
        let time_ms = now.saturating_duration_since(round.start).as_millis() as u64;
        self.with_player(seat, |player| {
            if solved > player.solved || state.is_over() {
                player.solved = solved;
                player.time_ms = time_ms;
            }
            player.status = match state {
                State::Won => Status::Cleared,
                State::Lost => Status::Lost,
                State::Ready | State::Playing => Status::Playing,
            };
        });
        Some(state)
    }

    /// Ends the round as it stands. A round that is still being counted down to is called off, and
    /// its number is used again.
    pub(crate) fn stop(&mut self) {
        if let Phase::Countdown(_) = self.room.phase {
            self.round = None;
            self.room.round -= 1;
            self.room.outline = None;
            self.room.phase = Phase::Lobby;
        }
        if self.room.phase == Phase::Racing {
            self.end_round();
        }
    }

    /// Ends the round if it is waiting for nobody.
    fn end_round_if_done(&mut self) {
        if self.room.phase == Phase::Racing && !self.room.players.iter().any(Player::is_racing) {
            self.end_round();
        }
    }

    fn end_round(&mut self) {
        for player in &mut self.room.players {
            if player.status == Status::Playing && !player.gone {
                player.status = Status::Stopped;
            }
        }
        if let Some(leader) = self.leader() {
            self.declare_winner(leader);
        }
        // In the protocol, a round with no winner goes back to the lobby.
        self.room.phase = if self.room.winner.is_some() { Phase::Finished } else { Phase::Lobby };
    }

    /// Returns the seat of a player who is ahead of all the others, and ahead of the opening too.
    fn leader(&self) -> Option<u32> {
        let best = *self.room.standings().first()?;
        let has_made_progress = best.player.solved > self.round.as_ref()?.opening;
        (best.place == Some(Place::WINNER) && has_made_progress).then_some(best.player.seat)
    }

    /// Makes `seat` the round's winner, unless the round has one already.
    fn declare_winner(&mut self, seat: u32) {
        if self.room.winner.is_none() {
            self.room.winner = Some(seat);
            self.with_player(seat, |player| player.score += 1);
        }
    }
}

/// Returns `player` with only what is carried from one round to the next.
fn between_rounds(player: &Player) -> Player {
    Player {
        seat: player.seat,
        name: player.name.clone(),
        score: player.score,
        away: player.away,
        ..Player::default()
    }
}

#[test]
fn a_countdown_that_is_called_off_leaves_no_coming_board() {
    let board = engine::Board { first: Some(engine::Cell::new(0)), ..".*.".parse().unwrap() };
    let challenge = Challenge::new(board.layout.rules(), board).unwrap();
    let mut referee = Referee::new("Tiny");
    referee.deal(challenge, String::new(), Instant::now());
    assert!(referee.room.coming_board().is_some());

    referee.stop();
    assert_eq!(referee.room.coming_board(), None);
}
