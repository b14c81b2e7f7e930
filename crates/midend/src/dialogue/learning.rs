//! Hints, reviews and replays, by ear.

use engine::{Coord, Move, State};
use solver::{Claim, Hint, Solver};

use super::Answer;
use crate::{App, describe::tenths, keymap::Command, view::Mark, words::say};

/// A hint, for a program to act on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    pub cell: Coord,
    /// Never [`Mark::Clue`].
    pub kind: Mark,
    pub text: String,
}

impl App {
    pub(super) fn spoken_hint(&mut self) -> Result<Answer, String> {
        match self.playing()? {
            play if play.is_over() => return Err(say!(self.words(), "talk-over")),
            play if play.race.is_some() => return Err(say!(self.words(), "race-no-help")),
            _ => self.ask_for_hint(),
        }
        self.play.iter_mut().for_each(|play| _ = play.hint.wait());
        let (words, play) = (self.words(), self.playing()?);
        let position = play.game().position();
        let (cell, kind, text) = match play.hint.get() {
            Some(Some(hint)) => {
                let kind = match hint {
                    Hint::Certain(proof) if proof.claim == Claim::Mine => Mark::Mine,
                    Hint::Certain(_) | Hint::WrongFlag(_) => Mark::Safe,
                    _ => Mark::Guess,
                };
                (hint.cell(), kind, words.spoken_hint(position, hint))
            }
            _ => (Solver::first_cell(&play.log.rules), Mark::Safe, say!(words, "hint-first")),
        };
        let advice = Advice { cell: position.topology().coord(cell), kind, text: text.clone() };
        Ok(Answer { hint: Some(advice), ..Answer::account(vec![text]) })
    }

    pub(super) fn spoken_review(&mut self) -> Result<Answer, String> {
        let words = &self.profile.words;
        let debrief = match (&mut self.play, &mut self.viewer) {
            (Some(play), _) => &mut play.debrief,
            (None, Some(viewer)) => &mut viewer.debrief,
            (None, None) => return Err(say!(words, "talk-no-game")),
        };
        debrief.wait();
        Ok(Answer::information(
            words.review(debrief.get().ok_or_else(|| say!(words, "talk-not-over"))?),
        ))
    }

    pub(super) fn spoken_undo(&mut self) -> Result<Answer, String> {
        match (&self.play, &self.viewer) {
            (None, Some(_)) => self.viewer_command(Command::PlayOn),
            _ if self.playing()?.game().state() == State::Lost => self.undo(),
            _ => return Err(say!(self.words(), "talk-not-lost")),
        }
        Ok(Answer::account(self.introduce(self.playing()?)))
    }

    pub(super) fn spoken_step(&mut self, by: isize) -> Result<Answer, String> {
        let words = &self.profile.words;
        let viewer = self
            .viewer
            .as_mut()
            .filter(|_| self.play.is_none())
            .ok_or_else(|| say!(words, "talk-no-replay"))?;
        viewer.step(by);
        let Some(last) = viewer.moves[..viewer.moves_made()].last() else {
            return Ok(Answer::account(vec![say!(words, "talk-replay-start")]));
        };
        let key = match last.made {
            Move::Open(_) => "talk-replay-open",
            Move::Flag(_) | Move::Mark(_) => "talk-replay-flag",
            Move::Chord(_) => "talk-replay-chord",
        };
        let cell = viewer.log.rules.topology().coord(last.made.cell()).to_string();
        let (number, moves, time) = (viewer.moves_made(), viewer.moves.len(), tenths(last.time_ms));
        Ok(Answer::account(vec![say!(
            words,
            "talk-replay-move",
            number = number,
            moves = moves,
            time = time,
            what = say!(words, key, cell = cell)
        )]))
    }
}
