//! Finding the deductions that lost games missed. All of this is for jobs.

use replay::Origin;
use solver::Solver;
use store::{Entry, Note, Outcome, Practice, Practised, Store};

use super::Exercise;
use crate::coach::Debrief;

/// A larger game takes too long to review unasked.
const MOST_CELLS: u64 = 40_000;

/// The latest first.
pub(super) fn all(store: &Store) -> Vec<Entry> {
    let is_small = |game: &Entry| u64::from(game.size[0]) * u64::from(game.size[1]) <= MOST_CELLS;
    let games = store.history().entries.into_iter().rev();
    games.filter(|game| game.outcome == Outcome::Lost && is_small(game)).collect()
}

/// Without any position that cannot be drilled, which would be due for ever.
pub(super) fn practice(store: &Store) -> Practice {
    let mut practice = store.practice();
    for note in &mut practice.notes {
        if let Practised::Loss { position, .. } = &mut note.what {
            position.take_if(|text| text.parse().ok().and_then(Exercise::drill).is_none());
        }
    }
    practice
}

/// Looks into at `most` so many. A note has its game's date, so that two machines write the same one.
pub(super) fn search(
    losses: &[Entry],
    most: usize,
    store: &Store,
    solver: &mut Solver,
) -> Vec<Note> {
    let readable = losses.iter().filter_map(|game| Some((game, store.load(&game.id).ok()?)));
    let mut notes = Vec::new();
    for (game, log) in readable.take(most) {
        // Another program's replay is most likely of another player.
        let debrief = (log.origin != Origin::Import).then(|| Debrief::of(&log, solver));
        let missed = debrief.and_then(|debrief| debrief.missed_deduction());
        let exercise = missed.and_then(Exercise::drill);
        let position = exercise.map(|exercise| exercise.position().to_string());
        notes.push(Note::new(game.dealt_ms, Practised::Loss { game: game.id.clone(), position }));
    }
    notes
}
