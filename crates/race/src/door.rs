//! Connections that have yet to be let in.

use std::{
    net::{IpAddr, Shutdown, TcpStream},
    time::Duration,
};

use web_time::Instant;

use crate::{
    RoomCode,
    message::{Refusal, ToGuest, VERSION},
    wire,
};

/// When one more comes, the one that has waited longest is dropped.
const MOST_WAITING: usize = 32;
/// After a wrong code, nothing from that address is answered for this long.
const WRONG_CODE_DELAY: Duration = Duration::from_millis(500);

enum Stage {
    Silent,
    Greeted { version: u32, room: String, name: String },
    Wrong,
}

struct Caller {
    seat: u32,
    stream: TcpStream,
    from: IpAddr,
    stage: Stage,
}

pub(crate) struct Door {
    room: RoomCode,
    waiting: Vec<Caller>,
    slowed: Vec<(IpAddr, Instant)>,
}

impl Door {
    pub(crate) fn new(room: RoomCode) -> Self {
        Self { room, waiting: Vec::new(), slowed: Vec::new() }
    }

    pub(crate) fn arrive(&mut self, seat: u32, stream: TcpStream, from: IpAddr) {
        if self.waiting.len() >= MOST_WAITING {
            self.dismiss(self.waiting[0].seat);
        }
        self.waiting.push(Caller { seat, stream, from, stage: Stage::Silent });
    }

    /// False unless this is the first thing that a waiting caller has said.
    pub(crate) fn greet(&mut self, seat: u32, version: u32, room: String, name: String) -> bool {
        let caller = self.waiting.iter_mut().find(|caller| caller.seat == seat);
        let caller = caller.filter(|caller| matches!(caller.stage, Stage::Silent));
        caller.map(|caller| caller.stage = Stage::Greeted { version, room, name }).is_some()
    }

    pub(crate) fn dismiss(&mut self, seat: u32) {
        for caller in self.waiting.extract_if(.., |caller| caller.seat == seat) {
            _ = caller.stream.shutdown(Shutdown::Both);
        }
    }

    /// Answers those whose turn it is, up to the first who has the right code.
    pub(crate) fn next_guest(&mut self, now: Instant) -> Option<(u32, TcpStream, String)> {
        self.slowed.retain(|&(_, until)| until > now);
        loop {
            let is_due = |caller: &Caller| {
                !matches!(caller.stage, Stage::Silent)
                    && self.slowed.iter().all(|&(slowed, _)| slowed != caller.from)
            };
            let at = self.waiting.iter().position(is_due)?;
            let caller = self.waiting.remove(at);
            match caller.stage {
                Stage::Greeted { version, .. } if version != VERSION => {
                    refuse(&caller.stream, Refusal::Version)
                }
                Stage::Greeted { room, name, .. }
                    if room.parse().is_ok_and(|room: RoomCode| room == self.room) =>
                {
                    return Some((caller.seat, caller.stream, name));
                }
                Stage::Greeted { .. } => {
                    self.slowed.push((caller.from, now + WRONG_CODE_DELAY));
                    self.waiting.insert(at, Caller { stage: Stage::Wrong, ..caller });
                }
                Stage::Wrong | Stage::Silent => refuse(&caller.stream, Refusal::Room),
            }
        }
    }
}

impl Drop for Door {
    fn drop(&mut self) {
        self.waiting.iter().for_each(|caller| _ = caller.stream.shutdown(Shutdown::Both));
    }
}

/// The socket's buffer is empty, so this never waits.
pub(crate) fn refuse(stream: &TcpStream, reason: Refusal) {
    log::warn!("refusing {:?}: {reason:?}", stream.peer_addr());
    _ = wire::write(stream, &ToGuest::Refused { reason, version: VERSION });
    _ = stream.shutdown(Shutdown::Both);
}
