//! The steps that can end a round which someone is playing, and what each would cost.
//!
//! The screens and the dialogue both ask the player before they take a step that has a cost.

use super::{Race, Session};

/// Something that a player in a race's room can do, and that may end a round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RaceStep {
    /// Starts the next round.
    NextRound,
    /// Calls the round off.
    StopRound,
    /// Leaves the room.
    Leave,
    /// Ends the program.
    Quit,
}

/// What a [`RaceStep`] would take from somebody.
pub enum Cost {
    /// The round would end for these other players, who have not finished it.
    RoundOf(Vec<String>),
    /// The round would end for this player, who has not finished it.
    OwnRound,
    /// The room would close on everyone else.
    Room,
}

impl Session {
    /// Returns what `step` would cost, or `None` if it is harmless or would be refused.
    pub fn cost_of(&self, step: RaceStep) -> Option<Cost> {
        let race = self.race.as_ref()?;
        let own_round = self.is_racing().then_some(Cost::OwnRound);
        match step {
            RaceStep::Leave | RaceStep::Quit if race.status().has_guests_to_lose() => {
                Some(Cost::Room)
            }
            RaceStep::Leave | RaceStep::Quit => own_round,
            // A guest can only ask for a round.
            RaceStep::NextRound | RaceStep::StopRound if !race.status().is_host => None,
            RaceStep::NextRound if race.may_start_round().is_err() => None,
            RaceStep::NextRound | RaceStep::StopRound => round_of_others(race).or(own_round),
        }
    }
}

/// Returns the cost to the other players who are still racing, if there are any.
fn round_of_others(race: &Race) -> Option<Cost> {
    let status = race.status();
    let others = status.room.players.iter().filter(|player| player.seat != status.seat);
    let playing = others.filter(|player| player.is_racing());
    let names = Vec::from_iter(playing.map(|player| player.name.clone()));
    (!names.is_empty()).then_some(Cost::RoundOf(names))
}
