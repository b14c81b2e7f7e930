//! Races within one process, with no socket, thread or clock.

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError, Weak,
        mpsc::{self, Sender},
    },
};

use web_time::Instant;

use crate::{
    DEFAULT_PORT, Error, Link, News, Room, RoomCode, SeatKey,
    host::{HOST_SEAT, Order},
    link::news_of,
    message::ToGuest,
    referee::Referee,
    seat_key::SeatToken,
};

/// A network that reaches only the rooms that are opened on it. Its time stands still until it is
/// [set](LocalNetwork::set_time).
pub struct LocalNetwork(Mutex<Rooms>);

struct Rooms {
    now: Instant,
    open: Vec<(SocketAddr, Weak<Mutex<LocalRoom>>)>,
    keys_made: u128,
}

/// A room, which lasts as long as anyone is in it.
struct LocalRoom {
    code: RoomCode,
    referee: Referee,
    now: Instant,
    /// Each player's seat, and the channel for their news. The list is empty once the host has
    /// left.
    listeners: Vec<(u32, Sender<News>)>,
    last_seat: u32,
    /// The room as it was last sent to the players.
    told: Room,
}

/// One player's way into a [`LocalRoom`].
pub(crate) struct LocalSeat(Arc<Mutex<LocalRoom>>);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Parses an address without looking up any name. A wildcard stands for the loopback address.
fn address_of(text: &str) -> Result<SocketAddr, Error> {
    let with_port = |_| text.trim().parse().map(|ip| SocketAddr::new(ip, DEFAULT_PORT));
    let mut address = text.trim().parse().or_else(with_port).map_err(|_| Error::BadAddress)?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    Ok(address)
}

impl LocalNetwork {
    /// Makes a network that has no rooms, and whose time is `now`.
    pub fn new(now: Instant) -> Self {
        Self(Mutex::new(Rooms { now, open: Vec::new(), keys_made: 0 }))
    }

    /// Moves every room's clock on, and with it any countdown.
    pub fn set_time(&self, now: Instant) {
        let mut rooms = lock(&self.0);
        rooms.now = now;
        for room in rooms.open.iter().filter_map(|(_, room)| room.upgrade()) {
            let mut room = lock(&room);
            room.now = now;
            room.spread_news();
        }
    }

    /// Opens a room on this network, as [`Link::host`] does on a real one.
    pub fn host(
        &self,
        listen: &str,
        code: &RoomCode,
        name: &str,
        level: &str,
    ) -> Result<Link, Error> {
        let address = address_of(listen)?;
        if self.find(address).is_some() {
            return Err(Error::Listen(std::io::ErrorKind::AddrInUse.into()));
        }
        let mut rooms = lock(&self.0);
        let room = Arc::new(Mutex::new(LocalRoom {
            code: code.clone(),
            referee: Referee::new(level),
            now: rooms.now,
            listeners: Vec::new(),
            last_seat: HOST_SEAT,
            told: Room::default(),
        }));
        rooms.open.push((address, Arc::downgrade(&room)));
        admit(room, HOST_SEAT, name, None, address)
    }

    /// Joins a room on this network, as [`Link::join`] does on a real one.
    pub fn join(
        &self,
        address: &str,
        code: &RoomCode,
        name: &str,
        key: SeatKey,
    ) -> Result<Link, Error> {
        let address = address_of(address)?;
        let refused = || Error::Unreachable(std::io::ErrorKind::ConnectionRefused.into());
        let shared = self.find(address).ok_or_else(refused)?;
        let seat = {
            let mut room = lock(&shared);
            if room.code != *code {
                return Err(Error::WrongRoomCode);
            }
            room.last_seat += 1;
            room.last_seat
        };
        admit(shared, seat, name, Some(key.token(code, name)), address)
    }

    /// Returns a key that this network has not given out before.
    pub fn new_key(&self) -> SeatKey {
        let mut rooms = lock(&self.0);
        rooms.keys_made += 1;
        SeatKey(rooms.keys_made)
    }

    /// Forgets the rooms that have closed, and returns the one at `address`.
    fn find(&self, address: SocketAddr) -> Option<Arc<Mutex<LocalRoom>>> {
        let mut rooms = lock(&self.0);
        rooms.open.retain(|(_, room)| {
            room.upgrade().is_some_and(|room| !lock(&room).listeners.is_empty())
        });
        let (_, room) = rooms.open.iter().find(|(at, _)| *at == address)?;
        room.upgrade()
    }
}

fn admit(
    shared: Arc<Mutex<LocalRoom>>,
    new_seat: u32,
    name: &str,
    token: Option<SeatToken>,
    address: SocketAddr,
) -> Result<Link, Error> {
    let (tell, news) = mpsc::channel();
    let seat = {
        let mut room = lock(&shared);
        let seat = room.referee.admit(new_seat, name, token).ok_or(Error::Full)?;
        room.listeners.push((seat, tell));
        room.spread_news();
        seat
    };
    Ok(Link::local(LocalSeat(shared), seat, address, news))
}

impl LocalSeat {
    /// Carries out an order at once. `order` makes it from the room's time.
    pub(crate) fn give(&self, order: impl FnOnce(Instant) -> Order) {
        let mut room = lock(&self.0);
        let now = room.now;
        match order(now) {
            Order::Said(seat, message, at) => room.referee.hear(seat, message, at),
            Order::Deal(challenge, code) => room.referee.deal(*challenge, code, now),
            Order::Level(level) => room.referee.set_level(&level),
            Order::Stop => room.referee.stop(),
            Order::OpenToBrowsers(..) | Order::IsBrowser(_) => {}
            Order::Lost(seat) => {
                room.listeners.retain(|&(listener, _)| listener != seat);
                room.referee.leave(seat);
            }
            Order::Close => {
                for (_, listener) in room.listeners.drain(..) {
                    _ = listener.send(News::HostLeft);
                }
            }
        }
        room.spread_news();
    }
}

impl LocalRoom {
    fn spread_news(&mut self) {
        let mut messages = Vec::from_iter(self.referee.tick(self.now));
        if self.told != self.referee.room {
            self.told = self.referee.room.clone();
            messages.push(ToGuest::Room(self.told.clone()));
        }
        for news in messages.into_iter().filter_map(|message| news_of(message).ok()?) {
            for (_, listener) in &self.listeners {
                _ = listener.send(news.clone());
            }
        }
    }
}
