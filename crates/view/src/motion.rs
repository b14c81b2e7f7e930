//! What is moving on a board. It is only decoration: every [`Face`](super::Face) is final from the
//! first frame, and a number must be legible in all of them.

use std::sync::Arc;

use engine::Cell;

/// One short animation, at one moment.
#[derive(Clone, Debug)]
pub struct Motion {
    /// Each has its own, for a frontend that starts an animation once and lets it run.
    pub id: u32,
    /// What has happened.
    pub kind: MotionKind,
    /// Where it happened.
    pub origin: Cell,
    /// The cells that take part, sorted, each with the milliseconds after which it starts.
    pub cells: Arc<[(Cell, u16)]>,
    /// How long it has been going.
    pub age_ms: u32,
    /// How long it lasts in all.
    pub length_ms: u32,
}

/// What a [`Motion`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MotionKind {
    /// Its cells have been opened, and a wave runs out over them.
    Ripple,
    /// A flag lands.
    Flag,
    /// The origin breaks, and then each of the other mines stirs.
    Break,
    /// The game is won: hearts burst from its cells, which are the mines.
    Burst,
}

impl MotionKind {
    /// How long each cell moves, once it has started.
    pub fn cell_ms(self) -> u32 {
        match self {
            Self::Ripple => 220,
            Self::Flag => 180,
            Self::Break => 500,
            Self::Burst => 1100,
        }
    }

    /// One word in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ripple => "ripple",
            Self::Flag => "flag",
            Self::Break => "break",
            Self::Burst => "burst",
        }
    }
}

impl Motion {
    /// The cells that are moving now, each with how far it has got, from 0 to 1.
    pub fn moving(&self) -> impl Iterator<Item = (Cell, f32)> + '_ {
        self.cells.iter().filter_map(|&(cell, delay_ms)| {
            let progress =
                self.age_ms.checked_sub(delay_ms.into())? as f32 / self.kind.cell_ms() as f32;
            (progress < 1.0).then_some((cell, progress))
        })
    }
}
