//! A replay as an opponent.

use engine::{Effect, Game, State, Targets};
use replay::{Log, Playback};

/// Cells looked at while measuring a replay's progress. A huge one is measured less often.
const MOST_CELLS: usize = 20_000_000;

pub(crate) struct Ghost {
    /// Empty if the replay names nobody.
    pub(crate) name: String,
    /// Its solved 3BV after each step forward, with the time.
    progress: Vec<(u64, usize)>,
    /// Its time, if it won.
    pub(crate) won_in_ms: Option<u64>,
    targets: Targets,
    /// The player's own solved 3BV.
    pub(crate) solved_by_player: usize,
}

impl Ghost {
    pub(super) fn of(log: &Log) -> Option<Self> {
        let targets = Targets::of(log.layout.as_ref()?);
        let stride = 1 + log.rules.topology().area() * log.events.len().min(targets.bbbv().total)
            / MOST_CELLS;
        let mut playback = Playback::start(log);
        let mut progress = Vec::new();
        let mut steps = 0;
        for &event in &log.events {
            if let Some((_, Effect::Opened(_))) = playback.apply(event) {
                if steps % stride == 0 || playback.game().state().is_over() {
                    progress.push((event.time_ms, targets.solved(playback.game().position())));
                }
                steps += 1;
            }
        }
        let won_in_ms = (playback.game().state() == State::Won).then(|| playback.time_ms());
        Some(Self { name: log.player.clone(), progress, won_in_ms, targets, solved_by_player: 0 })
    }

    pub(super) fn follow(&mut self, player: &Game) {
        self.solved_by_player = self.targets.solved(player.position());
    }

    pub(crate) fn bbbv(&self) -> usize {
        self.targets.bbbv().total
    }

    pub(crate) fn solved_by(&self, time_ms: u64) -> usize {
        let reached = self.progress.partition_point(|&(at_ms, _)| at_ms <= time_ms);
        self.progress[..reached].last().map_or(0, |&(_, solved)| solved)
    }
}
