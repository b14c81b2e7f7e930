//! How a guest proves that a seat is theirs.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::RoomCode;

/// A secret that a guest keeps. It is never sent, but each of their seat tokens is made from it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SeatKey(pub u128);

/// What a guest shows the host. Whoever shows the same one again gets the same seat.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeatToken(String);

impl SeatKey {
    /// Makes a new key, which nobody can guess.
    #[cfg(not(target_family = "wasm"))]
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// Makes the token for one room and one name. The room is part of a token, so that a host
    /// learns nothing that works in another room. The name is too, so that two people who share a
    /// computer have a seat each.
    pub(crate) fn token(self, room: &RoomCode, name: &str) -> SeatToken {
        let hash = Sha256::digest(format!("{} {room} {}", self.0, name.trim().to_lowercase()));
        SeatToken(hash.iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

/// The key is left out, so that whatever holds one can be logged.
impl fmt::Debug for SeatKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SeatKey").finish_non_exhaustive()
    }
}

/// The token is left out, as the key is.
impl fmt::Debug for SeatToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SeatToken").finish_non_exhaustive()
    }
}

#[test]
fn a_token_is_for_one_key_one_room_and_one_name() {
    let token = |key, room: &str, name| SeatKey(key).token(&room.parse().unwrap(), name);
    assert_eq!(token(1, "love", "Ada"), token(1, "LOVE", "ADA"));
    for other in [token(2, "love", "Ada"), token(1, "hate", "Ada"), token(1, "love", "Bo")] {
        assert_ne!(token(1, "love", "Ada"), other);
    }
}
