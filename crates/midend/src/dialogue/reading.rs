//! The requests that read something out, and change nothing.

use super::{
    Answer, Conversation,
    objection::Reply,
    request::{Direction, index_in},
};
use crate::words::say;

impl Conversation<'_> {
    /// Lists the levels as they now are, and ends with any that the player has just saved.
    pub(super) fn levels(&mut self) -> Answer {
        self.context.levels.refresh();
        self.context.session.wait_for_wins();
        let mut sentences = self.menu();
        if let Some(name) = self.context.levels.take_just_saved() {
            let level = self.context.level_title(&name);
            sentences.push(say!(self.words(), "talk-just-saved", level = level));
        }
        Answer { lists_levels: true, ..Answer::information(sentences) }
    }

    /// Lists the levels, after any problem with their file.
    pub(super) fn menu(&self) -> Vec<String> {
        let problem = self.context.levels.error().map(|error| self.words().levels_error(error));
        problem.into_iter().chain(self.narrator().list_levels()).collect()
    }

    pub(super) fn show(&self) -> Answer {
        let narrator = self.narrator();
        Answer::account(match (self.play(), self.position()) {
            (Ok(play), _) => narrator.read_board(play),
            (Err(_), Ok(position)) => narrator.read_rows(position),
            (Err(_), Err(_)) => self.menu(),
        })
    }

    /// Writes out what the player sees, as a `.mine` file for a friend or for `solve`.
    pub(super) fn position_as_file(&self) -> Reply {
        if self.context.session.is_racing() {
            return Err(say!(self.words(), "position-not-in-race").into());
        }
        let file = self.undecided_position()?.to_string();
        Ok(Answer::information(file.lines().map(String::from).collect()))
    }

    pub(super) fn status(&self) -> Reply {
        let mut sentences = vec![self.narrator().status(self.play()?)];
        if self.is_paused() {
            sentences.push(say!(self.words(), "talk-paused"));
        }
        Ok(Answer::information(sentences))
    }

    pub(super) fn around(&self, cells: &str) -> Reply {
        let position = self.position()?;
        let cells = self.cells_named(cells)?;
        let sentences = cells.into_iter().map(|cell| self.narrator().around(position, cell));
        Ok(Answer::information(sentences.collect()))
    }

    pub(super) fn read_line(&self, direction: Direction, number: &str) -> Reply {
        let position = self.position()?;
        let count = match direction {
            Direction::Row => position.topology().height(),
            Direction::Column => position.topology().width(),
        };
        let Some(index) = index_in(number, count) else {
            return Err(say!(self.words(), "talk-line-range", most = count).into());
        };
        Ok(Answer::information(vec![self.narrator().read_line(position, direction, index)]))
    }
}
