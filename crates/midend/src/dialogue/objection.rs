//! Why a line cannot be used, and what to type instead.

use session::Refusal;

use super::{Answer, Conversation};
use crate::words::say;

pub(super) enum Objection {
    /// The session refused the line's command.
    Refused(Refusal),
    /// The dialogue itself cannot use the line, for the reason in this sentence.
    Said(String),
}

impl From<Refusal> for Objection {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<String> for Objection {
    fn from(sentence: String) -> Self {
        Self::Said(sentence)
    }
}

pub(super) type Reply = Result<Answer, Objection>;

impl Conversation<'_> {
    /// Puts a refusal into words. The usual advice is to start a game, so a replay and a race,
    /// where that is no use, have advice of their own.
    pub(super) fn refusal(&self, refusal: Refusal) -> String {
        let words = self.words();
        let session = &self.context.session;
        let room = session.race().filter(|_| session.is_in_a_room());
        match (refusal, room) {
            (Refusal::NoGame, _) if self.replay.is_some() => say!(words, "talk-only-a-replay"),
            (Refusal::NoGame, Some(_)) => say!(words, "talk-no-round"),
            (Refusal::GameOver, Some(race)) if race.is_round_over() => {
                say!(words, "talk-round-over")
            }
            (Refusal::GameOver, Some(_)) => {
                words.passage([say!(words, "talk-own-round-over"), say!(words, "talk-watch")])
            }
            (Refusal::GameOver, None)
                if let Some(play) = session.play().filter(|play| play.is_puzzle()) =>
            {
                words.passage([say!(words, "talk-puzzle-over"), self.narrator().after_puzzle(play)])
            }
            (Refusal::InARoom, _) => say!(words, "talk-in-a-room"),
            (Refusal::NoHelpInRace, _) => say!(words, "talk-no-help"),
            _ => words.refusal(refusal),
        }
    }

    pub(super) fn unknown(&self, line: &str) -> Objection {
        let line = files::printable(line.trim_start_matches('\u{feff}'), 60);
        let key = if line.is_empty() { "talk-greeting" } else { "talk-unknown" };
        say!(self.words(), key, line = line).into()
    }
}
