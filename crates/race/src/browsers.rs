//! Browsers call at the same port as games do, so that one invitation serves both.

use std::{
    io,
    net::{SocketAddr, TcpListener, TcpStream},
    sync::mpsc::Receiver,
};

/// The Fetch standard's "bad ports" from 1024 up, which browsers refuse to call.
const BAD_PORTS: [u16; 19] = [
    1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669,
    6679, 6697, 10080,
];
/// Browsers refuse dozens of the ports below this one, so none of those is relied on.
const FIRST_ORDINARY_PORT: u16 = 1024;

/// The connections to a room that are not a game's, with nothing yet read from them. The iterator
/// waits for each, and ends when the room closes.
pub struct Browsers {
    pub(crate) port: u16,
    pub(crate) callers: Receiver<TcpStream>,
}

impl Browsers {
    /// Returns a port of the room's that browsers allow. Games can join at that port too.
    pub fn port(&self) -> u16 {
        self.port
    }
}

impl Iterator for Browsers {
    type Item = TcpStream;

    fn next(&mut self) -> Option<TcpStream> {
        self.callers.recv().ok()
    }
}

/// A game begins with a JSON object. A browser begins with a word, or tries TLS first.
pub(crate) fn is_browser(first_byte: u8) -> bool {
    first_byte != b'{' && !first_byte.is_ascii_whitespace()
}

fn is_allowed(port: u16) -> bool {
    port >= FIRST_ORDINARY_PORT && !BAD_PORTS.contains(&port)
}

/// Opens a second port if browsers refuse the room's own. That port is the next one that they
/// allow, which a firewall can be told of, or else any that is free.
pub(crate) fn second_port(room: SocketAddr) -> io::Result<Option<TcpListener>> {
    if is_allowed(room.port()) {
        return Ok(None);
    }
    let next = (room.port()..=u16::MAX).find(|&port| is_allowed(port));
    let choices = next.into_iter().chain([0]).map(|port| SocketAddr::new(room.ip(), port));
    let listener = TcpListener::bind(&Vec::from_iter(choices)[..])?;
    listener.set_nonblocking(true)?;
    Ok(Some(listener))
}

#[test]
fn a_second_port_is_opened_only_beside_one_that_browsers_refuse() {
    let beside = |port| second_port(([127, 0, 0, 1], port).into()).unwrap();
    assert!(beside(crate::DEFAULT_PORT).is_none());
    for refused in [25, 6000, 6666, 10080] {
        let port = beside(refused).unwrap().local_addr().unwrap().port();
        assert!(port > refused && is_allowed(port), "{port} beside {refused}");
    }
}
