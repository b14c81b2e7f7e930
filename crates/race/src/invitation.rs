//! All that a guest needs to join a room, as one piece of text.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::RoomCode;

/// Chat programs and sentences put these around a link or a command.
const WRAPPING: &str = "\"'`<>()[].,;!?（）“”「」。，；！？";
/// The command's option, and what autocorrection makes of its two hyphens.
const ROOM_OPTIONS: [&str; 4] = ["--room", "——room", "—room", "–room"];

/// A room's address and its code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The host's address, such as `192.168.1.20:15683`.
    pub address: String,
    /// The code that lets a guest in.
    pub room: RoomCode,
}

impl Invitation {
    /// Returns the link that a browser opens, and that the game takes too.
    pub fn link(&self) -> String {
        let code = self.room.to_string();
        let escaped = utf8_percent_encode(&code, NON_ALPHANUMERIC);
        // A browser would take a folder of nothing but dots for a step up.
        if code.chars().all(|symbol| symbol == '.') {
            return format!("http://{}/?room={escaped}", self.address);
        }
        format!("http://{}/{escaped}/", self.address)
    }

    /// Returns the command that joins the room.
    pub fn command(&self) -> String {
        format!("lovesweeper race join {} --room {}", self.address, self.room)
    }

    /// Finds a [link](Self::link) or a [command](Self::command) in `text`, which may be a whole message.
    pub fn find(text: &str) -> Option<Self> {
        Self::from_command(text).or_else(|| text.split_whitespace().find_map(Self::from_link))
    }

    fn from_command(text: &str) -> Option<Self> {
        let (before, after) = ROOM_OPTIONS.iter().find_map(|option| text.split_once(option))?;
        let address = before.split_whitespace().next_back()?;
        let typed = after.strip_prefix('=').unwrap_or(after).split_whitespace().next()?;
        // A host may choose a code that ends in punctuation, but a random one never does.
        let bare = typed.trim_matches(|symbol| WRAPPING.contains(symbol));
        let code = if bare.len() == RoomCode::RANDOM_LENGTH { bare } else { typed };
        Some(Self { address: address.into(), room: code.parse().ok()? })
    }

    fn from_link(word: &str) -> Option<Self> {
        let link = word.split_once("://").map_or(word, |(_, rest)| rest);
        let (address, path) = link.split_once('/')?;
        // The port tells an invitation from a link to anything else.
        let (_, port) = address.rsplit_once(':')?;
        port.parse::<u16>().ok()?;
        let path = path.strip_prefix("?room=").unwrap_or(path);
        let folder = path.split(['/', '?', '#', '&']).next()?;
        let folder = folder.trim_end_matches(|symbol| WRAPPING.contains(symbol));
        let code = percent_decode_str(folder).decode_utf8().ok()?;
        Some(Self { address: address.into(), room: code.parse().ok()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invitation(address: &str, code: &str) -> Invitation {
        Invitation { address: address.into(), room: code.parse().unwrap() }
    }

    #[test]
    fn an_invitation_is_found_as_people_pass_it_on() {
        for text in [
            "http://192.168.1.20:15683/K7PQ2MXD/",
            "192.168.1.20:15683/k7pq2mxd",
            "On a phone: http://192.168.1.20:15683/K7PQ2MXD/\r\n",
            "Come along (http://192.168.1.20:15683/K7PQ2MXD).",
            "<http://192.168.1.20:15683/K7PQ2MXD/?from=chat>",
            "用手机打开：http://192.168.1.20:15683/K7PQ2MXD/。快来",
            "To join: lovesweeper race join 192.168.1.20:15683 --room K7PQ2MXD",
            "lovesweeper race join 192.168.1.20:15683 --room=K7PQ2MXD --name Ada",
            "lovesweeper race join 192.168.1.20:15683 —room K7PQ2MXD",
            "lovesweeper race join 192.168.1.20:15683 –room K7PQ2MXD",
            "Type `lovesweeper race join 192.168.1.20:15683 --room K7PQ2MXD`.",
        ] {
            let expected = invitation("192.168.1.20:15683", "K7PQ2MXD");
            assert_eq!(Invitation::find(text), Some(expected), "{text}");
        }
    }

    #[test]
    fn both_forms_carry_any_code() {
        for code in ["LOVE", "爱心", "A/B?C#D", "HI!", "..", "100%"] {
            for address in ["192.168.1.20:15683", "[::1]:7000"] {
                let sent = invitation(address, code);
                assert_eq!(Invitation::find(&sent.link()).as_ref(), Some(&sent), "{code}");
                assert_eq!(Invitation::find(&sent.command()).as_ref(), Some(&sent), "{code}");
            }
        }
    }

    #[test]
    fn other_text_is_no_invitation() {
        for text in
            ["", "Ada", "K7PQ2MXD", "--room", "http://10.0.0.1:15683/", "https://example.org/a/"]
        {
            assert_eq!(Invitation::find(text), None, "{text}");
        }
    }
}
