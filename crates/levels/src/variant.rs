//! A level that is played with other guesses or lives, and the name that tells it from the original.
//!
//! The history knows an unlisted level only by its name and size. So the name carries these rules, as
//! in `Beginner + fair guesses`, and is taken apart again to be shown in the player's language.

use std::{fmt, mem};

use engine::{Guesses, Lives, RuleOptions, Rules};

use crate::{Level, LevelList, Problem, size_name};

/// What stands before each twist in a name.
const JOINT: &str = " + ";

/// One way in which a variant differs from its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// The variant has these guesses.
    Guesses(Guesses),
    /// The variant has this many lives.
    Lives(Lives),
}

impl Twist {
    /// Reads what `Display` writes, and nothing else.
    fn parse(text: &str) -> Option<Self> {
        let guesses = [Guesses::Chance, Guesses::Fair, Guesses::Strict].map(Self::Guesses);
        let count = text.split(' ').next()?.parse::<usize>().ok();
        let lives = count.and_then(|count| Lives::try_from(count).ok()).map(Self::Lives);
        guesses.into_iter().chain(lives).find(|twist| twist.to_string() == text)
    }
}

/// These words are stored in players' histories, so they must not change.
impl fmt::Display for Twist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guesses(Guesses::Chance) => f.write_str("ordinary guesses"),
            Self::Guesses(Guesses::Fair) => f.write_str("fair guesses"),
            Self::Guesses(Guesses::Strict) => f.write_str("strict guesses"),
            Self::Lives(Lives::ONE) => f.write_str("1 life"),
            Self::Lives(lives) => write!(f, "{lives} lives"),
        }
    }
}

/// A level's name, taken apart. Most names have no twist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VariantName<'a> {
    /// The name of the original level, or a size such as `9x9/10`.
    pub base: &'a str,
    /// How the variant differs from that level.
    pub twists: Vec<Twist>,
}

impl<'a> VariantName<'a> {
    /// Takes the twists off the end of `name`.
    pub fn parse(name: &'a str) -> Self {
        let mut parts = Self { base: name, twists: Vec::new() };
        while let Some((base, last)) = parts.base.rsplit_once(JOINT)
            && let Some(twist) = Twist::parse(last)
        {
            parts.base = base;
            parts.twists.insert(0, twist);
        }
        parts
    }

    /// Adds a twist for each change from `old` to `new`, in place of any earlier one of its kind.
    fn with_changes(mut self, old: RuleOptions, new: RuleOptions) -> Self {
        let guesses = (new.guesses != old.guesses).then_some(Twist::Guesses(new.guesses));
        let lives = (new.lives != old.lives).then_some(Twist::Lives(new.lives));
        for twist in guesses.into_iter().chain(lives) {
            self.twists.retain(|earlier| mem::discriminant(earlier) != mem::discriminant(&twist));
            self.twists.push(twist);
        }
        self
    }
}

impl fmt::Display for VariantName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.base)?;
        self.twists.iter().try_for_each(|twist| write!(f, "{JOINT}{twist}"))
    }
}

/// Returns the name of a level that has none of its own, such as `9x9/10` or `9x9/10 + 3 lives`.
pub fn name_of_rules(rules: &Rules) -> String {
    let board = rules.topology();
    let size = size_name(board.width(), board.height(), rules.mines());
    VariantName::parse(&size).with_changes(RuleOptions::default(), rules.options()).to_string()
}

impl LevelList {
    /// Returns `level` under other `rules`. If their guesses or lives differ, that is the listed
    /// level with those rules, or else one whose name says what differs.
    pub fn variant(&self, level: &Level, rules: Rules) -> Result<Level, Problem> {
        let old = level.rules().options();
        let new = rules.options();
        if rules.forgives_like(level.rules()) {
            return level.with_rules(rules);
        }
        if let Some(listed) = self.with_rules(&rules) {
            return Ok(listed.clone());
        }
        let name = VariantName::parse(level.name()).with_changes(old, new);
        // A very long name has no room for a twist.
        Level::new(&name.to_string(), rules.clone()).or_else(|_| Level::unnamed(rules))
    }

    /// Returns `level` with fair guesses, on ordinary boards of the same shape and mines.
    pub fn fair_variant(&self, level: &Level) -> Result<Level, Problem> {
        let ordinary = level.rules().clone().with_no_guess(false);
        // "Easy + fair guesses" would promise easy boards, so Beginner lends its name if it can.
        let is_ordinary = ordinary == *level.rules();
        let base = self.with_rules(&ordinary).filter(|_| !is_ordinary).unwrap_or(level);
        self.variant(base, ordinary.with_guesses(Guesses::Fair)?)
    }
}
