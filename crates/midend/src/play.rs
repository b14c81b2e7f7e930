//! The game being played: its log, and everything about it that lasts only while it is shown.

use std::time::Instant;

use engine::{Cell, Dice, Effect, Game, Layout, Move, Seed, Signal, State};
use replay::{Act, Event, Log, Playback, Score, Spot};

use crate::{clock::Clock, view::Cursor};

pub(crate) struct Play {
    pub(crate) log: Log,
    pub(crate) playback: Playback,
    pub(crate) clock: Clock,
    /// Lays the mines, if the log has none yet.
    seed: Seed,
    pub(crate) cursor: Cell,
    /// What moved the cursor last, unless the pointer has left the board since.
    pub(crate) cursor_by: Option<Cursor>,
    pub(crate) paused: bool,
    /// The board is on the screen, and not paused.
    live: bool,
    /// The latest move.
    pub(crate) played: Option<(Move, Effect)>,
    /// Set once the game is over.
    pub(crate) score: Option<Score>,
}

impl Play {
    /// Goes on from the end of `log`.
    pub(crate) fn new(log: Log, seed: Seed) -> Self {
        let playback = Playback::end(&log);
        let mut play = Self {
            clock: Clock::stopped_at(playback.time_ms()),
            seed,
            cursor: playback.first().unwrap_or_else(|| log.rules.topology().middle()),
            cursor_by: Some(Cursor::Keys),
            paused: false,
            live: false,
            played: None,
            score: None,
            log,
            playback,
        };
        play.notice_end();
        play
    }

    pub(crate) fn game(&self) -> &Game {
        self.playback.game()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game().state().is_over()
    }

    pub(crate) fn time_ms(&self, now: Instant) -> u64 {
        self.clock.time_ms(now)
    }

    pub(crate) fn set_in_sight(&mut self, in_sight: bool, now: Instant) {
        let live = in_sight && !self.paused;
        if std::mem::replace(&mut self.live, live) && !live {
            self.record(Act::Pause, now);
        }
        self.clock.set_running(live && self.game().state() == State::Playing, now);
    }

    pub(crate) fn signal(&mut self, signal: Signal, at: Option<Cell>, now: Instant) {
        self.record(Act::Input(signal, Spot::of(self.log.rules.topology(), at)), now);
    }

    /// Adds to the log, and plays what was added.
    pub(crate) fn record(&mut self, act: Act, now: Instant) {
        self.played = None;
        if self.is_over() {
            return;
        }
        let event = Event { time_ms: self.time_ms(now), act };
        if let Some(first) =
            self.playback.preview(event).filter(|&next| self.game().needs_layout(next))
        {
            self.lay(Layout::random(&self.log.rules, first.cell(), &mut Dice::new(self.seed)));
        }
        self.log.events.push(event);
        self.played = self.playback.apply(event);
        self.notice_end();
    }

    fn lay(&mut self, layout: Layout) {
        self.playback.lay(layout.clone());
        self.log.layout = Some(layout);
    }

    fn notice_end(&mut self) {
        if self.is_over() {
            self.clock = Clock::stopped_at(self.playback.time_ms());
            self.score = Some(Score::of(&self.playback));
        }
    }
}
