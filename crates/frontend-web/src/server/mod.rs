//! The frontend that serves the page to this machine's browser, and the server for a race's phones.
//!
//! `net` speaks HTTP and WebSocket, and knows nothing of the game. `gate` decides who is let in,
//! and `seat` plays one app with whichever page came last.

mod gate;
mod net;
mod opener;
mod page_files;
mod phones;
mod seat;
mod secret;
mod ticket;
mod users;

use std::{
    error::Error,
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener},
    sync::{Arc, atomic::AtomicBool},
};

use gate::Gate;
use midend::{App, Frontend};
use net::Listener;
pub use phones::Phones;
use seat::Occupant;
use secret::Secret;
use signal_hook::{consts, flag};
use ticket::Ticket;
use view::Missing;

/// The browser frontend. However the player gets to the page, its address is printed on stderr.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browser {
    /// The system's usual browser is opened on the page.
    Opened,
    /// The player opens the page by hand.
    LeftToPlayer,
}

impl Frontend for Browser {
    fn name(&self) -> &'static str {
        "web"
    }

    fn check(&self) -> Result<(), Missing> {
        Ok(())
    }

    fn run(&self, app: &mut App) -> Result<(), Box<dyn Error + Send + Sync>> {
        let stop = stop_on_signals()?;
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let (inbox, events) = net::inbox();
        let mut gate = own_gate(port.local_addr()?, inbox);
        let url = gate.url();
        let ticket_url = (*self == Self::Opened)
            .then(|| gate.accept(Ticket::new(app.words().command_line("web-link-used", &[]))));
        let _listener = Listener::start(port, gate)?;

        print_to_player(&app.words().command_line("web-address", &[("url", &url)]));
        if let Some(ticket_url) = ticket_url {
            let apology = app.words().command_line("web-not-opened", &[]);
            opener::open(&ticket_url, move || print_to_player(&apology));
        }
        seat::run(app, events, &stop, Occupant::Owner);
        Ok(())
    }
}

/// Makes the gate for this machine's browser, each of whose tabs is led to the same seat.
fn own_gate(address: SocketAddr, inbox: net::Inbox) -> Gate {
    let names = vec![address.to_string(), format!("localhost:{}", address.port())];
    Gate::new(names, Secret::random(), move |_: &net::Request| Ok(inbox.clone()))
}

fn stop_on_signals() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::<AtomicBool>::default();
    for &signal in consts::TERM_SIGNALS {
        flag::register(signal, stop.clone())?;
    }
    #[cfg(unix)]
    flag::register(consts::SIGHUP, stop.clone())?;
    Ok(stop)
}

/// Prints a sentence on stderr. Players pass the debug log around, so the address must not go there.
fn print_to_player(sentence: &str) {
    _ = writeln!(io::stderr(), "{sentence}");
}

/// Checks that a stranger's request is never let in. `cargo xtask fuzz` calls this.
#[cfg(fuzzing)]
pub fn hear_request(bytes: &[u8]) {
    use net::{Answer, Endpoints, Request, Site};

    if let Ok(Some((request, length))) = Request::parse(bytes) {
        assert!(length <= bytes.len());
        _ = (request.socket_key(), request.parameter("page"));
        let server = (Ipv4Addr::LOCALHOST, 4000).into();
        let ends = Endpoints { client: (Ipv4Addr::LOCALHOST, 5000).into(), server };
        let gate = own_gate(server, net::inbox().0);
        assert!(matches!(gate.answer(&request, ends), Answer::Refusal(_)));
    }
}
