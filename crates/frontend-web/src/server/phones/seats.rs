//! The phones' seats. Each is a thread with an app, which stays in the race while its phone is away.

use std::{
    collections::{HashMap, VecDeque},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::Receiver,
    },
    thread::{self, JoinHandle},
};

use midend::{
    App,
    host::{PhoneFiles, PhoneRoom},
};

use crate::server::{
    net::{self, Event, Inbox, Refusal, Request},
    seat::{self, Occupant},
};

/// There are seats for twice a full room, since some phones look in and do not join.
const MOST_SEATS: usize = 16;
/// A phone claims its seat again by a random token, which must have one of these lengths.
const TOKEN_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;
const MOST_LANGUAGES: usize = 8;
/// Files are kept for this many phones that have lost their seats. Past that, the earliest are dropped.
const MOST_ABSENT: usize = 64;
/// An absent phone's games are kept only up to this size, which is many hours of play.
const MOST_KEPT_BYTES: usize = 4 << 20;

pub(super) struct Seats {
    room: PhoneRoom,
    built_in_levels: &'static str,
    is_closing: Arc<AtomicBool>,
    visitors: Mutex<Visitors>,
}

/// Each phone is known by its token.
#[derive(Default)]
struct Visitors {
    seated: HashMap<String, Seat>,
    /// The phones that stayed away too long, and may still come back for their games, earliest first.
    absent: VecDeque<(String, PhoneFiles)>,
}

struct Seat {
    inbox: Inbox,
    /// The thread returns the phone's files, if they are to be kept.
    thread: JoinHandle<Option<PhoneFiles>>,
}

impl Visitors {
    fn free_lapsed_seats(&mut self) {
        for (token, seat) in self.seated.extract_if(|_, seat| seat.thread.is_finished()) {
            if let Ok(Some(files)) = seat.thread.join() {
                self.absent.push_back((token, files));
            }
        }
        self.absent.drain(..self.absent.len().saturating_sub(MOST_ABSENT));
    }

    fn take_files(&mut self, token: &str) -> PhoneFiles {
        let place = self.absent.iter().position(|(absent, _)| absent == token);
        match place.and_then(|place| self.absent.remove(place)) {
            Some((_, files)) => files,
            None => PhoneFiles::default(),
        }
    }
}

impl Seats {
    pub(super) fn new(room: PhoneRoom, built_in_levels: &'static str) -> Self {
        Self { room, built_in_levels, is_closing: Arc::default(), visitors: Mutex::default() }
    }

    /// Returns the inbox of the seat that this phone had, or else of a new seat.
    pub(super) fn seat_for(&self, request: &Request) -> Result<Inbox, Refusal> {
        let token = request.parameter("seat").filter(|token| TOKEN_LENGTHS.contains(&token.len()));
        let token = token.ok_or(Refusal::BadRequest)?;
        let mut visitors = self.visitors();
        visitors.free_lapsed_seats();
        if let Some(seat) = visitors.seated.get(token) {
            return Ok(seat.inbox.clone());
        }
        if visitors.seated.len() >= MOST_SEATS || self.is_closing.load(Ordering::SeqCst) {
            return Err(Refusal::Full);
        }
        let (inbox, events) = net::inbox();
        let files = visitors.take_files(token);
        let languages = request.languages().take(MOST_LANGUAGES).map(String::from).collect();
        let thread = self.start(events, files, languages).map_err(|_| Refusal::Full)?;
        visitors.seated.insert(token.into(), Seat { inbox: inbox.clone(), thread });
        Ok(inbox)
    }

    /// Ends every seat, and returns once every phone has been told.
    pub(super) fn close(&self) {
        self.is_closing.store(true, Ordering::SeqCst);
        let seats = std::mem::take(&mut self.visitors().seated);
        for seat in seats.into_values() {
            _ = seat.thread.join();
        }
    }

    fn start(
        &self,
        events: Receiver<Event>,
        files: PhoneFiles,
        languages: Vec<String>,
    ) -> std::io::Result<JoinHandle<Option<PhoneFiles>>> {
        let room = self.room.clone();
        let levels = self.built_in_levels;
        let stop = self.is_closing.clone();
        thread::Builder::new().spawn(move || {
            let mut app = App::visiting(room, files.clone(), levels, languages)
                .inspect_err(|error| log::warn!("a phone's app could not start: {error}"))
                .ok()?;
            seat::run(&mut app, events, &stop, Occupant::Visitor);
            let bytes = app.games_file().map_or(0, |file| file.text.len());
            app.close();
            (bytes <= MOST_KEPT_BYTES).then_some(files)
        })
    }

    fn visitors(&self) -> MutexGuard<'_, Visitors> {
        self.visitors.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[test]
fn the_files_of_the_latest_phones_to_lapse_are_kept_until_they_come_back() {
    let mut visitors = Visitors::default();
    for number in 0..=MOST_ABSENT {
        let thread = thread::spawn(|| Some(PhoneFiles::default()));
        visitors.seated.insert(number.to_string(), Seat { inbox: net::inbox().0, thread });
        while !visitors.seated.is_empty() {
            visitors.free_lapsed_seats();
            thread::yield_now();
        }
    }
    visitors.take_files("2");
    let kept = Vec::from_iter(visitors.absent.iter().map(|(token, _)| token.as_str()));
    assert_eq!((&kept[..2], kept.len()), (&["1", "3"][..], MOST_ABSENT - 1));
}
