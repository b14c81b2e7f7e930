//! Hints, reviews and replays, by ear.

use engine::Move;
use solver::{Claim, Solver};

use super::{
    Advice, Answer,
    conversation::{Conversation, Reply},
};
use crate::{
    frontend::view::Mark,
    session::Command,
    words::{say, tenths},
};

impl Conversation<'_> {
    pub(super) fn hint(&mut self) -> Reply {
        self.context.run(Command::Hint)?;
        self.context.session.wait_for_thinking();
        let (words, play) = (self.words(), self.play()?);
        let position = play.game().position();
        let (cell, kind, text) = match play.hint() {
            Some(hint) => {
                let kind = match hint.claim() {
                    Some(Claim::Safe) => Mark::Safe,
                    Some(Claim::Mine) => Mark::Mine,
                    None => Mark::Guess,
                };
                (hint.cell(), kind, words.spoken_hint(position, hint))
            }
            None => (Solver::first_cell(play.rules()), Mark::Safe, words.any_cell_is_safe()),
        };
        let advice = Advice { cell: position.topology().coord(cell), kind, text: text.clone() };
        Ok(Answer { hint: Some(advice), ..Answer::account(vec![text]) })
    }

    pub(super) fn review(&mut self) -> Reply {
        self.context.session.may_see_layout()?;
        match &mut self.replay {
            Some(replay) => replay.wait_for_debrief(&**self.context.host()),
            None => self.context.session.wait_for_thinking(),
        }
        let debrief = match &self.replay {
            Some(replay) => replay.debrief(),
            None => self.play()?.debrief(),
        };
        let debrief = debrief.ok_or_else(|| say!(self.words(), "talk-not-over"))?;
        Ok(Answer::information(self.words().review(debrief)))
    }

    pub(super) fn step(&mut self, by: isize) -> Reply {
        let words = self.context.words();
        let replay = self.replay.as_mut().ok_or_else(|| say!(words, "talk-no-replay"))?;
        replay.step(by);
        let (number, moves) = (replay.moves_made(), replay.moves().len());
        let Some(last) = replay.moves()[..number].last() else {
            return Ok(Answer::account(vec![say!(words, "talk-replay-start")]));
        };
        let key = match last.made {
            Move::Open(_) => "talk-replay-open",
            Move::Flag(_) | Move::Mark(_) => "talk-replay-flag",
            Move::Chord(_) => "talk-replay-chord",
        };
        let cell = replay.log().rules.topology().coord(last.made.cell()).to_string();
        let (time, what) = (tenths(last.time_ms), say!(words, key, cell = cell));
        let sentence = say!(
            words,
            "talk-replay-move",
            number = number,
            moves = moves,
            time = time,
            what = what
        );
        Ok(Answer::account(vec![sentence]))
    }
}
