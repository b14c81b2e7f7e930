//! A race on one board, over plain TCP, with no server but the host's own game.
//! `docs/racing.md` describes the protocol.
//!
//! ```
//! use std::time::Duration;
//!
//! use lovesweeper_race::{Link, News, RoomCode, SeatKey};
//!
//! let room = RoomCode::random();
//! let host = Link::host("127.0.0.1:0", &room, "Host", "Beginner")?;
//! let address = host.addresses()[0].to_string();
//! let guest = Link::join(&address, &room, "Guest", SeatKey::random())?;
//!
//! let Some(News::Room(lobby)) = guest.wait(Duration::from_secs(60)) else { panic!("no lobby") };
//! assert_eq!(lobby.players.len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod addresses;
mod browsers;
mod door;
mod guest;
mod host;
mod invitation;
mod link;
mod local;
mod message;
mod names;
mod outline;
mod raceable;
mod referee;
mod seat_key;
mod standings;
mod wire;

pub use browsers::Browsers;
pub use invitation::Invitation;
pub use link::{Error, Link, News};
pub use local::LocalNetwork;
pub use message::{Phase, Player, Room, RoomCode, Status};
pub use raceable::{Unraceable, check_raceable};
pub use seat_key::SeatKey;
pub use standings::{Finish, Place, Standing};

#[cfg(fuzzing)]
mod fuzzing;
#[cfg(fuzzing)]
pub use fuzzing::hear;

/// The most players in one room, counting the host but not those who have left.
pub const MAX_PLAYERS: usize = 8;
/// The most characters in a player's name.
pub const MAX_NAME_LENGTH: usize = 20;
/// The port that is used when an address names none.
pub const DEFAULT_PORT: u16 = 15683;
