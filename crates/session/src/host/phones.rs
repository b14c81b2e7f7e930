//! Letting phones into a race that this machine hosts.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
};

use files::Memory;
use race::{Browsers, Link, RoomCode};

/// Serves a page to phones. See `App::serve_phones`.
pub trait PhoneServer: Send + Sync {
    /// Starts serving those of the `browsers` that have the room's code. The call may wait.
    fn open(&self, room: PhoneRoom, browsers: Browsers) -> io::Result<Box<dyn OpenToPhones>>;
}

/// A running server for phones, which stops when this is dropped. Dropping it may wait.
pub trait OpenToPhones: Send {
    /// Returns the rows of a QR code for `link`, with no margin, if it fits in one. True is dark.
    fn qr_code(&self, link: &str) -> Option<Vec<Vec<bool>>>;
}

/// All that a phone has stored, which is in the host's memory. Clones share the same files.
#[derive(Clone, Default)]
pub struct PhoneFiles(pub Memory);

/// A phone's games, as a file for it to take away.
pub struct GamesFile {
    /// The file's name, which contains no text that a player typed.
    pub name: String,
    /// What the file holds.
    pub text: String,
}

/// A room that has just been opened. `App::visiting` leads into it.
#[derive(Clone, Debug)]
pub struct PhoneRoom {
    listening_on: SocketAddr,
    addresses: Vec<IpAddr>,
    /// The code that lets a phone in.
    pub code: RoomCode,
}

impl PhoneRoom {
    /// Describes the room that `link` hosts.
    pub fn of(link: &Link, code: RoomCode) -> Self {
        let addresses = link.addresses().iter().map(SocketAddr::ip).collect();
        Self { listening_on: link.room_address(), addresses, code }
    }

    /// The addresses that others know this machine by, the likeliest first. The list is never
    /// empty.
    pub fn addresses(&self) -> &[IpAddr] {
        &self.addresses
    }

    /// Returns the room's code in capitals, with no spaces.
    pub fn code(&self) -> String {
        self.code.to_string()
    }

    /// Where this machine finds its own race.
    pub fn local_address(&self) -> SocketAddr {
        let ip = match self.listening_on.ip() {
            IpAddr::V4(ip) if ip.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(ip) if ip.is_unspecified() => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        SocketAddr::new(ip, self.listening_on.port())
    }
}
