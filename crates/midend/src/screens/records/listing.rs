//! Which past games are listed, in what order, and which are folded together.

use std::{cmp::Reverse, ops::Range};

use engine::State;
use replay::{Act, Log, Playback};
use store::{Entry, Merit, RulesKey};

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
    ("fact-time", Order::Best(Merit::Time)),
    ("fact-speed", Order::Best(Merit::Speed)),
    ("fact-ioe", Order::Best(Merit::Efficiency)),
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Filter {
    All,
    Won,
    /// Abandoned games count as lost.
    Lost,
    Ranked,
}

/// The latest or the best comes first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Order {
    Date,
    Best(Merit),
}

#[derive(Clone, Copy, Hash)]
pub(super) struct Query {
    pub(super) level: Option<RulesKey>,
    pub(super) filter: Filter,
    pub(super) order: Order,
}

#[derive(Clone)]
pub(super) struct Listing {
    /// The listed games, by their places in the history.
    pub(super) games: Vec<usize>,
    /// The range of `games` that each row stands for. A row with several is a run of restarts.
    pub(super) rows: Vec<Range<usize>>,
}

impl Listing {
    pub(super) fn of(entries: &[Entry], query: Query) -> Self {
        let belongs = |&index: &usize| {
            let game = &entries[index];
            let passes = match query.filter {
                Filter::All => true,
                Filter::Won => game.is_won(),
                Filter::Lost => !game.is_won(),
                Filter::Ranked => game.ranked,
            };
            passes && query.level.is_none_or(|rules| game.rules == rules)
        };
        let mut games = Vec::from_iter((0..entries.len()).rev().filter(belongs));
        match query.order {
            Order::Date => games.sort_by_key(|&index| Reverse(entries[index].dealt_ms)),
            Order::Best(merit) => {
                games.sort_by(|&one, &other| merit.compare(&entries[one], &entries[other]));
            }
        }

        let folds = |&one: &usize, &other: &usize| {
            // A filter can bring together two games that had others between them.
            let are_in_a_row = one.abs_diff(other) == 1;
            let (one, other) = (&entries[one], &entries[other]);
            query.order == Order::Date
                && are_in_a_row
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

fn is_restart(game: &Entry) -> bool {
    let has_hardly_begun = f64::from(game.solved) <= RESTART_SHARE * f64::from(game.bbbv);
    // All daily boards share a key, but a quick loss on one day is no restart of another.
    game.rules != RulesKey::DAILY && !game.is_won() && game.time_ms < RESTART_MS && has_hardly_begun
}

/// Whether the game was paused, and then went on.
pub(super) fn was_paused(log: &Log) -> bool {
    let mut playback = Playback::start(log);
    let mut has_stopped = false;
    for &event in &log.events {
        has_stopped |= event.act == Act::Pause && playback.game().state() == State::Playing;
        let has_moved = playback.apply(event).is_some();
        if has_moved && has_stopped {
            return true;
        }
    }
    false
}
