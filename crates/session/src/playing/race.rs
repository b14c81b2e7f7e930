//! This player's place in a live race.

use std::{net::SocketAddr, time::Duration};

use engine::{Board, Effect, Grade, Move, Rules, Seed, Start};
use levels::Level;
use race::{Invitation, Link, News, Phase, Player, Room, RoomCode, Status, check_raceable};
use replay::Challenge;
use solver::NoBoard;
use web_time::Instant;

use super::{PhoneAccess, RaceResult, Refusal, RoomNews, SeatKeyFile, phones::PhoneDoor};
use crate::host::{Host, Network, PhoneServer, Task};

/// The address to listen on in order to be reached at every address of this machine.
pub const EVERY_ADDRESS: &str = "0.0.0.0";

/// How to open a room.
#[derive(Clone, Debug)]
pub struct Hosting {
    /// The level that is raced. Each board starts with an opening, and no flag ends it.
    pub level: Level,
    /// What the others see the host as.
    pub name: String,
    /// The address to listen on, which by default is every address of this machine.
    pub listen: String,
    /// The code that lets a guest in, which by default is random.
    pub room: RoomCode,
    /// The first round starts by itself once this many are in.
    pub players: Option<usize>,
    /// Boards are no-guess unless this is set.
    pub allow_guessing: bool,
}

impl Hosting {
    /// Returns the defaults for this machine: the login name, every address, and a random room
    /// code.
    #[cfg(not(target_family = "wasm"))]
    pub fn new(level: Level) -> Self {
        Self::on(&crate::host::NativeHost::default(), level)
    }

    /// Returns the defaults, with the login name and the random room code taken from `host`.
    pub fn on(host: &dyn Host, level: Level) -> Self {
        Self {
            level,
            name: usual_name(host),
            listen: EVERY_ADDRESS.into(),
            room: RoomCode::from_seed(host.seed()),
            players: None,
            allow_guessing: false,
        }
    }
}

/// The name that the player races under unless they choose another.
pub fn usual_name(host: &dyn Host) -> String {
    let login = host.login_name();
    files::printable(login.as_deref().unwrap_or("Player"), race::MAX_NAME_LENGTH)
}

/// A connection to a race's room, as its host or as a guest.
pub struct Race {
    link: Link,
    status: RaceStatus,
    /// What deals the rounds, which only the host has.
    dealer: Option<Dealer>,
    /// This field is dropped after the link, so that phones hear that the host has left.
    phone_door: Option<PhoneDoor>,
    attendance: Attendance,
}

/// Whether the player is at their game. Only a page can close while its game goes on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Attendance {
    Here,
    /// The page has gone, and the room has not yet been told.
    MissingSince(Instant),
    Away,
}

struct Dealer {
    rules: Rules,
    allows_guessing: bool,
    /// The first round starts by itself once this many are in.
    starts_with: Option<usize>,
    dealing: Task<Result<Challenge, NoBoard>>,
}

/// All that is shown of a race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceStatus {
    /// The players and the round, as the host last told them.
    pub room: Room,
    /// The code that lets a guest in.
    pub code: RoomCode,
    /// Where others can join. The list is never empty, and the invitation names the first.
    pub addresses: Vec<SocketAddr>,
    /// How phones can join. Only a host has this.
    pub phones: Option<PhoneAccess>,
    /// This player's seat in the room.
    pub seat: u32,
    /// Whether this player opened the room.
    pub is_host: bool,
    /// Whether the host is searching for the next round's board.
    pub is_dealing: bool,
    /// Whether the room has closed.
    pub has_host_left: bool,
    /// The name of the level that the host last chose, which the room shows a moment later.
    pub(crate) chosen_level: Option<String>,
    /// The address and the name that a guest gave.
    pub joined_with: Option<(String, String)>,
    /// The latest round whose board this player was given.
    last_round_dealt: u32,
}

/// The level's rules as a race plays them: each board starts with an opening, and no flag ends it.
pub fn rules_for_racing(level: &Level, allows_guessing: bool) -> Rules {
    let rules = level.rules().clone().with_start(Start::Opening).with_classic_moves();
    rules.with_no_guess(!allows_guessing)
}

