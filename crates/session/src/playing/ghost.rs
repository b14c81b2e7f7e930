//! A replay as an opponent.

use std::cmp::Reverse;

use engine::{Game, State, Targets};
use race::Finish;
use replay::{Log, Playback};

use crate::coach::{PaceCurve, PointerPath};

pub struct Ghost {
    /// Empty if the replay names nobody.
    pub name: String,
    pub pace: PaceCurve,
    pub path: PointerPath,
    /// Its time, if it won.
    pub won_in_ms: Option<u64>,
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

    pub(super) fn follow(&mut self, player: &Game) {
        self.solved_by_player = self.targets.solved(player.position());
    }

    pub fn finish(&self) -> Finish {
        match self.won_in_ms {
            Some(time_ms) => Finish::Cleared(Reverse(time_ms)),
            None => Finish::Solved(self.solved_by(self.pace.length_ms) as u32),
        }
    }

    pub fn bbbv(&self) -> usize {
        self.pace.bbbv
    }

    pub fn solved_by(&self, time_ms: u64) -> usize {
        self.pace.solved_by(time_ms)
    }
}
