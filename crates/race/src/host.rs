//! The host's thread, which never waits on a socket, since each guest has a reading thread and a
//! writing thread of their own.

use std::{
    io,
    net::{Shutdown, TcpListener, TcpStream},
    sync::mpsc::{self, Receiver, Sender, SyncSender},
    thread,
    time::Duration,
};

use replay::Challenge;
use web_time::Instant;

use crate::{
    News, Room, RoomCode,
    browsers::is_browser,
    door::{self, Door},
    link::news_of,
    message::{Refusal, ToGuest, ToHost},
    referee::Referee,
    wire::{self, RateLimit, Reader},
};

pub(crate) const HOST_SEAT: u32 = 0;
/// The most bytes in a line from a guest.
const LONGEST_MESSAGE: usize = 1024;
/// How many messages may wait for a guest who is not reading.
const BACKLOG: usize = 1024;
/// How often the listeners and the countdown are looked at.
const TICK: Duration = Duration::from_millis(20);
/// A browser fetches the page's files one after another, and would wait a whole tick for each. So
/// for this long after a browser has called, the ticks are brisk.
const PAGE_LOAD: Duration = Duration::from_millis(500);
const BRISK_TICK: Duration = Duration::from_millis(1);
/// The host pauses this long after sending the room, so that a burst of moves makes one update.
const UPDATE_PAUSE: Duration = Duration::from_millis(3);
/// A tick takes at most this many orders after its first, so that a flood cannot stop the clock.
const ORDERS_PER_TICK: usize = 4096;
/// A tick accepts at most this many connections, so that a flood cannot hold up the race.
const CALLERS_PER_TICK: usize = 16;
/// How long either side waits, on leaving, for the other to read its last lines and hang up.
pub(crate) const CLOSING_PATIENCE: Duration = Duration::from_millis(300);

/// What the host's thread is told, by the host's own player or by a thread that reads a connection.
///
/// Each number is a connection's, and the host's own is [`HOST_SEAT`]. A guest who comes back has a
/// new connection, but their old seat.
pub(crate) enum Order {
    /// A message came on this connection at this time.
    Said(u32, ToHost, Instant),
    /// This connection has ended.
    Lost(u32),
    /// The caller on this connection is not a game.
    IsBrowser(u32),
    /// Browsers are to be handed over from now on. The room may need a second port for them.
    OpenToBrowsers(SyncSender<TcpStream>, Option<TcpListener>),
    /// A round is to be raced on this board, which has this share code.
    Deal(Box<Challenge>, String),
    /// The rounds to come are of the level with this name.
    Level(String),
    /// The round is to end as it stands.
    Stop,
    /// The room is to close.
    Close,
}

struct Guest {
    connection: u32,
    seat: u32,
    stream: TcpStream,
    outbox: SyncSender<ToGuest>,
}

/// What the host's thread is started with.
pub(crate) struct Host {
    pub listeners: Vec<TcpListener>,
    pub orders: Sender<Order>,
    pub news: SyncSender<News>,
    pub referee: Referee,
}

/// All the state of the host's thread.
struct Hub {
    host: Host,
    door: Door,
    guests: Vec<Guest>,
    last_connection: u32,
    /// The room as it was last sent to the players.
    told: Room,
    browsers: Option<SyncSender<TcpStream>>,
    /// Until this time, the thread ticks at [`BRISK_TICK`].
    brisk_until: Instant,
}

impl Host {
    /// Runs the room until it is told to close.
    pub(crate) fn run(self, room: RoomCode, orders: &Receiver<Order>) {
        let mut hub = Hub {
            host: self,
            door: Door::new(room),
            guests: Vec::new(),
            last_connection: HOST_SEAT,
            told: Room::default(),
            browsers: None,
            brisk_until: Instant::now(),
        };
        let mut is_open = true;
        while is_open {
            let tick = if Instant::now() < hub.brisk_until { BRISK_TICK } else { TICK };
            let first = orders.recv_timeout(tick).ok();
            is_open = first
                .into_iter()
                .chain(orders.try_iter().take(ORDERS_PER_TICK))
                .all(|order| hub.handle(order));
            hub.answer_door();
            if let Some(start) = hub.host.referee.tick(Instant::now()) {
                hub.tell_all(&start);
            }
            if hub.told != hub.host.referee.room {
                hub.told = hub.host.referee.room.clone();
                hub.tell_all(&ToGuest::Room(hub.told.clone()));
                thread::sleep(UPDATE_PAUSE);
            }
        }
        hub.close(orders);
    }
}

impl Hub {
    /// Carries out one order. Returns false if the room is to close.
    fn handle(&mut self, order: Order) -> bool {
        match order {
            Order::Said(connection, ToHost::Hello(hello), _) => {
                if !self.door.greet(connection, hello) {
                    self.hang_up(connection);
                }
            }
            Order::Said(connection, message, at) => match self.seat_of(connection) {
                Some(seat) => self.host.referee.hear(seat, message, at),
                None => self.hang_up(connection),
            },
            Order::Lost(connection) => self.hang_up(connection),
            Order::IsBrowser(connection) => self.hand_over(connection),
            Order::OpenToBrowsers(browsers, second_port) => {
                self.browsers = Some(browsers);
                self.host.listeners.extend(second_port);
            }
            Order::Deal(challenge, code) => {
                self.host.referee.deal(*challenge, code, Instant::now())
            }
            Order::Level(level) => self.host.referee.set_level(&level),
            Order::Stop => self.host.referee.stop(),
            Order::Close => return false,
        }
        true
    }

