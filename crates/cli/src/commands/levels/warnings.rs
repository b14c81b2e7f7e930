//! Finds what is legal in a list of levels but cannot be meant, without keeping anyone waiting.

use std::collections::{HashMap, HashSet};

use engine::Rules;
use levels::{Level, LevelList};
use midend::workshop::{Allowance, DealCheck, DealVerdict};
use rayon::prelude::*;
use solver::Solver;

use crate::shared::{Context, notice};

/// This many levels are dealt at once. The number is fixed, so that the same levels are checked on
/// every machine.
const CHECKS_AT_ONCE: usize = 8;

pub(super) struct Warnings<'a> {
    context: &'a Context,
    list: &'a LevelList,
    /// Levels that were too many or too large to deal have no verdict.
    verdicts: HashMap<Rules, DealVerdict>,
}

impl<'a> Warnings<'a> {
    /// Deals a board of each level that could fail, for as long as the allowance of work lasts.
    pub(super) fn find(context: &'a Context, list: &'a LevelList) -> Self {
        let mut seen = HashSet::new();
        let mut checks =
            DealCheck::of_each(&list.levels).filter(|check| seen.insert(check.rules().clone()));
        let mut allowance = Allowance::default();
        let mut verdicts = HashMap::new();
        loop {
            let admitted = checks.by_ref().filter(|check| allowance.admits(check));
            let batch = Vec::from_iter(admitted.take(CHECKS_AT_ONCE));
            if batch.is_empty() {
                return Self { context, list, verdicts };
            }
            let finish =
                |check: DealCheck| (check.rules().clone(), check.finish(&mut Solver::new()));
            for (rules, verdict) in batch.into_par_iter().map(finish).collect::<Vec<_>>() {
                allowance.note(&verdict);
                verdicts.insert(rules, verdict);
            }
        }
    }

    /// Returns the sentences about one level.
    pub(super) fn of(&self, level: &Level) -> Vec<String> {
        self.context.words().warnings_of(self.list, level, self.verdicts.get(level.rules()))
    }

    /// Writes every warning to stderr, and says if any level was left out.
    pub(super) fn tell(&self) {
        let words = self.context.words();
        for level in &self.list.levels {
            tell(
                self.context,
                words.named_warnings_of(self.list, level, self.verdicts.get(level.rules())),
            );
        }
        let all_rules = self.list.levels.iter().map(Level::rules);
        let unchecked =
            all_rules.filter(|rules| rules.no_guess() && !self.verdicts.contains_key(rules));
        if let count @ 1.. = unchecked.count() {
            notice(words.levels_not_dealt(count));
        }
    }
}

pub(super) fn tell(context: &Context, warnings: Vec<String>) {
    for warning in warnings {
        notice(context.say("warning", &[("warning", &warning)]));
    }
}
