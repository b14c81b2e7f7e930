//! This module speaks as much HTTP and WebSocket as the page needs, to clients that are not trusted.
//!
//! A [`Listener`] gives each connection a thread, and asks a [`Site`] how to answer its one request.
//! Whoever owns the other end of an [`Inbox`] hears of sockets as [`Event`]s, and never waits for one.

mod connections;
mod deadline;
mod limits;
mod listener;
mod pace;
mod peer;
mod request;
mod response;
mod socket;

use std::{
    net::SocketAddr,
    sync::mpsc::{self, Receiver, SyncSender},
};

pub(super) use listener::Listener;
pub(super) use peer::{Goodbye, Peer, PeerId};
pub(super) use request::Request;
pub(super) use response::{File, Refusal};

/// Decides who is let in, and to what.
pub(super) trait Site: Send + Sync + 'static {
    fn answer(&self, request: &Request, ends: Endpoints) -> Answer;
}

/// The addresses at both ends of a connection.
#[derive(Clone, Copy)]
pub(super) struct Endpoints {
    pub(super) client: SocketAddr,
    pub(super) server: SocketAddr,
}

pub(super) enum Answer {
    Refusal(Refusal),
    /// A refusal with a sentence for whoever is at the browser.
    Apology(String),
    /// A page that asks for the secret. The page needs no other file, and has no script.
    Form(String),
    /// The page that asks for the secret, sent as a refusal of a wrong one.
    FormAgain(String),
    /// A redirection to this path.
    Redirect(String),
    File(File),
    /// The connection becomes a WebSocket, which reports here.
    Socket(Inbox),
}

/// Each socket arrives, says any number of things, and leaves, in that order.
pub(super) enum Event {
    Arrived(Peer),
    Said(PeerId, String),
    Left(PeerId),
}

pub(super) type Inbox = SyncSender<Event>;

/// Makes an inbox and its receiving end. While an inbox is full, its sockets are not read.
pub(super) fn inbox() -> (Inbox, Receiver<Event>) {
    mpsc::sync_channel(limits::WAITING_EVENTS)
}
