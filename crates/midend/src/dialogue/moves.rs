//! Opening, flagging and chording, on any number of cells.

use engine::{Cell, Effect, Position, Signal};
use session::{Command, Event, Refusal, coach::frontier::is_unfinished};
use solver::Call;

use super::{
    Answer, Conversation,
    account::Turn,
    objection::{Objection, Reply},
};
use crate::words::say;

impl Conversation<'_> {
    pub(super) fn make_moves(&mut self, signal: Signal, cells: &str) -> Reply {
        let cells = self.cells_named(cells)?;
        if self.play()?.is_over() {
            // A script may well run past the end of its game, which is no error.
            return Ok(Answer::account(vec![self.refusal(Refusal::GameOver)]));
        }
        let mut turn = Turn::new(signal, self.play()?.position().clone());
        for cell in cells {
            let play = self.play()?;
            // The cells after a lost life were chosen by someone who did not know of that mine.
            if play.is_over() || turn.had(Effect::LostLife) {
                turn.unplayed.push(cell);
                continue;
            }
            if is_done_already(signal, cell, &turn.before, play.position()) {
                continue;
            }
            let (effect, call) = self.make_move(signal, cell)?;
            if call != Some(Call::HeldBack) {
                turn.note(cell, effect, self.play()?.position());
            }
            turn.calls.extend(call.map(|call| (cell, call)));
            self.memory.last_move = Some(cell);
        }
        self.work_out_reasons(&turn)?;
        let mut sentences = self.narrator().account(self.play()?, &turn);
        if self.play()?.is_over() {
            self.context.session.wait_for_wins();
            let standing = self.context.standing(Some(self.play()?));
            sentences.extend(standing.into_iter().map(|line| line.text));
        }
        let has_forced_guess = turn.calls.iter().any(|(_, call)| call.is_forced_guess());
        Ok(Answer { has_forced_guess, ..Answer::account(sentences) })
    }

    /// Makes one move. Returns its effect, and what fair or strict guesses said of it.
    fn make_move(
        &mut self,
        signal: Signal,
        cell: Cell,
    ) -> Result<(Effect, Option<Call>), Objection> {
        let earlier = self.context.session.events().len();
        self.context.run(Command::Signal(signal, Some(cell)))?;
        self.context.session.wait_for_move();

        let events = &self.context.session.events()[earlier..];
        if events.contains(&Event::NoBoard) {
            self.context.wait_for_game_remedy();
            return Err(self.no_board()?.into());
        }
        let effect = events.iter().find_map(|event| match event {
            Event::Moved(effect) => Some(*effect),
            _ => None,
        });
        let call = events.iter().find_map(|event| match event {
            Event::Ruled(call) => Some(*call),
            _ => None,
        });
        Ok((effect.unwrap_or(Effect::Nothing), call))
    }

    fn no_board(&self) -> Result<String, Refusal> {
        let words = self.words();
        Ok(match self.play()?.rules().grade() {
            Some(grade) => {
                let advice = words.no_board_but(grade, self.context.game_remedy());
                words.passage([advice, say!(words, "talk-no-board-way-out")])
            }
            None => say!(words, "talk-no-board"),
        })
    }
}

/// Whether an earlier cell of the same line has opened all that this one would. Such a move is no
/// mistake, and is skipped so that it costs no click.
fn is_done_already(signal: Signal, cell: Cell, before: &Position, now: &Position) -> bool {
    match signal {
        Signal::Open => before.tile(cell).is_closed() && !now.tile(cell).is_closed(),
        Signal::Chord => is_unfinished(before, cell) && !is_unfinished(now, cell),
        _ => false,
    }
}