impl RaceStatus {
    /// This player, once the room has listed them.
    pub fn me(&self) -> Option<&Player> {
        self.room.player(self.seat)
    }

    /// The winner of the latest round, if it has one.
    pub fn winner(&self) -> Option<&Player> {
        self.room.player(self.room.winner?)
    }

    /// What another copy of the game needs in order to join.
    pub fn invitation(&self) -> Invitation {
        Invitation { address: self.addresses[0].to_string(), room: self.code.clone() }
    }

    /// Returns the invitation that a browser can follow too, if the room serves browsers.
    pub fn browser_invitation(&self) -> Option<&Invitation> {
        self.phones.as_ref()?.invitation()
    }

    /// Whether this player was given the board of the round that the room shows.
    pub(super) fn is_dealt_in(&self) -> bool {
        self.last_round_dealt == self.room.round
    }

    /// Whether no round is being dealt or is waiting for its winner.
    pub fn is_between_rounds(&self) -> bool {
        !self.is_dealing && (self.is_round_over() || self.room.winner.is_some())
    }

    /// Whether nobody is playing, or about to.
    pub fn is_round_over(&self) -> bool {
        matches!(self.room.phase, Phase::Lobby | Phase::Finished)
    }

    /// Whether the last round ended with nobody in the lead.
    pub fn has_no_winner(&self) -> bool {
        let has_played = self.room.players.iter().any(|player| player.status != Status::Waiting);
        self.is_round_over() && has_played && self.room.winner.is_none()
    }

    /// Whether this player came too late for the round that is being raced.
    pub fn is_sitting_out(&self) -> bool {
        self.room.phase == Phase::Racing && !self.is_dealt_in()
    }

    /// Whether the room would close on others if this player left.
    pub(crate) fn has_guests_to_lose(&self) -> bool {
        self.is_host && self.seated() > 1
    }

    /// The name of the level that the next round is played on.
    pub fn level(&self) -> &str {
        self.chosen_level.as_deref().unwrap_or(&self.room.level)
    }

    /// Whether a round is about to begin.
    pub fn is_counting_down(&self) -> bool {
        matches!(self.room.phase, Phase::Countdown(_))
    }

    /// The number of players who have not left, though some may be away.
    fn seated(&self) -> usize {
        self.room.players.iter().filter(|player| !player.gone).count()
    }

    /// Returns what has happened in the room since it stood as in `before`.
    fn news_since(&self, before: &Room) -> Vec<RoomNews> {
        let room = &self.room;
        let mut news = Vec::new();
        for player in room.players.iter().filter(|player| player.seat != self.seat) {
            let name = player.name.clone();
            match before.player(player.seat) {
                None if player.gone => {}
                None => news.push(RoomNews::Joined(name)),
                Some(was) if was.gone && !player.gone => news.push(RoomNews::Joined(name)),
                Some(was) if was.status != player.status && player.status == Status::Lost => {
                    news.push(RoomNews::Lost(name));
                }
                Some(was) if !was.away && player.away => news.push(RoomNews::Away(name)),
                Some(was) if was.away && player.is_here() => news.push(RoomNews::Back(name)),
                Some(was) if !was.ready && player.ready => news.push(RoomNews::Ready(name)),
                Some(_) => {}
            }
        }
        for was in before.players.iter().filter(|was| !was.gone) {
            if room.player(was.seat).is_none_or(|now| now.gone) {
                news.push(RoomNews::Left(was.name.clone()));
            }
        }
        let is_first_news = before.players.is_empty();
        if is_first_news && self.is_sitting_out() {
            news.push(RoomNews::PlaysNext);
        }
        if !is_first_news && !self.is_host && room.level != before.level {
            news.push(RoomNews::Level(room.level.clone()));
        }
        let was_under_way = matches!(before.phase, Phase::Countdown(_) | Phase::Racing);
        if was_under_way && self.is_round_over() && room.winner.is_none() {
            news.push(RoomNews::NoWinner);
        }
        if let Phase::Countdown(seconds) = room.phase
            && room.phase != before.phase
        {
            news.push(RoomNews::Countdown(seconds));
        }
        if let Some(winner) = self.winner()
            && (before.round, before.winner) != (room.round, room.winner)
        {
            news.push(RoomNews::Winner(winner.clone()));
        }
        if let Some(RaceResult::Behind(place)) = RaceResult::in_room(room, self.seat)
            && RaceResult::in_room(before, self.seat).is_none()
        {
            news.extend(self.me().map(|me| RoomNews::Placed(place, me.clone())));
        }
        news
    }
}

