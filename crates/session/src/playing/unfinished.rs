//! The unfinished games that the player can go on with.

use engine::{Layout, Rules, State};
use store::Unfinished;

use super::{HasGame, Play, Session};

/// An unfinished game, wherever it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Continuation {
    /// The game is the one in hand.
    Current(HasGame),
    /// The game is a saved one, with this id.
    Saved(String),
}

impl Session {
    /// The game in hand, if the player has something to come back to.
    pub fn continuable(&self) -> Option<HasGame> {
        self.in_hand().filter(|&game| self.play_in(game).is_worth_continuing())
    }

    /// The game under way that a new board under these rules would take the place of. A puzzle has
    /// only one board, so its game counts even after Undo or Retry.
    pub fn unfinished_of(&self, rules: &Rules) -> Option<Continuation> {
        let is_puzzle = rules.puzzle().is_some();
        self.find_under_way(
            |play| (is_puzzle || play.log().is_dealt()) && play.rules() == rules,
            |game| (is_puzzle || game.is_dealt) && game.rules == *rules,
        )
    }

    /// The game that is under way on these very mines, even if another copy left it just now. If
    /// `rules` are given, the game must have their guesses and lives.
    pub fn unfinished_on(
        &mut self,
        layout: &Layout,
        rules: Option<&Rules>,
    ) -> Option<Continuation> {
        self.autosave.look_for_saved();
        let suits = |found: &Rules| rules.is_none_or(|rules| rules.forgives_like(found));
        self.find_under_way(
            |play| play.log().layout.as_ref() == Some(layout) && suits(play.rules()),
            |game| game.layout.as_ref() == Some(layout) && suits(&game.rules),
        )
    }

    pub(super) fn find_under_way(
        &self,
        is_play: impl Fn(&Play) -> bool,
        is_saved: impl Fn(&Unfinished) -> bool,
    ) -> Option<Continuation> {
        let in_hand = self.in_hand().filter(|&game| {
            let play = self.play_in(game);
            play.state() == State::Playing && !play.is_unplayed() && is_play(play)
        });
        in_hand.map(Continuation::Current).or_else(|| {
            let game = self.autosave.saved().iter().find(|game| game.is_begun && is_saved(game))?;
            Some(Continuation::Saved(game.id.clone()))
        })
    }
}
