//! A past game, and the moment of it that is on show.

use std::time::Duration;

use engine::{Cell, Game, Position, Signal};
use replay::{Act, Log, Playback, Played};
use solver::Finding;

use super::{
    Debrief, Debriefing, Explanation, Pace, PointerPath, Walkthrough, effective_moves,
    is_left_unspoiled,
};
use crate::host::Host;

/// Plays a past game forwards and backwards, and stops at the findings of its review.
pub struct ReplayPlayer {
    log: Log,
    moves: Vec<Played>,
    path: PointerPath,
    debrief: Debriefing,
    playback: Playback,
    /// How many events have been played.
    played: usize,
    time_ms: f64,
    length_ms: u64,
    /// How fast the replay runs.
    pub pace: Pace,
    /// The place of the finding that was jumped to, while its moment is on show.
    finding: Option<usize>,
    /// The steps of that finding, while the player is going through them.
    walkthrough: Option<Walkthrough>,
}

impl ReplayPlayer {
    /// Stands at the start of a game, and begins to review it in the background. A loss that is
    /// worth another try stays unspoiled until [`ReplayPlayer::show_all`].
    pub fn new(log: Log, host: &dyn Host) -> Self {
        let end = Playback::end(&log);
        Self {
            moves: effective_moves(&log),
            path: PointerPath::of(&log),
            debrief: Debriefing::start(&log, is_left_unspoiled(&log, end.game().state()), host),
            playback: Playback::start(&log),
            played: 0,
            time_ms: 0.0,
            length_ms: end.time_ms(),
            pace: Pace::default(),
            finding: None,
            walkthrough: None,
            log,
        }
    }

    /// The whole game.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The moves that changed the board or were taken back.
    pub fn moves(&self) -> &[Played] {
        &self.moves
    }

    /// The playback, as far as the moment that is on show.
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// The game at the moment that is on show. To show it, use [`ReplayPlayer::position`].
    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    /// The board at this moment, as the player may see it.
    pub fn position(&self) -> &Position {
        if self.is_unspoiled() { self.game().unspoiled() } else { self.game().position() }
    }

    /// Whether the game is a loss whose other mines, and what they tell of its flags, are hidden.
    pub fn is_unspoiled(&self) -> bool {
        self.debrief.is_unspoiled()
    }

    /// Lets the end of the game show every mine, and the review every wrong flag.
    pub fn show_all(&mut self) {
        self.debrief.show_all();
        // The findings' places have changed.
        self.finding = None;
        self.walkthrough = None;
    }

    /// The game's review and figures, once they are ready.
    pub fn debrief(&self) -> Option<&Debrief> {
        self.debrief.get()
    }

    /// Whether the review is still being worked out.
    pub fn is_busy(&self) -> bool {
        self.debrief.is_running()
    }

    /// Returns true if the review has just become ready.
    pub fn poll(&mut self) -> bool {
        self.debrief.poll()
    }

    /// Waits until the review is ready.
    pub fn wait_for_debrief(&mut self, host: &dyn Host) {
        self.debrief.wait(host);
    }

    /// Returns a new game that goes on from this moment, or from before the last move if the game
    /// is over.
    pub fn branch_here(&self) -> Log {
        match self.moves.last() {
            Some(last) if self.game().state().is_over() => self.log.branch(last.event),
            _ => self.log.branch(self.played),
        }
    }

    /// How long the game took.
    pub fn length_ms(&self) -> u64 {
        self.length_ms
    }

    /// The moment that is on show, on the game's clock.
    pub fn time_ms(&self) -> u64 {
        self.time_ms as u64
    }

    fn is_at_end(&self) -> bool {
        self.played == self.log.events.len() || self.playback.game().state().is_over()
    }

    /// How many of the moves have been played at this moment.
    pub fn moves_made(&self) -> usize {
        self.moves.partition_point(|played| played.event < self.played)
    }

    /// The review's findings, or none until it is ready.
    pub fn findings(&self) -> &[Finding] {
        self.debrief.get().map_or(&[], |debrief| &debrief.review.findings)
    }

