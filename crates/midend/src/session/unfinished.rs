//! The games that can be gone on with.

use engine::{Rules, State};
use store::Unfinished;

use super::{InHand, Session};

/// An unfinished game, wherever it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Continuation {
    InHand(InHand),
    /// By its id.
    Saved(String),
}

impl Session {
    /// The game in hand, if the player has something to come back to.
    pub(crate) fn continuable(&self) -> Option<InHand> {
        self.in_hand().filter(|&game| self.play_in(game).is_worth_continuing())
    }

    /// The game under way that a new board under these rules would take the place of.
    pub(crate) fn unfinished_of(&self, rules: &Rules) -> Option<Continuation> {
        let is_it = |game: &Unfinished| game.is_begun && game.is_dealt && game.rules == *rules;
        let in_hand = self.in_hand().filter(|&game| {
            let play = self.play_in(game);
            play.rules() == rules && play.log().is_dealt() && play.state() == State::Playing
        });
        let saved = || self.autosave.saved().iter().find(|game| is_it(game));
        in_hand.map(Continuation::InHand).or_else(|| Some(Continuation::Saved(saved()?.id.clone())))
    }
}
