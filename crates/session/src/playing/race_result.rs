//! How a race went for this player, whether it was live or against a ghost.

use std::cmp::Reverse;

use engine::State;
use race::{Finish, Phase, Place, Room, Status};
use replay::Origin;

use super::{Play, Session};

/// How a race ended for this player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceResult {
    /// This player was ahead of all the others.
    Won,
    /// Nobody did better than this player, and yet nobody won.
    NoWinner,
    /// Somebody did better than this player.
    Behind(Place),
}

impl RaceResult {
    fn new(place: Place, is_winner: bool) -> Self {
        if is_winner {
            Self::Won
        } else if place.number == 1 {
            Self::NoWinner
        } else {
            Self::Behind(place)
        }
    }

    /// Returns `None` until the game in `seat` is over, and nobody can pass it any more.
    pub(super) fn in_room(room: &Room, seat: u32) -> Option<Self> {
        let standing = room.standings().into_iter().find(|line| line.player.seat == seat)?;
        let is_final = match standing.player.status {
            Status::Cleared => true,
            Status::Lost => room.phase != Phase::Racing,
            _ => false,
        };
        let place = standing.place.filter(|_| is_final)?;
        Some(Self::new(place, room.winner == Some(seat)))
    }

    /// Returns `None` unless `play` is over, and was a race against a ghost.
    pub fn against_ghost(play: &Play) -> Option<Self> {
        let ghost = play.ghost()?;
        let score = play.score()?;
        let own = match score.state {
            State::Won => Finish::Cleared(Reverse(score.time_ms)),
            _ => Finish::Solved(score.solved as u32),
        };
        let place = Place::among(&own, &[own, ghost.finish()]);
        Some(Self::new(place, place == Place::WINNER))
    }
}

/// A game that was played against others, and is over.
pub struct RacedGame {
    /// This is `None` while others may yet pass the player, and for a board that was finished after
    /// its round.
    pub result: Option<RaceResult>,
    /// The time that counts. In a live race that is the host's, as in the standings.
    pub time_ms: u64,
}

impl Session {
    /// Returns `None` for a game that is under way, or that was played alone.
    pub fn raced_game(&self, play: &Play) -> Option<RacedGame> {
        let own_time_ms = play.score()?.time_ms;
        if let Some(result) = RaceResult::against_ghost(play) {
            return Some(RacedGame { result: Some(result), time_ms: own_time_ms });
        }
        if play.log().origin != Origin::Race {
            return None;
        }
        if let Some(race) = self.race().filter(|race| race.is_dealt_in())
            && let Some(me) = race.me()
            && matches!(me.status, Status::Cleared | Status::Lost)
        {
            let result = RaceResult::in_room(&race.room, race.seat);
            return Some(RacedGame { result, time_ms: me.time_ms });
        }
        Some(RacedGame { result: None, time_ms: own_time_ms })
    }
}
