//! How a live race stands.

use race::{Player, Room, Status};

use super::{Words, say, seconds, tenths};
use crate::session::{Cost, PhoneAccess, RaceStatus};

pub(crate) fn join_command(race: &RaceStatus) -> String {
    format!("lovesweeper race join {} --room {}", race.addresses[0], race.code)
}

impl Words {
    pub(crate) fn race_error(&self, address: &str, error: &race::Error) -> String {
        let english = error.to_string();
        let key = match error {
            race::Error::BadRoomCode => return say!(self, "race-bad-room", english = english),
            race::Error::BoardTooLarge => return say!(self, "race-too-large", english = english),
            race::Error::Puzzle => return say!(self, "race-no-puzzle", english = english),
            race::Error::BadAddress => "race-bad-address",
            race::Error::Listen(_) => "race-cannot-listen",
            race::Error::NotAHost => "race-not-a-host",
            race::Error::WrongRoomCode => "race-wrong-room",
            race::Error::Version { .. } => "race-version",
            race::Error::Busy => "race-busy",
            race::Error::Full => "race-full",
            race::Error::Unreachable(_) => "race-unreachable",
            _ => return self.about(address, english),
        };
        self.about(address, say!(self, key, english = english))
    }

    pub(crate) fn invitation(&self, race: &RaceStatus) -> String {
        say!(self, "race-invitation", command = join_command(race))
    }

    pub(crate) fn phone_invitation(&self, race: &RaceStatus) -> Option<String> {
        Some(match race.phones.as_ref()? {
            PhoneAccess::Open { url, .. } => say!(self, "race-phones", url = url.as_str()),
            PhoneAccess::Failed(kind) => {
                say!(self, "race-no-phones", why = self.system_error(&(*kind).into()))
            }
        })
    }

    pub(crate) fn host_left(&self, can_finish: bool) -> String {
        say!(self, if can_finish { "race-host-left" } else { "race-room-closed" })
    }

    pub(crate) fn cost(&self, cost: &Cost) -> String {
        match cost {
            Cost::RoundOf(names) => say!(self, "race-cost-round", names = self.list(names.clone())),
            Cost::OwnRound => say!(self, "race-cost-own-round"),
            Cost::Room => say!(self, "race-cost-room"),
        }
    }

    /// Why a phone was not let in. It knows of no address.
    pub(crate) fn visit_error(&self, error: &race::Error) -> String {
        match error {
            race::Error::Full => say!(self, "visit-full", most = race::MAX_PLAYERS),
            race::Error::Busy => say!(self, "visit-busy"),
            _ => say!(self, "race-room-closed"),
        }
    }

    /// How one player's round stands, in a word or two.
    pub(crate) fn standing(&self, room: &Room, player: &Player) -> String {
        let percent = 100 * u64::from(player.solved) / u64::from(room.bbbv.max(1));
        if player.status == Status::Cleared {
            say!(self, "seconds", time = tenths(player.time_ms))
        } else if player.status == Status::Lost {
            say!(self, "standing-lost", percent = percent)
        } else if player.gone {
            say!(self, "standing-gone")
        } else if player.status == Status::Waiting {
            say!(self, "standing-waiting")
        } else {
            format!("{percent}%")
        }
    }

    /// A player's name, and their round and score, for a table.
    pub(crate) fn place_in_race(&self, race: &RaceStatus, player: &Player) -> (String, String) {
        let name = if player.seat == race.seat {
            say!(self, "race-you", name = player.name.as_str())
        } else {
            player.name.clone()
        };
        let standing = if player.ready {
            say!(self, "standing-ready")
        } else {
            self.standing(&race.room, player)
        };
        let mut parts = vec![standing];
        // A result stands in place of "left", but the host must know who is still here.
        if player.gone && matches!(player.status, Status::Cleared | Status::Lost) {
            parts.push(say!(self, "standing-gone"));
        }
        if race.room.round > 0 {
            parts.push(say!(self, "standing-wins", score = player.score));
        }
        (name, self.list(parts))
    }

    pub(crate) fn winner(&self, winner: &Player) -> String {
        let key =
            if winner.status == Status::Cleared { "race-won-by-time" } else { "race-won-by-bbbv" };
        let time = seconds(winner.time_ms);
        say!(self, key, name = winner.name.as_str(), time = time, solved = winner.solved)
    }
}
