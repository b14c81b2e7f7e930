//! One player's place in a race, as host or as guest.

use std::{
    io,
    net::{IpAddr, SocketAddr, TcpListener, ToSocketAddrs},
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use engine::Move;
use files::printable;
use replay::{Challenge, CodeError};
use web_time::Instant;

use crate::{
    Browsers, DEFAULT_PORT, MAX_NAME_LENGTH, MAX_PLAYERS, Room, RoomCode, SeatKey,
    addresses::reachable_as,
    browsers,
    guest::{self, Guest},
    host::{CLOSING_PATIENCE, HOST_SEAT, Host, Order},
    local::LocalSeat,
    message::{Hello, MoveKind, ToGuest, ToHost, VERSION},
    raceable::{Unraceable, check_raceable},
    referee::Referee,
};

/// How many pieces of news may wait to be read.
const BACKLOG: usize = 4096;
/// How many browsers' connections may wait to be served.
const BROWSER_BACKLOG: usize = 128;

/// Why a race cannot be hosted, joined or dealt.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The address is malformed, or its name cannot be resolved.
    #[error("that is not an address: write one such as 192.168.1.20:{DEFAULT_PORT}")]
    BadAddress,
    /// The code is blank, longer than [`RoomCode::MAX_LENGTH`], or not printable.
    #[error("a room code has from 1 to {} characters", RoomCode::MAX_LENGTH)]
    BadRoomCode,
    /// The host cannot open its port, as when another program has it.
    #[error("cannot listen on that address: {0}")]
    Listen(io::Error),
    /// No connection to the host could be made.
    #[error("nobody is hosting at that address: {0}")]
    Unreachable(io::Error),
    /// The connection was made, but neither a welcome nor a refusal came.
    #[error("what answers at that address is not a lovesweeper race")]
    NotAHost,
    /// The host has another room code.
    #[error("the room code is wrong")]
    WrongRoomCode,
    /// The two programs speak different versions of the protocol.
    #[error(
        "the host speaks version {host} of the race protocol, and this program version {guest}"
    )]
    Version {
        /// The version that the host named in its refusal.
        host: u32,
        /// The version that this program speaks.
        guest: u32,
    },
    /// The room already has [`MAX_PLAYERS`].
    #[error("the room is full: a race takes {MAX_PLAYERS} players")]
    Full,
    /// So many were calling that the host turned this one away unheard.
    #[error("too many are calling the host at once: try again")]
    Busy,
    /// The board's rules cannot be raced.
    #[error(transparent)]
    Unraceable(#[from] Unraceable),
}

/// What a player hears from the host.
#[derive(Clone, Debug)]
pub enum News {
    /// The whole room as it now stands, replacing any earlier one.
    Room(Room),
    /// The countdown is over.
    Start {
        /// The number to give [`Link::play`] with each move.
        round: u32,
        /// The board, which guests are not sent before now.
        challenge: Box<Challenge>,
    },
    /// The host left, fell silent or broke the protocol. No news follows this.
    HostLeft,
}

/// Turns a message from the host into news that is safe to show, if it is of interest to the
/// player.
pub(crate) fn news_of(message: ToGuest) -> Result<Option<News>, CodeError> {
    Ok(match message {
        ToGuest::Room(mut room) => {
            room.sanitise();
            Some(News::Room(room))
        }
        ToGuest::Start { round, code } => {
            Some(News::Start { round, challenge: Box::new(code.parse()?) })
        }
        ToGuest::Welcome { .. } | ToGuest::Refused { .. } | ToGuest::Ping => None,
    })
}

enum Role {
    Host(Sender<Order>, JoinHandle<()>),
    Guest(Guest),
    Local(LocalSeat),
}

/// One player's connection to a race.
///
/// Only [`Link::join`] and [`Link::wait`] wait for the network. Dropping a link leaves the race,
/// and dropping the host's closes the room.
pub struct Link {
    /// This is `None` only while the link is being dropped.
    role: Option<Role>,
    seat: u32,
    room_address: SocketAddr,
    addresses: Vec<SocketAddr>,
    news: Receiver<News>,
}

