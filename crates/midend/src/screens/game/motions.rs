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
    /// Whether each cell, by its index, was open before the latest moves. A mine that has gone off
    /// counts as open.
    was_open: Vec<bool>,
    /// How many of the game's moves have been seen.
    seen: usize,
    /// How many motions have been started, which gives each its id.
    started: u32,
    running: Vec<(Instant, Motion)>,
}

fn open_cells(position: &Position) -> Vec<bool> {
    position.tiles().iter().map(|tile| matches!(tile, Tile::Open(_) | Tile::Exploded)).collect()
}

impl Motions {
    pub(super) fn new(play: &Play) -> Self {
        Self {
            was_open: open_cells(play.position()),
            seen: play.moves().len(),
            started: 0,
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
            let mut blast = None;
            match effect {
                Effect::Exploded => blast = self.newly_exploded(made, position).first().copied(),
                Effect::LostLife => {
                    for mine in self.newly_exploded(made, position) {
                        self.start(MotionKind::Break, mine, vec![(mine, 0)], now);
                    }
                    let flood = self.newly_opened(made, position);
                    if flood.len() >= LEAST_FLOOD {
                        self.start(MotionKind::Ripple, origin, flood, now);
                    }
                }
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
                self.end(play, blast.unwrap_or(origin), now);
            }
        }
    }

    fn end(&mut self, play: &Play, origin: Cell, now: Instant) {
        let position = play.position();
        let board = play.rules().topology();
        let is_won = play.state() == State::Won;
        let is_shown_mine = |&cell: &Cell| match position.tile(cell) {
            Tile::Mine => true,
            Tile::Exploded => cell == origin && !is_won,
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

    /// The mines that a move has set off, in reading order.
    fn newly_exploded(&mut self, made: Move, position: &Position) -> Vec<Cell> {
        let mut cells = match made {
            Move::Chord(number) => position.topology().neighbours(number).to_vec(),
            _ => vec![made.cell()],
        };
        cells.retain(|&cell| {
            position.tile(cell) == Tile::Exploded
                && !std::mem::replace(&mut self.was_open[cell.index()], true)
        });
        cells.sort();
        cells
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
        self.started += 1;
        let motion = Motion {
            id: self.started,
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
