//! Lines on a socket, with a limit on their length, their rate, and the wait for them.

use std::{
    io::{self, BufRead, BufReader, Write},
    net::{Shutdown, TcpStream},
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use serde::{Serialize, de::DeserializeOwned};

/// A peer that has nothing to say sends a ping this often.
const PING: Duration = Duration::from_secs(2);
/// A peer that takes longer than this to send a line, or to accept one, counts as gone.
const SILENCE: Duration = Duration::from_secs(10);

/// Reads messages from a socket.
pub(crate) struct Reader {
    stream: BufReader<TcpStream>,
    /// The most bytes in a line.
    longest: usize,
}

impl Reader {
    pub(crate) fn new(stream: TcpStream, longest: usize) -> Self {
        Self { stream: BufReader::new(stream), longest }
    }

    /// Waits for the peer's first byte, and leaves it unread. Returns `None` if none comes.
    pub(crate) fn first_byte(&self) -> Option<u8> {
        let stream = self.stream.get_ref();
        stream.set_read_timeout(Some(SILENCE)).ok()?;
        let mut byte = [0];
        loop {
            match stream.peek(&mut byte) {
                Ok(1) => return Some(byte[0]),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(_) | Err(_) => return None,
            }
        }
    }

    /// Reads one message. Its whole line must come within [`SILENCE`], however it trickles in.
    pub(crate) fn read<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        let deadline = Instant::now() + SILENCE;
        let mut line = Vec::new();
        while !line.ends_with(b"\n") {
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() {
                return Err(io::ErrorKind::TimedOut.into());
            }
            self.stream.get_ref().set_read_timeout(Some(left))?;
            let arrived = match self.stream.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                arrived => arrived?,
            };
            let piece = arrived.split_inclusive(|&byte| byte == b'\n').next();
            let piece = piece.ok_or(io::ErrorKind::UnexpectedEof)?;
            line.extend(piece);
            let taken = piece.len();
            self.stream.consume(taken);
            if line.len() > self.longest {
                return Err(io::ErrorKind::InvalidData.into());
            }
        }
        // The error is logged, and serde's own text could quote a secret from the line.
        serde_json::from_slice(&line).map_err(|error| {
            let problem = format!("{:?} error at column {}", error.classify(), error.column());
            io::Error::new(io::ErrorKind::InvalidData, problem)
        })
    }
}

/// Makes a new socket block, send each line at once, and give up on a peer that does not read.
pub(crate) fn prepare(stream: &TcpStream) -> io::Result<()> {
    stream.set_nonblocking(false)?;
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(SILENCE))
}

pub(crate) fn write(mut stream: &TcpStream, message: &impl Serialize) -> io::Result<()> {
    stream.write_all((serde_json::to_string(message)? + "\n").as_bytes())
}

/// Writes each message, and `ping` in a silence, until the sender or the socket is gone. `pace` is
/// called after each write, and may wait.
pub(crate) fn write_until_closed<T: Serialize>(
    stream: &TcpStream,
    outbox: &Receiver<T>,
    ping: T,
    mut pace: impl FnMut(),
) {
    let outcome = loop {
        let written = match outbox.recv_timeout(PING) {
            Ok(message) => write(stream, &message),
            Err(RecvTimeoutError::Timeout) => write(stream, &ping),
            Err(RecvTimeoutError::Disconnected) => break Shutdown::Write,
        };
        if let Err(error) = written {
            log::warn!("writing to a peer: {error}");
            break Shutdown::Both;
        }
        pace();
    };
    _ = stream.shutdown(outcome);
}

/// A bucket of tokens that refills at a steady rate.
pub(crate) struct RateLimit {
    per_second: f64,
    burst: f64,
    tokens: f64,
    counted: Instant,
}

impl RateLimit {
    /// Returns the limit past which the host hangs up on a guest.
    pub(crate) fn for_host() -> Self {
        Self::new(1000.0, 3000.0)
    }

    /// Returns the limit that a guest keeps to. It is so far inside the host's that a stalled
    /// network cannot make the guest break that.
    pub(crate) fn for_guest() -> Self {
        Self::new(200.0, 1000.0)
    }

    fn new(per_second: f64, burst: f64) -> Self {
        Self { per_second, burst, tokens: burst, counted: Instant::now() }
    }

    /// Takes a token. Returns false if none is left.
    pub(crate) fn take(&mut self) -> bool {
        let since = std::mem::replace(&mut self.counted, Instant::now()).elapsed();
        self.tokens = (self.tokens + since.as_secs_f64() * self.per_second).min(self.burst);
        let allowed = self.tokens >= 1.0;
        self.tokens -= f64::from(allowed);
        allowed
    }
}
