//! What an explanation calls cells and groups: by their letters, or by their coordinates.

use engine::{Cell, Coord};
use session::coach::explanation::{Explanation, Group, Step};

use super::{Words, say};

/// How many cells of a list are named one by one.
const LISTED_CELLS: usize = 12;

/// Puts an explanation into words, either for someone who sees the board's marks or for a listener
/// who does not.
#[derive(Clone, Copy)]
pub(super) struct Explainer<'a> {
    pub(super) words: &'a Words,
    /// Whether cells are named by their coordinates, for a listener.
    pub(super) is_spoken: bool,
    pub(super) explanation: &'a Explanation,
}

impl Explainer<'_> {
    /// Names a group at its first mention, when a listener is also told which cells it has.
    pub(super) fn new_group(self, group: &Group) -> String {
        if !self.is_spoken || group.cells.len() == 1 {
            return self.group(group);
        }
        say!(
            self.words,
            "group-listed",
            group = self.group(group),
            cells = self.cells(&group.cells)
        )
    }

    pub(super) fn group(self, group: &Group) -> String {
        match group.cells[..] {
            [_] => say!(self.words, "group-one", name = self.label(group)),
            _ => say!(self.words, "group-many", letter = self.label(group)),
        }
    }

    /// Returns a group's letter. For a listener, a single cell is named by its coordinates.
    pub(super) fn label(self, group: &Group) -> String {
        match group.cells[..] {
            [cell] if self.is_spoken => self.cell(cell),
            _ if self.is_spoken => self.spoken_letter(group).to_string(),
            _ => group.letter.to_string(),
        }
    }

    /// Returns the letter that a listener hears for a group. Single cells use up no letter, so the
    /// letters that are heard have no gaps.
    fn spoken_letter(self, group: &Group) -> char {
        let named = self.explanation.steps.iter().flat_map(Step::new_groups);
        let mut lettered = named.filter(|other| other.cells.len() > 1);
        let place = lettered.position(|other| other.letter == group.letter);
        place.map_or(group.letter, Group::nth_letter)
    }

    /// Names groups that an earlier step has introduced, as briefly as their letters allow.
    pub(super) fn groups(self, groups: &[Group]) -> String {
        match self.letters(groups) {
            Some(letters) if size(groups) > groups.len() => {
                let key = self.key("group-letters", "group-letters-at");
                say!(self.words, key, letter = letters, count = groups.len())
            }
            Some(letters) if groups.len() > 1 => {
                say!(self.words, "group-singles", letter = letters)
            }
            _ => self.and(groups.iter().map(|group| self.group(group)).collect()),
        }
    }

    /// Names `groups`, and stresses that every cell of them is meant.
    pub(super) fn whole(self, groups: &[Group]) -> String {
        if size(groups) > groups.len() && self.letters(groups).is_some() {
            return say!(self.words, "group-whole", groups = self.groups(groups));
        }
        self.groups(groups)
    }

    /// Lists the letters of `groups`. Returns `None` if a listener knows one of them by its
    /// coordinates.
    fn letters(self, groups: &[Group]) -> Option<String> {
        let have_letters = groups.iter().all(|group| !self.is_spoken || group.cells.len() > 1);
        have_letters.then(|| self.and(groups.iter().map(|group| self.label(group)).collect()))
    }

    /// Names parts of groups. Only highlighting tells a part from its whole, so a listener is given
    /// the cells.
    pub(super) fn parts(self, groups: &[Group]) -> String {
        let cells = Vec::from_iter(groups.iter().flat_map(|group| group.cells.iter().copied()));
        if self.is_spoken { self.cells(&cells) } else { self.groups(groups) }
    }

    /// Joins `parts` as in "A, B and C".
    fn and(self, mut parts: Vec<String>) -> String {
        let last = parts.pop().unwrap_or_default();
        if parts.is_empty() {
            return last;
        }
        // A Chinese name brings a space to part it from the word before, which a comma does not need.
        let mut others = parts.remove(0);
        for part in parts {
            others += &say!(self.words, "and-separator");
            others += part.trim_start();
        }
        say!(self.words, "and", others = others, last = last.trim_start())
    }

    pub(super) fn cell(self, cell: Cell) -> String {
        self.explanation.board.coord(cell).to_string()
    }

    pub(super) fn cells(self, cells: &[Cell]) -> String {
        let mut named =
            Vec::from_iter(cells.iter().take(LISTED_CELLS).map(|&cell| self.cell(cell)));
        if cells.len() > LISTED_CELLS {
            named.push(say!(self.words, "spoken-more", count = cells.len() - LISTED_CELLS));
        }
        self.words.spoken_list(named)
    }

    /// Whether one of these numbers touches cells on the far side of a board that wraps.
    pub(super) fn reaches_across(self, mut clues: impl Iterator<Item = Cell>) -> bool {
        let board = &self.explanation.board;
        let is_on_edge = |at: Coord| {
            [0, board.width() - 1].contains(&at.column) || [0, board.height() - 1].contains(&at.row)
        };
        board.wraps() && clues.any(|clue| is_on_edge(board.coord(clue)))
    }

    pub(super) fn spelt(self, number: usize) -> String {
        say!(self.words, "spelt", number = number)
    }

    /// Picks the key of the message that points at the board, or of the one for a listener.
    pub(super) fn key(self, pointed: &'static str, spoken: &'static str) -> &'static str {
        if self.is_spoken { spoken } else { pointed }
    }
}

/// Counts the cells of `groups`.
pub(super) fn size(groups: &[Group]) -> usize {
    groups.iter().map(|group| group.cells.len()).sum()
}
