//! The few levels of a list that Home offers before the player has played any.

use engine::{Grade, Grid, Guesses, Rules};

use crate::{Level, LevelList, parse::Contents};

/// How many levels have a card on Home.
pub const HOME_PLACES: usize = 3;

/// A first game has at most this many cells.
const MOST_FIRST_CELLS: usize = 16 * 16;

/// A board that is more crowded than this is no first game, and may not even be dealt.
const FEWEST_CELLS_PER_MINE: usize = 5;

/// What a file says about Home. Each number is a place in the list of levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HomeLevels {
    featured: Vec<usize>,
    last_added: Option<usize>,
}

impl HomeLevels {
    /// Finds them among the `levels` that `file` gives. An entry with no `home` field goes by its
    /// `shipped` namesake, so a file that is older than the field has the usual cards.
    pub(crate) fn of(levels: &[Level], file: &Contents<'_>, shipped: &Contents<'_>) -> Self {
        let mark_in = |contents: &Contents<'_>, level: &Level| {
            let mut entries = contents.written.iter().filter(|entry| !entry.is_replaced);
            entries.find(|entry| entry.level.name() == level.name())?.home
        };
        let mut places = Vec::from_iter(0..levels.len());
        places.sort_by_cached_key(|&place| {
            let level = &levels[place];
            match (mark_in(file, level), mark_in(shipped, level)) {
                (Some(true), _) if mark_in(shipped, level) != Some(true) => Claim::Asked,
                (Some(true), _) | (None, Some(true)) => Claim::Usual,
                (Some(false), _) => Claim::Declined,
                (None, _) if level.rules().puzzle().is_some() => Claim::Puzzle,
                (None, _) => Claim::Spare,
            }
        });
        places.retain(|&place| mark_in(file, &levels[place]) != Some(false));
        places.truncate(HOME_PLACES);
        places.sort_unstable();

        let is_shipped =
            |level: &Level| shipped.written.iter().any(|entry| entry.level.name() == level.name());
        let mut written = file.written.iter().filter(|entry| entry.home != Some(false));
        let last = written.rfind(|entry| !is_shipped(&entry.level));
        let last_added = last.and_then(|last| levels.iter().position(|level| *level == last.level));
        Self { featured: places, last_added }
    }
}

/// How good a level's claim to a card is, the best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// The player has marked the level.
    Asked,
    /// The level is shipped with the mark.
    Usual,
    Spare,
    Puzzle,
    Declined,
}

impl LevelList {
    /// Returns the places of the levels that are marked `home`, in the list's order. If there are
    /// too few, the first of the other levels make up the number.
    pub fn featured(&self) -> &[usize] {
        &self.home.featured
    }

    /// Returns the place of the last level in the file that does not come with the game.
    pub fn last_added(&self) -> Option<usize> {
        self.home.last_added
    }

    /// Returns the place of the level that best suits a first game: a small one that luck cannot
    /// lose, if there is such a level, and otherwise the first on Home that is no puzzle.
    pub fn for_a_newcomer(&self) -> usize {
        let sound = self.levels.iter().enumerate();
        let sound = sound.filter(|(_, level)| self.warnings_of(level).next().is_none());
        let gentle = sound.filter_map(|(place, level)| Some((hardship(level.rules())?, place)));
        let gentlest = gentle.min().map(|(_, place)| place);
        let is_dealt = |&place: &usize| self.levels[place].rules().puzzle().is_none();
        gentlest.or(self.featured().iter().copied().find(is_dealt)).unwrap_or(0)
    }
}

/// What makes a first game harder, with what matters most first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Hardship {
    /// The lessons are all on plain squares.
    has_odd_neighbours: bool,
    /// The hardest logic that a board may need.
    grade: Grade,
    cells: usize,
}

/// Returns `None` for rules that do not suit a first game at all.
fn hardship(rules: &Rules) -> Option<Hardship> {
    let board = rules.topology();
    let is_free_of_luck = rules.no_guess() || rules.guesses() == Guesses::Fair;
    let is_harsh = rules.options().last_flag_ends
        || rules.guesses() == Guesses::Strict
        || rules.grade() > Some(Grade::Medium)
        || rules.mines() * FEWEST_CELLS_PER_MINE > board.cell_count();
    let is_small = board.cell_count() <= MOST_FIRST_CELLS;
    (is_free_of_luck && is_small && !is_harsh && rules.puzzle().is_none()).then(|| Hardship {
        has_odd_neighbours: board.grid() != Grid::Square || board.wraps(),
        grade: rules.grade().unwrap_or(Grade::Evil),
        cells: board.cell_count(),
    })
}
