//! A ticket stands in for the secret, and is safe to put on a browser's command line.
//!
//! Other users of the machine can read a command line for as long as its program runs. A private
//! file that redirects would hide the secret too, but a browser in a snap or a flatpak may not be
//! allowed to read one.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{
    net::{Answer, Endpoints},
    secret::Secret,
    users,
};

/// The first folder of a URL that leads to the page once, and never again.
pub(super) struct Ticket {
    secret: Secret,
    is_spent: AtomicBool,
    /// What a browser is told when the ticket does not let it in.
    apology: String,
}

impl Ticket {
    pub(super) fn new(apology: String) -> Self {
        Self { secret: Secret::random(), is_spent: AtomicBool::new(false), apology }
    }

    pub(super) fn folder(&self) -> String {
        self.secret.folder()
    }

    pub(super) fn is(&self, folder: &str) -> bool {
        self.secret.is(folder)
    }

    /// Sends the caller on to `page`, and spends the ticket. A caller who is another user of the
    /// machine is refused, and leaves the ticket unspent.
    pub(super) fn redeem(&self, ends: Endpoints, page: String) -> Answer {
        if users::is_another_user(ends) || self.is_spent.swap(true, Ordering::SeqCst) {
            return Answer::Apology(self.apology.clone());
        }
        Answer::Redirect(page)
    }

    /// Spends the ticket, if the player has come in without it.
    pub(super) fn cancel(&self) {
        self.is_spent.store(true, Ordering::SeqCst);
    }
}
