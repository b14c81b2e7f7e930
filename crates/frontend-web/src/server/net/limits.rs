//! These limits bound all that a client can cost the server.

use std::time::Duration;

use super::pace::Rate;

/// The most connections at once. A newcomer displaces the oldest that has not been let in.
pub(super) const CONNECTIONS: usize = 64;
/// The rate of new connections. Each of the page's files takes one.
pub(super) const CONNECTION_RATE: Rate = Rate { per_second: 500, burst: 500 };

pub(super) const REQUEST_BYTES: usize = 16 << 10;
pub(super) const REQUEST_HEADERS: usize = 64;
/// The whole of a request must arrive within this time.
pub(super) const REQUEST_TIME: Duration = Duration::from_secs(5);
/// The whole of a file, or of a frame, must be sent within this time.
pub(super) const WRITE_TIME: Duration = Duration::from_secs(10);
/// A client has this long to read the last that it was sent, and to hang up.
pub(super) const CLOSING_TIME: Duration = Duration::from_secs(1);

pub(super) const MESSAGE_BYTES: usize = crate::Bridge::LONGEST_MESSAGE;
/// The rate of messages from one socket. A long one counts once more for each [`BYTES_PER_TURN`].
pub(super) const MESSAGE_RATE: Rate = Rate { per_second: 1000, burst: 2000 };
pub(super) const BYTES_PER_TURN: usize = 4 << 10;
/// The most events that may wait in one inbox.
pub(super) const WAITING_EVENTS: usize = 32;

/// The most bytes of frames that may wait to be sent to one socket.
pub(super) const UNSENT_BYTES: usize = 4 << 20;
/// A browser answers each ping by itself, so only a client that is gone or stuck stays silent.
pub(super) const PING_INTERVAL: Duration = Duration::from_secs(5);
/// A socket is closed if this long passes from one whole message, or pong, to the next.
pub(super) const SILENCE: Duration = Duration::from_secs(15);
