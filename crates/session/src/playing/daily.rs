//! Bringing a daily board to hand, as a first try, a later try, or a game to go on with.

use engine::Board;
use replay::{Daily, Day, Origin};

use super::{Continuation, Event, HasGame, Refusal, Session, Setup, dealing::log_on_board};
use crate::{
    daily::{self, DayResult},
    host::{Lane, Task},
};

/// How far the player has got with one day's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayState<'a> {
    /// The first try is still to come.
    Untried,
    /// The first try is under way.
    Unfinished,
    /// The first try is over.
    Tried(&'a DayResult),
}

/// A daily board that the player is waiting for.
pub(super) struct WantedDaily {
    day: Day,
    board: Task<Board>,
}

impl Session {
    /// The date where the player is.
    pub fn today(&self) -> Day {
        daily::today(&*self.host)
    }

    /// How far the player has got with a day's board, as far as the history has been read.
    pub fn day_state(&self, day: Day) -> DayState<'_> {
        match self.autosave.diary().result(day) {
            Some(result) => DayState::Tried(result),
            None if self.unfinished_daily(day).is_some() => DayState::Unfinished,
            None => DayState::Untried,
        }
    }

    /// Reads what the history has gained, such as a first try that has just been given up.
    pub fn refresh_diary(&mut self) {
        self.autosave.look_for_wins();
    }

    /// Waits until the daily board that was asked for has come to hand, or cannot.
    pub fn wait_for_daily(&mut self, setup: Setup<'_>) -> Result<(), Refusal> {
        let Some(wanted) = &mut self.wanted_daily else { return Ok(()) };
        wanted.board.wait(&*self.host, None);
        self.autosave.wait_for_wins(None);
        self.autosave.poll_wins();
        self.poll_daily(setup)
    }

    pub(super) fn ask_for_daily(&mut self, day: Day) -> Result<(), Refusal> {
        self.may_start_game()?;
        // Another copy of the program may have had the first try since the history was read.
        self.refresh_diary();
        let board = Task::start(&*self.host, Lane::Thinking, move || daily::board(day));
        self.wanted_daily = Some(WantedDaily { day, board });
        Ok(())
    }

    /// Starts the wanted daily once its board is found and the history is read.
    pub(super) fn poll_daily(&mut self, setup: Setup<'_>) -> Result<(), Refusal> {
        let Some(wanted) = &mut self.wanted_daily else { return Ok(()) };
        wanted.board.poll();
        if wanted.board.is_running() || self.autosave.is_finding_wins() {
            return Ok(());
        }
        let day = wanted.day;
        let board = wanted.board.take();
        self.wanted_daily = None;
        board.map_or(Ok(()), |board| self.start_daily(day, board, setup))
    }

    fn start_daily(&mut self, day: Day, board: Board, setup: Setup<'_>) -> Result<(), Refusal> {
        self.may_start_game()?;
        self.autosave.look_for_saved();
        let game = match self.unfinished_daily(day) {
            Some(Continuation::Current(game)) => game,
            Some(Continuation::Saved(id)) => return self.resume(&id, setup),
            None => {
                self.autosave.check_daily_is_free(day)?;
                let is_first_try = self.autosave.diary().result(day).is_none();
                let origin = if is_first_try { Origin::Daily } else { Origin::Retry };
                let name = daily::level_name(day);
                let mut log = log_on_board(name, daily::rules(day), board, origin, setup);
                log.daily = Some(Daily { day, late: day < self.today() });
                self.leave_race();
                self.begin(log, setup);
                HasGame(())
            }
        };
        self.events.push(Event::GameBegan(game));
        Ok(())
    }

    fn unfinished_daily(&self, day: Day) -> Option<Continuation> {
        self.find_under_way(|play| play.day() == Some(day), |game| game.daily == Some(day))
    }
}
