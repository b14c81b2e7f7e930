//! A guest's side of the connection.

use std::{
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
    wire::{self, Allowance, Reader},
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
    let mut attempt = Err(io::ErrorKind::AddrNotAvailable.into());
    for &address in addresses {
        attempt = attempt
            .or_else(|_| Ok((TcpStream::connect_timeout(&address, CONNECT_PATIENCE)?, address)));
    }
    let (stream, address) = attempt.map_err(Error::Unreachable)?;
    let mut reader = Reader::new(stream.try_clone().map_err(Error::Unreachable)?, LONGEST_MESSAGE);
    let answer = wire::prepare(&stream).and_then(|()| wire::write(&stream, &ToHost::Hello(hello)));
    let seat = match answer.and_then(|()| reader.read(wire::SILENCE)) {
        Ok(ToGuest::Welcome { seat }) => seat,
        Ok(ToGuest::Refused { reason: Refusal::Room, .. }) => return Err(Error::WrongRoomCode),
        Ok(ToGuest::Refused { reason: Refusal::Full, .. }) => return Err(Error::Full),
        Ok(ToGuest::Refused { reason: Refusal::Busy, .. }) => return Err(Error::Busy),
        Ok(ToGuest::Refused { version, .. }) => {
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
        let mut manners = Allowance::manners();
        wire::pump(&writer, &pending, ToHost::Ping { away: None }, || {
            while !manners.take() {
                thread::sleep(Duration::from_millis(2));
            }
        });
    });
    thread::spawn(move || {
        // A full queue makes this wait, so a host that floods only slows itself.
        let mut hear = || -> Result<_, Box<dyn std::error::Error>> {
            Ok(news_of(reader.read(wire::SILENCE)?)?)
        };
        while let Ok(heard) = hear().inspect_err(|error| log::warn!("the host is gone: {error}")) {
            heard.into_iter().for_each(|heard| _ = news.send(heard));
        }
        _ = stream.shutdown(Shutdown::Both);
        drop(listening);
        _ = news.send(News::HostLeft);
    });
    Ok(Guest { seat, address, outbox, hung_up })
}
