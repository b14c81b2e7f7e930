//! All that changes a game, which only the session may do.

use std::{rc::Rc, time::Duration};

use engine::{Cell, Dice, Effect, Guesses, Layout, Move, Signal, State, Stride, Tile};
use replay::{Act, Log, Playback, Spot};
use solver::{Arbiter, Call};
use store::RulesKey;
use web_time::Instant;

use super::{Dealing, Hinting, MadeMove, Play};
use crate::{
    coach::{Debriefing, frontier},
    host::{Host, Task},
    playing::{
        Event, Placing, clock::Clock, cursor::Cursor, ending::Ending, ghost::Ghost, tracer::Tracer,
    },
};

impl Play {
    /// Goes on from the end of `log`.
    pub(in crate::playing) fn new(host: Rc<dyn Host>, log: Log) -> Self {
        let playback = Playback::end(&log);
        let board = log.rules.topology();
        let last_input = log.events.iter().rev().find_map(|event| match event.act {
            Act::Input(_, spot) => spot.cell(board),
            _ => None,
        });
        let arbiter = (log.rules.guesses() != Guesses::Chance)
            .then(|| Box::new(Arbiter::new(log.seed.unwrap_or_else(|| host.seed()))));
        let mut play = Self {
            host,
            clock: Clock::stopped_at(playback.time_ms()),
            rules_key: RulesKey::of_game(&log),
            cursor: Cursor::at(last_input.or(playback.first()).unwrap_or_else(|| board.middle())),
            tracer: Tracer::after(&log),
            is_paused: false,
            has_been_played: playback.is_touched(),
            is_live: false,
            dealing: Dealing::Idle,
            arbiter,
            hinting: Hinting::default(),
            lost_life: None,
            ghost: None,
            round: None,
            is_layout_secret: false,
            moves: Vec::new(),
            moves_taken: 0,
            ending: None,
            log,
            playback,
        };
        play.notice_end();
        play
    }

    pub(in crate::playing) fn into_log(self) -> Log {
        self.log
    }

    pub(in crate::playing) fn is_busy(&self) -> bool {
        self.is_thinking()
            || self.lost_life.as_ref().is_some_and(Debriefing::is_running)
            || self.ending.as_ref().is_some_and(Ending::is_busy)
    }

    /// Returns what the screen shows of the time: the clock's second, and how far the ghost has
    /// got.
    pub(in crate::playing) fn progress_at(&self, now: Instant) -> (u64, Option<usize>) {
        let time_ms = self.time_ms(now);
        (time_ms / 1000, self.ghost.as_ref().map(|ghost| ghost.solved_by(time_ms)))
    }

    pub(in crate::playing) fn round(&self) -> Option<u32> {
        self.round
    }

    pub(in crate::playing) fn set_round(&mut self, round: Option<u32>) {
        self.round = round;
    }

    /// Lets a lost board show its mines. Returns true if they were a secret until now.
    pub(in crate::playing) fn reveal_layout(&mut self) -> bool {
        std::mem::take(&mut self.is_layout_secret)
    }

    /// Lets an unspoiled loss show its mines.
    pub(in crate::playing) fn show_all(&mut self) {
        if let Some(ending) = &mut self.ending {
            ending.debrief.show_all();
        }
    }

    pub(in crate::playing) fn set_ghost(&mut self, mut ghost: Option<Ghost>) {
        if let Some(ghost) = &mut ghost {
            ghost.follow(self.playback.game());
        }
        self.ghost = ghost;
    }

    pub(in crate::playing) fn take_ghost(&mut self) -> Option<Ghost> {
        self.ghost.take()
    }

    /// Returns the moves that were made since the last call.
    pub(in crate::playing) fn take_moves(&mut self) -> Vec<MadeMove> {
        let new_moves = self.moves[self.moves_taken..].to_vec();
        self.moves_taken = self.moves.len();
        new_moves
    }

