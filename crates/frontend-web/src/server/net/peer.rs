//! The sending half of a WebSocket: a queue that never waits, and the thread's work of emptying it.

use std::{
    net::{Shutdown, TcpStream},
    sync::{
        Arc,
        atomic::{AtomicU64, AtomicUsize, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    time::Instant,
};

use tungstenite::{
    Message, WebSocket,
    protocol::{CloseFrame, Role},
};

use super::{Request, deadline::Deadline, limits};

/// A queued message takes this many bytes beyond its text.
const OVERHEAD: usize = size_of::<Message>();

/// An id that no other socket has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::server) struct PeerId(u64);

/// The reason for closing a socket, as its close code. `page/socket.js` knows the codes from 4000 up.
#[derive(Clone, Copy, Debug)]
pub(in crate::server) enum Goodbye {
    Plain = 1000,
    BadMessage = 1008,
    Oversized = 1009,
    Behind = 1013,
    Ended = 4000,
    Replaced = 4001,
    RaceOver = 4002,
}

/// The client at the other end of a socket.
pub(in crate::server) struct Peer {
    id: PeerId,
    request: Request,
    outbox: Outbox,
}

/// The client has gone, or has left too much unread.
pub(in crate::server) struct Unreachable;

impl Peer {
    pub(super) fn new(request: Request, outbox: Outbox) -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self { id: PeerId(COUNT.fetch_add(1, Ordering::Relaxed)), request, outbox }
    }

    pub(in crate::server) fn id(&self) -> PeerId {
        self.id
    }

    /// Returns the request that opened the socket.
    pub(in crate::server) fn request(&self) -> &Request {
        &self.request
    }

    pub(in crate::server) fn send(&self, text: String) -> Result<(), Unreachable> {
        self.outbox.send(Message::text(text))
    }

    /// Closes the socket, after the messages that are already queued.
    pub(in crate::server) fn close(self, goodbye: Goodbye) {
        self.outbox.close(goodbye);
    }
}

#[derive(Clone)]
pub(super) struct Outbox {
    queue: Sender<Message>,
    unsent_bytes: Arc<AtomicUsize>,
}

/// Sends what is put into an [`Outbox`].
pub(super) struct Writer {
    queue: Receiver<Message>,
    unsent_bytes: Arc<AtomicUsize>,
}

pub(super) fn outbox() -> (Outbox, Writer) {
    let (sender, receiver) = mpsc::channel();
    let unsent_bytes = Arc::<AtomicUsize>::default();
    let outbox = Outbox { queue: sender, unsent_bytes: unsent_bytes.clone() };
    (outbox, Writer { queue: receiver, unsent_bytes })
}

impl Outbox {
    /// Queues a message of any size, unless too much is waiting already.
    pub(super) fn send(&self, message: Message) -> Result<(), Unreachable> {
        if self.unsent_bytes.load(Ordering::Relaxed) > limits::UNSENT_BYTES {
            return Err(Unreachable);
        }
        self.unsent_bytes.fetch_add(message.len() + OVERHEAD, Ordering::Relaxed);
        self.queue.send(message).map_err(|_| Unreachable)
    }

    pub(super) fn close(&self, goodbye: Goodbye) {
        let frame = CloseFrame { code: (goodbye as u16).into(), reason: "".into() };
        _ = self.queue.send(Message::Close(Some(frame)));
    }
}

impl Writer {
    /// Sends messages until the socket has been closed, or the client will not take what it is sent.
    pub(super) fn run(self, stream: &TcpStream) {
        if let Err(error) = self.send_all(stream) {
            log::debug!("a socket could not be written to: {error}");
            _ = stream.shutdown(Shutdown::Both);
        }
    }

    fn send_all(&self, stream: &TcpStream) -> tungstenite::Result<()> {
        let stream = Deadline::new(stream, limits::WRITE_TIME);
        let mut socket = WebSocket::from_raw_socket(stream, Role::Server, None);
        let mut next_ping = Instant::now() + limits::PING_INTERVAL;
        while let Some(message) = self.next(&mut next_ping) {
            let is_last = message.is_close();
            socket.get_mut().renew(limits::WRITE_TIME);
            socket.send(message)?;
            if is_last {
                break;
            }
        }
        Ok(())
    }

    /// Waits for the next message or ping. Pings are due however many frames go out, since a page
    /// that only watches says nothing.
    fn next(&self, next_ping: &mut Instant) -> Option<Message> {
        if let Some(wait) = next_ping.checked_duration_since(Instant::now()) {
            match self.queue.recv_timeout(wait) {
                Ok(goodbye @ Message::Close(_)) => return Some(goodbye),
                Ok(message) => {
                    self.unsent_bytes.fetch_sub(message.len() + OVERHEAD, Ordering::Relaxed);
                    return Some(message);
                }
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        *next_ping = Instant::now() + limits::PING_INTERVAL;
        Some(Message::Ping(Default::default()))
    }
}

#[test]
fn a_full_outbox_refuses_at_once_until_it_is_read() {
    let (outbox, writer) = outbox();
    let frame = Message::text("x".repeat(limits::UNSENT_BYTES / 2));
    let send = || outbox.send(frame.clone()).is_ok();
    assert_eq!([send(), send(), send()], [true, true, false]);

    let mut next_ping = Instant::now() + limits::SILENCE * 100;
    assert!(writer.next(&mut next_ping).is_some_and(|message| message.is_text()));
    assert_eq!([send(), send()], [true, false]);
}
