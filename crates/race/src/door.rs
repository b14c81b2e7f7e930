//! Holds the connections that have yet to be let in, and checks their room codes.
//!
//! A guest may share an address with someone who keeps sending wrong codes, and only the code
//! tells them apart. So codes are looked at briskly, but at a bounded rate, and it is their length
//! that makes guessing hopeless.

use std::{
    collections::{HashMap, VecDeque},
    net::{IpAddr, Shutdown, TcpStream},
    time::Duration,
};

use web_time::Instant;

use crate::{
    RoomCode,
    message::{Hello, Refusal, ToGuest, VERSION},
    wire,
};

/// The most callers that may wait. When one more comes, the longest waiter from the busiest address
/// is turned away.
const MOST_WAITING: usize = 32;
/// A wrong code is answered this late, which slows whoever tries one after another.
const WRONG_CODE_DELAY: Duration = Duration::from_millis(500);
/// The most wrong codes that may wait for their answer. When one more comes, the earliest is
/// answered at once.
const MOST_WRONG: usize = 64;
/// Each wrong code uses up this much of its address's time, which makes 250 a second.
const WRONG_CODE_COST: Duration = Duration::from_millis(4);
/// How far an address may spend ahead of the clock before its callers have to wait.
const CREDIT: Duration = Duration::from_millis(100);

struct Caller {
    connection: u32,
    stream: TcpStream,
    from: IpAddr,
    greeting: Option<Hello>,
}

pub(crate) struct Door {
    room: RoomCode,
    waiting: Vec<Caller>,
    /// The callers with a wrong code, and when to tell them. They take no place among the waiting.
    wrong: VecDeque<(Caller, Instant)>,
    /// The time up to which each address has spent on wrong codes.
    spent: HashMap<IpAddr, Instant>,
}

impl Door {
    pub(crate) fn new(room: RoomCode) -> Self {
        Self { room, waiting: Vec::new(), wrong: VecDeque::new(), spent: HashMap::new() }
    }

    /// Adds a new connection to the queue.
    pub(crate) fn arrive(&mut self, connection: u32, stream: TcpStream, from: IpAddr) {
        if self.waiting.len() >= MOST_WAITING {
            let crowd = |from| self.waiting.iter().filter(|caller| caller.from == from).count();
            // Of equals `max_by_key` takes the last, so going backwards finds the longest waiter.
            let places = (0..self.waiting.len()).rev();
            if let Some(place) = places.max_by_key(|&place| crowd(self.waiting[place].from)) {
                refuse(&self.waiting.remove(place).stream, Refusal::Busy);
            }
        }
        self.waiting.push(Caller { connection, stream, from, greeting: None });
    }

    /// Records a caller's greeting. Returns false unless it is the first thing that a waiting
    /// caller has said.
    pub(crate) fn greet(&mut self, connection: u32, hello: Hello) -> bool {
        match self.waiting.iter_mut().find(|caller| caller.connection == connection) {
            Some(caller) if caller.greeting.is_none() => {
                caller.greeting = Some(hello);
                true
            }
            _ => false,
        }
    }

    /// Takes a caller out of the queue, and returns their connection.
    pub(crate) fn release(&mut self, connection: u32) -> Option<TcpStream> {
        let place = self.waiting.iter().position(|caller| caller.connection == connection)?;
        Some(self.waiting.remove(place).stream)
    }

    pub(crate) fn dismiss(&mut self, connection: u32) {
        if let Some(stream) = self.release(connection) {
            _ = stream.shutdown(Shutdown::Both);
        }
    }

    /// Checks the greetings whose turn it is, and returns the first caller who has the right code.
    pub(crate) fn next_guest(&mut self, now: Instant) -> Option<(u32, TcpStream, Hello)> {
        self.spent.retain(|_, until| *until > now);
        loop {
            self.answer_wrong_codes(now);
            let is_due = |caller: &Caller| {
                caller.greeting.is_some()
                    && self.spent.get(&caller.from).is_none_or(|&until| until < now + CREDIT)
            };
            let place = self.waiting.iter().position(is_due)?;
            let mut caller = self.waiting.remove(place);
            let hello = caller.greeting.take()?;
            if hello.version != VERSION {
                refuse(&caller.stream, Refusal::Version);
            } else if hello.room.parse().is_ok_and(|room: RoomCode| room == self.room) {
                return Some((caller.connection, caller.stream, hello));
            } else {
                *self.spent.entry(caller.from).or_insert(now) += WRONG_CODE_COST;
                self.wrong.push_back((caller, now + WRONG_CODE_DELAY));
            }
        }
    }

    fn answer_wrong_codes(&mut self, now: Instant) {
        while let Some((caller, due)) = self.wrong.front()
            && (*due <= now || self.wrong.len() > MOST_WRONG)
        {
            refuse(&caller.stream, Refusal::Room);
            self.wrong.pop_front();
        }
    }
}

impl Drop for Door {
    fn drop(&mut self) {
        for caller in self.waiting.iter().chain(self.wrong.iter().map(|(caller, _)| caller)) {
            _ = caller.stream.shutdown(Shutdown::Both);
        }
    }
}

/// Tells a caller why they are refused, and hangs up. Nothing has been written to the socket
/// before, so this never waits.
pub(crate) fn refuse(stream: &TcpStream, reason: Refusal) {
    log::warn!("refusing {:?}: {reason:?}", stream.peer_addr());
    _ = wire::write(stream, &ToGuest::Refused { reason, version: VERSION });
    _ = stream.shutdown(Shutdown::Both);
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    /// A door whose callers are all one loopback socket, under whatever address they are given.
    struct Fixture {
        door: Door,
        stream: TcpStream,
        callers: u32,
        _listener: TcpListener,
    }

    impl Fixture {
        fn new() -> Self {
            let listener = TcpListener::bind("127.0.0.1:0").unwrap();
            let stream = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
            let door = Door::new("love".parse().unwrap());
            Self { door, stream, callers: 0, _listener: listener }
        }

        fn knock(&mut self, machine: u8, code: &str) {
            self.callers += 1;
            let from = IpAddr::from([127, 0, 0, machine]);
            self.door.arrive(self.callers, self.stream.try_clone().unwrap(), from);
            let hello =
                Hello { version: VERSION, room: code.into(), name: "Ada".into(), seat_token: None };
            self.door.greet(self.callers, hello);
        }
    }

    #[test]
    fn a_guest_gets_in_among_a_hundred_wrong_codes_a_second() {
        let (mut fixture, mut now) = (Fixture::new(), Instant::now());
        for _ in 0..500 {
            now += Duration::from_millis(10);
            fixture.knock(1, "hate");
            fixture.knock(1, "love");
            assert!(fixture.door.next_guest(now).is_some());
        }
    }

    #[test]
    fn faster_guessing_is_held_back_and_keeps_out_no_other_address() {
        let (mut fixture, now) = (Fixture::new(), Instant::now());
        for _ in 0..25 {
            fixture.knock(1, "hate");
        }
        fixture.knock(1, "love");
        assert!(fixture.door.next_guest(now).is_none());
        assert!(fixture.door.next_guest(now + WRONG_CODE_COST).is_some());

        fixture.knock(2, "love");
        for _ in 0..100 {
            fixture.knock(1, "hate");
        }
        assert!(fixture.door.next_guest(now + WRONG_CODE_COST).is_some());
    }
}
