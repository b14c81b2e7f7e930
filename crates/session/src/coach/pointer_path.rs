//! Where a recorded game's pointer was at each moment.

use engine::Signal;
use replay::{Act, Log, Spot};

/// With no motion on record, the pointer is taken to set off this long before its next click.
const GLIDE_MS: u64 = 250;
/// How much of the path trails behind the pointer.
const TRAIL_MS: u64 = 700;
/// The most recorded points in a trail.
const LONGEST_TRAIL: usize = 200;

/// A point on the board, in cells across and down from the top left corner.
type Place = (f32, f32);

/// The path of the pointer through one game.
pub struct PointerPath {
    points: Vec<(u64, Place)>,
    /// Whether the pointer's motion was recorded. If not, only the clicks and keys are known.
    has_motion: bool,
}

impl PointerPath {
    /// Reads the path from a game's events.
    pub fn of(log: &Log) -> Self {
        let board = log.rules.topology();
        let mut path = Self { points: Vec::new(), has_motion: false };
        for event in &log.events {
            let spot = match event.act {
                Act::Input(signal, spot) => {
                    path.has_motion |= signal == Signal::Motion;
                    spot
                }
                Act::Opening(cell) => Spot::of(board, Some(cell)),
                _ => continue,
            };
            let (x, y) = (spot.x as f32 / Spot::CELL as f32, spot.y as f32 / Spot::CELL as f32);
            if (0.0..board.width() as f32).contains(&x) && (0.0..board.height() as f32).contains(&y)
            {
                path.points.push((event.time_ms, (x, y)));
            }
        }
        path
    }

    /// Where the pointer was at this time, unless it was never on the board.
    pub fn at(&self, time_ms: u64) -> Option<Place> {
        let passed = self.passed(time_ms);
        let &(from_ms, (from_x, from_y)) = self.points[..passed].last().or(self.points.first())?;
        let Some(&(to_ms, (to_x, to_y))) = self.points.get(passed) else {
            return Some((from_x, from_y));
        };
        let start_ms =
            if self.has_motion { from_ms } else { from_ms.max(to_ms.saturating_sub(GLIDE_MS)) };
        let journey_ms = to_ms.saturating_sub(start_ms).max(1);
        let share = time_ms.saturating_sub(start_ms) as f32 / journey_ms as f32;
        Some((from_x + (to_x - from_x) * share, from_y + (to_y - from_y) * share))
    }

    /// Returns the latest part of the path, which ends where the pointer was at this time. A game
    /// with no motion on record has no trail.
    pub fn trail(&self, time_ms: u64) -> Vec<Place> {
        if !self.has_motion {
            return Vec::new();
        }
        let since_ms = time_ms.saturating_sub(TRAIL_MS);
        let end = self.passed(time_ms);
        let start = self.passed(since_ms).max(end.saturating_sub(LONGEST_TRAIL)).min(end);
        let between = self.points[start..end].iter().map(|&(_, place)| place);
        self.at(since_ms).into_iter().chain(between).chain(self.at(time_ms)).collect()
    }

    /// Returns how many points the pointer had reached by this time.
    fn passed(&self, time_ms: u64) -> usize {
        self.points.partition_point(|&(at_ms, _)| at_ms <= time_ms)
    }
}
