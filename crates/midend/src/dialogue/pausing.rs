//! Pausing a game. The clock starts again with the first line that reads or changes the board.

use engine::State;
use session::{Command, Play, Refusal};

use super::{Answer, Conversation, objection::Reply, request::Request};
use crate::words::say;

impl Conversation<'_> {
    pub(super) fn is_paused(&self) -> bool {
        self.play().is_ok_and(Play::is_paused)
    }

    pub(super) fn pause(&mut self) -> Reply {
        match self.play()?.state() {
            State::Ready => return Err(say!(self.words(), "talk-clock-not-started").into()),
            State::Won | State::Lost => return Err(Refusal::GameOver.into()),
            State::Playing => self.context.run(Command::Pause)?,
        }
        // The sentences of `information` go into the JSON too, since no board shows what they say.
        Ok(Answer::information(vec![say!(self.words(), "talk-paused")]))
    }

    pub(super) fn end_pause(&mut self) -> Reply {
        self.context.run(Command::Unpause)?;
        let status = self.narrator().status(self.play()?);
        // An `account` only retells the board, so the JSON leaves its sentences out.
        Ok(Answer::account(vec![say!(self.words(), "talk-unpaused"), status]))
    }

    /// Unpauses the game to answer `request`. A request that is refused pauses it again before any
    /// time has passed.
    pub(super) fn end_pause_for(&mut self, request: Request<'_>) -> Reply {
        self.context.run(Command::Unpause)?;
        let mut reply = self.reply(request);
        let mut news = say!(self.words(), "talk-unpaused");
        if request == Request::Position {
            // As a comment, the news leaves the answer a file that `solve` can read.
            news.insert_str(0, "# ");
        }
        match &mut reply {
            Ok(answer) => answer.sentences.insert(0, news),
            Err(_) => self.context.run(Command::Pause)?,
        }
        reply
    }
}
