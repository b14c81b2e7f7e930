//! What the screens and the dialogue both need of the daily board.

use replay::Daily;
use session::{Command, NewGame, Play, Refusal, daily::Day};

use super::Context;
use crate::words::say;

impl Context {
    /// Returns the line that tells friends how a day went, once its first try is over. If the game has
    /// an address on the web, the line ends with that.
    pub(crate) fn daily_share_line(&self, day: Day) -> Option<String> {
        let diary = self.session.autosave().diary();
        let line = self.words().share_line(day, diary.result(day)?, diary.streak(day).current);
        Some(match self.host().app_address() {
            Some(address) => format!("{line} {address}"),
            None => line,
        })
    }

    /// Says what counts in a game on a daily board.
    pub(crate) fn daily_terms(&self, play: &Play) -> Option<String> {
        let key = match play.log().daily? {
            _ if !play.is_first_try() => "daily-terms-practice",
            Daily { late: true, .. } => "daily-terms-late",
            Daily { day, .. } if day > self.session.today() => "daily-terms-early",
            Daily { late: false, .. } => "daily-terms",
        };
        Some(say!(self.words(), key))
    }

    /// Plays a day's board, and waits until it is in hand.
    pub(crate) fn play_daily_now(&mut self, day: Day) -> Result<(), Refusal> {
        self.run(Command::Daily(day))?;
        let (session, setup) = self.session_with_setup();
        session.wait_for_daily(setup)
    }

    /// A day has only one board, so asking for another leads back to the level that the player last
    /// chose. That puts an unfinished daily aside, and does not give it up.
    pub(super) fn leading_on_from_daily(&self, command: Command) -> Command {
        let wants_another = matches!(
            command,
            Command::Start(NewGame::Another) | Command::Preview(NewGame::Another)
        );
        if !wants_another || self.session.play().and_then(Play::day).is_none() {
            return command;
        }
        Command::Start(NewGame::Level(self.level_list().levels[self.level_to_play()].clone()))
    }
}
