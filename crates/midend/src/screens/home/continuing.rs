//! The unfinished games that the menu offers.

use engine::Rules;
use levels::Level;
use session::{Continuation, DayState, HasGame, daily};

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
    /// Returns the unfinished games, the latest first.
    pub(super) fn all(context: &Context) -> Vec<Self> {
        let session = &context.session;
        // An untouched puzzle or daily board is nothing to continue, since its own card gives the same.
        let in_hand = session.continuable().filter(|&game| {
            let play = session.play_in(game);
            !(play.is_unplayed() && (play.log().is_dealt() || play.day().is_some()))
        });
        let mut rows = Vec::from_iter(in_hand.map(Self::Current));
        if session.may_start_game().is_err() {
            return rows;
        }
        for (place, game) in session.autosave().saved().iter().enumerate() {
            let is_latest = rows.is_empty() && game.is_touched;
            if is_latest || game.is_begun {
                rows.push(Self::Saved(place));
            }
        }
        rows
    }

    /// Whether the player has turned to no other level since they left this game.
    pub(super) fn was_played_last(self, context: &Context) -> bool {
        let (Self::Saved(place), Some(last)) = (self, context.last_level()) else { return true };
        let autosave = context.session.autosave();
        let game = &autosave.saved()[place];
        let last = context.level_list().levels[last].name();
        if game.is_dealt && context.levels.place_of(&game.level).is_some() {
            return game.level == last;
        }
        // Only listed levels are remembered, so for any other board the history must tell.
        autosave.played(last).is_none_or(|played| played.last_ms <= game.dealt_ms)
    }

    /// Whether the card of `level` offers this game.
    pub(super) fn is_under(self, level: &Level, context: &Context) -> bool {
        context.session.unfinished_of(level.rules()) == Some(self.continuation(context))
    }

    /// Whether the game is the first try at today's board, which that board's own card offers.
    pub(super) fn is_of_todays_board(self, context: &Context) -> bool {
        let (name, _) = self.level(context);
        let today = context.session.today();
        daily::day_named(name) == Some(today)
            && matches!(context.session.day_state(today), DayState::Unfinished)
    }

    pub(super) fn is_under_a_level(self, context: &Context) -> bool {
        let (_, rules) = self.level(context);
        context.level_list().with_rules(rules).is_some_and(|level| self.is_under(level, context))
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
