//! How much of a board had been solved at each moment of a game.

use engine::{Effect, Targets};
use replay::{Log, Playback};

/// The most cells that are looked at in measuring a game. A huge game is measured at fewer of its
/// moves.
const MOST_CELLS: usize = 20_000_000;

/// A game's solved 3BV over time.
#[derive(Clone)]
pub struct PaceCurve {
    /// The time and the solved 3BV after each step forward.
    pub steps: Vec<(u64, usize)>,
    /// The 3BV of the whole board.
    pub bbbv: usize,
    /// How long the game took.
    pub length_ms: u64,
}

impl PaceCurve {
    /// Measures a game. Returns `None` if its mines were never laid.
    pub fn of(log: &Log) -> Option<Self> {
        let targets = Targets::of(log.layout.as_ref()?);
        let bbbv = targets.bbbv().total;
        let stride = 1 + log.rules.topology().area() * log.events.len().min(bbbv) / MOST_CELLS;
        let mut playback = Playback::start(log);
        let mut steps = Vec::new();
        let mut opens = 0;
        for &event in &log.events {
            if let Some((_, Effect::Opened(_) | Effect::LostLife)) = playback.apply(event) {
                if opens % stride == 0 || playback.game().state().is_over() {
                    steps.push((event.time_ms, targets.solved(playback.game().position())));
                }
                opens += 1;
            }
        }
        Some(Self { steps, bbbv, length_ms: playback.time_ms() })
    }

    /// How much 3BV had been solved at this time.
    pub fn solved_by(&self, time_ms: u64) -> usize {
        let reached = self.steps.partition_point(|&(at_ms, _)| at_ms <= time_ms);
        self.steps[..reached].last().map_or(0, |&(_, solved)| solved)
    }
}
