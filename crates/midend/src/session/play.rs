//! The game being played: its log, and everything about it that lasts only while it is in hand.

use std::{rc::Rc, time::Duration};

use engine::{Cell, Dice, Effect, Game, Layout, Move, Position, Rules, Signal, State, Tile};
use replay::{Act, Challenge, Log, Origin, Playback, Score, Spot};
use solver::{Hint, NoBoard};
use web_time::Instant;

use super::{Best, Event, clock::Clock, ghost::Ghost};
use crate::{
    coach::Debrief,
    frontend::view::Cursor,
    host::{Host, Task},
};

pub(crate) struct Play {
    host: Rc<dyn Host>,
    log: Log,
    playback: Playback,
    clock: Clock,
    cursor: Cell,
    /// What moved the cursor last, unless the pointer has left the board since.
    cursor_by: Option<Cursor>,
    is_paused: bool,
    /// The board is in sight, and not paused.
    is_live: bool,
    dealing: Dealing,
    /// It lasts until the next move.
    hint: Task<Option<Hint>>,
    ghost: Option<Ghost>,
    /// The round of the live race that this is, for as long as its moves count.
    round: Option<u32>,
    /// What is shown of a board that was lost in a race, for as long as others are playing it.
    veiled: Option<Position>,
    /// Those that the session has yet to take.
    moves: Vec<(Move, Effect)>,
    ending: Option<Ending>,
}

/// The search for a no-guess board.
enum Dealing {
    Idle,
    Searching {
        task: Task<Result<Layout, NoBoard>>,
        /// What the player has done meanwhile.
        waiting: Vec<Act>,
    },
    Failed,
}

struct Ending {
    score: Score,
    code: Option<String>,
    debrief: Task<Debrief>,
    best: Task<Option<Best>>,
}

impl Play {
    pub(crate) fn log(&self) -> &Log {
        &self.log
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.log.rules
    }

    pub(crate) fn playback(&self) -> &Playback {
        &self.playback
    }

    pub(crate) fn game(&self) -> &Game {
        self.playback.game()
    }

    /// The board as the player may see it.
    pub(crate) fn position(&self) -> &Position {
        self.veiled.as_ref().unwrap_or(self.game().position())
    }

    /// Nothing may be shown that gives the mines away, such as a replay of the log.
    pub(crate) fn is_layout_secret(&self) -> bool {
        self.veiled.is_some()
    }

    /// A race's board that the player has not touched. It is not kept, so no host can fill a history.
    pub(crate) fn is_unplayed_round(&self) -> bool {
        let is_input = |event: &replay::Event| matches!(event.act, Act::Input(..));
        self.log.origin == Origin::Race && !self.log.events.iter().any(is_input)
    }

    pub(crate) fn state(&self) -> State {
        self.game().state()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.state().is_over()
    }

    /// It is under way, or at least has a flag.
    pub(crate) fn is_worth_continuing(&self) -> bool {
        match self.state() {
            State::Ready => self.playback.clicks().total() > 0,
            State::Playing => true,
            State::Won | State::Lost => false,
        }
    }

    pub(crate) fn is_ranked(&self) -> bool {
        self.log.is_ranked(&self.playback)
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(crate) fn is_in_round(&self) -> bool {
        self.round.is_some()
    }

    pub(crate) fn is_dealing(&self) -> bool {
        matches!(self.dealing, Dealing::Searching { .. })
    }

    /// The last search for a no-guess board found none.
    pub(crate) fn has_no_board(&self) -> bool {
        matches!(self.dealing, Dealing::Failed)
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.is_dealing() || self.hint.is_running()
    }

    /// The next flag will end the game.
    pub(crate) fn is_at_last_flag(&self) -> bool {
        self.rules().last_flag_ends() && self.game().mines_left() == 1 && !self.is_over()
    }

    pub(crate) fn time_ms(&self, now: Instant) -> u64 {
        self.clock.time_ms(now)
    }

    /// How long until the clock shows another second, if it is running.
    pub(crate) fn until_next_second(&self, now: Instant) -> Option<Duration> {
        self.clock.is_running().then(|| Duration::from_millis(1000 - self.time_ms(now) % 1000))
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.cursor
    }

    pub(crate) fn cursor_by(&self) -> Option<Cursor> {
        self.cursor_by
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.hint.get()?.as_ref()
    }

    pub(crate) fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    /// Once it is over.
    pub(crate) fn score(&self) -> Option<&Score> {
        self.ending.as_ref().map(|ending| &ending.score)
    }

    /// Its share code, once it is over, if it has one that is no secret.
    pub(crate) fn code(&self) -> Option<&str> {
        self.ending.as_ref()?.code.as_deref().filter(|_| !self.is_layout_secret())
    }

    pub(crate) fn debrief(&self) -> Option<&Debrief> {
        self.ending.as_ref()?.debrief.get().filter(|_| !self.is_layout_secret())
    }

    /// The record that it broke.
    pub(crate) fn best(&self) -> Option<Best> {
        *self.ending.as_ref()?.best.get()?
    }
}

/// Only the session changes a game.
impl Play {
    /// Goes on from the end of `log`.
    pub(super) fn new(host: Rc<dyn Host>, log: Log) -> Self {
        let playback = Playback::end(&log);
        let mut play = Self {
            host,
            clock: Clock::stopped_at(playback.time_ms()),
            cursor: playback.first().unwrap_or_else(|| log.rules.topology().middle()),
            cursor_by: Some(Cursor::Keys),
            is_paused: false,
            is_live: false,
            dealing: Dealing::Idle,
            hint: Task::default(),
            ghost: None,
            round: None,
            veiled: None,
            moves: Vec::new(),
            ending: None,
            log,
            playback,
        };
        play.notice_end();
        play
    }

