//! The game being played: its log, and everything about it that lasts only while it is shown.

use std::time::{Duration, Instant};

use engine::{Cell, Dice, Effect, Game, Layout, Move, Seed, Signal, State};
use replay::{Act, Challenge, Event, Log, Origin, Playback, Score, Spot};
use solver::{Hint, NoBoard};
use store::Journal;

use crate::{Debrief, clock::Clock, ghost::Ghost, keeper::Best, task::Task, view::Cursor};

pub(crate) struct Play {
    pub(crate) log: Log,
    pub(crate) playback: Playback,
    pub(crate) clock: Clock,
    pub(crate) cursor: Cell,
    /// What moved the cursor last, unless the pointer has left the board since.
    pub(crate) cursor_by: Option<Cursor>,
    pub(crate) paused: bool,
    /// The board is on the screen, and not paused.
    live: bool,
    /// The latest move.
    pub(crate) played: Option<(Move, Effect)>,

    /// The search for a no-guess board, and what the player has done meanwhile.
    laying: Task<Result<Layout, NoBoard>>,
    waiting: Vec<Act>,
    /// The last search found none.
    pub(crate) no_board: bool,
    /// It lasts until the next move.
    pub(crate) hint: Task<Option<Hint>>,

    /// Handed to the keeper when the game ends.
    pub(crate) journal: Option<Journal>,
    pub(crate) unsaved: bool,
    /// It was not resumed, and the keeper has yet to see it begin.
    pub(crate) is_new: bool,

    pub(crate) ghost: Option<Ghost>,
    /// The round of the live race that this is, and the moves that its host has yet to hear.
    pub(crate) race: Option<(u32, Vec<Move>)>,

    /// These four are set once the game is over.
    pub(crate) score: Option<Score>,
    pub(crate) code: Option<String>,
    pub(crate) debrief: Task<Debrief>,
    pub(crate) best: Task<Option<Best>>,
}

impl Play {
    /// Goes on from the end of `log`.
    pub(crate) fn new(log: Log, journal: Journal) -> Self {
        let playback = Playback::end(&log);
        let mut play = Self {
            clock: Clock::stopped_at(playback.time_ms()),
            cursor: playback.first().unwrap_or_else(|| log.rules.topology().middle()),
            cursor_by: Some(Cursor::Keys),
            paused: false,
            live: false,
            played: None,
            laying: Task::default(),
            waiting: Vec::new(),
            no_board: false,
            hint: Task::default(),
            journal: Some(journal),
            unsaved: true,
            is_new: true,
            ghost: None,
            race: None,
            score: None,
            code: None,
            debrief: Task::default(),
            best: Task::default(),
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

    pub(crate) fn is_ranked(&self) -> bool {
        self.log.origin == Origin::Fresh && !self.playback.assisted()
    }

    pub(crate) fn is_laying(&self) -> bool {
        self.laying.is_running()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.is_laying()
            || self.hint.is_running()
            || self.debrief.is_running()
            || self.best.is_running()
    }

    pub(crate) fn time_ms(&self, now: Instant) -> u64 {
        self.clock.time_ms(now)
    }

    /// A race's clock runs on out of sight.
    pub(crate) fn set_in_sight(&mut self, in_sight: bool, now: Instant) {
        let live = in_sight && !self.paused;
        if std::mem::replace(&mut self.live, live) && !live && !self.log.events.is_empty() {
            self.record(Act::Pause, now);
        }
        let runs = live || self.race.is_some();
        self.clock.set_running(runs && self.game().state() == State::Playing, now);
    }

    pub(crate) fn signal(&mut self, signal: Signal, at: Option<Cell>, now: Instant) {
        self.record(Act::Input(signal, Spot::of(self.log.rules.topology(), at)), now);
    }

    pub(crate) fn mark_assisted(&mut self, now: Instant) {
        if !self.playback.assisted() {
            self.record(Act::Assist, now);
        }
    }

    /// Adds to the log, and plays what was added.
    pub(crate) fn record(&mut self, act: Act, now: Instant) {
        self.played = None;
        if self.is_over() {
            return;
        }
        let event = Event { time_ms: self.time_ms(now), act };
        let first = self.playback.preview(event).filter(|&next| self.game().needs_layout(next));
        if let Some(first) = first.filter(|_| !self.is_laying()) {
            self.begin_laying(first.cell());
        }
        if self.is_laying() {
            return self.waiting.push(act);
        }
        self.log.events.push(event);
        self.unsaved = true;
        self.played = self.playback.apply(event);
        if let Some((made, _)) = self.played.filter(|&(_, effect)| effect != Effect::Nothing) {
            self.hint = Task::default();
            self.race.iter_mut().for_each(|(_, unsent)| unsent.push(made));
            self.ghost.iter_mut().for_each(|ghost| ghost.follow(self.playback.game()));
        }
        self.notice_end();
    }

    fn begin_laying(&mut self, first: Cell) {
        let (rules, seed) =
            (self.log.rules.clone(), self.log.seed.unwrap_or_else(|| Seed(rand::random())));
        self.no_board = false;
        match rules.no_guess() {
            true => self.laying = Task::spawn(move |solver| solver.deal(&rules, first, seed)),
            false => self.lay(Layout::random(&rules, first, &mut Dice::new(seed))),
        }
    }

    fn lay(&mut self, layout: Layout) {
        self.playback.lay(layout.clone());
        self.log.layout = Some(layout);
    }

    /// If a no-guess board comes within `patience`, plays what was waiting for it, and returns true.
    pub(crate) fn await_board(&mut self, patience: Duration, now: Instant) -> bool {
        if !self.laying.wait_for(patience) {
            return false;
        }
        let mut waiting = std::mem::take(&mut self.waiting);
        match self.laying.take() {
            Some(Ok(layout)) => self.lay(layout),
            outcome => {
                log::warn!("no board was dealt: {outcome:?}");
                (self.no_board, waiting) = (true, vec![Act::Pause]);
            }
        }
        waiting.into_iter().for_each(|act| self.record(act, now));
        true
    }

    /// Whether any background work has ended.
    pub(crate) fn poll(&mut self, now: Instant) -> bool {
        let has_hint = self.hint.poll();
        if let Some(Some(hint)) = self.hint.get().filter(|_| has_hint) {
            (self.cursor, self.cursor_by) = (hint.cell(), Some(Cursor::Keys));
        }
        has_hint | self.await_board(Duration::ZERO, now) | self.debrief.poll() | self.best.poll()
    }

    fn notice_end(&mut self) {
        if self.is_over() {
            self.clock = Clock::stopped_at(self.playback.time_ms());
            self.score = Some(Score::of(&self.playback));
            self.code = Challenge::of(&self.log, &self.playback).and_then(|board| board.code());
            let log = self.log.clone();
            self.debrief = Task::spawn(move |solver| Debrief::of(&log, solver));
        }
    }
}
