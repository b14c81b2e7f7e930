//! Why a race cannot be hosted or joined.

use race::{Error, Unraceable};

use super::translate;
use crate::words::{Words, say};

impl Words {
    /// Says why a race cannot be hosted or joined. The reason comes after the `address`, unless the
    /// room code or the board is at fault.
    pub(crate) fn race_error(&self, address: &str, error: &Error) -> String {
        let key = match error {
            Error::BadRoomCode => return translate!(self, error, "race-bad-room"),
            &Error::Unraceable(reason) => return self.unraceable(reason),
            Error::BadAddress => "race-bad-address",
            Error::Listen(_) => "race-cannot-listen",
            Error::NotAHost => "race-not-a-host",
            Error::WrongRoomCode => "race-wrong-room",
            Error::Version { .. } => "race-version",
            Error::Busy => "race-busy",
            Error::Full => "race-full",
            Error::Unreachable(_) => "race-unreachable",
        };
        self.about(address, translate!(self, error, key))
    }

    pub(crate) fn unraceable(&self, reason: Unraceable) -> String {
        let key = match reason {
            Unraceable::Puzzle => "race-no-puzzle",
            Unraceable::TooLarge => "race-too-large",
            Unraceable::Guesses => "race-no-guesses",
            Unraceable::Lives => "race-no-lives",
        };
        translate!(self, reason, key)
    }

    /// Says why a phone was not let in. A phone knows of no address, so none is named.
    pub(crate) fn visit_error(&self, error: &Error) -> String {
        match error {
            Error::Full => say!(self, "visit-full", most = race::MAX_PLAYERS),
            Error::Busy => say!(self, "visit-busy"),
            _ => say!(self, "race-room-closed"),
        }
    }
}
