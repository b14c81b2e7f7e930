//! What the history knows of a game.

use engine::{Rules, State};
use replay::{Daily, Day, Log, Origin, Playback, Score, figures};
use serde::{Deserialize, Serialize};

use crate::{format::json, stored_rules::StoredRules};

/// How a past game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Every safe cell was opened, or the last flag ended it with every flag right.
    Won,
    /// A mine was opened, or the last flag ended it with a flag wrong.
    Lost,
    /// The game was put away undecided, with at least one cell open.
    Abandoned,
}

/// A key that is the same for games under the same rules, whatever their level is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RulesKey(u64);

impl RulesKey {
    /// All daily boards have this key, whatever their rules, so that they are listed as one level.
    /// No hash can equal it.
    pub const DAILY: Self = Self(1 << 48);

    /// Returns the key under which the history keeps a game.
    pub fn of_game(log: &Log) -> Self {
        if log.daily.is_some() { Self::DAILY } else { Self::of(&log.rules) }
    }

    /// Hashes the rules as they are stored, so that the key is the same on every machine.
    pub fn of(rules: &Rules) -> Self {
        let digest = sha1_smol::Sha1::from(json(&StoredRules::of(rules))).digest().bytes();
        // The key has only six bytes, so that it is exact in any reader of JSON.
        Self(digest[..6].iter().fold(0, |key, &byte| key << 8 | u64::from(byte)))
    }
}

/// The summary of one past game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The id by which [`Store::load`](crate::Store::load) finds the replay, in ASCII letters and digits.
    pub id: String,
    /// When the board was dealt, in milliseconds since 1970.
    pub dealt_ms: u64,
    /// The name that the game's level had at the time.
    pub level: String,
    /// Games with the same key share a record.
    pub rules: RulesKey,
    /// The board's width, height and number of mines.
    pub size: [u32; 3],
    /// Whether the game was won, lost or left undecided.
    pub outcome: Outcome,
    /// The game counts in the records: see [`Log::is_ranked`].
    pub ranked: bool,
    /// The time on the game's clock, which leaves out pauses.
    pub time_ms: u64,
    /// The 3BV of the whole board.
    pub bbbv: u32,
    /// How much of the 3BV was open at the end.
    pub solved: u32,
    /// The numbers of left, right and double clicks.
    pub clicks: [u32; 3],
    /// Whether the game was played without ever placing a flag. Version 1 of the index did not say,
    /// so this is `None` for an old game until [its file is read](crate::Store::read_flags).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub no_flags: Option<bool>,
    /// This is set if the game was the first try at a daily board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<FirstTry>,
}

/// What the history knows of the first try at a daily board, beyond what it knows of any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstTry {
    /// The day that the board belongs to.
    pub day: Day,
    /// That day had passed when the board was dealt.
    pub late: bool,
    /// The player took a hint or looked at the odds.
    pub helped: bool,
}

impl Entry {
    pub(crate) fn of(id: &str, log: &Log, end: &Playback) -> Self {
        let score = Score::of(end);
        let board = log.rules.topology();
        let first_try = log.daily.filter(|_| log.origin == Origin::Daily);
        Self {
            id: id.into(),
            dealt_ms: log.dealt_ms,
            level: log.level.clone(),
            rules: RulesKey::of_game(log),
            size: [board.width(), board.height(), log.rules.mines()].map(|number| number as u32),
            outcome: match score.state {
                State::Won => Outcome::Won,
                State::Lost => Outcome::Lost,
                State::Ready | State::Playing => Outcome::Abandoned,
            },
            ranked: log.is_ranked(end),
            time_ms: score.time_ms,
            bbbv: score.bbbv.total as u32,
            solved: score.solved as u32,
            clicks: [score.clicks.left, score.clicks.right, score.clicks.double],
            no_flags: Some(!end.has_flagged()),
            daily: first_try.map(|Daily { day, late }| FirstTry {
                day,
                late,
                helped: end.assisted(),
            }),
        }
    }

    /// Returns whether the game ended in a win.
    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    /// Returns whether the game could hold a record without flags, but has yet to be read for them.
    pub fn may_be_best_without_flags(&self) -> bool {
        self.ranked && self.is_won() && self.no_flags.is_none()
    }

    /// Returns the solved 3BV per second.
    pub fn speed(&self) -> Option<f64> {
        figures::speed(self.solved as usize, self.time_ms)
    }

    /// Returns the solved 3BV per click, which players call IOE.
    pub fn efficiency(&self) -> Option<f64> {
        figures::efficiency(self.solved as usize, self.clicks.into_iter().map(u64::from).sum())
    }

    /// Makes a ranked win, for a test to vary.
    #[cfg(test)]
    pub(crate) fn example(id: &str) -> Self {
        Self {
            id: id.into(),
            dealt_ms: 0,
            level: "Beginner".into(),
            rules: RulesKey(0),
            size: [9, 9, 10],
            outcome: Outcome::Won,
            ranked: true,
            time_ms: 10_000,
            bbbv: 15,
            solved: 15,
            clicks: [20, 0, 0],
            no_flags: Some(true),
            daily: None,
        }
    }
}
