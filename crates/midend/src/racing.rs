//! This player's part in a live race.

use std::time::Duration;

use engine::{Board, Rules, Start};
use levels::Level;
use race::{Link, News, Phase, Room, RoomCode, Status};
use replay::{Challenge, MAX_CODE_CELLS, Origin};
use solver::NoBoard;

use crate::{App, Topic, screens::Screen, task::Task, view::Tone, words::say};

/// News that is taken in one tick, so that a flood of it cannot hold up the player's clicks.
const MOST_NEWS: usize = 256;

/// How to open a room.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hosting {
    pub level: Level,
    pub name: String,
    /// Every address of this machine, unless it is changed.
    pub listen: String,
    /// Random, unless it is changed.
    pub room: RoomCode,
    /// The first round starts by itself once this many are in.
    pub players: Option<usize>,
    /// Boards are no-guess unless this is set.
    pub allow_guessing: bool,
}

impl Hosting {
    pub fn new(level: Level) -> Self {
        let (name, listen, room) = (usual_name(), EVERY_ADDRESS.into(), RoomCode::random());
        Self { level, name, listen, room, players: None, allow_guessing: false }
    }
}

pub(crate) const EVERY_ADDRESS: &str = "0.0.0.0";

pub(crate) fn usual_name() -> String {
    let login = ["USER", "USERNAME"].into_iter().find_map(|name| std::env::var(name).ok());
    textfile::printable(login.as_deref().unwrap_or("Player"), race::MAX_NAME_LENGTH)
}

pub(crate) struct Race {
    pub(crate) link: Link,
    pub(crate) code: RoomCode,
    pub(crate) room: Room,
    pub(crate) host_left: bool,
    /// These three are the host's.
    rules: Option<Rules>,
    starts_with: Option<usize>,
    dealing: Task<Result<Challenge, NoBoard>>,
}

impl Race {
    pub(crate) fn new(link: Link, code: RoomCode) -> Self {
        let (room, host_left, rules, starts_with, dealing) = Default::default();
        Self { link, code, room, host_left, rules, starts_with, dealing }
    }

    pub(crate) fn present(&self) -> usize {
        self.room.players.iter().filter(|player| !player.gone).count()
    }

    pub(crate) fn is_dealing(&self) -> bool {
        self.dealing.is_running()
    }

    /// No round is waiting for its winner.
    pub(crate) fn is_between_rounds(&self) -> bool {
        !self.is_dealing() && (self.room.phase == Phase::Lobby || self.room.winner.is_some())
    }
}

impl App {
    /// Opens a room, and returns what to tell the others; or says why it cannot.
    pub fn host(&mut self, hosting: Hosting) -> Result<String, String> {
        let Hosting { level, name, listen, room, players, allow_guessing } = hosting;
        let link = match level.rules().topology().cell_count() {
            ..=MAX_CODE_CELLS => Link::host(&listen, &room, &name, level.name()),
            _ => Err(race::Error::BoardTooLarge),
        };
        let link = link.map_err(|error| self.words().race_error(&listen, &error))?;
        let rules = level.rules().clone().with_start(Start::Opening).with_last_flag_ends(false);
        let race = Race {
            rules: Some(rules.with_no_guess(!allow_guessing)),
            starts_with: players,
            ..Race::new(link, room)
        };
        let invitation = self.invitation(&race);
        self.enter(race);
        Ok(invitation)
    }

    /// Waits to be let into a room, or says why not. With no name, the login name is used.
    pub fn join(
        &mut self,
        address: &str,
        room: RoomCode,
        name: Option<&str>,
    ) -> Result<(), String> {
        let link = Link::join(address, &room, name.unwrap_or(&usual_name()));
        self.enter(Race::new(
            link.map_err(|error| self.words().race_error(address, &error))?,
            room,
        ));
        Ok(())
    }

    pub(crate) fn enter(&mut self, race: Race) {
        self.race = Some(race);
        self.show_lobby();
    }

    pub(crate) fn leave_race(&mut self) {
        // Parting takes a moment.
        self.race.take().map(|race| self.keeper.queue(move |_| drop(race)));
        self.play.iter_mut().for_each(|play| play.race = None);
    }

