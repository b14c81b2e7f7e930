//! Why a life or a game was lost, and what a lost board keeps hidden.

use engine::{Effect, Guesses};
use session::{Command, Play, Refusal, coach::Debrief};
use solver::Finding;

use super::{Answer, Conversation, account::Turn, narration::Narrator, objection::Reply};
use crate::words::say;

impl Conversation<'_> {
    /// Waits for the review, if the account of `turn` has need of it: for the reason of a setback,
    /// or for the count of a finished game's guesses.
    pub(super) fn work_out_reasons(&mut self, turn: &Turn) -> Result<(), Refusal> {
        let play = self.play()?;
        let has_lost_life = turn.had(Effect::LostLife);
        let has_reason = has_lost_life || (play.is_unspoiled() && !play.is_layout_secret());
        if has_reason || (play.is_over() && play.rules().guesses() == Guesses::Fair) {
            self.context.session.wait_for_thinking();
        }
        if has_lost_life {
            let setback = self.play()?.lost_life();
            let in_full = |(debrief, finding)| self.words().spoken_finding(debrief, finding);
            self.memory.why_life_was_lost = setback.map(in_full);
        }
        Ok(())
    }

    /// Gives every step of why the game was lost, or else the latest life.
    pub(super) fn why(&mut self) -> Reply {
        let reason = if self.replay.is_none() && !self.play()?.is_over() {
            self.memory.why_life_was_lost.clone()
        } else {
            self.wait_for_debrief()?;
            let setback = self.debrief().and_then(last_setback);
            setback.map(|(debrief, finding)| self.words().spoken_finding(debrief, finding))
        };
        let reason = reason.ok_or_else(|| say!(self.words(), "talk-nothing-to-explain"))?;
        Ok(Answer::information(vec![reason]))
    }

    pub(super) fn show_all(&mut self) -> Reply {
        match &mut self.replay {
            Some(replay) => replay.show_all(),
            None => self.context.run(Command::ShowAll)?,
        }
        Ok(self.show())
    }
}

impl Narrator<'_> {
    /// Says in short why the last move cost a life or the game, once that is worked out.
    pub(super) fn brief_reason(&self, play: &Play) -> Option<String> {
        let words = self.words;
        let (debrief, finding) = play.lost_life().or_else(|| last_setback(play.debrief()?))?;
        let offer = debrief.explanation(finding).map(|_| say!(words, "talk-why-has-steps"));
        Some(words.passage([words.finding(debrief, finding)].into_iter().chain(offer)))
    }

    /// Says that a lost board is unspoiled, and what the player can do about that.
    pub(super) fn what_stays_hidden(&self, play: &Play) -> String {
        if play.is_puzzle() {
            return say!(self.words, "talk-puzzle-unspoiled");
        }
        let can_undo = self.context.session.may_start_game().is_ok();
        say!(self.words, if can_undo { "talk-unspoiled" } else { "talk-unspoiled-no-undo" })
    }
}

/// Returns the finding of the move that lost the game, or else of the last one that cost a life.
fn last_setback(debrief: &Debrief) -> Option<(&Debrief, &Finding)> {
    Some((debrief, debrief.fatal().or_else(|| debrief.last_lost_life())?))
}