impl Link {
    /// Opens a room at an address such as `0.0.0.0:15683`. If it names no port and the usual one
    /// is taken, any free one is used.
    pub fn host(listen: &str, room: &RoomCode, name: &str, level: &str) -> Result<Self, Error> {
        let Resolved { addresses: mut choices, names_port } = resolve(listen)?;
        if !names_port {
            choices.extend(choices.clone().iter().map(|usual| SocketAddr::new(usual.ip(), 0)));
        }
        let listener = TcpListener::bind(&choices[..]).map_err(Error::Listen)?;
        let bound = listener
            .set_nonblocking(true)
            .and_then(|()| listener.local_addr())
            .map_err(Error::Listen)?;
        let (orders, inbox) = mpsc::channel();
        let (tell, news) = mpsc::sync_channel(BACKLOG);
        let mut referee = Referee::new(level);
        referee.admit(HOST_SEAT, name, None);
        let host = Host { listeners: vec![listener], orders: orders.clone(), news: tell, referee };
        let room = room.clone();
        let role = Role::Host(orders, thread::spawn(move || host.run(room, &inbox)));
        Ok(Self {
            role: Some(role),
            seat: HOST_SEAT,
            room_address: bound,
            addresses: reachable_as(bound),
            news,
        })
    }

    /// Waits until the host has let this player in, or has not. Someone who left this room
    /// gets their seat back by giving the same `name` and `key`.
    pub fn join(address: &str, room: &RoomCode, name: &str, key: SeatKey) -> Result<Self, Error> {
        let (tell, news) = mpsc::sync_channel(BACKLOG);
        let name = printable(name, MAX_NAME_LENGTH);
        let seat_token = Some(key.token(room, &name));
        let hello = Hello { version: VERSION, room: room.to_string(), name, seat_token };
        let guest = guest::join(&resolve(address)?.addresses, hello, tell)?;
        Ok(Self {
            seat: guest.seat,
            room_address: guest.address,
            addresses: vec![guest.address],
            role: Some(Role::Guest(guest)),
            news,
        })
    }

    pub(crate) fn local(
        room: LocalSeat,
        seat: u32,
        address: SocketAddr,
        news: Receiver<News>,
    ) -> Self {
        Self {
            role: Some(Role::Local(room)),
            seat,
            room_address: address,
            addresses: vec![address],
            news,
        }
    }

    /// Returns true if this player opened the room, and so may deal and stop rounds.
    pub fn is_host(&self) -> bool {
        match self.role {
            Some(Role::Host(..)) => true,
            Some(Role::Local(_)) => self.seat == HOST_SEAT,
            Some(Role::Guest(_)) | None => false,
        }
    }

    /// Returns this player's [seat](crate::Player::seat).
    pub fn seat(&self) -> u32 {
        self.seat
    }

    /// Returns where others can join, with the likeliest address first. The list is never empty.
    pub fn addresses(&self) -> &[SocketAddr] {
        &self.addresses
    }

    /// Returns where the room listens. For a host that may be a wildcard, such as `0.0.0.0`.
    pub fn room_address(&self) -> SocketAddr {
        self.room_address
    }

    /// Returns the browsers that call at the host's room from now on. Until this is called, the
    /// room hangs up on them.
    pub fn open_to_browsers(&self) -> io::Result<Browsers> {
        let second_port = match self.role {
            Some(Role::Host(..)) => browsers::second_port(self.room_address)?,
            Some(Role::Guest(_) | Role::Local(_)) | None => None,
        };
        let address =
            second_port.as_ref().map_or(Ok(self.room_address), TcpListener::local_addr)?;
        let (hand_over, callers) = mpsc::sync_channel(BROWSER_BACKLOG);
        self.order(Order::OpenToBrowsers(hand_over, second_port));
        Ok(Browsers { port: address.port(), callers })
    }

    /// Returns the next news, if any comes within `patience`.
    pub fn wait(&self, patience: Duration) -> Option<News> {
        // Even a timeout of nothing reads the clock, which a browser's std lacks.
        if patience.is_zero() {
            return self.news.try_recv().ok();
        }
        self.news.recv_timeout(patience).ok()
    }

