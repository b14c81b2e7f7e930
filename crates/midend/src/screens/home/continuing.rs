//! The unfinished games that the menu offers.

use engine::Rules;
use session::{Continuation, HasGame};

use crate::{
    context::Context,
    screens::{
        deal_over,
        shell::{InputContext, Next},
    },
    words::ShownRules,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::screens) enum Continue {
    Current(HasGame),
    /// A saved game, by its place in the list of them.
    Saved(usize),
}

impl Continue {
    /// The latest unfinished game, and then any that no level's own row leads to.
    pub(super) fn all(context: &Context) -> Vec<Self> {
        let session = &context.session;
        // A level's own card deals the same again, so an untouched puzzle is nothing to continue.
        let in_hand = session.continuable().filter(|&game| {
            let play = session.play_in(game);
            !(play.is_unplayed() && play.log().is_dealt())
        });
        let mut rows = Vec::from_iter(in_hand.map(Self::Current));
        if session.may_start_game().is_err() {
            return rows;
        }
        for (place, game) in session.autosave().saved().iter().enumerate() {
            let is_listed =
                context.level_list().levels.iter().any(|level| *level.rules() == game.rules);
            let is_under_its_level = is_listed
                && session.unfinished_of(&game.rules) == Some(Continuation::Saved(game.id.clone()));
            let is_latest = rows.is_empty() && game.is_touched;
            if is_latest || (game.is_begun && !is_under_its_level) {
                rows.push(Self::Saved(place));
            }
        }
        rows
    }

    /// The name and the rules of the game's level.
    pub(super) fn level(self, context: &Context) -> (&str, &Rules) {
        match self {
            Self::Current(game) => {
                let log = context.session.play_in(game).log();
                (&log.level, &log.rules)
            }
            Self::Saved(place) => {
                let game = &context.session.autosave().saved()[place];
                (&game.level, &game.rules)
            }
        }
    }

    /// The game's rules, without any promise about a first cell if its mines are laid.
    pub(super) fn shown_rules(self, context: &Context) -> ShownRules<'_> {
        match self {
            Self::Current(game) => ShownRules::of_game(context.session.play_in(game)),
            Self::Saved(place) => {
                let game = &context.session.autosave().saved()[place];
                if game.is_begun || game.layout.is_some() {
                    ShownRules::of_laid_board(&game.rules)
                } else {
                    ShownRules::from(&game.rules)
                }
            }
        }
    }

    pub(super) fn continuation(self, context: &Context) -> Continuation {
        match self {
            Self::Current(game) => Continuation::Current(game),
            Self::Saved(place) => {
                Continuation::Saved(context.session.autosave().saved()[place].id.clone())
            }
        }
    }

    pub(super) fn activate(self, cx: &mut InputContext<'_>) -> Next {
        deal_over::continue_game(self.continuation(cx.context), cx)
    }
}
