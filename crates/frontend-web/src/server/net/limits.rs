//! All that a client can cost.

use std::time::Duration;

use super::pace::Rate;

/// At once. A newcomer displaces the oldest that has not been let in.
pub(super) const CONNECTIONS: usize = 64;
/// New connections. Each of the page's files takes one.
pub(super) const CONNECTION_RATE: Rate = Rate { per_second: 500, burst: 500 };

pub(super) const REQUEST_BYTES: usize = 16 << 10;
pub(super) const REQUEST_HEADERS: usize = 64;
/// For the whole of a request to come.
pub(super) const REQUEST_TIME: Duration = Duration::from_secs(5);
/// For the whole of a file, or of a frame, to go.
pub(super) const WRITE_TIME: Duration = Duration::from_secs(10);
/// For a client to read our last words and hang up.
pub(super) const PARTING_TIME: Duration = Duration::from_secs(1);

pub(super) const MESSAGE_BYTES: usize = crate::Bridge::LONGEST_MESSAGE;
/// Messages from one socket. A long one counts once more for each [`BYTES_PER_TURN`].
pub(super) const MESSAGE_RATE: Rate = Rate { per_second: 1000, burst: 2000 };
pub(super) const BYTES_PER_TURN: usize = 4 << 10;
pub(super) const WAITING_EVENTS: usize = 32;

/// Of frames that one socket has yet to be sent.
pub(super) const UNSENT_BYTES: usize = 4 << 20;
/// A browser answers each ping by itself, so only a client that is gone or stuck stays silent.
pub(super) const PING_INTERVAL: Duration = Duration::from_secs(5);
/// From one whole message, or pong, to the next.
pub(super) const SILENCE: Duration = Duration::from_secs(15);
