//! A board's motions. Each is sent once, with its poses, and the page then plays it by itself.

use serde::Serialize;
use view::{BoardView, MotionKind, Pose};

use super::board::Place;

/// The time from one pose to the next, which is shorter than a frame of most screens.
const POSE_MS: u32 = 10;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Motion {
    kind: MotionKind,
    origin: Place,
    /// The column and row of each place that moves, and the milliseconds after which it starts.
    places: Vec<(usize, usize, u16)>,
    /// How long each place then moves.
    place_ms: u32,
    /// The poses that each place goes through in that time, evenly spaced.
    poses: Vec<Pose>,
}

impl Motion {
    fn new(motion: &view::Motion, board: &BoardView<'_>) -> Self {
        let places = motion.cells.iter().map(|&(cell, delay_ms)| {
            let (column, row) = board.place_of(cell);
            (column, row, delay_ms)
        });
        Self {
            kind: motion.kind,
            origin: board.place_of(motion.origin),
            places: places.collect(),
            place_ms: motion.kind.cell_ms(),
            poses: poses(motion.kind),
        }
    }
}

fn poses(kind: MotionKind) -> Vec<Pose> {
    let count = kind.cell_ms() / POSE_MS;
    (0..count).map(|index| kind.pose(index as f32 / count as f32)).collect()
}

/// The motions that were running at the last frame.
#[derive(Default)]
pub(super) struct SentMotions(Vec<view::Motion>);

impl SentMotions {
    /// Returns the board's motions that the page has not been told of, and counts them as sent.
    pub(super) fn take_new(&mut self, board: &BoardView<'_>) -> Vec<Motion> {
        // Each game counts its motions from the start, so an id alone does not tell.
        let is_sent = |motion: &view::Motion| {
            self.0.iter().any(|sent| sent.id == motion.id && sent.cells == motion.cells)
        };
        let unsent = board.motions.iter().filter(|motion| !is_sent(motion));
        let new = unsent.map(|motion| Motion::new(motion, board)).collect();
        self.0.clone_from(&board.motions);
        new
    }
}