    /// Passes a browser's connection on. If nobody takes it, dropping it hangs up.
    fn hand_over(&mut self, connection: u32) {
        if let (Some(stream), Some(browsers)) = (self.door.release(connection), &self.browsers)
            && browsers.try_send(stream).is_ok()
        {
            self.brisk_until = Instant::now() + PAGE_LOAD;
        }
    }

    fn seat_of(&self, connection: u32) -> Option<u32> {
        if connection == HOST_SEAT {
            return Some(HOST_SEAT);
        }
        self.guests.iter().find(|guest| guest.connection == connection).map(|guest| guest.seat)
    }

    /// Accepts new connections, and seats the callers who have given the right code.
    fn answer_door(&mut self) {
        for _ in 0..CALLERS_PER_TICK {
            let caller = self.host.listeners.iter().find_map(|listener| listener.accept().ok());
            let Some((stream, from)) = caller else { break };
            self.last_connection = self.last_connection.wrapping_add(1).max(HOST_SEAT + 1);
            match self.listen_to(self.last_connection, &stream) {
                Ok(()) => self.door.arrive(self.last_connection, stream, from.ip()),
                Err(error) => log::warn!("answering {from}: {error}"),
            }
        }
        while let Some((connection, stream, hello)) = self.door.next_guest(Instant::now()) {
            let Some(seat) = self.host.referee.admit(connection, &hello.name, hello.seat_token)
            else {
                door::refuse(&stream, Refusal::Full);
                continue;
            };
            if let Err(error) = self.welcome(connection, seat, stream) {
                log::warn!("seating a guest: {error}");
                self.hang_up(connection);
            }
        }
    }

    /// Starts the thread that reads a new connection.
    fn listen_to(&self, connection: u32, stream: &TcpStream) -> io::Result<()> {
        wire::prepare(stream)?;
        let reader = Reader::new(stream.try_clone()?, LONGEST_MESSAGE);
        let orders = self.host.orders.clone();
        let listen = move || {
            let last_order = match reader.first_byte() {
                Some(byte) if is_browser(byte) => Order::IsBrowser(connection),
                Some(_) => {
                    pass_on_messages(connection, reader, &orders);
                    Order::Lost(connection)
                }
                None => Order::Lost(connection),
            };
            _ = orders.send(last_order);
        };
        thread::Builder::new().spawn(listen).map(drop)
    }

    /// Seats a guest, and starts the thread that writes to them.
    fn welcome(&mut self, connection: u32, seat: u32, stream: TcpStream) -> io::Result<()> {
        let (outbox, pending) = mpsc::sync_channel(BACKLOG);
        _ = outbox.send(ToGuest::Welcome { seat });
        // Someone who is back at once leaves the room as it was, and still has to be told of it.
        self.told = Room::default();
        let writer = stream.try_clone();
        self.guests.push(Guest { connection, seat, stream, outbox });
        let writer = writer?;
        thread::Builder::new()
            .spawn(move || wire::write_until_closed(&writer, &pending, ToGuest::Ping, || ()))
            .map(drop)
    }

    fn hang_up(&mut self, connection: u32) {
        self.door.dismiss(connection);
        for guest in self.guests.extract_if(.., |guest| guest.connection == connection) {
            log::info!("seat {} is gone", guest.seat);
            _ = guest.stream.shutdown(Shutdown::Both);
            self.host.referee.leave(guest.seat);
        }
    }

    /// Sends `message` to every player, and hangs up on any guest whose backlog is full.
    fn tell_all(&mut self, message: &ToGuest) {
        if let Ok(Some(news)) = news_of(message.clone())
            && let Err(error) = self.host.news.try_send(news)
        {
            log::warn!("telling the host's own player: {error}");
        }
        let stalled =
            self.guests.iter().filter(|guest| guest.outbox.try_send(message.clone()).is_err());
        for connection in Vec::from_iter(stalled.map(|guest| guest.connection)) {
            self.hang_up(connection);
        }
    }

    /// Gives the guests a moment to read the last news and hang up, so that none of it is lost.
    fn close(mut self, orders: &Receiver<Order>) {
        let mut streams: Vec<_> =
            self.guests.drain(..).map(|guest| (guest.connection, guest.stream)).collect();
        let deadline = Instant::now() + CLOSING_PATIENCE;
        while !streams.is_empty()
            && let Ok(order) =
                orders.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            && Instant::now() < deadline
        {
            streams.retain(|(open, _)| !matches!(order, Order::Lost(lost) if lost == *open));
        }
        for (_, stream) in streams {
            _ = stream.shutdown(Shutdown::Both);
        }
    }
}

/// Returns when the game on this connection has hung up, fallen silent or broken the protocol.
fn pass_on_messages(connection: u32, mut reader: Reader, orders: &Sender<Order>) {
    let mut limit = RateLimit::for_host();
    let lost = |error: &io::Error| log::warn!("reading connection {connection}: {error}");
    while let Ok(message) = reader.read().inspect_err(lost)
        && limit.take()
        && orders.send(Order::Said(connection, message, Instant::now())).is_ok()
    {}
}
