//! Turns the moves of a game into animations.

use std::collections::VecDeque;

use engine::{Cell, Effect, Move, Position, State, Tile};
use session::{MadeMove, Play};
use view::{LEAST_FLOOD, Motion, MotionKind};
use web_time::Instant;

/// The most cells in one animation. No screen shows more at once.
const MOST_CELLS: usize = 1500;
/// How long a wave takes to cross one cell, and to cross them all.
const STEP_MS: usize = 24;
const LONGEST_SPREAD_MS: usize = 480;

pub(super) struct Motions {
    /// Whether each cell, by its index, was open before the latest moves.
    was_open: Vec<bool>,
    /// How many of the game's moves have been seen.
    seen: usize,
    running: Vec<(Instant, Motion)>,
}

fn open_cells(position: &Position) -> Vec<bool> {
    position.tiles().iter().map(|tile| matches!(tile, Tile::Open(_))).collect()
}

impl Motions {
    pub(super) fn new(play: &Play) -> Self {
        Self {
            was_open: open_cells(play.position()),
            seen: play.moves().len(),
            running: Vec::new(),
        }
    }

    pub(super) fn is_running(&self) -> bool {
        !self.running.is_empty()
    }

    pub(super) fn at(&self, now: Instant) -> Vec<Motion> {
        let aged = |(start, motion): &(Instant, Motion)| Motion {
            age_ms: age_ms(*start, now),
            ..motion.clone()
        };
        self.running.iter().map(aged).collect()
    }

    pub(super) fn drop_finished(&mut self, now: Instant) {
        self.running.retain(|(start, motion)| age_ms(*start, now) < motion.length_ms);
    }

    /// Starts whatever the latest moves call for.
    pub(super) fn follow(&mut self, play: &Play, now: Instant) {
        let position = play.position();
        while let Some(&MadeMove { made, effect, .. }) = play.moves().get(self.seen) {
            self.seen += 1;
            let origin = made.cell();
            match effect {
                Effect::Opened(count) => {
                    let flood = self.newly_opened(made, position);
                    if count >= LEAST_FLOOD {
                        self.start(MotionKind::Ripple, origin, flood, now);
                    }
                }
                Effect::Flagged => self.start(MotionKind::Flag, origin, vec![(origin, 0)], now),
                _ => {}
            }
            if self.seen == play.moves().len() && play.is_over() {
                self.end(play, origin, now);
            }
        }
    }

    fn end(&mut self, play: &Play, last: Cell, now: Instant) {
        let position = play.position();
        let board = play.rules().topology();
        let is_won = play.state() == State::Won;
        let origin =
            board.cells().find(|&cell| position.tile(cell) == Tile::Exploded).unwrap_or(last);
        let is_shown_mine = |&cell: &Cell| match position.tile(cell) {
            Tile::Mine | Tile::Exploded => true,
            tile => is_won && tile.is_closed(),
        };
        let distance = |cell| board.squared_distance(cell, origin).isqrt();
        let mut mines =
            Vec::from_iter(board.cells().filter(is_shown_mine).map(|cell| (cell, distance(cell))));
        if mines.len() > MOST_CELLS {
            mines.select_nth_unstable_by_key(MOST_CELLS, |&(_, distance)| distance);
            mines.truncate(MOST_CELLS);
        }
        self.start(if is_won { MotionKind::Burst } else { MotionKind::Break }, origin, mines, now);
    }

    /// The cells that a move has opened, each with its distance from the move along the flood.
    fn newly_opened(&mut self, made: Move, position: &Position) -> Vec<(Cell, usize)> {
        let mut found = Vec::new();
        let mut pending = VecDeque::from([(made.cell(), 0)]);
        if !std::mem::replace(&mut self.was_open[made.cell().index()], true) {
            found.push((made.cell(), 0));
        }
        while let Some((cell, distance)) = pending.pop_front() {
            if found.len() > MOST_CELLS {
                self.was_open = open_cells(position);
                break;
            }
            for next in position.topology().neighbours(cell) {
                let is_open = matches!(position.tile(next), Tile::Open(_));
                if is_open && !std::mem::replace(&mut self.was_open[next.index()], true) {
                    found.push((next, distance + 1));
                    pending.push_back((next, distance + 1));
                }
            }
        }
        found
    }

    /// Each of `cells` comes with its distance from the origin.
    fn start(
        &mut self,
        kind: MotionKind,
        origin: Cell,
        mut cells: Vec<(Cell, usize)>,
        now: Instant,
    ) {
        let furthest = cells.iter().map(|&(_, distance)| distance).max().unwrap_or(0).max(1);
        let spread_ms = (furthest * STEP_MS).min(LONGEST_SPREAD_MS);
        cells.sort();
        let delayed = |(cell, distance)| (cell, (distance * spread_ms / furthest) as u16);
        // The last move may start two motions, its own and the game's ending, so each move has two ids.
        let is_ending = matches!(kind, MotionKind::Break | MotionKind::Burst);
        let motion = Motion {
            id: 2 * self.seen as u32 + u32::from(is_ending),
            kind,
            origin,
            cells: cells.into_iter().map(delayed).collect(),
            age_ms: 0,
            length_ms: spread_ms as u32 + kind.cell_ms(),
        };
        self.running.push((now, motion));
    }
}

fn age_ms(start: Instant, now: Instant) -> u32 {
    now.saturating_duration_since(start).as_millis().try_into().unwrap_or(u32::MAX)
}
