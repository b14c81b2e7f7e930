//! How a race stands, and how it ended for each player.

use engine::State;
use race::{Place, Player, Room, Status};
use replay::Origin;
use session::{Cost, PhoneAccess, Play, RaceResult, RaceStatus, RacedGame};
use view::{Line, Tone};

use super::{Words, say, seconds};

impl Words {
    pub(crate) fn invitation(&self, race: &RaceStatus) -> String {
        say!(self, "race-invitation", command = race.invitation().command())
    }

    pub(crate) fn phone_invitation(&self, race: &RaceStatus) -> Option<String> {
        Some(match race.phones.as_ref()? {
            PhoneAccess::Open { invitation, .. } => {
                say!(self, "race-phones", url = invitation.link())
            }
            PhoneAccess::ThisMachineOnly(invitation) => {
                say!(self, "race-own-browser", url = invitation.link())
            }
            PhoneAccess::Failed(kind) => {
                say!(self, "race-no-phones", why = self.system_error(&(*kind).into()))
            }
        })
    }

    /// Returns the message `visit-prompt-NAME`, for the page that asks a browser for the room code.
    pub fn room_code_prompt(&self, name: &str) -> String {
        say!(self, &format!("visit-prompt-{name}"))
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

    /// Says in a word or two how one player's round stands.
    pub(crate) fn standing(&self, room: &Room, player: &Player) -> String {
        let percent = percent_solved(room, player);
        if player.status == Status::Cleared {
            say!(self, "seconds", time = seconds(player.time_ms))
        } else if player.status == Status::Lost {
            say!(self, "standing-lost", percent = percent)
        } else if player.gone {
            say!(self, "standing-gone")
        } else if player.away {
            say!(self, "standing-away")
        } else if player.status == Status::Waiting {
            say!(self, "standing-waiting")
        } else {
            format!("{percent}%")
        }
    }

    /// Returns a player's row in the standings: their name, and then their round and score.
    pub(crate) fn place_in_race(&self, race: &RaceStatus, player: &Player) -> (String, String) {
        let name = if player.seat == race.seat {
            say!(self, "race-you", name = player.name.as_str())
        } else {
            player.name.clone()
        };
        let standing = if player.ready && player.is_here() {
            say!(self, "standing-ready")
        } else {
            self.standing(&race.room, player)
        };
        let mut parts = vec![standing];
        // A result stands in place of "left" or "away", but the host must know who is still here.
        if !player.is_here() && matches!(player.status, Status::Cleared | Status::Lost) {
            parts.push(say!(self, if player.gone { "standing-gone" } else { "standing-away" }));
        }
        let standing = self.list(parts);
        if player.score == 0 {
            return (name, standing);
        }
        (name, say!(self, "standing-wins", standing = standing, score = player.score))
    }

    pub(crate) fn winner(&self, winner: &Player) -> String {
        let key =
            if winner.status == Status::Cleared { "race-won-by-time" } else { "race-won-by-bbbv" };
        let time = seconds(winner.time_ms);
        say!(self, key, name = winner.name.as_str(), time = time)
    }

    fn place(&self, place: Place) -> String {
        let key = if place.is_shared { "race-place-shared" } else { "race-place" };
        say!(self, key, place = say!(self, "race-ordinal", number = place.number))
    }

    /// Tells a player who has not won the round where they came.
    pub(crate) fn own_place(&self, place: Place, room: &Room, me: &Player) -> String {
        let key = if me.status == Status::Cleared {
            "race-placed-by-time"
        } else {
            "race-placed-by-bbbv"
        };
        let percent = percent_solved(room, me);
        say!(self, key, place = self.place(place), time = seconds(me.time_ms), percent = percent)
    }

    /// Returns the few words over the time of a raced game: its place, or else how its board ended.
    pub(crate) fn race_caption(&self, play: &Play, raced: &RacedGame) -> Line {
        match raced.result {
            Some(RaceResult::Won) => Tone::Good.line(self.place(Place::WINNER)),
            Some(RaceResult::NoWinner) => Tone::Plain.line(say!(self, "race-result-no-winner")),
            Some(RaceResult::Behind(place)) => Tone::Plain.line(self.place(place)),
            None if play.state() == State::Won => {
                Tone::Plain.line(say!(self, "race-result-cleared"))
            }
            None => Tone::Bad.line(say!(self, "race-result-out")),
        }
    }

    /// Says how a raced board ended, where "won" or "lost" could be untrue of the race. No time is
    /// given for a live race, because the host's is the one that counts.
    pub(super) fn raced_ending(&self, play: &Play) -> Option<String> {
        let is_cleared = play.state() == State::Won;
        if play.log().origin == Origin::Race {
            return Some(say!(self, if is_cleared { "race-cleared" } else { "race-out" }));
        }
        let key = match (RaceResult::against_ghost(play)?, is_cleared) {
            (RaceResult::Won, true) | (RaceResult::Behind(_), false) => return None,
            (_, true) => "ghost-race-cleared",
            (_, false) => "ghost-race-out",
        };
        Some(say!(self, key, time = seconds(play.playback().time_ms())))
    }
}

/// Returns how much of the round's board a player has done.
fn percent_solved(room: &Room, player: &Player) -> u64 {
    100 * u64::from(player.solved) / u64::from(room.bbbv.max(1))
}
