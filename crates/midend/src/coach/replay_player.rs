//! A past game, and the moment of it that is on show.

use std::time::Duration;

use engine::{Cell, Game};
use replay::{Act, Log, Origin, Playback, Played, Spot};
use solver::Finding;

use super::{Debrief, Pace, effective_moves};
use crate::host::{Host, Task};

/// How much of the pointer's path is shown.
const TRAIL_MS: u64 = 700;
const LONGEST_TRAIL: usize = 200;

pub(crate) struct ReplayPlayer {
    log: Log,
    moves: Vec<Played>,
    debrief: Task<Debrief>,
    playback: Playback,
    /// How many events have been played.
    played: usize,
    time_ms: f64,
    length_ms: u64,
    pub(crate) pace: Pace,
    /// The finding whose moment this is.
    finding: Option<usize>,
}

impl ReplayPlayer {
    pub(crate) fn new(log: Log, host: &dyn Host) -> Self {
        let copy = log.clone();
        Self {
            moves: effective_moves(&log),
            debrief: Task::think(host, move |solver| Debrief::of(&copy, solver)),
            playback: Playback::start(&log),
            played: 0,
            time_ms: 0.0,
            length_ms: Playback::end(&log).time_ms(),
            pace: Pace::default(),
            finding: None,
            log,
        }
    }

    pub(crate) fn log(&self) -> &Log {
        &self.log
    }

    /// Those that had an effect.
    pub(crate) fn moves(&self) -> &[Played] {
        &self.moves
    }

    /// As far as it has been played.
    pub(crate) fn playback(&self) -> &Playback {
        &self.playback
    }

    pub(crate) fn game(&self) -> &Game {
        self.playback.game()
    }

    pub(crate) fn debrief(&self) -> Option<&Debrief> {
        self.debrief.get()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.debrief.is_running()
    }

    /// True if the debrief has just come.
    pub(crate) fn poll(&mut self) -> bool {
        self.debrief.poll()
    }

    pub(crate) fn wait_for_debrief(&mut self, host: &dyn Host) {
        self.debrief.wait(host, None);
    }

    /// A new game that goes on from this moment.
    pub(crate) fn branch_here(&self) -> Log {
        self.branch(self.played, self.game())
    }

    /// And one that goes on from the end.
    pub(crate) fn branch_at_end(&self) -> Log {
        self.branch(self.log.events.len(), Playback::end(&self.log).game())
    }

    /// A game that is over goes on from before its last move.
    fn branch(&self, played: usize, game: &Game) -> Log {
        match self.moves.last() {
            Some(last) if game.state().is_over() => self.log.branch(last.event),
            _ => self.log.branch(played),
        }
    }

    pub(crate) fn length_ms(&self) -> u64 {
        self.length_ms
    }

    pub(crate) fn time_ms(&self) -> u64 {
        self.time_ms as u64
    }

    fn is_at_end(&self) -> bool {
        self.played == self.log.events.len() || self.playback.game().state().is_over()
    }

    pub(crate) fn moves_made(&self) -> usize {
        self.moves.partition_point(|played| played.event < self.played)
    }

    pub(crate) fn findings(&self) -> &[Finding] {
        self.debrief.get().map_or(&[], |debrief| &debrief.review.findings)
    }

    /// The finding that is on show: the one jumped to, or at the end of a loss the fatal one.
    pub(crate) fn finding(&self) -> Option<&Finding> {
        let fatal = self.debrief.get()?.fatal().filter(|_| self.is_at_end());
        self.finding.map(|at| &self.findings()[at]).or(fatal)
    }

    pub(crate) fn advance(&mut self, passed: Duration) {
        if !self.pace.paused {
            self.seek(self.time_ms + self.pace.scale(passed));
            self.pace.paused = self.is_at_end();
        }
    }

    /// From the end, playing starts again.
    pub(crate) fn toggle(&mut self) {
        self.pace.paused = !self.pace.paused;
        if self.is_at_end() && !self.pace.paused {
            self.stand_at(0, 0.0);
        }
    }

    pub(crate) fn seek(&mut self, time_ms: f64) {
        let time_ms = time_ms.clamp(0.0, self.length_ms as f64);
        self.stand_at(
            self.log.events.partition_point(|event| event.time_ms <= time_ms as u64),
            time_ms,
        );
    }

    /// Pauses just after a later or an earlier move.
    pub(crate) fn step(&mut self, by: isize) {
        self.pace.paused = true;
        let Some(last) = self.moves_made().saturating_add_signed(by).checked_sub(1) else {
            self.stand_at(0, 0.0);
            return;
        };
        match self.moves.get(last) {
            Some(&last) => self.stand_at(last.event + 1, last.time_ms as f64),
            None => self.seek(f64::MAX),
        }
    }

    pub(crate) fn play_from_start(&mut self) {
        self.stand_at(0, 0.0);
        self.pace.paused = false;
    }

    /// Pauses just before the move that a finding is about.
    pub(crate) fn show(&mut self, finding: usize) {
        let Some(next) = self.findings().get(finding).map(|finding| self.moves[finding.index])
        else {
            return;
        };
        self.stand_at(next.event, next.time_ms as f64);
        self.pace.paused = true;
        self.finding = Some(finding);
    }

    /// After the last comes the first again.
    pub(crate) fn show_next(&mut self) {
        let passed = self.findings().partition_point(|finding| finding.index < self.moves_made());
        let next = self.finding.map_or(passed, |shown| shown + 1);
        self.show(if next < self.findings().len() { next } else { 0 });
    }

    fn stand_at(&mut self, played: usize, time_ms: f64) {
        if played < self.played {
            self.playback = Playback::start(&self.log);
            self.played = 0;
        }
        for &event in &self.log.events[self.played..played] {
            self.playback.apply(event);
        }
        self.played = played;
        self.time_ms = time_ms;
        self.finding = None;
    }

    fn spots(&self) -> impl Iterator<Item = (u64, Spot)> + '_ {
        let recent = self.log.events[..self.played].iter().rev().take(LONGEST_TRAIL);
        recent.filter_map(|event| {
            let Act::Input(_, spot) = event.act else { return None };
            Some((event.time_ms, spot))
        })
    }

    pub(crate) fn pointer(&self) -> Option<Cell> {
        self.spots().next()?.1.cell(self.log.rules.topology())
    }

    /// Oldest first, in cells. Only other programs record the pointer between clicks.
    pub(crate) fn trail(&self) -> Vec<(f32, f32)> {
        let board = self.log.rules.topology();
        let recent = self.spots().enumerate().take_while(|&(age, (time_ms, spot))| {
            let is_recent = age == 0 || time_ms + TRAIL_MS >= self.time_ms();
            self.log.origin == Origin::Import && is_recent && spot.cell(board).is_some()
        });
        let in_cells = |units: i32| units as f32 / Spot::CELL as f32;
        let mut trail: Vec<_> =
            recent.map(|(_, (_, spot))| (in_cells(spot.x), in_cells(spot.y))).collect();
        trail.reverse();
        trail
    }
}
