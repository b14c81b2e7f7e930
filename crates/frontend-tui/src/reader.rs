//! Reading the terminal on a thread of its own.
//!
//! crossterm waits for the rest of any sequence that it does not know, whatever its timeout. Here
//! that holds up nothing else.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::SyncSender,
    },
    thread,
    time::{Duration, Instant},
};

use crossterm::event::{self, Event};
use view::Copied;

/// How soon the thread notices that it is no longer wanted.
const PATIENCE: Duration = Duration::from_millis(500);

/// What the loop waits for.
pub(crate) enum Arrival {
    Event(Event, Instant),
    Failure(io::Error),
    Copied(Copied),
}

/// Reads until it is dropped.
pub(crate) struct Reader {
    is_wanted: Arc<AtomicBool>,
}

impl Reader {
    pub(crate) fn start(arrivals: SyncSender<Arrival>) -> Self {
        let reader = Self { is_wanted: Arc::new(AtomicBool::new(true)) };
        let is_wanted = reader.is_wanted.clone();
        thread::spawn(move || {
            while is_wanted.load(Ordering::SeqCst) {
                match next_event() {
                    Ok(None) => {}
                    Ok(Some(event)) => _ = arrivals.send(Arrival::Event(event, Instant::now())),
                    Err(error) => return drop(arrivals.send(Arrival::Failure(error))),
                }
            }
        });
        reader
    }
}

fn next_event() -> io::Result<Option<Event>> {
    event::poll(PATIENCE)?.then(event::read).transpose()
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.is_wanted.store(false, Ordering::SeqCst);
    }
}
