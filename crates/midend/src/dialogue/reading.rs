//! The requests that read something out, and change nothing.

use view::narrow;

use super::{Answer, Conversation, objection::Reply, request::Direction};
use crate::words::say;

impl Conversation<'_> {
    /// The levels, after what is wrong with their file.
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

    /// What the player sees, as a `.mine` file for a friend or for `solve`.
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
        let (position, cells) = (self.position()?, self.cells_named(cells)?);
        let sentences = cells.into_iter().map(|cell| self.narrator().around(position, cell));
        Ok(Answer::information(sentences.collect()))
    }

    pub(super) fn read_line(&self, direction: Direction, number: &str) -> Reply {
        let position = self.position()?;
        let count = match direction {
            Direction::Row => position.topology().height(),
            Direction::Column => position.topology().width(),
        };
        match String::from_iter(number.chars().map(narrow)).parse::<usize>() {
            Ok(number) if (1..=count).contains(&number) => {
                let sentence = self.narrator().read_line(position, direction, number - 1);
                Ok(Answer::information(vec![sentence]))
            }
            _ => Err(say!(self.words(), "talk-line-range", most = count).into()),
        }
    }
}
