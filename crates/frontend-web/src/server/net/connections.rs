//! The open connections, whose number is limited.

use std::{
    net::{Shutdown, TcpStream},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
};

use super::limits;

#[derive(Default)]
pub(super) struct Connections {
    /// The oldest connection is first.
    open: Mutex<Vec<Entry>>,
    one_closed: Condvar,
}

struct Entry {
    stream: Arc<TcpStream>,
    is_let_in: bool,
}

/// A connection counts among the [`Connections`] until it is dropped.
pub(super) struct Connection {
    stream: Arc<TcpStream>,
    all: Arc<Connections>,
}

impl Connections {
    /// Adds a connection. At the limit, the oldest one that has not been let in is closed, because
    /// idle connections, which anyone can open, would otherwise keep the player out. Returns `None`
    /// if every connection has been let in.
    pub(super) fn add(self: &Arc<Self>, stream: TcpStream) -> Option<Connection> {
        let mut open = self.lock();
        if open.len() >= limits::CONNECTIONS {
            let stranger = open.iter().position(|entry| !entry.is_let_in)?;
            _ = open.remove(stranger).stream.shutdown(Shutdown::Both);
        }
        let stream = Arc::new(stream);
        open.push(Entry { stream: stream.clone(), is_let_in: false });
        Some(Connection { stream, all: self.clone() })
    }

    /// Closes every connection, after those that were let in have had a moment to read what is left.
    pub(super) fn close_all(&self) {
        let anyone_is_in = |open: &mut Vec<Entry>| open.iter().any(|entry| entry.is_let_in);
        let (open, _) = self
            .one_closed
            .wait_timeout_while(self.lock(), limits::CLOSING_TIME, anyone_is_in)
            .unwrap_or_else(PoisonError::into_inner);
        for entry in open.iter() {
            _ = entry.stream.shutdown(Shutdown::Both);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Connection {
    pub(super) fn stream(&self) -> &Arc<TcpStream> {
        &self.stream
    }

    /// Marks the connection as let in, so that no newcomer displaces it.
    pub(super) fn let_in(&self) {
        if let Some(entry) = self.all.lock().iter_mut().find(|entry| self.is(entry)) {
            entry.is_let_in = true;
        }
    }

    fn is(&self, entry: &Entry) -> bool {
        Arc::ptr_eq(&self.stream, &entry.stream)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        _ = self.stream.shutdown(Shutdown::Both);
        self.all.lock().retain(|entry| !self.is(entry));
        self.all.one_closed.notify_all();
    }
}
