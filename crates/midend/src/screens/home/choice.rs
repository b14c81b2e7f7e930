//! The level or the game that a card leads to.

use engine::Rules;
use levels::{Level, VariantName};
use session::daily;
use store::RulesKey;
use view::{Line, Tone};

use super::Continue;
use crate::{context::Context, screens::shell::ViewContext, words::ShownRules};

#[derive(Clone, Copy)]
pub(super) enum Choice {
    /// The level at this place in the list.
    Level(usize),
    Game(Continue),
}

impl Choice {
    pub(super) fn name_and_rules(self, context: &Context) -> (&str, &Rules) {
        match self {
            Self::Level(index) => {
                let level = &context.level_list().levels[index];
                (level.name(), level.rules())
            }
            Self::Game(game) => game.level(context),
        }
    }

    pub(super) fn rules_key(self, context: &Context) -> RulesKey {
        let (name, rules) = self.name_and_rules(context);
        if daily::day_named(name).is_some() { RulesKey::DAILY } else { RulesKey::of(rules) }
    }

    pub(super) fn shown_rules(self, context: &Context) -> ShownRules<'_> {
        match self {
            Self::Level(index) => context.shown_rules(context.level_list().levels[index].rules()),
            Self::Game(game) => game.shown_rules(context),
        }
    }

    /// Returns the level, even if it is that of a game on a board that the list does not have.
    pub(super) fn level(self, context: &Context) -> Option<Level> {
        let (name, rules) = self.name_and_rules(context);
        match context.level_list().find(name) {
            Some(level) if level.rules() == rules => Some(level.clone()),
            None if !VariantName::parse(name).twists.is_empty() => {
                Level::new(name, rules.clone()).ok()
            }
            _ => Level::unnamed(rules.clone()).ok(),
        }
    }

    /// Whether the card is a way to go on with `game`.
    pub(super) fn leads_to(self, game: Continue, context: &Context) -> bool {
        match self {
            Self::Level(index) => game.is_under(&context.level_list().levels[index], context),
            Self::Game(own) => own == game,
        }
    }

    /// Says what the author of a listed level should know of it.
    pub(super) fn warnings(self, cx: ViewContext<'_>) -> Vec<Line> {
        let Self::Level(index) = self else { return Vec::new() };
        let warnings = cx.context.warnings_of(&cx.context.level_list().levels[index]);
        warnings.iter().map(|warning| Tone::Bad.line(warning)).collect()
    }
}