    pub(super) fn into_log(self) -> Log {
        self.log
    }

    pub(super) fn is_busy(&self) -> bool {
        let is_summing_up =
            |ending: &Ending| ending.debrief.is_running() || ending.best.is_running();
        self.is_thinking() || self.ending.as_ref().is_some_and(is_summing_up)
    }

    /// All that is shown of the time: the clock's second, and how far the ghost has got.
    pub(super) fn progress_at(&self, now: Instant) -> (u64, Option<usize>) {
        let time_ms = self.time_ms(now);
        (time_ms / 1000, self.ghost.as_ref().map(|ghost| ghost.solved_by(time_ms)))
    }

    pub(super) fn round(&self) -> Option<u32> {
        self.round
    }

    pub(super) fn set_round(&mut self, round: Option<u32>) {
        self.round = round;
    }

    /// True if the layout was a secret until now.
    pub(super) fn reveal_layout(&mut self) -> bool {
        self.veiled.take().is_some()
    }

    pub(super) fn set_ghost(&mut self, mut ghost: Option<Ghost>) {
        if let Some(ghost) = &mut ghost {
            ghost.follow(self.playback.game());
        }
        self.ghost = ghost;
    }

    pub(super) fn take_ghost(&mut self) -> Option<Ghost> {
        self.ghost.take()
    }

    pub(super) fn take_moves(&mut self) -> Vec<(Move, Effect)> {
        std::mem::take(&mut self.moves)
    }

    pub(super) fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused && !self.is_over();
    }

    /// A race's clock runs on out of sight.
    pub(super) fn set_in_sight(&mut self, in_sight: bool, now: Instant) {
        let was_live = self.is_live;
        self.is_live = in_sight && !self.is_paused;
        if was_live && !self.is_live && !self.log.events.is_empty() {
            self.record(Act::Pause, now);
        }
        let runs = self.is_live || self.is_in_round();
        self.clock.set_running(runs && self.state() == State::Playing, now);
    }

    pub(super) fn move_cursor(&mut self, across: isize, down: isize) {
        self.cursor = self.rules().topology().step(self.cursor, across, down);
        self.cursor_by = Some(Cursor::Keys);
    }

    pub(super) fn point_at(&mut self, cell: Option<Cell>) {
        if let Some(cell) = cell.filter(|&cell| self.rules().topology().contains(cell)) {
            self.cursor = cell;
            self.cursor_by = Some(Cursor::Pointer);
        } else if self.cursor_by == Some(Cursor::Pointer) {
            self.cursor_by = None;
        }
    }

    pub(super) fn signal(&mut self, signal: Signal, at: Option<Cell>, now: Instant) {
        self.record(Act::Input(signal, Spot::of(self.rules().topology(), at)), now);
    }

    pub(super) fn signal_at_cursor(&mut self, signal: Signal, now: Instant) {
        self.cursor_by.get_or_insert(Cursor::Keys);
        self.signal(signal, Some(self.cursor), now);
    }

    pub(super) fn mark_assisted(&mut self, now: Instant) {
        if !self.playback.assisted() {
            self.record(Act::Assist, now);
        }
    }

    pub(super) fn think_of_hint(&mut self) {
        let (position, near) = (self.game().position().clone(), self.cursor);
        self.hint = Task::think(&*self.host, move |solver| solver.hint(&position, near).ok()?);
    }

