//! The terminal is read on a thread of its own.
//!
//! crossterm waits for the rest of any sequence that it does not know, whatever its timeout. On a
//! separate thread, that wait holds up nothing else.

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
const POLL_INTERVAL: Duration = Duration::from_millis(500);

/// A message for the event loop, from the reader's thread or the clipboard's.
pub(crate) enum Arrival {
    Event(Event, Instant),
    Failure(io::Error),
    Copied(Copied),
}

/// A handle to the reading thread, which stops when the handle is dropped.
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
                    Err(error) => {
                        _ = arrivals.send(Arrival::Failure(error));
                        return;
                    }
                }
            }
        });
        reader
    }
}

fn next_event() -> io::Result<Option<Event>> {
    if event::poll(POLL_INTERVAL)? { event::read().map(Some) } else { Ok(None) }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.is_wanted.store(false, Ordering::SeqCst);
    }
}
