//! This module serves the page to the phones of a race, for as long as the room is open.

mod prompt;
mod seats;

use std::{io, net::SocketAddr, sync::Arc};

use midend::host::{Browsers, OpenToPhones, PhoneRoom, PhoneServer};
pub(super) use prompt::CodePrompt;
use qrcode::{Color, EcLevel, QrCode};
use seats::Seats;

use super::{gate::Gate, net::Listener, secret::Secret};

/// Gives each phone an app of its own, which can reach the race and nothing else.
#[derive(Clone, Copy, Debug)]
pub struct Phones {
    built_in_levels: &'static str,
}

impl Phones {
    /// Makes the server. A phone uses the built-in levels only to say their names in its own language.
    pub fn new(built_in_levels: &'static str) -> Self {
        Self { built_in_levels }
    }
}

impl PhoneServer for Phones {
    fn open(&self, room: PhoneRoom, browsers: Browsers) -> io::Result<Box<dyn OpenToPhones>> {
        let port = browsers.port();
        let addresses = room.addresses().iter().copied().chain([room.local_address().ip()]);
        let names = addresses.map(|ip| SocketAddr::new(ip, port).to_string()).collect();

        let secret = Secret::chosen(room.code());
        let seats = Arc::new(Seats::new(room, self.built_in_levels));
        let seats_for_gate = seats.clone();
        let gate = Gate::new(names, secret, move |request| seats_for_gate.seat_for(request))
            .asking_for_code(CodePrompt::new());
        Ok(Box::new(Serving { seats, _listener: Listener::serve(browsers, gate)? }))
    }
}

struct Serving {
    seats: Arc<Seats>,
    _listener: Listener,
}

impl OpenToPhones for Serving {
    fn qr_code(&self, link: &str) -> Option<Vec<Vec<bool>>> {
        // A screen is never torn or smudged, so the smallest code will do.
        let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
        let row = |y| (0..code.width()).map(|x| code[(x, y)] == Color::Dark).collect();
        Some((0..code.width()).map(row).collect())
    }
}

impl Drop for Serving {
    /// Closes the seats first, so that they can say goodbye while their sockets are still open.
    fn drop(&mut self) {
        self.seats.close();
    }
}
