//! The way in for phones, while this player hosts.

use std::{io, sync::Arc};

use crate::host::{OpenToPhones, PhoneRoom, PhoneServer};

/// What is shown of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PhoneAccess {
    Open {
        url: String,
        qr_code: Arc<[Vec<bool>]>,
    },
    /// The race goes on without them.
    Failed(io::ErrorKind),
}

pub(super) fn open(
    server: &dyn PhoneServer,
    room: PhoneRoom,
) -> (PhoneAccess, Option<Box<dyn OpenToPhones>>) {
    match server.open(room) {
        Ok(door) => {
            (PhoneAccess::Open { url: door.url(), qr_code: door.qr_code().into() }, Some(door))
        }
        Err(error) => {
            log::warn!("phones cannot be served: {error}");
            (PhoneAccess::Failed(error.kind()), None)
        }
    }
}