impl Race {
    /// Opens a room. This may wait, to look up a name.
    pub fn host(
        network: &dyn Network,
        phones: Option<&dyn PhoneServer>,
        hosting: Hosting,
    ) -> Result<Self, race::Error> {
        let Hosting { level, name, listen, room, players, allow_guessing } = hosting;
        check_raceable(level.rules())?;
        let link = network.host(&listen, &room, &name, level.name())?;
        let dealer = Dealer {
            rules: rules_for_racing(&level, allow_guessing),
            allows_guessing: allow_guessing,
            starts_with: players,
            dealing: Task::default(),
        };
        let mut race = Self::new(link, room, Some(dealer));
        if let Some(server) = phones {
            race.open_to_phones(server);
        }
        Ok(race)
    }

    fn open_to_phones(&mut self, server: &dyn PhoneServer) {
        match PhoneDoor::open(server, &self.link, &self.status.code) {
            Ok(door) => {
                self.phone_door = Some(door);
                self.invite_phones();
            }
            Err(error) => {
                log::warn!("phones cannot be served: {error}");
                self.status.phones = Some(PhoneAccess::Failed(error.kind()));
            }
        }
    }

    fn invite_phones(&mut self) {
        if let Some(door) = &self.phone_door {
            self.status.phones = Some(door.access_at(self.status.addresses[0], &self.status.code));
        }
    }

    /// Moves the invitation to another of the room's addresses. The room listens on all of them
    /// throughout.
    pub(super) fn step_address(&mut self, by: isize) {
        let addresses = &mut self.status.addresses;
        let steps = by.rem_euclid(addresses.len() as isize) as usize;
        addresses.rotate_left(steps);
        self.invite_phones();
    }

    /// Tells the room that the player is away, once they have been missing for `patience`.
    pub(super) fn note_absence(&mut self, now: Instant, patience: Duration) {
        if self.attendance == Attendance::Here {
            self.attendance = Attendance::MissingSince(now);
        }
        if let Attendance::MissingSince(since) = self.attendance
            && now >= since + patience
        {
            self.attendance = Attendance::Away;
            self.link.set_away(true);
        }
    }

    pub(super) fn note_presence(&mut self) {
        if self.attendance == Attendance::Away {
            self.link.set_away(false);
        }
        self.attendance = Attendance::Here;
    }

    /// Waits to be let into a room.
    pub fn join(
        network: &dyn Network,
        address: &str,
        room: RoomCode,
        name: &str,
        key_file: &SeatKeyFile,
    ) -> Result<Self, race::Error> {
        let key = key_file.key_or(network.spare_key());
        let mut race = Self::new(network.join(address, &room, name, key)?, room, None);
        race.status.joined_with = Some((address.trim().into(), name.into()));
        Ok(race)
    }

    fn new(link: Link, code: RoomCode, dealer: Option<Dealer>) -> Self {
        let status = RaceStatus {
            room: Room::default(),
            code,
            addresses: link.addresses().to_vec(),
            phones: None,
            seat: link.seat(),
            is_host: link.is_host(),
            is_dealing: false,
            has_host_left: false,
            chosen_level: None,
            joined_with: None,
            last_round_dealt: 0,
        };
        Self { link, status, dealer, phone_door: None, attendance: Attendance::Here }
    }

    /// All that is shown of the race.
    pub fn status(&self) -> &RaceStatus {
        &self.status
    }

