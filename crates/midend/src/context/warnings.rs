//! What is known to be wrong with a level, and what would mend it.

use std::time::Duration;

use engine::Rules;
use levels::Level;
use session::{
    Play,
    coach::workshop::{DealCheck, DealVerdict, Remedy},
};

use super::Context;
use crate::words::ShownRules;

impl Context {
    /// Returns a sentence or two for each thing that the author of a listed level should know.
    pub(crate) fn warnings_of(&self, level: &Level) -> Vec<String> {
        self.words().named_warnings_of(
            self.level_list(),
            level,
            self.levels.checks().verdict(level.rules()),
        )
    }

    /// Whether a listed level says something that cannot be meant, or is a puzzle that needs a guess.
    pub(crate) fn has_oddity(&self, level: &Level) -> bool {
        let verdict = self.levels.checks().verdict(level.rules());
        self.level_list().warnings_of(level).next().is_some()
            || matches!(verdict, Some(DealVerdict::NeedsGuess(_)))
    }

    /// Returns a level's rules as they are to be told, which depends on whether it can be dealt.
    pub(crate) fn shown_rules<'a>(&self, rules: &'a Rules) -> ShownRules<'a> {
        ShownRules::of_level(rules, self.levels.checks().remedy(rules).is_some())
    }

    /// Returns a change that is known to give a board, if the game in hand has found none.
    pub(crate) fn game_remedy(&self) -> Option<Remedy> {
        let rules = self.session.play()?.rules();
        let remedy = self.levels.checks().remedy(rules).or_else(|| self.game_check.remedy(rules));
        // The game offers an ordinary board anyway.
        remedy.filter(|&remedy| remedy != Remedy::Ordinary)
    }

    /// Looks for [a remedy](Context::game_remedy) while one is wanted. Returns true once it is found.
    pub(crate) fn poll_game_remedy(&mut self) -> bool {
        let failed = self.session.play().filter(|play| play.has_no_board()).map(Play::rules);
        let unknown = failed.filter(|rules| self.levels.checks().remedy(rules).is_none());
        self.game_check.set(unknown.and_then(DealCheck::after_failure));
        self.game_check.poll(&**self.profile.host())
    }

    pub(crate) fn is_seeking_game_remedy(&self) -> bool {
        self.game_check.is_busy()
    }

    /// Waits for the search for a remedy to end, as a dialogue must before it answers.
    pub(crate) fn wait_for_game_remedy(&mut self) {
        while !self.poll_game_remedy() && self.is_seeking_game_remedy() {
            self.host().wait(Duration::from_secs(1));
        }
    }
}