    /// Adds to the log, and plays what was added.
    pub(super) fn record(&mut self, act: Act, now: Instant) {
        if self.is_over() {
            return;
        }
        let event = replay::Event { time_ms: self.time_ms(now), act };
        if !self.is_dealing()
            && let Some(first) = self.playback.preview(event)
            && self.game().needs_layout(first)
        {
            self.deal(first.cell());
        }
        if let Dealing::Searching { waiting, .. } = &mut self.dealing {
            waiting.push(act);
            return;
        }
        let was_ready = self.state() == State::Ready;
        self.log.events.push(event);
        if let Some((made, effect)) = self.playback.apply(event) {
            self.moves.push((made, effect));
            if was_ready && self.state() != State::Ready {
                self.log.started_ms = self.host.date_ms();
            }
            if effect != Effect::Nothing {
                self.hint = Task::default();
                if let Some(ghost) = &mut self.ghost {
                    ghost.follow(self.playback.game());
                }
            }
        }
        self.notice_end();
    }

    fn deal(&mut self, first: Cell) {
        let rules = self.rules().clone();
        let seed = self.log.seed.unwrap_or_else(|| self.host.seed());
        if rules.no_guess() {
            let task = Task::think(&*self.host, move |solver| solver.deal(&rules, first, seed));
            self.dealing = Dealing::Searching { task, waiting: Vec::new() };
        } else {
            self.lay(Layout::random(&rules, first, &mut Dice::new(seed)));
        }
    }

    fn lay(&mut self, layout: Layout) {
        self.playback.lay(layout.clone());
        self.log.layout = Some(layout);
        self.dealing = Dealing::Idle;
    }

    /// Takes in the work that has ended.
    pub(super) fn poll(&mut self, now: Instant) -> Option<Event> {
        let mut has_changed = self.hint.poll();
        if has_changed && let Some(hint) = self.hint() {
            self.cursor = hint.cell();
            self.cursor_by = Some(Cursor::Keys);
        }
        if let Some(ending) = &mut self.ending {
            has_changed |= ending.debrief.poll() | ending.best.poll();
        }
        self.poll_dealing(now).or(has_changed.then_some(Event::Changed))
    }

    /// Once the search has ended, plays what was waiting for it.
    fn poll_dealing(&mut self, now: Instant) -> Option<Event> {
        let Dealing::Searching { task, waiting } = &mut self.dealing else { return None };
        let dealt = task.take();
        if task.is_running() {
            return None;
        }
        let waiting = std::mem::take(waiting);
        let Some(Ok(layout)) = dealt else {
            log::warn!("no board was dealt: {dealt:?}");
            self.dealing = Dealing::Failed;
            // This lets go of any button that the first click left down.
            self.record(Act::Pause, now);
            return Some(Event::NoBoard);
        };
        self.lay(layout);
        for act in waiting {
            self.record(act, now);
        }
        Some(Event::Changed)
    }

    pub(super) fn wait_for_board(
        &mut self,
        patience: Option<Duration>,
        now: Instant,
    ) -> Option<Event> {
        if let Dealing::Searching { task, .. } = &mut self.dealing {
            task.wait(&*self.host, patience);
        }
        self.poll_dealing(now)
    }

    /// For the hint, or after the game for its debrief.
    pub(super) fn wait_for_thinking(&mut self) {
        match &mut self.ending {
            None => self.hint.wait(&*self.host, None),
            Some(ending) => ending.debrief.wait(&*self.host, None),
        }
    }

    pub(super) fn expect_record(&mut self, best: Task<Option<Best>>) {
        if let Some(ending) = &mut self.ending {
            ending.best = best;
        }
    }

    pub(super) fn wait_for_record(&mut self, patience: Duration) {
        if let Some(ending) = &mut self.ending {
            ending.best.wait(&*self.host, Some(patience));
        }
    }

    fn notice_end(&mut self) {
        if !self.is_over() {
            return;
        }
        self.clock = Clock::stopped_at(self.playback.time_ms());
        if self.is_in_round() && self.state() == State::Lost {
            self.veiled = Some(self.position_without_layout());
        }
        let log = self.log.clone();
        self.ending = Some(Ending {
            score: Score::of(&self.playback),
            code: Challenge::of(&self.log, &self.playback).and_then(|board| board.code()),
            debrief: Task::think(&*self.host, move |solver| Debrief::of(&log, solver)),
            best: Task::default(),
        });
    }

    /// A lost board with its fatal move, but without the mines and wrong flags that losing shows.
    fn position_without_layout(&self) -> Position {
        let mut before = Playback::start(&self.log);
        for &event in &self.log.events[..self.log.events.len().saturating_sub(1)] {
            before.apply(event);
        }
        let mut position = self.game().position().clone();
        for cell in self.rules().topology().cells() {
            if matches!(position.tile(cell), Tile::Mine | Tile::WrongFlag) {
                position.set(cell, before.game().position().tile(cell));
            }
        }
        position
    }
}
