//! How the player is doing against a ghost, which is a past game on the same board.

use std::cmp::Ordering;

use engine::State;
use race::Finish;
use session::{Play, RaceResult};
use view::{Line, Tone};
use web_time::Instant;

use super::{Words, say, seconds};

impl Words {
    /// Says who is ahead, if the game has a ghost.
    pub(crate) fn ghost_lead(&self, play: &Play, now: Instant) -> Option<Line> {
        let ghost = play.ghost()?;
        let time_ms = play.time_ms(now);
        if let Some(won_in_ms) = ghost.won_in_ms.filter(|&won_in_ms| won_in_ms < time_ms) {
            return Some(Tone::Bad.line(say!(self, "ghost-done", time = seconds(won_in_ms))));
        }
        let (own, theirs) = (ghost.solved_by_player, ghost.solved_by(time_ms));
        let (tone, key) = match own.cmp(&theirs) {
            Ordering::Greater => (Tone::Good, "ghost-ahead"),
            Ordering::Equal => (Tone::Plain, "ghost-level"),
            Ordering::Less => (Tone::Bad, "ghost-behind"),
        };
        Some(tone.line(say!(self, key, lead = own.abs_diff(theirs))))
    }

    /// Says what decided a race against a ghost. A loss to a ghost that cleared the board needs no
    /// words.
    pub(crate) fn ghost_verdict(&self, play: &Play) -> Option<String> {
        let ghost = play.ghost()?;
        let score = play.score()?;
        match (score.state == State::Won, ghost.finish()) {
            (true, Finish::Solved(_)) => Some(say!(self, "ghost-outlived")),
            (true, Finish::Cleared(theirs)) => {
                let key = match RaceResult::against_ghost(play)? {
                    RaceResult::Won => "ghost-beaten",
                    RaceResult::NoWinner => "ghost-tied",
                    RaceResult::Behind(_) => "ghost-faster",
                };
                Some(say!(self, key, time = seconds(score.time_ms.abs_diff(theirs.0))))
            }
            (false, Finish::Solved(theirs)) => {
                let further = match score.solved.cmp(&(theirs as usize)) {
                    Ordering::Greater => "player",
                    Ordering::Less => "ghost",
                    Ordering::Equal => "neither",
                };
                Some(say!(self, "ghost-both-out", further = further))
            }
            (false, Finish::Cleared(_)) => None,
        }
    }
}
