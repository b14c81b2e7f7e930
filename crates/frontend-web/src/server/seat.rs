//! A seat is one app, and the page that is playing it. Pages come and go, and the game stays.

use std::{
    rc::Rc,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use midend::{App, host::GamesFile};
use view::Input;

use super::net::{Event, Goodbye, Peer, PeerId};
use crate::bridge::{Bridge, GamesMessage};

/// A frame is made after this many events, so that a page that never stops talking is still answered.
const MOST_EVENTS_PER_FRAME: usize = 64;

/// A phone that has gone keeps its place in the race for this long.
const LONGEST_ABSENCE: Duration = Duration::from_secs(10 * 60);
/// A phone that has gone without joining the race keeps its app for this long.
const LONGEST_ABSENCE_UNJOINED: Duration = Duration::from_secs(60);
/// A phone's games are kept in the host's memory, so it may send only this many messages, which
/// is hours of play.
const MOST_VISITOR_MESSAGES: usize = 500_000;

/// Who sits in a seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occupant {
    /// The player has their own app, on their own machine.
    Owner,
    /// A phone has an app on the host's machine, which is not kept for ever.
    Visitor,
}

/// Plays until the player quits, `stop` is set, or a visitor's time is up.
pub(super) fn run(app: &mut App, events: Receiver<Event>, stop: &AtomicBool, occupant: Occupant) {
    let mut seat = Seat {
        app,
        occupant,
        page: None,
        has_had_page: false,
        last_attended: Instant::now(),
        messages: 0,
    };
    seat.set_connected(false);
    while !seat.app.is_done() && !stop.load(Ordering::SeqCst) && !seat.has_lapsed(Instant::now()) {
        match events.recv_timeout(seat.app.patience()) {
            Ok(first) => {
                let waiting = events.try_iter().take(MOST_EVENTS_PER_FRAME - 1);
                for event in [first].into_iter().chain(waiting) {
                    seat.hear(event);
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        seat.app.note_attendance(seat.has_had_page && seat.page.is_none());
        seat.hand_over_games();
        seat.draw();
    }
    seat.draw();
    match occupant {
        Occupant::Owner => seat.dismiss(Goodbye::Ended),
        Occupant::Visitor => {
            seat.app.end_visit();
            seat.hand_over_games();
            seat.dismiss(Goodbye::RaceOver);
        }
    }
}

struct Seat<'a> {
    app: &'a mut App,
    occupant: Occupant,
    page: Option<Page>,
    /// A player whose browser is still starting has not gone away.
    has_had_page: bool,
    last_attended: Instant,
    messages: usize,
}

struct Page {
    peer: Peer,
    bridge: Bridge,
    /// The latest file of a visitor's games that this page was sent.
    games: Option<Rc<GamesFile>>,
}

impl Seat<'_> {
    fn has_lapsed(&self, now: Instant) -> bool {
        let longest =
            if self.app.is_in_a_race() { LONGEST_ABSENCE } else { LONGEST_ABSENCE_UNJOINED };
        let is_abandoned = self.page.is_none() && now > self.last_attended + longest;
        self.occupant == Occupant::Visitor
            && (is_abandoned || self.messages > MOST_VISITOR_MESSAGES)
    }

    fn hear(&mut self, event: Event) {
        match event {
            Event::Arrived(peer) => self.welcome(peer),
            Event::Said(id, message) => self.pass_on(id, &message),
            Event::Left(id) => {
                if self.page.take_if(|page| page.peer.id() == id).is_some() {
                    self.set_connected(false);
                    log::info!("the page has left");
                }
            }
        }
    }

    /// Seats a page. A tab that the player has opened takes over. A tab that is only reconnecting
    /// takes over from nobody but itself, or it could snatch the game from the tab in use.
    fn welcome(&mut self, peer: Peer) {
        let is_reconnecting = peer.request().parameter("again").is_some();
        let is_another_tab =
            |page: &Page| page.peer.request().parameter("page") != peer.request().parameter("page");
        if is_reconnecting && self.page.as_ref().is_some_and(is_another_tab) {
            peer.close(Goodbye::Replaced);
            return;
        }
        self.dismiss(Goodbye::Replaced);
        log::info!("a page has come");
        let bridge = match self.occupant {
            Occupant::Owner => Bridge::default(),
            Occupant::Visitor => Bridge::for_visitor(),
        };
        self.page = Some(Page { peer, bridge, games: None });
        self.has_had_page = true;
        self.set_connected(true);
    }

    fn pass_on(&mut self, from: PeerId, message: &str) {
        // A page that has been dismissed may have had more on the way.
        let Some(page) = self.page.as_mut().filter(|page| page.peer.id() == from) else { return };
        self.messages += 1;
        if let Err(error) = page.bridge.hear(self.app, message, Instant::now()) {
            log::warn!("the page sent a bad message: {error:?}");
            self.dismiss(Goodbye::BadMessage);
        }
    }

    /// A phone's page is sent its games whenever they change, and offers them once the room has closed.
    /// At that moment the phone may be asleep, or this program may have been killed.
    fn hand_over_games(&mut self) {
        if self.occupant != Occupant::Visitor {
            return;
        }
        let (Some(file), Some(page)) = (self.app.games_file(), &mut self.page) else { return };
        if page.games.as_ref().is_some_and(|sent| Rc::ptr_eq(sent, &file)) {
            return;
        }
        if page.peer.send(GamesMessage::new(&file).to_json()).is_ok() {
            page.games = Some(file);
        }
    }

    fn draw(&mut self) {
        let now = Instant::now();
        let Some(page) = &mut self.page else {
            // With no page a race still goes on, and jobs finish. Their requests would be stale by the time
            // that another page came.
            self.app.tick(now);
            self.app.take_requests();
            return;
        };
        self.last_attended = now;
        if let Some(frame) = page.bridge.frame(self.app, now)
            && page.peer.send(frame).is_err()
        {
            log::warn!("the page is not taking its frames");
            self.dismiss(Goodbye::Behind);
        }
    }

    fn dismiss(&mut self, goodbye: Goodbye) {
        if let Some(page) = self.page.take() {
            page.peer.close(goodbye);
            self.set_connected(false);
        }
    }

    /// Tells the app whether it has a page. With none, the clock stops and any held button is let go.
    fn set_connected(&mut self, is_connected: bool) {
        self.app.handle(Input::Connected(is_connected), Instant::now());
    }
}
