//! The phones' seats. Each is a thread with an app, which stays in the race while its phone is away.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::Receiver,
    },
    thread::{self, JoinHandle},
};

use midend::{App, host::PhoneRoom};

use crate::server::{
    net::{self, Event, Inbox, Refusal, Request},
    seat::{self, Terms},
};

/// Twice a full room, for phones that have looked in and not joined.
const MOST_SEATS: usize = 16;
/// Of the random name by which a phone claims its seat again.
const TOKEN_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;
const MOST_LANGUAGES: usize = 8;

pub(super) struct Seats {
    room: PhoneRoom,
    built_in_levels: &'static str,
    is_closing: Arc<AtomicBool>,
    by_token: Mutex<HashMap<String, Seat>>,
}

struct Seat {
    inbox: Inbox,
    thread: JoinHandle<()>,
}

impl Seats {
    pub(super) fn new(room: PhoneRoom, built_in_levels: &'static str) -> Self {
        Self { room, built_in_levels, is_closing: Arc::default(), by_token: Mutex::default() }
    }

    /// The one that this phone had, or else a new one.
    pub(super) fn seat_for(&self, request: &Request) -> Result<Inbox, Refusal> {
        let token = request.parameter("seat").filter(|token| TOKEN_LENGTHS.contains(&token.len()));
        let token = token.ok_or(Refusal::Garbled)?;
        let mut seats = self.seats();
        seats.retain(|_, seat| !seat.thread.is_finished());
        if let Some(seat) = seats.get(token) {
            return Ok(seat.inbox.clone());
        }
        if seats.len() >= MOST_SEATS || self.is_closing.load(Ordering::SeqCst) {
            return Err(Refusal::Full);
        }
        let (inbox, events) = net::inbox();
        let thread = self.start(events, languages(request)).map_err(|_| Refusal::Full)?;
        seats.insert(token.into(), Seat { inbox: inbox.clone(), thread });
        Ok(inbox)
    }

    /// Returns once every phone has been told.
    pub(super) fn close(&self) {
        self.is_closing.store(true, Ordering::SeqCst);
        let seats = std::mem::take(&mut *self.seats());
        for seat in seats.into_values() {
            _ = seat.thread.join();
        }
    }

    fn start(
        &self,
        events: Receiver<Event>,
        languages: Vec<String>,
    ) -> std::io::Result<JoinHandle<()>> {
        let (room, levels, stop) =
            (self.room.clone(), self.built_in_levels, self.is_closing.clone());
        thread::Builder::new().spawn(move || match App::visiting(room, levels, languages) {
            Ok(mut app) => seat::run(&mut app, events, &stop, Terms::Visitor),
            Err(error) => log::warn!("a phone's app could not start: {error}"),
        })
    }

    fn seats(&self) -> MutexGuard<'_, HashMap<String, Seat>> {
        self.by_token.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Browsers list them with the favourite first, so their weights can be dropped.
fn languages(request: &Request) -> Vec<String> {
    let listed = request.header("accept-language").unwrap_or_default().split(',');
    let tags = listed.filter_map(|entry| entry.split(';').next());
    tags.take(MOST_LANGUAGES).map(|tag| tag.trim().to_owned()).collect()
}
