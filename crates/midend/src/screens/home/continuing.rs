//! The unfinished games that the menu offers.

use engine::Rules;

use crate::{
    context::Context,
    screens::{
        deal_over,
        shell::{InputContext, Next},
    },
    session::{Continuation, InHand},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::screens) enum Continue {
    InHand(InHand),
    /// By its place among the saved games.
    Saved(usize),
}

impl Continue {
    /// The latest unfinished game, and then any that no level's own row leads to.
    pub(super) fn all(context: &Context) -> Vec<Self> {
        let session = &context.session;
        let mut rows = Vec::from_iter(session.continuable().map(Self::InHand));
        if session.may_start_game().is_err() {
            return rows;
        }
        for (place, game) in session.autosave().saved().iter().enumerate() {
            let is_listed =
                context.level_list().levels.iter().any(|level| *level.rules() == game.rules);
            let is_under_its_level = is_listed
                && session.unfinished_of(&game.rules) == Some(Continuation::Saved(game.id.clone()));
            if rows.is_empty() || (game.is_begun && !is_under_its_level) {
                rows.push(Self::Saved(place));
            }
        }
        rows
    }

    /// The name and the rules of its level.
    pub(super) fn level(self, context: &Context) -> (&str, &Rules) {
        match self {
            Self::InHand(game) => {
                let log = context.session.play_in(game).log();
                (&log.level, &log.rules)
            }
            Self::Saved(place) => {
                let game = &context.session.autosave().saved()[place];
                (&game.level, &game.rules)
            }
        }
    }

    pub(super) fn continuation(self, context: &Context) -> Continuation {
        match self {
            Self::InHand(game) => Continuation::InHand(game),
            Self::Saved(place) => {
                Continuation::Saved(context.session.autosave().saved()[place].id.clone())
            }
        }
    }

    pub(super) fn activate(self, cx: &mut InputContext<'_>) -> Next {
        deal_over::go_on(self.continuation(cx.context), cx)
    }
}
