//! Which games follow their level, so that New deals it as it now is in the levels file.
//!
//! A game has its level's name even if flags changed the rules, or if a code gave them. So the name
//! is not enough, and the session notes where each game's rules came from.

use std::collections::HashMap;

use engine::{Guesses, RuleOptions, Rules};
use levels::{Level, LevelList, Twist, VariantName};
use replay::{Log, Origin};
use store::Unfinished;

/// Where a game's rules came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum RulesFrom {
    /// The rules were those of a listed level, or of a variant of one.
    Level,
    /// The rules came from flags, a code, a form or a race.
    #[default]
    Elsewhere,
}

impl RulesFrom {
    /// Judges a game that is beginning now.
    pub(super) fn of_new_game(name: &str, rules: &Rules, levels: &LevelList) -> Self {
        if listed_rules(name, levels).as_ref() == Some(rules) {
            Self::Level
        } else {
            Self::Elsewhere
        }
    }

    /// Judges a game of an earlier run, whose level may have been edited since.
    fn of_old_game(name: &str, rules: &Rules, levels: &LevelList) -> Self {
        match listed_rules(name, levels) {
            Some(listed) if listed == *rules || !flags_can_turn(&listed, rules) => Self::Level,
            _ => Self::Elsewhere,
        }
    }
}

/// Where the rules of the game in hand, and of each unfinished game, came from.
#[derive(Default)]
pub(super) struct Lineage {
    pub(super) in_hand: RulesFrom,
    by_id: HashMap<String, RulesFrom>,
}

impl Lineage {
    /// Notes the game that has just begun.
    pub(super) fn begin(&mut self, id: Option<&str>, from: RulesFrom) {
        self.in_hand = from;
        self.by_id.extend(id.map(|id| (id.to_owned(), from)));
    }

    /// Judges the saved games that are new to this run, before their levels can change again.
    pub(super) fn meet(&mut self, saved: &[Unfinished], levels: &LevelList) {
        for game in saved {
            if game.is_dealt && !self.by_id.contains_key(&game.id) {
                let from = RulesFrom::of_old_game(&game.level, &game.rules, levels);
                self.by_id.insert(game.id.clone(), from);
            }
        }
    }

    /// Notes that a saved game has come to hand.
    pub(super) fn resume(&mut self, id: &str, log: &Log, levels: &LevelList) {
        let from = match self.by_id.get(id) {
            Some(&from) => from,
            None if log.origin == Origin::Known && !log.is_dealt() => RulesFrom::Elsewhere,
            None => RulesFrom::of_old_game(&log.level, &log.rules, levels),
        };
        self.begin(Some(id), from);
    }

    /// Returns the rules of the next board after the game in hand, which has this `log`. A level
    /// that has left the list goes on as it was.
    pub(super) fn next_rules(&self, log: &Log, levels: &LevelList) -> Rules {
        let listed = match self.in_hand {
            RulesFrom::Level => listed_rules(&log.level, levels),
            RulesFrom::Elsewhere => None,
        };
        listed.unwrap_or_else(|| log.rules.clone())
    }
}

/// Returns the rules that the level or the variant called `name` has now.
fn listed_rules(name: &str, levels: &LevelList) -> Option<Rules> {
    let named = |name: &str| levels.levels.iter().find(|level| level.name() == name);
    if let Some(level) = named(name) {
        return Some(level.rules().clone());
    }
    let VariantName { base, twists } = VariantName::parse(name);
    let mut level = named(base)?.clone();
    for twist in twists {
        level = twisted(&level, twist, levels)?;
    }
    Some(level.rules().clone())
}

fn twisted(level: &Level, twist: Twist, levels: &LevelList) -> Option<Level> {
    let mut options = level.rules().options();
    match twist {
        Twist::Guesses(Guesses::Fair) => return levels.fair_variant(level).ok(),
        Twist::Guesses(guesses) => options.guesses = guesses,
        Twist::Lives(lives) => options.lives = lives,
    }
    level.with_rules(level.rules().clone().try_with_options(options).ok()?).ok()
}

/// Whether the flags that leave a level its name can turn its `listed` rules into those that were
/// `played`. They choose the start, the grade and the grid, and can turn on no guessing and wrapping.
fn flags_can_turn(listed: &Rules, played: &Rules) -> bool {
    let options = RuleOptions {
        start: played.start(),
        no_guess: played.no_guess() || listed.no_guess(),
        grade: played.grade().or(listed.grade()),
        ..listed.options()
    };
    let wraps = played.topology().wraps() || listed.topology().wraps();
    let turned = listed.clone().with_options(options).with_grid(played.topology().grid(), wraps);
    turned.is_ok_and(|turned| turned == *played)
}