    pub(in crate::playing) fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused && !self.is_over();
    }

    /// Starts or stops the clock as the board comes into sight or leaves it. The clock waits for
    /// the player's first move, unless they have a rival. A live race's clock also runs on out of
    /// sight.
    pub(in crate::playing) fn set_in_sight(&mut self, in_sight: bool, now: Instant) {
        let was_live = self.is_live;
        self.is_live = in_sight && !self.is_paused;
        if was_live && !self.is_live && !self.log.events.is_empty() {
            self.record(Act::Pause, now);
        }
        let has_begun = self.has_been_played || self.ghost.is_some();
        let runs = (self.is_live && has_begun) || self.is_in_round();
        self.clock.set_running(runs && self.state() == State::Playing, now);
    }

    pub(in crate::playing) fn place_cursor(&mut self, cell: Cell) {
        self.cursor = Cursor::at(cell);
    }

    pub(in crate::playing) fn move_cursor(&mut self, stride: Stride) {
        self.cursor.stride(stride, self.playback.game().position());
    }

    pub(in crate::playing) fn move_cursor_on(&mut self) {
        self.cursor.move_on(self.playback.game().position());
    }

    /// Notes which cell the pointer is over. A hint says which key to press, and so keeps the
    /// cursor on its cell.
    pub(in crate::playing) fn point_at(&mut self, cell: Option<Cell>) {
        let is_at_hint = self.answered_hint().is_some_and(|hint| hint.cell() == self.cursor.cell);
        let cell = cell.filter(|&cell| self.rules().topology().contains(cell));
        self.cursor.point_at(cell, is_at_hint);
    }

    /// Notes exactly where the pointer is. A spot off the board is moved to the board's edge.
    pub(in crate::playing) fn trace(&mut self, Spot { x, y }: Spot, now: Instant) {
        let last = |side: usize| side as i32 * Spot::CELL - 1;
        let board = self.rules().topology();
        let spot = Spot { x: x.clamp(0, last(board.width())), y: y.clamp(0, last(board.height())) };
        if !self.is_over() {
            self.tracer.pass(self.time_ms(now), spot);
        }
    }

    pub(in crate::playing) fn signal(&mut self, signal: Signal, at: Option<Cell>, now: Instant) {
        let board = self.rules().topology();
        let exactly = self.tracer.latest().filter(|spot| at.is_some() && spot.cell(board) == at);
        self.record(Act::Input(signal, exactly.unwrap_or_else(|| Spot::of(board, at))), now);
    }

    pub(in crate::playing) fn signal_at_cursor(&mut self, signal: Signal, now: Instant) {
        self.cursor.is_drawn |= self.cursor.pointer.is_none();
        self.signal(signal, Some(self.cursor.cell), now);
    }

    /// Flags the neighbours of a number, if they must all be mines. Each flag is a move and a click
    /// like any other.
    pub(in crate::playing) fn flag_around(&mut self, number: Cell, now: Instant) {
        for cell in frontier::obvious_mines(self.game().position(), number) {
            if self.game().position().tile(cell) == Tile::Question {
                self.signal(Signal::Flag, Some(cell), now);
            }
            if self.game().position().tile(cell) == Tile::Covered {
                self.signal(Signal::Flag, Some(cell), now);
            }
        }
    }

    pub(in crate::playing) fn mark_assisted(&mut self, now: Instant) {
        if !self.playback.assisted() {
            self.record(Act::Assist, now);
            // Otherwise a player could take hints, leave, and come back to an unspoiled first try.
            self.has_been_played |= self.is_first_try();
        }
    }

    pub(in crate::playing) fn ask_for_hint(&mut self) {
        self.hinting.ask(&*self.host, &self.playback, self.cursor.cell);
        self.go_to_answer();
    }

    /// Moves the cursor to the hint's cell once the answer is on show. Any sooner, the cursor would
    /// give the answer away.
    fn go_to_answer(&mut self) {
        if let Some(hint) = self.answered_hint() {
            self.cursor = Cursor::at(hint.cell());
        }
    }

    /// Adds an act to the log, and plays it. While a board is being searched for, the act waits.
    pub(in crate::playing) fn record(&mut self, act: Act, now: Instant) {
        if self.is_over() {
            return;
        }
        let event = replay::Event { time_ms: self.time_ms(now), act };
        if !self.is_dealing()
            && let Some(first) = self.playback.preview(event)
            && self.game().needs_layout(first)
        {
            self.deal(first.cell(), now);
        }
        if let Dealing::Searching { waiting, .. } = &mut self.dealing {
            waiting.push(act);
            return;
        }
        let was_ready = self.state() == State::Ready;
        for motion in self.tracer.take(event.time_ms, self.playback.game()) {
            self.log.events.push(motion);
            self.playback.apply(motion);
        }
        let next = self.playback.preview(event);
        let call = next.and_then(|next| self.rule_on(next));
        if let (Some(made), Some(Call::HeldBack)) = (next, call) {
            self.moves.push(MadeMove { made, effect: Effect::Nothing, call });
            // The act is left out of the log, which may leave a button down.
            return self.signal(Signal::LetGo, None, now);
        }
        self.log.events.push(event);
        if let Some((made, effect)) = self.playback.apply(event) {
            self.moves.push(MadeMove { made, effect, call });
            if was_ready && self.state() != State::Ready {
                self.log.started_ms = self.host.date_ms();
            }
            if effect != Effect::Nothing {
                self.has_been_played = true;
                self.hinting.forget();
                self.lost_life = (effect == Effect::LostLife && !self.is_over())
                    .then(|| Debriefing::start(&self.log, true, &*self.host));
                if let Some(ghost) = &mut self.ghost {
                    ghost.follow(self.playback.game());
                }
            }
        }
        self.notice_end();
    }

    /// Lets the arbiter judge a move that is about to be played, and moves the mines if it says so.
    fn rule_on(&mut self, next: Move) -> Option<Call> {
        let playback = &mut self.playback;
        let ruling = self.arbiter.as_mut()?.rule(playback.game(), next, playback.mines_seen())?;
        if let Some(layout) = ruling.layout {
            if let Some(ghost) = &mut self.ghost {
                ghost.notice_layout(&layout);
            }
            playback.move_mines(layout.clone());
            self.log.move_mines(layout);
        }
        Some(ruling.call)
    }

    fn deal(&mut self, first: Cell, now: Instant) {
        let rules = self.rules().clone();
        let seed = self.log.seed.unwrap_or_else(|| self.host.seed());
        if rules.no_guess() {
            let task = Task::think(&*self.host, move |solver| solver.deal(&rules, first, seed));
            self.dealing = Dealing::Searching { task, waiting: Vec::new(), since: now, seconds: 0 };
        } else {
            self.lay(Layout::random(&rules, first, &mut Dice::new(seed)));
        }
    }

    pub(in crate::playing) fn stop_dealing(&mut self, now: Instant) {
        self.dealing = Dealing::Idle;
        // This lets go of any button that the first click left down.
        self.record(Act::Pause, now);
    }

    fn lay(&mut self, layout: Layout) {
        self.playback.lay(layout.clone());
        self.log.layout = Some(layout);
        self.dealing = Dealing::Idle;
    }

    /// Takes in the work that has ended.
    pub(in crate::playing) fn poll(&mut self, now: Instant) -> Option<Event> {
        if self.state() == State::Playing && !self.is_in_round() {
            self.hinting.think_ahead(&*self.host, self.playback.game());
        }
        let mut has_changed = self.hinting.poll();
        if has_changed {
            self.go_to_answer();
        }
        if let Some(lost_life) = &mut self.lost_life {
            has_changed |= lost_life.poll();
        }
        if let Some(ending) = &mut self.ending {
            has_changed |= ending.poll();
        }
        self.poll_dealing(now).or(has_changed.then_some(Event::Changed))
    }

    /// Once the search for a board has ended, plays the acts that were waiting for it.
    fn poll_dealing(&mut self, now: Instant) -> Option<Event> {
        let Dealing::Searching { task, waiting, since, seconds } = &mut self.dealing else {
            return None;
        };
        let dealt = task.take();
        if task.is_running() {
            let taken = now.saturating_duration_since(*since).as_secs_f64().round() as u64;
            return (std::mem::replace(seconds, taken) != taken).then_some(Event::Changed);
        }
        let waiting = std::mem::take(waiting);
        let Some(Ok(layout)) = dealt else {
            log::warn!("no board was dealt: {dealt:?}");
            self.stop_dealing(now);
            self.dealing = Dealing::Failed;
            return Some(Event::NoBoard);
        };
        self.lay(layout);
        for act in waiting {
            self.record(act, now);
        }
        Some(Event::Changed)
    }

    pub(in crate::playing) fn wait_for_board(
        &mut self,
        patience: Option<Duration>,
        now: Instant,
    ) -> Option<Event> {
        if let Dealing::Searching { task, .. } = &mut self.dealing {
            task.wait(&*self.host, patience);
        }
        self.poll_dealing(now)
    }

    /// Waits for the hint and for why a life was lost, or after the game for its debrief.
    pub(in crate::playing) fn wait_for_thinking(&mut self) {
        if let Some(lost_life) = &mut self.lost_life {
            lost_life.wait(&*self.host);
        }
        match &mut self.ending {
            None => self.hinting.wait(&*self.host),
            Some(ending) => ending.debrief.wait(&*self.host),
        }
    }

    pub(in crate::playing) fn expect_record(&mut self, placing: Task<Option<Placing>>) {
        if let Some(ending) = &mut self.ending {
            ending.placing = placing;
        }
    }

    /// Waits for a finished game's grade, and for at most `patience` for its place in the records.
    pub(in crate::playing) fn wait_for_result(&mut self, patience: Duration) {
        if let Some(ending) = &mut self.ending {
            ending.grade.wait(&*self.host, None);
            ending.placing.wait(&*self.host, Some(patience));
        }
    }

    fn notice_end(&mut self) {
        if !self.is_over() {
            return;
        }
        self.clock = Clock::stopped_at(self.playback.time_ms());
        self.is_layout_secret = self.is_in_round() && self.state() == State::Lost;
        self.ending = Some(Ending::of(&self.log, &self.playback, &*self.host));
    }
}
