//! The listener takes connections, and answers each on a thread of its own.

use std::{
    io, iter,
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    Answer, Endpoints, Refusal, Request, Site,
    connections::{Connection, Connections},
    deadline::Deadline,
    limits,
    pace::Pace,
    response, socket,
};

/// The listener pauses this long after the system has refused it a connection or a thread.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

/// Serves a [`Site`] until it is dropped.
pub(in crate::server) struct Listener {
    /// The address that this listens at, unless its connections come from elsewhere.
    own_port: Option<SocketAddr>,
    shared: Arc<Shared>,
}

struct Shared {
    site: Box<dyn Site>,
    connections: Arc<Connections>,
    is_closing: AtomicBool,
}

impl Listener {
    /// Serves the callers at `port`, which is bound to one address and not to a wildcard.
    pub(in crate::server) fn start(port: TcpListener, site: impl Site) -> io::Result<Self> {
        let address = port.local_addr()?;
        let callers = iter::repeat_with(move || port.accept().map(|(stream, _)| stream));
        Self::spawn(Some(address), callers, site)
    }

    /// Serves connections that were accepted elsewhere. `callers` must end when their port closes.
    pub(in crate::server) fn serve(
        callers: impl Iterator<Item = TcpStream> + Send + 'static,
        site: impl Site,
    ) -> io::Result<Self> {
        Self::spawn(None, callers.map(Ok), site)
    }

    fn spawn(
        own_port: Option<SocketAddr>,
        callers: impl Iterator<Item = io::Result<TcpStream>> + Send + 'static,
        site: impl Site,
    ) -> io::Result<Self> {
        let shared = Arc::new(Shared {
            site: Box::new(site),
            connections: Arc::default(),
            is_closing: AtomicBool::new(false),
        });
        let listener = Self { own_port, shared: shared.clone() };
        thread::Builder::new().spawn(move || listen(callers, &shared))?;
        Ok(listener)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.shared.is_closing.store(true, Ordering::SeqCst);
        // Nothing but a caller wakes a thread that is waiting for one.
        if let Some(address) = &self.own_port {
            _ = TcpStream::connect_timeout(address, limits::CLOSING_TIME);
        }
        self.shared.connections.close_all();
    }
}

fn listen(callers: impl Iterator<Item = io::Result<TcpStream>>, shared: &Arc<Shared>) {
    let mut pace = Pace::new(limits::CONNECTION_RATE, Instant::now());
    for stream in callers {
        if shared.is_closing.load(Ordering::SeqCst) {
            return;
        }
        if let Err(error) = stream.and_then(|stream| take(stream, shared)) {
            log::warn!("a connection could not be taken: {error}");
            thread::sleep(PAUSE_AFTER_ERROR);
        }
        thread::sleep(pace.take(1, Instant::now()));
    }
}

fn take(stream: TcpStream, shared: &Arc<Shared>) -> io::Result<()> {
    let Some(connection) = shared.connections.add(stream) else { return Ok(()) };
    let shared = shared.clone();
    thread::Builder::new().spawn(move || {
        if let Err(error) = serve(&connection, &*shared.site) {
            log::debug!("a connection broke: {error}");
        }
        close_gracefully(connection.stream());
    })?;
    Ok(())
}

fn serve(connection: &Connection, site: &dyn Site) -> io::Result<()> {
    let stream = connection.stream();
    // Otherwise a small frame waits for the one before it to be acknowledged.
    stream.set_nodelay(true)?;
    let out = || Deadline::new(stream, limits::WRITE_TIME);
    let (request, early_bytes) = match Request::read(Deadline::new(stream, limits::REQUEST_TIME)) {
        Ok(Some(read)) => read,
        Ok(None) => return Ok(()),
        Err(refusal) => return response::refuse(out(), refusal),
    };
    let ends = Endpoints { client: stream.peer_addr()?, server: stream.local_addr()? };
    match site.answer(&request, ends) {
        Answer::Refusal(refusal) => response::refuse(out(), refusal),
        Answer::Apology(sentence) => response::apologise(out(), &sentence),
        Answer::Form(html) => response::send_form(out(), &html),
        Answer::FormAgain(html) => response::refuse_with_form(out(), &html),
        Answer::Redirect(path) => response::redirect(out(), &path),
        Answer::File(file) => {
            connection.let_in();
            response::send_file(out(), &file)
        }
        Answer::Socket(inbox) => {
            let Some(key) = request.socket_key() else {
                return response::refuse(out(), Refusal::BadRequest);
            };
            connection.let_in();
            response::accept_socket(out(), key)?;
            socket::run(stream, request, early_bytes, &inbox)
        }
    }
}

/// Stops writing, and reads until the client hangs up. Closing with bytes unread would reset the
/// connection, and the client might then lose what it was sent.
fn close_gracefully(stream: &TcpStream) {
    _ = stream.shutdown(Shutdown::Write);
    _ = io::copy(&mut Deadline::new(stream, limits::CLOSING_TIME), &mut io::sink());
}
