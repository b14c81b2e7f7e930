//! The deductions that lost games missed, and when each is due to be tried again.

use std::collections::{HashMap, HashSet};

use engine::{Cell, Position};
use replay::figures::Streak;
use store::{Missed, Note, Practised};

use super::Exercise;

const MINUTE_MS: u64 = 60_000;
const DAY_MS: u64 = 24 * 60 * MINUTE_MS;
/// How long a mistake rests, by how many times in a row it has been got right. After the last rest,
/// one more right answer masters it.
const RESTS_MS: [u64; 4] = [10 * MINUTE_MS, DAY_MS, 3 * DAY_MS, 7 * DAY_MS];

/// A deduction that one or more lost games missed.
pub struct Mistake {
    /// The id of the first of those games.
    pub(super) game: String,
    position: Position,
    /// The cell that could have been proved. A note of version 1 does not say.
    cell: Option<Cell>,
    streak: Streak,
    /// When the mistake is next to be tried, or `None` once it is mastered.
    pub(super) due_ms: Option<u64>,
}

impl Mistake {
    /// Reads the mistake that a note holds, if it holds one.
    pub(super) fn of(note: &Practised) -> Option<Self> {
        let (game, position, cell) = match note {
            Practised::Mistake { game, missed: Some(Missed { position, cell, .. }) } => {
                (game, position, Some(Cell::new(u32::try_from(*cell).ok()? as usize)))
            }
            Practised::Loss { game, position: Some(position) } => (game, position, None),
            _ => return None,
        };
        Some(Self {
            game: game.clone(),
            position: position.parse().ok()?,
            cell,
            streak: Streak::default(),
            due_ms: Some(0),
        })
    }

    /// Makes the mistake's drill. Returns `None` if the stored position has nothing in it to prove.
    pub(super) fn exercise(&self) -> Option<Exercise> {
        match self.cell {
            Some(cell) => Exercise::drill_at(self.position.clone(), cell),
            None => Exercise::drill_on_cut_out(self.position.clone()),
        }
    }

    /// Whether the mistake is a part of a board that an older release cut out. Such a part has a
    /// count of mines of its own, and so may prove what the game could not.
    pub(super) fn is_cut_out(&self) -> bool {
        self.cell.is_none()
    }

    fn count_try(&mut self, date_ms: u64, is_right: bool) {
        self.streak.add(is_right);
        let rest = RESTS_MS.get(self.streak.current);
        self.due_ms = rest.map(|&rest| date_ms.saturating_add(rest));
    }
}

/// What makes two losses one mistake, as they may be after Undo or Retry.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Likeness {
    LostAt { layout: u32, cell: usize },
    Missed { layout: u32, cell: usize },
}

fn likenesses(note: &Practised) -> Vec<Likeness> {
    let Practised::Mistake { missed: Some(missed), .. } = note else { return Vec::new() };
    vec![
        Likeness::LostAt { layout: missed.layout, cell: missed.fatal },
        Likeness::Missed { layout: missed.layout, cell: missed.cell },
    ]
}

/// Returns the ids of the lost games that have been searched for a mistake.
pub(super) fn searched_games(notes: &[Note]) -> HashSet<&str> {
    let games = notes.iter().filter_map(|note| match &note.what {
        Practised::Mistake { game, .. } => Some(game.as_str()),
        _ => None,
    });
    games.collect()
}

/// Returns the mistakes that some notes add up to. Both lists have the oldest first.
pub(super) fn all(notes: &[Note]) -> Vec<Mistake> {
    let searched = searched_games(notes);
    let mut mistakes: Vec<Mistake> = Vec::new();
    // Each map leads to a place in `mistakes`.
    let mut by_game: HashMap<String, usize> = HashMap::new();
    let mut by_likeness: HashMap<Likeness, usize> = HashMap::new();

    for note in notes {
        let Some(mistake) = Mistake::of(&note.what) else { continue };
        let is_replaced = mistake.is_cut_out() && searched.contains(mistake.game.as_str());
        if is_replaced || by_game.contains_key(&mistake.game) {
            continue;
        }
        let likenesses = likenesses(&note.what);
        let earlier = likenesses.iter().find_map(|likeness| by_likeness.get(likeness));
        let place = earlier.copied().unwrap_or(mistakes.len());
        by_likeness.extend(likenesses.into_iter().map(|likeness| (likeness, place)));
        by_game.insert(mistake.game.clone(), place);
        if place == mistakes.len() {
            mistakes.push(mistake);
        }
    }

    for note in notes {
        if let Practised::Retry { game, right } = &note.what
            && let Some(&place) = by_game.get(game)
        {
            mistakes[place].count_try(note.date_ms, *right);
        }
    }
    mistakes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lost(game: &str, cell: usize, layout: u32) -> Note {
        let missed = Missed { position: "3x1x1\n01H".into(), cell, fatal: cell, layout };
        Note::new(1, Practised::Mistake { game: game.into(), missed: Some(missed) })
    }

    fn tried(game: &str, date_ms: u64, right: bool) -> Note {
        Note::new(date_ms, Practised::Retry { game: game.into(), right })
    }

    fn games(notes: &[Note]) -> Vec<String> {
        all(notes).into_iter().map(|mistake| mistake.game).collect()
    }

    #[test]
    fn a_mistake_comes_back_at_growing_intervals_until_it_is_mastered() {
        let mut notes = vec![lost("a", 2, 7)];
        let mut now = 1;
        let mut rests = Vec::new();
        for right in [true, false, true, true, true, true] {
            notes.push(tried("a", now, right));
            if let Some(due) = all(&notes)[0].due_ms {
                rests.push(due - now);
                now = due;
            }
        }
        assert_eq!(rests, [DAY_MS, 10 * MINUTE_MS, DAY_MS, 3 * DAY_MS, 7 * DAY_MS]);
        assert_eq!(all(&notes)[0].due_ms, None);
    }

    #[test]
    fn one_cell_of_one_board_is_one_mistake_with_the_tries_of_all_its_games() {
        let mut notes = vec![lost("a", 2, 7), lost("b", 2, 7), lost("c", 1, 7), lost("d", 2, 8)];
        assert_eq!(games(&notes), ["a", "c", "d"]);
        notes.extend([tried("a", 5, true), tried("b", 6, true)]);
        assert_eq!(all(&notes)[0].due_ms, Some(6 + 3 * DAY_MS));
    }

    #[test]
    fn a_cut_out_of_version_1_stands_until_its_game_is_looked_into_again() {
        let cut_out = |game: &str| {
            Note::new(1, Practised::Loss { game: game.into(), position: Some("2x1x1\n1H".into()) })
        };
        let mut notes = vec![cut_out("a"), cut_out("b"), cut_out("gone"), tried("a", 5, true)];
        assert_eq!(games(&notes), ["a", "b", "gone"]);

        notes.push(lost("a", 2, 7));
        notes.push(Note::new(1, Practised::Mistake { game: "b".into(), missed: None }));
        assert_eq!(games(&notes), ["gone", "a"]);
        assert_eq!(all(&notes)[1].due_ms, Some(5 + DAY_MS));
    }
}
