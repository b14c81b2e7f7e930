//! Keeps the pointer's path for the replay, in as few points as show it well.

use engine::{Game, Signal};
use replay::{Act, Event, Log, Spot};

/// The points that a game may spend for each cell, however long it takes. With Expert's 960 points,
/// a game's file and each of its exports stay under 40 KB.
const POINTS_PER_CELL: usize = 2;
/// The points that a game may spend on even the smallest board.
const LEAST_BUDGET: usize = 400;
/// The share of the points that can be spent from the start. The rest come as the board is cleared.
const ADVANCE: f64 = 0.1;
/// A point is kept only if the path would be further from it than this, in sixteenths of a cell.
const TOLERANCE: f32 = 3.0;
/// A pointer that has reported no motion for this long was at rest.
const REST_MS: u64 = 60;
/// When this many points are waiting, they are thinned to a tenth.
const MOST_WAITING: usize = 2000;

type Point = (u64, Spot);

#[derive(Default)]
pub(super) struct Tracer {
    /// The points since the last event. The first is where the pointer was at that event.
    waiting: Vec<Point>,
    /// How many points are in the log.
    spent: usize,
}

impl Tracer {
    /// Goes on from the end of `log`.
    pub(super) fn after(log: &Log) -> Self {
        let spent = log.events.iter().filter(|event| is_motion(event.act)).count();
        Self { waiting: Vec::new(), spent }
    }

    pub(super) fn latest(&self) -> Option<Spot> {
        self.waiting.last().map(|&(_, spot)| spot)
    }

    /// Notes that the pointer passed `spot` at this time.
    pub(super) fn pass(&mut self, time_ms: u64, spot: Spot) {
        match self.waiting.last() {
            Some(&(_, last)) if last == spot => return,
            // The clock stands still before the first click, and in a pause.
            Some(&(last_ms, _)) if last_ms == time_ms => _ = self.waiting.pop(),
            Some(&(last_ms, last)) if time_ms > last_ms + REST_MS => {
                self.waiting.push((time_ms - REST_MS / 4, last));
            }
            Some(_) | None => {}
        }
        self.waiting.push((time_ms, spot));
        if self.waiting.len() >= MOST_WAITING {
            let first = self.waiting[0];
            let last = (time_ms, spot);
            let kept = bends(&self.waiting, MOST_WAITING / 10);
            self.waiting = [first].into_iter().chain(kept).chain([last]).collect();
        }
    }

    /// Returns the motion events to log before another event at `time_ms`.
    pub(super) fn take(&mut self, time_ms: u64, game: &Game) -> Vec<Event> {
        let Some(spot) = self.latest() else { return Vec::new() };
        self.waiting.push((time_ms, spot));
        let kept = bends(&self.waiting, allowance(game).saturating_sub(self.spent));
        self.spent += kept.len();
        self.waiting = vec![(time_ms, spot)];
        let event = |(time_ms, spot)| Event { time_ms, act: Act::Input(Signal::Motion, spot) };
        kept.into_iter().map(event).collect()
    }
}

pub(super) fn is_motion(act: Act) -> bool {
    matches!(act, Act::Input(Signal::Motion, _))
}

/// How many points may have been spent by now.
fn allowance(game: &Game) -> usize {
    let cells = game.rules().topology().cell_count();
    let cleared = 1.0 - game.cells_left() as f64 / (cells - game.rules().mines()) as f64;
    let budget = (POINTS_PER_CELL * cells).max(LEAST_BUDGET);
    (budget as f64 * (ADVANCE + (1.0 - ADVANCE) * cleared)) as usize
}

/// Picks up to `most` of the points between the ends of `path`. Each pick is the point that steady
/// movement through those already picked would miss by the most.
fn bends(path: &[Point], most: usize) -> Vec<Point> {
    let mut chosen = vec![0, path.len() - 1];
    while chosen.len() - 2 < most {
        let misses = chosen.windows(2).flat_map(|ends| {
            let (from, to) = (path[ends[0]], path[ends[1]]);
            (ends[0] + 1..ends[1]).map(move |index| (miss(from, to, path[index]), index))
        });
        match misses.max_by(|(one, _), (other, _)| one.total_cmp(other)) {
            Some((miss, index)) if miss > TOLERANCE => {
                chosen.insert(chosen.partition_point(|&other| other < index), index);
            }
            _ => break,
        }
    }
    chosen[1..chosen.len() - 1].iter().map(|&index| path[index]).collect()
}

/// Returns how far the third point is from where steady movement between the first two would be at
/// its time.
fn miss((from_ms, from): Point, (to_ms, to): Point, (time_ms, spot): Point) -> f32 {
    let share = (time_ms - from_ms) as f32 / (to_ms - from_ms).max(1) as f32;
    let off = |from: i32, to: i32, actual: i32| (from - actual) as f32 + (to - from) as f32 * share;
    off(from.x, to.x, spot.x).hypot(off(from.y, to.y, spot.y))
}
