//! A replay as an opponent.

use std::cmp::Reverse;

use engine::{Game, Layout, State, Targets};
use race::Finish;
use replay::{Log, Playback};

use crate::coach::{PaceCurve, PointerPath};

/// A replay that the player races against, and how far each of them has got.
pub struct Ghost {
    /// The name of the replay's player, which is empty if the replay names nobody.
    pub name: String,
    /// How much of the board the ghost had solved at each moment.
    pub pace: PaceCurve,
    /// Where the ghost's pointer was at each moment.
    pub path: PointerPath,
    /// The ghost's time, if it won.
    pub won_in_ms: Option<u64>,
    /// The 3BV of the player's own layout.
    targets: Targets,
    /// The player's own solved 3BV.
    pub solved_by_player: usize,
}

impl Ghost {
    pub(super) fn of(log: &Log) -> Option<Self> {
        let pace = PaceCurve::of(log)?;
        Some(Self {
            name: log.player.clone(),
            won_in_ms: (Playback::end(log).game().state() == State::Won).then_some(pace.length_ms),
            pace,
            path: PointerPath::of(log),
            targets: Targets::of(log.layout.as_ref()?),
            solved_by_player: 0,
        })
    }

    /// Notes that the player's mines have moved, which leaves their board unlike the ghost's.
    pub(super) fn notice_layout(&mut self, layout: &Layout) {
        self.targets = Targets::of(layout);
    }

    /// Notes how much of the board the player has solved.
    pub(super) fn follow(&mut self, player: &Game) {
        self.solved_by_player = self.targets.solved(player.position());
    }

    /// How the ghost's game ended, for comparing with the player's.
    pub fn finish(&self) -> Finish {
        match self.won_in_ms {
            Some(time_ms) => Finish::Cleared(Reverse(time_ms)),
            None => Finish::Solved(self.solved_by(self.pace.length_ms) as u32),
        }
    }

    /// The 3BV of the whole board.
    pub fn bbbv(&self) -> usize {
        self.pace.bbbv
    }

    /// How much 3BV the ghost had solved at this time.
    pub fn solved_by(&self, time_ms: u64) -> usize {
        self.pace.solved_by(time_ms)
    }
}