    pub(crate) fn show_lobby(&mut self) {
        self.go(Screen::Menu);
        self.go(Screen::Lobby);
    }

    /// The host deals the next round. A guest asks for it.
    pub(crate) fn next_round(&mut self) {
        let Some(race) = self.race.as_ref().filter(|race| race.is_between_rounds()) else { return };
        let Some(rules) = race.rules.clone() else { return race.link.ready() };
        if race.present() < 2 {
            return self.tell(Tone::Bad, say!(self.words(), "race-alone"));
        }
        let (first, seed) = (rules.topology().middle(), self.next_seed());
        let dealing = Task::spawn(move |solver| {
            let board = Board { layout: solver.deal(&rules, first, seed)?, first: Some(first) };
            Ok(Challenge::new(rules, board).expect("a dealt board fits its rules"))
        });
        if let Some(race) = &mut self.race {
            (race.dealing, race.starts_with) = (dealing, None);
        }
    }

    /// Sends this player's moves, and takes in whatever comes within `patience`.
    pub(crate) fn exchange_news(&mut self, patience: Duration) {
        let Some(race) = &mut self.race else { return };
        if let Some((round, unsent)) = self.play.as_mut().and_then(|play| play.race.as_mut()) {
            unsent.drain(..).for_each(|made| race.link.play(*round, made));
        }
        let waits = [patience].into_iter().chain([Duration::ZERO; MOST_NEWS]);
        let news: Vec<News> = waits.map_while(|patience| race.link.wait(patience)).collect();
        let is_full = race.starts_with.is_some_and(|players| race.present() >= players);
        if race
            .dealing
            .take()
            .is_some_and(|dealt| !dealt.is_ok_and(|board| race.link.deal(board).is_ok()))
        {
            // Never in silence: the host has to ask again, and is told what that will give.
            race.rules = race.rules.take().map(|rules| rules.with_no_guess(false));
            let text = say!(self.words(), "race-no-board");
            self.announce_trouble(text.clone());
            self.tell(Tone::Bad, text);
        }
        news.into_iter().for_each(|news| self.hear(news));
        if is_full {
            self.next_round();
        }
    }

    fn hear(&mut self, news: News) {
        let Some(race) = &mut self.race else { return };
        self.stale = true;
        match news {
            News::Room(room) => {
                let before = std::mem::replace(&mut race.room, room);
                let is_counting_anew = before.round != race.room.round
                    && matches!(race.room.phase, Phase::Countdown(_));
                let is_stopped = race
                    .room
                    .player(race.link.seat())
                    .is_some_and(|me| me.status == Status::Stopped);
                self.announce_changes(&before);
                if is_counting_anew || is_stopped {
                    self.play.iter_mut().for_each(|play| play.race = None);
                }
                if is_counting_anew {
                    self.show_lobby();
                }
            }
            News::Start { round, challenge } => {
                let (level, rules) =
                    (race.room.level.clone(), challenge.rules().clone().with_last_flag_ends(false));
                self.deal_board(level, rules, challenge.board().clone(), Origin::Race);
                self.play.iter_mut().for_each(|play| play.race = Some((round, Vec::new())));
                self.show_lobby();
                self.go(Screen::Game);
                self.announce_board();
            }
            _ => {
                race.host_left = true;
                race.room.players.iter_mut().take(1).for_each(|host| host.gone = true);
                self.play.iter_mut().for_each(|play| play.race = None);
                self.announce(Topic::HostLeft, self.host_left());
            }
        }
    }

    pub(crate) fn host_left(&self) -> String {
        let has_board = self
            .play
            .as_ref()
            .is_some_and(|play| play.log.origin == Origin::Race && !play.is_over());
        say!(self.words(), if has_board { "race-host-left" } else { "race-room-closed" })
    }

    /// A room is open, so no other game may start.
    pub(crate) fn is_in_a_room(&self) -> bool {
        self.race.as_ref().is_some_and(|race| !race.host_left)
    }
}
