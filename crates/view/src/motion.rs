//! What is moving on a board. Motion is only decoration: every [`Face`](super::Face) is final from
//! the first frame, and a number must be legible in every frame.

use std::{f32::consts::PI, sync::Arc};

use engine::Cell;
use serde::Serialize;

use crate::Symbol;

/// One short animation, at one moment.
#[derive(Clone, Debug)]
pub struct Motion {
    /// Tells this motion from others, for a frontend that starts an animation once and lets it run.
    pub id: u32,
    /// What has happened.
    pub kind: MotionKind,
    /// The cell where the motion began.
    pub origin: Cell,
    /// The cells that take part, sorted, each with the milliseconds after which it starts.
    pub cells: Arc<[(Cell, u16)]>,
    /// How long the motion has been going.
    pub age_ms: u32,
    /// How long the motion lasts in all.
    pub length_ms: u32,
}

/// What a [`Motion`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum MotionKind {
    /// Cells have been opened, and a wave runs out over them.
    Ripple,
    /// A flag lands.
    Flag,
    /// The origin breaks, and then each of the other mines that are on show stirs.
    Break,
    /// The game is won: hearts burst from its cells, which are the mines.
    Burst,
}

/// How a moving cell looks at one moment. The default is a cell at rest.
///
/// A symbol stays on its tile, and the veil lies under it, so no pose hides a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Pose {
    /// How much is left of the pale veil over a cell that has just opened, from 0 to 1.
    pub veil: f32,
    /// How much larger than usual the symbol is, as a share of its usual size.
    pub growth: f32,
    /// How far the symbol has moved to the right, in widths of a cell.
    pub sway: f32,
}

impl MotionKind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Ripple, Self::Flag, Self::Break, Self::Burst];

    /// Returns whether a cell that shows `symbol` takes part. A cell can change while its motion
    /// runs, as when a flag is taken off again, and it then stays still.
    pub fn moves(self, symbol: Symbol) -> bool {
        match self {
            Self::Ripple => matches!(symbol, Symbol::Empty | Symbol::Number(_)),
            Self::Flag => symbol == Symbol::Flag,
            Self::Break | Self::Burst => symbol == Symbol::Mine,
        }
    }

    /// Returns the pose of a cell whose `progress` is from 0 to 1. A cell that is waiting for its
    /// turn holds the pose at 0.
    pub fn pose(self, progress: f32) -> Pose {
        let left = 1.0 - progress;
        let swell = (PI * progress).sin();
        let rest = Pose::default();
        match self {
            Self::Ripple => Pose { veil: left, ..rest },
            Self::Flag => Pose { growth: 0.25 * left, ..rest },
            Self::Break => {
                let shake = (5.0 * PI * progress).sin();
                Pose { growth: 0.15 * swell, sway: 0.07 * left * shake, ..rest }
            }
            Self::Burst => Pose { growth: 0.35 * swell * left, ..rest },
        }
    }

    /// How long each cell moves, once it has started.
    pub fn cell_ms(self) -> u32 {
        match self {
            Self::Ripple => 220,
            Self::Flag => 180,
            Self::Break => 500,
            Self::Burst => 1100,
        }
    }

    /// Returns the kind's name, which is one word in lower case.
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

    /// Returns the cells that are not at rest now, each with its pose.
    pub fn poses(&self) -> impl Iterator<Item = (Cell, Pose)> + '_ {
        self.cells.iter().filter_map(|&(cell, delay_ms)| {
            let age_ms = self.age_ms.saturating_sub(delay_ms.into());
            let progress = age_ms as f32 / self.kind.cell_ms() as f32;
            let pose = self.kind.pose(progress);
            (progress < 1.0 && pose != Pose::default()).then_some((cell, pose))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the poses of cell 0, which starts at once, and of cell 1, which starts after 200 ms.
    fn poses(kind: MotionKind, age_ms: u32) -> Vec<(usize, Pose)> {
        let origin = Cell::new(0);
        let cells = Arc::from([(origin, 0), (Cell::new(1), 200)]);
        let motion = Motion { id: 0, kind, origin, cells, age_ms, length_ms: 200 + kind.cell_ms() };
        motion.poses().map(|(cell, pose)| (cell.index(), pose)).collect()
    }

    #[test]
    fn a_cell_is_veiled_until_the_ripple_has_passed() {
        let veiled = |veil| Pose { veil, ..Pose::default() };
        assert_eq!(poses(MotionKind::Ripple, 110), [(0, veiled(0.5)), (1, veiled(1.0))]);
        assert_eq!(poses(MotionKind::Ripple, 310), [(1, veiled(0.5))]);
        assert_eq!(poses(MotionKind::Ripple, 420), []);
    }

    #[test]
    fn a_mine_is_still_until_its_turn() {
        for kind in [MotionKind::Break, MotionKind::Burst] {
            let [(0, pose)] = poses(kind, 100)[..] else { panic!("{kind:?} moves other cells") };
            assert!(pose.growth > 0.0);
        }
    }

    #[test]
    fn every_motion_ends_at_rest() {
        for kind in MotionKind::ALL {
            let Pose { veil, growth, sway } = kind.pose(1.0);
            assert!(veil.abs() + growth.abs() + sway.abs() < 1e-6, "{kind:?}");
        }
    }

    #[test]
    fn a_cell_that_has_changed_stays_still() {
        assert!(MotionKind::Flag.moves(Symbol::Flag));
        assert!(!MotionKind::Flag.moves(Symbol::Question));
        assert!(!MotionKind::Ripple.moves(Symbol::Covered));
    }
}
