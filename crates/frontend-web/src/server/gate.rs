//! Who is let in: a browser on this machine that was given the address.
//!
//! Any web page, and any user of the machine, can aim a request at a loopback port. `Host` gives
//! away a page that has pointed its own name at us, `Origin` one that calls from elsewhere, and
//! only the player has the secret.

use std::{hint::black_box, net::SocketAddr};

use super::{
    files,
    net::{Answer, Inbox, Refusal, Request, Site},
};

pub(super) struct Gate {
    address: SocketAddr,
    secret: Secret,
    inbox: Inbox,
}

impl Gate {
    /// The sockets that it lets in at `address` report to `inbox`.
    pub(super) fn new(address: SocketAddr, inbox: Inbox) -> Self {
        Self { address, secret: Secret::random(), inbox }
    }

    /// The secret is a folder, so that the page's relative links all carry it.
    pub(super) fn url(&self) -> String {
        format!("http://{}/{}/", self.address, self.secret.0)
    }

    fn is_our_name(&self, host: &str) -> bool {
        host == self.address.to_string() || host == format!("localhost:{}", self.address.port())
    }
}

impl Site for Gate {
    fn answer(&self, request: &Request) -> Answer {
        let Some(host) = request.header("host").filter(|host| self.is_our_name(host)) else {
            return Answer::Refusal(Refusal::Forbidden);
        };
        let origin = request.header("origin");
        if origin.is_some_and(|origin| origin.strip_prefix("http://") != Some(host)) {
            return Answer::Refusal(Refusal::Forbidden);
        }
        let (secret, rest) = match request.path().split_once('/') {
            Some((secret, rest)) => (secret, Some(rest)),
            None => (request.path(), None),
        };
        if !self.secret.is(secret) {
            return Answer::Refusal(Refusal::Forbidden);
        }
        match rest {
            None => Answer::Redirect(format!("/{}/", self.secret.0)),
            // A browser may leave the origin out when it asks for a file, but never for a socket.
            Some("socket") if origin.is_none() => Answer::Refusal(Refusal::Forbidden),
            Some("socket") => Answer::Socket(self.inbox.clone()),
            Some(path) => {
                files::find(path).map_or(Answer::Refusal(Refusal::NotFound), Answer::File)
            }
        }
    }
}

struct Secret(String);

impl Secret {
    fn random() -> Self {
        Self(format!("{:032x}", rand::random::<u128>()))
    }

    /// Takes as long however much of `guess` is right. The length is no secret.
    fn is(&self, guess: &str) -> bool {
        let pairs = self.0.bytes().zip(guess.bytes());
        let difference =
            pairs.fold(0, |so_far, (ours, theirs)| black_box(so_far | (ours ^ theirs)));
        guess.len() == self.0.len() && difference == 0
    }
}

#[test]
fn only_the_whole_secret_will_do() {
    let secret = Secret("c0ffee".into());
    assert!(secret.is("c0ffee"));
    for guess in ["", "c0ffe", "c0ffee0", "d0ffee", "c0ffef", "C0FFEE"] {
        assert!(!secret.is(guess), "{guess}");
    }
    assert!(!Secret::random().is(&Secret::random().0));
}
