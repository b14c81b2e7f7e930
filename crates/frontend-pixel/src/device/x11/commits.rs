//! Taking the input method's finished text before the xim crate does, which would misread it.

use x11rb::{
    protocol::{
        Event as Wire,
        xproto::{Atom, AtomEnum, ConnectionExt},
    },
    rust_connection::RustConnection,
};
use xim::{ClientError, CommitData, Request};

use super::compound_text;

/// Picks the messages with finished text, which XIM calls commits, out of a connection's events.
pub(super) struct Commits {
    /// The type of every message of the protocol.
    protocol: Atom,
}

impl Commits {
    pub(super) fn new(connection: &RustConnection) -> Result<Self, ClientError> {
        Ok(Self { protocol: connection.intern_atom(false, b"_XIM_PROTOCOL")?.reply()?.atom })
    }

    /// Returns the text if `wire` is a commit. Any other message is left for the xim crate.
    pub(super) fn take(
        &self,
        connection: &RustConnection,
        wire: &Wire,
    ) -> Result<Option<String>, ClientError> {
        let message = match wire {
            Wire::ClientMessage(message) if message.type_ == self.protocol => message,
            _ => return Ok(None),
        };
        if message.format == 8 {
            return Ok(text_in(&message.data.as_data8()));
        }

        // A message that is too long for an event waits in a property, which the event names.
        let [length, property, ..] = message.data.as_data32();
        let read = |and_delete| {
            connection.get_property(and_delete, message.window, property, AtomEnum::ANY, 0, length)
        };
        let text = text_in(&read(false)?.reply()?.value);
        if text.is_some() {
            read(true)?.reply()?;
        }
        Ok(text)
    }
}

fn text_in(message: &[u8]) -> Option<String> {
    let Ok(Request::Commit { data, .. }) = xim::read(message) else { return None };
    match data {
        CommitData::Chars { commited, .. } | CommitData::Both { commited, .. } => {
            Some(compound_text::decode(&commited))
        }
        CommitData::Keysym { .. } => None,
    }
}