    /// Tells the host of a move, which it ignores unless `round` is being raced.
    pub fn play(&self, round: u32, made: Move) {
        self.say(ToHost::Move {
            round,
            kind: MoveKind::of(made),
            cell: made.cell().index() as u32,
        });
    }

    /// Tells the others that this player wants the next round.
    pub fn ready(&self) {
        self.say(ToHost::Ready);
    }

    /// Tells the others that this player has gone away or come back. No round waits for a player
    /// who is away, but they keep their seat and are dealt each board.
    pub fn set_away(&self, is_away: bool) {
        self.say(ToHost::Ping { away: Some(is_away) });
    }

    /// Starts the countdown to a round on this board. Only the host's link can do this.
    pub fn deal(&self, challenge: Challenge) -> Result<(), Error> {
        check_raceable(challenge.rules())?;
        let code = challenge.code().ok_or(Unraceable::TooLarge)?;
        self.order(Order::Deal(Box::new(challenge), code));
        Ok(())
    }

    /// Names the level of the rounds to come. Only the host's link can do this.
    pub fn set_level(&self, level: &str) {
        self.order(Order::Level(level.into()));
    }

    /// Ends the round as it stands, or calls off its countdown. Only the host's link can do this.
    pub fn stop_round(&self) {
        self.order(Order::Stop);
    }

    fn say(&self, message: ToHost) {
        match &self.role {
            Some(Role::Guest(guest)) => _ = guest.outbox.send(message),
            Some(Role::Local(room)) => room.give(|now| Order::Said(self.seat, message, now)),
            Some(Role::Host(..)) | None => {
                self.order(Order::Said(self.seat, message, Instant::now()))
            }
        }
    }

    fn order(&self, order: Order) {
        match &self.role {
            Some(Role::Host(orders, _)) => _ = orders.send(order),
            Some(Role::Local(room)) if self.is_host() => room.give(|_| order),
            Some(Role::Local(_) | Role::Guest(_)) | None => {}
        }
    }
}

impl Drop for Link {
    /// Waits a moment for the last moves, or the last news, to get out.
    fn drop(&mut self) {
        match self.role.take() {
            Some(Role::Host(orders, thread)) => {
                _ = orders.send(Order::Close);
                _ = thread.join();
            }
            Some(Role::Guest(Guest { outbox, hung_up, .. })) => {
                drop(outbox);
                _ = hung_up.recv_timeout(CLOSING_PATIENCE);
            }
            Some(Role::Local(room)) if self.seat == HOST_SEAT => room.give(|_| Order::Close),
            Some(Role::Local(room)) => room.give(|_| Order::Lost(self.seat)),
            None => {}
        }
    }
}

#[derive(Debug, PartialEq)]
struct Resolved {
    addresses: Vec<SocketAddr>,
    /// If this is false, the addresses have [`DEFAULT_PORT`].
    names_port: bool,
}

/// Looks up an address as a person typed it.
fn resolve(text: &str) -> Result<Resolved, Error> {
    let text = text.trim().replace('：', ":").replace('。', ".");
    // The address may have been copied from a browser.
    let text = text.trim_start_matches("http://").trim_end_matches('/');
    // An IPv6 address may keep its brackets when its port is left out.
    let host = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    let names_port = host.contains(':') && host.parse::<IpAddr>().is_err();
    let found =
        if names_port { text.to_socket_addrs() } else { (host, DEFAULT_PORT).to_socket_addrs() };
    let found = found.inspect_err(|error| log::warn!("resolving an address: {error}"));
    Ok(Resolved { addresses: found.map_err(|_| Error::BadAddress)?.collect(), names_port })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_leave_out_its_port() {
        for (text, address, names_port) in [
            ("127.0.0.1", "127.0.0.1:15683", false),
            ("127。0。0。1：7", "127.0.0.1:7", true),
            ("http://127.0.0.1:7/", "127.0.0.1:7", true),
            ("::1", "[::1]:15683", false),
            ("[::1]", "[::1]:15683", false),
            (" [::1]:7 ", "[::1]:7", true),
        ] {
            let addresses = vec![address.parse().unwrap()];
            assert_eq!(resolve(text).unwrap(), Resolved { addresses, names_port });
        }
    }
}
