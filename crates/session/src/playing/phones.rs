//! The way in for phones, while this player hosts.

use std::{io, net::SocketAddr, sync::Arc};

use race::{Invitation, Link, RoomCode};

use crate::host::{OpenToPhones, PhoneRoom, PhoneServer};

/// What the host is shown of the way in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PhoneAccess {
    /// The invitation works in a browser, and in the game too.
    Open {
        /// The room's address and code.
        invitation: Invitation,
        /// The rows of a QR code for the invitation's link, if it fits in one.
        qr_code: Option<Arc<[Vec<bool>]>>,
    },
    /// The room is on loopback, so a browser on this machine can join, but no phone can.
    ThisMachineOnly(Invitation),
    /// The race goes on without phones.
    Failed(io::ErrorKind),
}

impl PhoneAccess {
    /// The invitation that a browser can follow, unless browsers could not be served.
    pub fn invitation(&self) -> Option<&Invitation> {
        match self {
            Self::Open { invitation, .. } | Self::ThisMachineOnly(invitation) => Some(invitation),
            Self::Failed(_) => None,
        }
    }
}

/// The server for a room's phones, which stops when this is dropped.
pub(super) struct PhoneDoor {
    serving: Box<dyn OpenToPhones>,
    port: u16,
}

impl PhoneDoor {
    pub(super) fn open(server: &dyn PhoneServer, link: &Link, code: &RoomCode) -> io::Result<Self> {
        let browsers = link.open_to_browsers()?;
        let port = browsers.port();
        Ok(Self { serving: server.open(PhoneRoom::of(link, code.clone()), browsers)?, port })
    }

    /// The way in for a phone that is told to find this machine at `address`.
    pub(super) fn access_at(&self, mut address: SocketAddr, code: &RoomCode) -> PhoneAccess {
        address.set_port(self.port);
        let invitation = Invitation { address: address.to_string(), room: code.clone() };
        if address.ip().is_loopback() {
            return PhoneAccess::ThisMachineOnly(invitation);
        }
        let qr_code = self.serving.qr_code(&invitation.link()).map(Arc::from);
        PhoneAccess::Open { invitation, qr_code }
    }
}
