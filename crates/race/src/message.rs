//! The protocol's messages, each of which is sent as one line of JSON.

use std::{fmt, str::FromStr};

use engine::{Cell, Dice, Move, Seed, Topology};
use files::printable;
use serde::{Deserialize, Serialize};

use crate::{Error, MAX_NAME_LENGTH, MAX_PLAYERS, outline::Outline, seat_key::SeatToken};

/// The version of the protocol.
pub(crate) const VERSION: u32 = 1;
/// The most characters in the name of a room's level.
pub(crate) const MAX_LEVEL_LENGTH: usize = 100;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ToHost {
    Hello(Hello),
    Move {
        round: u32,
        kind: MoveKind,
        cell: u32,
    },
    Ready,
    Ping {
        /// The player has gone away, or has come back. This is a field of `ping`, because a host
        /// ignores a field that it does not know, but hangs up on an unknown type of message.
        #[serde(skip_serializing_if = "Option::is_none")]
        away: Option<bool>,
    },
}

/// A guest's first message.
#[derive(Serialize, Deserialize)]
pub(crate) struct Hello {
    pub(crate) version: u32,
    // A guest of another version may greet with other fields, and must still be told the host's
    // version.
    #[serde(default)]
    pub(crate) room: String,
    #[serde(default)]
    pub(crate) name: String,
    /// A guest who gives none cannot come back to their seat.
    pub(crate) seat_token: Option<SeatToken>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MoveKind {
    Open,
    Flag,
    Mark,
    Chord,
}

impl MoveKind {
    pub(crate) fn of(made: Move) -> Self {
        match made {
            Move::Open(_) => Self::Open,
            Move::Flag(_) => Self::Flag,
            Move::Mark(_) => Self::Mark,
            Move::Chord(_) => Self::Chord,
        }
    }

    pub(crate) fn at(self, cell: u32) -> Move {
        let cell = Cell::new(cell as usize);
        match self {
            Self::Open => Move::Open(cell),
            Self::Flag => Move::Flag(cell),
            Self::Mark => Move::Mark(cell),
            Self::Chord => Move::Chord(cell),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ToGuest {
    Welcome { seat: u32 },
    Refused { reason: Refusal, version: u32 },
    Room(Room),
    Start { round: u32, code: String },
    Ping,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Refusal {
    Version,
    Room,
    Full,
    Busy,
}

/// Everything that the players see of each other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// The name that the host gave the level, safe to print.
    pub level: String,
    /// The number of this round, which is 0 before the first.
    pub round: u32,
    /// How far this round has got.
    pub phase: Phase,
    /// The 3BV of this round's board.
    pub bbbv: u32,
    /// The players, in the order in which they joined.
    pub players: Vec<Player>,
    /// The seat of this round's winner, once that is known.
    pub winner: Option<u32>,
    /// The shape of the board during a countdown. The protocol lets a host leave this out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) outline: Option<Outline>,
}

/// What a room is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// No round has been dealt yet, or the last one had no winner.
    #[default]
    Lobby,
    /// A round starts in this many whole seconds.
    Countdown(u8),
    /// The board is out, and someone is still playing it, even if another has won.
    Racing,
    /// The round is over and has a winner, and the next is yet to be dealt.
    Finished,
}

/// One person in a room, as the host sees them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The number that identifies the player from round to round, and when they come back. It is
    /// not an index into [`Room::players`].
    pub seat: u32,
    /// The player's name, safe to print. The host adds a number to one that looks like another.
    pub name: String,
    /// How this round is going for the player.
    pub status: Status,
    /// How much of the board's 3BV the player has solved.
    pub solved: u32,
    /// When the player last solved something, or lost, by the host's clock.
    pub time_ms: u64,
    /// How many rounds the player has won.
    pub score: u32,
    /// The player has asked for the next round.
    pub ready: bool,
    /// The player has left, and will not be listed in the next round.
    pub gone: bool,
    /// The player keeps their seat, but is not at their game, as when a phone has closed its tab.
    #[serde(default)]
    pub away: bool,
}

impl Player {
    /// Returns true if the player is in the room, and not away.
    pub fn is_here(&self) -> bool {
        !self.gone && !self.away
    }

    /// Returns true if the round is waiting for this player to finish.
    pub fn is_racing(&self) -> bool {
        self.status == Status::Playing && self.is_here()
    }
}

/// Where a player stands in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The player is not in this round.
    #[default]
    Waiting,
    /// The player's game is undecided. It stays so if they leave.
    Playing,
    /// The player opened every safe cell, first or not.
    Cleared,
    /// The player opened a mine. They may still win the round, if nobody clears the board.
    Lost,
    /// The round ended first, because the host stopped it or because the player was away.
    Stopped,
}

impl Room {
    /// Returns whoever has `seat`, even if they have left but are still listed.
    pub fn player(&self, seat: u32) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == seat)
    }

    /// Returns the shape of the board that is being counted down to, if the host has told it.
    pub fn coming_board(&self) -> Option<Topology> {
        self.outline.as_ref()?.board()
    }

    /// Makes a room that a host has sent safe to show, since a host is trusted no more than a
    /// guest.
    pub(crate) fn sanitise(&mut self) {
        self.level = printable(&self.level, MAX_LEVEL_LENGTH);
        // Players who have left stay listed until the next round, beside those who took their places.
        self.players.truncate(2 * MAX_PLAYERS);
        for player in &mut self.players {
            player.name = printable(&player.name, MAX_NAME_LENGTH);
        }
    }
}

/// The code that lets a player into a room. Letter case and spaces do not matter.
#[derive(Clone, PartialEq, Eq)]
pub struct RoomCode(String);

impl RoomCode {
    /// The most characters in a code.
    pub const MAX_LENGTH: usize = 64;
    /// The length of a code that the host did not choose.
    pub(crate) const RANDOM_LENGTH: usize = 8;

    /// Makes a code of eight random characters that are hard to confuse.
    #[cfg(not(target_family = "wasm"))]
    pub fn random() -> Self {
        Self::from_seed(Seed(rand::random()))
    }

    /// Makes a code like those of [`RoomCode::random`], which `seed` decides.
    pub fn from_seed(seed: Seed) -> Self {
        const LETTERS: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ23456789";
        let mut dice = Dice::new(seed);
        Self(
            (0..Self::RANDOM_LENGTH)
                .map(|_| char::from(LETTERS[dice.below(LETTERS.len())]))
                .collect(),
        )
    }
}

impl FromStr for RoomCode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let code: String = text.split_whitespace().collect::<String>().to_uppercase();
        let fits = (1..=Self::MAX_LENGTH).contains(&code.chars().count());
        if fits && code.chars().all(files::is_printable) {
            Ok(Self(code))
        } else {
            Err(Error::BadRoomCode)
        }
    }
}

/// The code is left out, so that whatever holds one can be logged.
impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("RoomCode").finish_non_exhaustive()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
