//! A guest's side of the connection.

use std::{
    convert::Infallible,
    io,
    net::{Shutdown, SocketAddr, TcpStream},
    sync::mpsc::{self, Receiver, Sender, SyncSender},
    thread,
    time::Duration,
};

use crate::{
    Error, News,
    link::news_of,
    message::{Hello, Refusal, ToGuest, ToHost, VERSION},
    wire::{self, RateLimit, Reader},
};

/// The most bytes in a line from the host, which is enough for the code of the sparsest board that
/// can have one.
const LONGEST_MESSAGE: usize = 256 << 10;
const CONNECT_PATIENCE: Duration = Duration::from_secs(5);

pub(crate) struct Guest {
    pub seat: u32,
    pub address: SocketAddr,
    pub outbox: Sender<ToHost>,
    /// Nothing is sent on this channel, but it disconnects once the host has hung up.
    pub hung_up: Receiver<()>,
}

/// Greets the host at the first of `addresses` that answers. If the guest is let in, starts one
/// thread that writes and one that reads.
pub(crate) fn join(
    addresses: &[SocketAddr],
    hello: Hello,
    news: SyncSender<News>,
) -> Result<Guest, Error> {
    let (stream, address) = connect(addresses).map_err(Error::Unreachable)?;
    let mut reader = Reader::new(stream.try_clone().map_err(Error::Unreachable)?, LONGEST_MESSAGE);
    let answer = wire::prepare(&stream).and_then(|()| wire::write(&stream, &ToHost::Hello(hello)));
    let seat = match answer.and_then(|()| reader.read()) {
        Ok(ToGuest::Welcome { seat }) => seat,
        Ok(ToGuest::Refused { reason: Refusal::Room, .. }) => return Err(Error::WrongRoomCode),
        Ok(ToGuest::Refused { reason: Refusal::Full, .. }) => return Err(Error::Full),
        Ok(ToGuest::Refused { reason: Refusal::Busy, .. }) => return Err(Error::Busy),
        Ok(ToGuest::Refused { reason: Refusal::Version, version }) => {
            return Err(Error::Version { host: version, guest: VERSION });
        }
        other => {
            log::warn!("{address} answered {other:?}");
            return Err(Error::NotAHost);
        }
    };

    let (outbox, pending) = mpsc::channel();
    let (listening, hung_up) = mpsc::channel();
    let writer = stream.try_clone().map_err(Error::Unreachable)?;
    thread::spawn(move || {
        let mut limit = RateLimit::for_guest();
        wire::write_until_closed(&writer, &pending, ToHost::Ping { away: None }, || {
            while !limit.take() {
                thread::sleep(Duration::from_millis(2));
            }
        });
    });
    thread::spawn(move || {
        let Err(error) = pass_on_news(reader, &news);
        log::warn!("the host is gone: {error}");
        _ = stream.shutdown(Shutdown::Both);
        drop(listening);
        _ = news.send(News::HostLeft);
    });
    Ok(Guest { seat, address, outbox, hung_up })
}

/// Connects to the first of `addresses` that answers, or else returns the last one's error.
fn connect(addresses: &[SocketAddr]) -> io::Result<(TcpStream, SocketAddr)> {
    let mut last_error = io::ErrorKind::AddrNotAvailable.into();
    for &address in addresses {
        match TcpStream::connect_timeout(&address, CONNECT_PATIENCE) {
            Ok(stream) => return Ok((stream, address)),
            Err(error) => last_error = error,
        }
    }
    Err(last_error)
}

/// Returns only when the host has hung up, fallen silent or broken the protocol.
fn pass_on_news(
    mut reader: Reader,
    news: &SyncSender<News>,
) -> Result<Infallible, Box<dyn std::error::Error>> {
    loop {
        if let Some(heard) = news_of(reader.read()?)? {
            // A full queue makes this wait, so a host that floods only slows itself.
            _ = news.send(heard);
        }
    }
}
