//! Tells a person that an answer is still on its way, since silence could mean a crash.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

/// An answer that comes sooner than this needs no word before it.
const DELAY: Duration = Duration::from_millis(500);

/// Does `work`, and writes `reassurance` to stderr if that is a terminal and the work is slow.
pub(crate) fn with_reassurance<T>(reassurance: &str, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    thread::scope(|scope| {
        // Dropping the sender says that the work has ended.
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            if ended.recv_timeout(DELAY) == Err(RecvTimeoutError::Timeout) {
                _ = writeln!(io::stderr(), "{reassurance}");
            }
        });
        work()
    })
}
