//! Serving the page to the phones of a race, for as long as its room is open.

mod seats;

use std::{
    io,
    net::{SocketAddr, TcpListener},
    sync::Arc,
};

use midend::host::{OpenToPhones, PhoneRoom, PhoneServer};
use qrcode::{Color, EcLevel, QrCode};
use seats::Seats;

use super::{gate::Gate, net::Listener, secret::Secret};

/// Gives each phone an app of its own, which can reach the race and nothing else.
#[derive(Clone, Copy, Debug)]
pub struct Phones {
    built_in_levels: &'static str,
}

impl Phones {
    /// A phone has these levels only to say their names in its own language.
    pub fn new(built_in_levels: &'static str) -> Self {
        Self { built_in_levels }
    }
}

impl PhoneServer for Phones {
    fn open(&self, room: PhoneRoom) -> io::Result<Box<dyn OpenToPhones>> {
        let port = bind_beside(room.listening_on())?;
        let number = port.local_addr()?.port();
        let addresses = room.addresses().iter().copied().chain([room.local_address().ip()]);
        let names = addresses.map(|ip| SocketAddr::new(ip, number).to_string()).collect();

        let secret = Secret::chosen(room.code());
        let seats = Arc::new(Seats::new(room, self.built_in_levels));
        let usher = seats.clone();
        let gate = Gate::new(names, secret, move |request| usher.seat_for(request));
        let url = gate.url();
        // A screen is never torn or smudged, so the smallest code will do.
        let code =
            QrCode::with_error_correction_level(&url, EcLevel::L).map_err(io::Error::other)?;
        Ok(Box::new(Serving { url, code, seats, _listener: Listener::start(port, gate)? }))
    }
}

/// On the port after the race's, which a firewall can be told of; or else on any.
fn bind_beside(race: SocketAddr) -> io::Result<TcpListener> {
    let ports = [race.port().wrapping_add(1), 0];
    TcpListener::bind(&ports.map(|port| SocketAddr::new(race.ip(), port))[..])
}

struct Serving {
    url: String,
    code: QrCode,
    seats: Arc<Seats>,
    _listener: Listener,
}

impl OpenToPhones for Serving {
    fn url(&self) -> String {
        self.url.clone()
    }

    fn qr_code(&self) -> Vec<Vec<bool>> {
        let side = self.code.width();
        (0..side).map(|y| (0..side).map(|x| self.code[(x, y)] == Color::Dark).collect()).collect()
    }
}

impl Drop for Serving {
    /// The seats say goodbye while their sockets are still open.
    fn drop(&mut self) {
        self.seats.close();
    }
}
