//! How a player is getting on at one level.

use replay::figures;
use store::{Best, Entry, Ranking};

/// The most games on each side of a comparison.
const MOST_COMPARED: usize = 20;
/// The fewest games on each side that are worth comparing.
const FEWEST_COMPARED: usize = 3;
/// The moving average is of `SHORT_AVERAGE` wins until there are this many, and then of
/// `LONG_AVERAGE`.
const WINS_FOR_LONG_AVERAGE: usize = 40;
const SHORT_AVERAGE: usize = 5;
const LONG_AVERAGE: usize = 12;

/// One win, and how things stood after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    /// How long the game took.
    pub time_ms: u64,
    /// When the game was dealt, in milliseconds since 1970.
    pub dealt_ms: u64,
    /// The mean time of the latest few wins, this one included.
    pub average_ms: f64,
    /// Whether this win was the fastest so far.
    pub was_best: bool,
}

/// The figures of a run of games. The three means are of its wins only.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spell {
    /// The share of the games that were won.
    pub win_rate: f64,
    /// The mean time.
    pub time_ms: Option<f64>,
    /// The mean 3BV per second.
    pub speed: Option<f64>,
    /// The mean 3BV per click.
    pub efficiency: Option<f64>,
}

/// A level's wins, and how its latest games compare with those before.
pub struct Form {
    /// The wins, oldest first.
    pub wins: Vec<Win>,
    /// How many wins each average is of.
    pub averaged: usize,
    /// How many games each spell has.
    pub compared: usize,
    /// The latest games, and those before them, once there are enough.
    pub spells: Option<(Spell, Spell)>,
}

impl Form {
    /// Works out the form from a level's ranked games, which must be oldest first.
    pub fn of(games: &[&Entry]) -> Self {
        let won = wins_among(games);
        let averaged = if won.len() < WINS_FOR_LONG_AVERAGE { SHORT_AVERAGE } else { LONG_AVERAGE };
        let mut ranking = Ranking::default();
        let mut wins = Vec::new();
        for (index, game) in won.iter().enumerate() {
            let latest = &won[(index + 1).saturating_sub(averaged)..=index];
            wins.push(Win {
                time_ms: game.time_ms,
                dealt_ms: game.dealt_ms,
                average_ms: mean(latest, |game| Some(game.time_ms as f64)).unwrap_or_default(),
                was_best: matches!(ranking.add(game), Some(Best::FirstWin | Best::Time(_))),
            });
        }
        let compared = (games.len() / 2).min(MOST_COMPARED);
        let (earlier, latest) = games[games.len() - 2 * compared..].split_at(compared);
        let spells = (compared >= FEWEST_COMPARED).then(|| (Spell::of(latest), Spell::of(earlier)));
        Self { wins, averaged, compared, spells }
    }
}

impl Spell {
    fn of(games: &[&Entry]) -> Self {
        let wins = wins_among(games);
        Self {
            win_rate: figures::rate(wins.len() as u64, games.len() as u64).unwrap_or_default(),
            time_ms: mean(&wins, |game| Some(game.time_ms as f64)),
            speed: mean(&wins, Entry::speed),
            efficiency: mean(&wins, Entry::efficiency),
        }
    }
}

fn wins_among<'a>(games: &[&'a Entry]) -> Vec<&'a Entry> {
    games.iter().copied().filter(|game| game.is_won()).collect()
}

fn mean(games: &[&Entry], figure: impl Fn(&Entry) -> Option<f64>) -> Option<f64> {
    figures::mean(games.iter().filter_map(|game| figure(game)))
}
