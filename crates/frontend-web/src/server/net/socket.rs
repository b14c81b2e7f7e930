//! The life of a WebSocket, and its receiving half.
//!
//! Each half has a thread, and its own tungstenite over the one stream. So a click and a frame both
//! go through the moment that they come, and nothing polls.

use std::{
    io::{self, Read, Write},
    net::TcpStream,
    thread::{self, ScopedJoinHandle},
    time::Instant,
};

use tungstenite::{
    Error, Message, WebSocket,
    error::ProtocolError,
    protocol::{Role, WebSocketConfig},
};

use super::{
    Event, Goodbye, Inbox, Peer, PeerId, Request,
    deadline::Deadline,
    limits,
    pace::Pace,
    peer::{self, Outbox},
};

/// Runs a socket until it closes. `early_bytes` are those that came with the request.
pub(super) fn run(
    stream: &TcpStream,
    request: Request,
    early_bytes: Vec<u8>,
    inbox: &Inbox,
) -> io::Result<()> {
    let (outbox, writer) = peer::outbox();
    let peer = Peer::new(request, outbox.clone());
    let id = peer.id();
    thread::scope(|scope| {
        let writer = thread::Builder::new().spawn_scoped(scope, || writer.run(stream))?;
        let goodbye = match inbox.send(Event::Arrived(peer)) {
            Ok(()) => Reader { id, inbox, outbox: &outbox, writer }.run(stream, early_bytes),
            Err(_) => Goodbye::Ended,
        };
        log::info!("a socket is over: {goodbye:?}");
        // In this order, whoever hears the goodbye and comes straight back finds the seat free.
        _ = inbox.send(Event::Left(id));
        outbox.close(goodbye);
        Ok(())
    })
}

struct Reader<'a> {
    id: PeerId,
    inbox: &'a Inbox,
    outbox: &'a Outbox,
    writer: ScopedJoinHandle<'a, ()>,
}

impl Reader<'_> {
    /// Passes on messages, until there is a reason to stop.
    fn run(&self, stream: &TcpStream, early_bytes: Vec<u8>) -> Goodbye {
        let config = WebSocketConfig::default()
            .read_buffer_size(limits::BYTES_PER_TURN)
            .max_message_size(Some(limits::MESSAGE_BYTES))
            .max_frame_size(Some(limits::MESSAGE_BYTES));
        let stream = ReadOnly(Deadline::new(stream, limits::SILENCE));
        let mut socket =
            WebSocket::from_partially_read(stream, early_bytes, Role::Server, Some(config));
        let mut pace = Pace::new(limits::MESSAGE_RATE, Instant::now());

        // A client whose socket has been closed cannot keep it open by talking on.
        while !self.writer.is_finished() {
            socket.get_mut().0.renew(limits::SILENCE);
            let message = match socket.read() {
                Ok(message) => message,
                Err(error) => return goodbye_after(&error),
            };
            let turns = 1 + message.len() / limits::BYTES_PER_TURN;
            if let Err(goodbye) = self.pass_on(message) {
                return goodbye;
            }
            thread::sleep(pace.take(turns as u32, Instant::now()));
        }
        Goodbye::Plain
    }

    fn pass_on(&self, message: Message) -> Result<(), Goodbye> {
        match message {
            Message::Text(text) => {
                self.inbox.send(Event::Said(self.id, text.to_string())).map_err(|_| Goodbye::Ended)
            }
            Message::Ping(bytes) => {
                self.outbox.send(Message::Pong(bytes)).map_err(|_| Goodbye::Behind)
            }
            Message::Pong(_) => Ok(()),
            Message::Close(_) => Err(Goodbye::Plain),
            Message::Binary(_) | Message::Frame(_) => Err(Goodbye::BadMessage),
        }
    }
}

fn goodbye_after(error: &Error) -> Goodbye {
    match error {
        Error::Capacity(_) => Goodbye::Oversized,
        Error::Io(_) => Goodbye::Behind,
        Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => Goodbye::Plain,
        _ => Goodbye::BadMessage,
    }
}

/// tungstenite answers pings as it reads, which could land in the middle of the other half's frame.
/// Those answers are thrown away, and the other half is asked to send them.
struct ReadOnly<'a>(Deadline<'a>);

impl Read for ReadOnly<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Write for ReadOnly<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
