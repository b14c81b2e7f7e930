//! Which past games are listed, in what order, and which are folded together.

use std::{cmp::Reverse, ops::Range};

use engine::State;
use replay::{Act, Log, Playback};
use store::{Entry, Outcome, RulesKey};

use crate::profile::settings::Choices;

/// A game that is over this soon, with no more than this share of it solved, never got going.
const RESTART_MS: u64 = 10_000;
const RESTART_SHARE: f64 = 0.3;

pub(super) const FILTERS: Choices<Filter> = &[
    ("history-all", Filter::All),
    ("history-won", Filter::Won),
    ("history-lost", Filter::Lost),
    ("history-ranked", Filter::Ranked),
];
pub(super) const ORDERS: Choices<Order> = &[
    ("column-date", Order::Date),
    ("fact-time", Order::Time),
    ("fact-speed", Order::Speed),
    ("fact-ioe", Order::Efficiency),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Filter {
    All,
    Won,
    /// Or abandoned.
    Lost,
    Ranked,
}

/// The latest or the best comes first. A loss's figures flatter it, so wins come before the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    Date,
    Time,
    Speed,
    Efficiency,
}

#[derive(Clone, Copy)]
pub(super) struct Query {
    pub(super) level: Option<RulesKey>,
    pub(super) filter: Filter,
    pub(super) order: Order,
}

#[derive(Clone)]
pub(super) struct Listing {
    /// By their places in the history.
    pub(super) games: Vec<usize>,
    /// Those of `games` that each row stands for. More than one are a run of restarts.
    pub(super) rows: Vec<Range<usize>>,
}

impl Listing {
    pub(super) fn of(entries: &[Entry], query: Query) -> Self {
        let belongs = |&index: &usize| {
            let game = &entries[index];
            let passes = match query.filter {
                Filter::All => true,
                Filter::Won => game.outcome == Outcome::Won,
                Filter::Lost => game.outcome != Outcome::Won,
                Filter::Ranked => game.ranked,
            };
            passes && query.level.is_none_or(|rules| game.rules == rules)
        };
        let mut games = Vec::from_iter((0..entries.len()).rev().filter(belongs));
        games.sort_by_cached_key(|&index| sort_key(&entries[index], query.order));

        let folds = |&one: &usize, &other: &usize| {
            let (one, other) = (&entries[one], &entries[other]);
            query.order == Order::Date
                && one.rules == other.rules
                && is_restart(one)
                && is_restart(other)
        };
        let mut rows: Vec<Range<usize>> = Vec::new();
        for run in games.chunk_by(folds) {
            let start = rows.last().map_or(0, |row| row.end);
            rows.push(start..start + run.len());
        }
        Self { games, rows }
    }

    /// Gives each game of the run at `row` a row of its own.
    pub(super) fn unfold(&mut self, row: usize) {
        let run = self.rows[row].clone();
        self.rows.splice(row..=row, run.map(|place| place..place + 1));
    }
}

fn sort_key(game: &Entry, order: Order) -> (bool, Reverse<u64>) {
    let in_millionths = |figure: Option<f64>| (figure.unwrap_or(0.0) * 1e6) as u64;
    let merit = match order {
        Order::Date => return (false, Reverse(game.dealt_ms)),
        Order::Time => u64::MAX - game.time_ms,
        Order::Speed => in_millionths(game.speed()),
        Order::Efficiency => in_millionths(game.efficiency()),
    };
    (game.outcome != Outcome::Won, Reverse(merit))
}

fn is_restart(game: &Entry) -> bool {
    let has_hardly_begun = f64::from(game.solved) <= RESTART_SHARE * f64::from(game.bbbv);
    game.outcome != Outcome::Won && game.time_ms < RESTART_MS && has_hardly_begun
}

/// Whether its clock was stopped, and the game then went on.
pub(super) fn was_paused(log: &Log) -> bool {
    let (mut playback, mut has_stopped) = (Playback::start(log), false);
    log.events.iter().any(|&event| {
        has_stopped |= event.act == Act::Pause && playback.game().state() == State::Playing;
        playback.apply(event).is_some() && has_stopped
    })
}