    pub(super) fn send_move(&self, round: u32, made: Move, effect: Effect) {
        if effect != Effect::Nothing {
            self.link.play(round, made);
        }
    }

    pub(super) fn next_news(&self) -> Option<News> {
        self.link.wait(Duration::ZERO)
    }

    pub(super) fn set_room(&mut self, room: Room) -> Vec<RoomNews> {
        let before = std::mem::replace(&mut self.status.room, room);
        self.status.news_since(&before)
    }

    /// Notes that a round's board has come. Returns false if it has come before, since a host gives
    /// out each only once.
    pub(super) fn accept_round(&mut self, round: u32) -> bool {
        let is_new = round > self.status.last_round_dealt;
        if is_new {
            self.status.last_round_dealt = round;
        }
        is_new
    }

    pub(super) fn set_level(&mut self, level: &Level) -> Result<(), Refusal> {
        let dealer = self.dealer.as_mut().ok_or(Refusal::HostOnly)?;
        if !self.status.is_between_rounds() {
            return Err(Refusal::RoundUnderWay);
        }
        check_raceable(level.rules()).map_err(Refusal::Unraceable)?;
        dealer.rules = rules_for_racing(level, dealer.allows_guessing);
        self.status.chosen_level = Some(level.name().into());
        self.link.set_level(level.name());
        Ok(())
    }

    pub(super) fn lose_host(&mut self) {
        self.status.has_host_left = true;
        if let Some(host) = self.status.room.players.first_mut() {
            host.gone = true;
        }
    }

    pub(super) fn may_start_round(&self) -> Result<(), Refusal> {
        if !self.status.is_between_rounds() {
            Err(Refusal::RoundUnderWay)
        } else if self.status.is_host && self.status.seated() < 2 {
            Err(Refusal::Alone)
        } else {
            Ok(())
        }
    }

    /// Whether as many players are in as the host was waiting for.
    pub(super) fn is_full(&self) -> bool {
        let wanted = self.dealer.as_ref().and_then(|dealer| dealer.starts_with);
        let here = self.status.room.players.iter().filter(|player| player.is_here()).count();
        wanted.is_some_and(|players| here >= players)
    }

    pub(super) fn ask_for_round(&self) {
        self.link.ready();
    }

    pub(super) fn deal_round(&mut self, host: &dyn Host, seed: Seed) {
        let Some(dealer) = &mut self.dealer else { return };
        let rules = dealer.rules.clone();
        dealer.starts_with = None;
        dealer.dealing = Task::think(host, move |solver| {
            let first = rules.topology().middle();
            let board = Board { layout: solver.deal(&rules, first, seed)?, first: Some(first) };
            Ok(Challenge::new(rules, board).expect("a dealt board fits its rules"))
        });
        self.status.is_dealing = true;
    }

    /// Starts the countdown once the board is dealt. If no board was found, the next deal drops the
    /// grade, or if there was none, allows guessing.
    pub(super) fn poll_dealing(&mut self) -> Option<Result<(), NoRaceBoard>> {
        let dealer = self.dealer.as_mut()?;
        let dealt = dealer.dealing.take();
        self.status.is_dealing = dealer.dealing.is_running();
        if dealt?.is_ok_and(|board| self.link.deal(board).is_ok()) {
            return Some(Ok(()));
        }
        let grade = dealer.rules.grade();
        dealer.rules = dealer.rules.clone().with_grade(None).with_no_guess(grade.is_some());
        Some(Err(NoRaceBoard(grade)))
    }

    /// Calls the round off, and gives up any search for its board.
    pub(super) fn stop_round(&mut self) -> Result<(), Refusal> {
        let dealer = self.dealer.as_mut().ok_or(Refusal::HostOnly)?;
        dealer.dealing = Task::default();
        self.status.is_dealing = false;
        self.link.stop_round();
        Ok(())
    }
}

/// A failure to deal a round's board, with the grade that was asked for.
pub(super) struct NoRaceBoard(pub(super) Option<Grade>);
