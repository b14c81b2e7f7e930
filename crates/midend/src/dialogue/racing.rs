//! What is typed in a race's room.

use super::{Answer, Conversation, memory::Closing, objection::Reply};
use crate::{
    session::{Command, Refusal},
    words::say,
};

impl Conversation<'_> {
    /// Every request about a race is answered with the standings.
    pub(super) fn in_race(&mut self, command: Option<Command>) -> Reply {
        if let Some(command) = command {
            self.context.run(command)?;
        }
        let (words, race) = (self.words(), self.context.session.race().ok_or(Refusal::NoRace)?);
        let sentence = |player| {
            let (name, standing) = words.place_in_race(race, player);
            say!(words, "named", name = name, value = standing)
        };
        Ok(Answer::information(race.room.standings().into_iter().map(sentence).collect()))
    }

    pub(super) fn set_race_level(&mut self, name: &str) -> Reply {
        let level = self.level_named(name)?;
        let title = self.context.level_title(level.name());
        self.context.run(Command::SetRaceLevel(level))?;
        Ok(Answer::information(vec![say!(self.words(), "talk-race-level", level = title)]))
    }

    /// A host who would close the room on others may be asked first.
    pub(super) fn quit(&mut self) -> Answer {
        if self.memory.closing == Closing::AskFirst && self.context.session.has_guests_to_lose() {
            self.memory.closing = Closing::Asked;
            let words = self.words();
            let question = [say!(words, "close-room-explained"), say!(words, "talk-quit-again")];
            return Answer::information(question.into());
        }
        self.context.quit();
        Answer::account(vec![say!(self.words(), "talk-goodbye")])
    }
}