    /// The finding that is on show: the one jumped to, or at the end of a loss the fatal one.
    pub fn finding(&self) -> Option<&Finding> {
        let fatal = self.debrief.get()?.fatal().filter(|_| self.is_at_end());
        self.finding.map(|at| &self.findings()[at]).or(fatal)
    }

    /// The place among the findings of the one that was jumped to.
    pub fn place_of_finding(&self) -> Option<usize> {
        self.finding
    }

    /// The explanation of the finding that is on show.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.debrief()?.explanation(self.finding()?)
    }

    /// The steps of a finding, while the player is going through them.
    pub fn walkthrough(&self) -> Option<&Walkthrough> {
        self.walkthrough.as_ref()
    }

    /// Shows the next stage of the finding's explanation, on the board as it was then. After the
    /// answer, this puts the explanation away.
    pub fn explain(&mut self) {
        let Some(explanation) = self.explanation().cloned() else { return };
        match &mut self.walkthrough {
            Some(walkthrough) if walkthrough.is_at_answer() => self.walkthrough = None,
            Some(walkthrough) => walkthrough.advance(),
            None => {
                // With no finding jumped to, the one on show is the fatal one, which is the last.
                self.show(self.finding.unwrap_or(self.findings().len() - 1));
                self.walkthrough = Some(Walkthrough::from_first_step(explanation));
            }
        }
    }

    /// Puts the explanation away. Returns false if none was on show.
    pub fn stop_explaining(&mut self) -> bool {
        self.walkthrough.take().is_some()
    }

    /// Lets real time pass. The replay pauses at its end.
    pub fn advance(&mut self, passed: Duration) {
        if !self.pace.paused {
            self.seek(self.time_ms + self.pace.scale(passed));
            self.pace.paused = self.is_at_end();
        }
    }

    /// Pauses or plays. At the end of the game, playing starts again from the beginning.
    pub fn toggle(&mut self) {
        self.pace.paused = !self.pace.paused;
        if self.is_at_end() && !self.pace.paused {
            self.stand_at(0, 0.0);
        }
    }

    /// Jumps to a time on the game's clock.
    pub fn seek(&mut self, time_ms: f64) {
        let time_ms = time_ms.clamp(0.0, self.length_ms as f64);
        let played = self.log.events.partition_point(|event| event.time_ms <= time_ms as u64);
        self.stand_at(played, time_ms);
    }

    /// Pauses just after a later or an earlier move.
    pub fn step(&mut self, by: isize) {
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

    /// Goes back to the start, and plays.
    pub fn play_from_start(&mut self) {
        self.stand_at(0, 0.0);
        self.pace.paused = false;
    }

    /// Pauses just before the move that a finding is about.
    pub fn show(&mut self, finding: usize) {
        let Some(next) = self.findings().get(finding).map(|finding| self.moves[finding.index])
        else {
            return;
        };
        self.stand_at(next.event, next.time_ms as f64);
        self.pace.paused = true;
        self.finding = Some(finding);
    }

    /// Stands at a finding, or else at the end, unless it is there already.
    pub fn rest_at(&mut self, finding: Option<usize>) {
        match finding {
            Some(place) if self.finding != finding => self.show(place),
            None if self.finding.is_some() || !self.is_at_end() => self.seek(f64::MAX),
            Some(_) | None => {}
        }
    }

    /// Jumps to the next finding, or from the last to the first.
    pub fn show_next(&mut self) {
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
        self.walkthrough = None;
    }

    /// The cell of the latest click or key.
    pub fn pointer(&self) -> Option<Cell> {
        let spot = self.log.events[..self.played].iter().rev().find_map(|event| match event.act {
            Act::Input(signal, spot) if signal != Signal::Motion => Some(spot),
            _ => None,
        });
        spot?.cell(self.log.rules.topology())
    }

    /// The latest part of the pointer's path, oldest first, in cells from the top left corner.
    pub fn trail(&self) -> Vec<(f32, f32)> {
        self.path.trail(self.time_ms())
    }
}
