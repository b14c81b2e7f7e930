//! The requests for hints, share codes, reviews and the steps of a replay.

use engine::Move;
use session::{
    Command, Refusal,
    coach::{Debrief, Explanation},
};
use solver::{Hint, Solver};
use view::Mark;

use super::{Advice, Answer, Conversation, objection::Reply};
use crate::{
    marks::mark_for,
    words::{Working, say, tenths},
};

impl Conversation<'_> {
    pub(super) fn hint(&mut self) -> Reply {
        let cost = self.take_help(Command::Hint)?;
        self.context.session.wait_for_thinking();
        let words = self.words();
        let play = self.play()?;
        let advice = match play.hint() {
            Some((hint, walkthrough)) => self.advice(hint, walkthrough.explanation()),
            None => {
                let cell = play.rules().topology().coord(Solver::first_cell(play.rules()));
                let text = words.any_cell_is_safe();
                let working = Working::of_steps(vec![text.clone()]);
                Advice { cell, kind: Mark::Safe, text, working }
            }
        };
        let sentences = [advice.text.clone()].into_iter().chain(cost).collect();
        Ok(Answer { hint: Some(advice), ..Answer::account(sentences) })
    }

    pub(super) fn advice(&self, hint: &Hint, explanation: &Explanation) -> Advice {
        let proof = hint.deduction().and_then(|deduction| deduction.proof.as_ref());
        Advice {
            cell: explanation.board.coord(hint.cell()),
            kind: mark_for(hint.claim()),
            text: self.words().spoken_explanation(explanation, &explanation.cells),
            working: self.words().working_of(explanation, hint.pattern(), proof),
        }
    }

    /// Runs a command that helps the player. Returns a sentence that says so if this costs the game
    /// its place in the records.
    pub(super) fn take_help(&mut self, help: Command) -> Result<Option<String>, Refusal> {
        let was_ranked = self.play()?.is_ranked();
        self.context.run(help)?;
        let is_ranked = self.play()?.is_ranked();
        Ok((was_ranked && !is_ranked).then(|| say!(self.words(), "talk-now-unranked")))
    }

    pub(super) fn code(&self) -> Reply {
        self.context.session.may_see_layout()?;
        let play = self.play()?;
        // A daily's code would spoil the board for whoever has yet to play it.
        if let Some(day) = play.day() {
            let line = self.context.daily_share_line(day);
            let line = line.ok_or_else(|| say!(self.words(), "talk-daily-share-later"))?;
            return Ok(Answer::information(vec![line]));
        }
        let why_not = if play.is_over() { "talk-no-code" } else { "talk-code-later" };
        let code = play.code().ok_or_else(|| say!(self.words(), why_not))?;
        Ok(Answer::information(vec![code.into()]))
    }

    pub(super) fn review(&mut self) -> Reply {
        self.wait_for_debrief()?;
        let debrief = self.debrief().ok_or_else(|| say!(self.words(), "talk-not-over"))?;
        Ok(Answer::information(self.words().review(debrief)))
    }

    /// Waits for the review of the replay, or of the game in hand if that is over.
    pub(super) fn wait_for_debrief(&mut self) -> Result<(), Refusal> {
        self.context.session.may_see_layout()?;
        match &mut self.replay {
            Some(replay) => replay.wait_for_debrief(&**self.context.host()),
            None if self.context.session.play().is_none() => return Err(Refusal::NoGame),
            None => self.context.session.wait_for_thinking(),
        }
        Ok(())
    }

    pub(super) fn debrief(&self) -> Option<&Debrief> {
        match &self.replay {
            Some(replay) => replay.debrief(),
            None => self.context.session.play()?.debrief(),
        }
    }

    pub(super) fn step(&mut self, by: isize) -> Reply {
        let words = self.context.words();
        let replay = self.replay.as_mut().ok_or_else(|| say!(words, "talk-no-replay"))?;
        let before = replay.moves_made();
        replay.step(by);
        let number = replay.moves_made();
        if by > 0 && number == before {
            return Ok(Answer::account(vec![say!(words, "talk-replay-end")]));
        }
        let Some(last) = replay.moves()[..number].last() else {
            return Ok(Answer::account(vec![say!(words, "talk-replay-start")]));
        };
        let key = match last.made {
            Move::Open(_) => "talk-replay-open",
            Move::Flag(_) | Move::Mark(_) => "talk-replay-flag",
            Move::Chord(_) => "talk-replay-chord",
        };
        let cell = replay.log().rules.topology().coord(last.made.cell()).to_string();
        let sentence = say!(
            words,
            "talk-replay-move",
            number = number,
            moves = replay.moves().len(),
            time = tenths(last.time_ms),
            what = say!(words, key, cell = cell)
        );
        Ok(Answer::account(vec![sentence]))
    }
}
