//! The puzzles of the list: their packs, which are solved, and which comes next.
//!
//! Every number here is a place in the list of levels.

use levels::{Level, Phrase};
use session::Play;

use super::Context;

/// The puzzles of one group, if it has at least two. Any other levels of the group are not in the
/// pack.
pub(crate) struct Pack {
    /// The group's plain name, which outlasts changes to the file.
    pub(crate) group: String,
    /// The group's name in the player's language.
    pub(crate) title: String,
    pub(crate) puzzles: Vec<usize>,
    /// How many of the puzzles are solved.
    pub(crate) solved: usize,
}

impl Pack {
    pub(crate) fn is_done(&self) -> bool {
        self.solved == self.puzzles.len()
    }

    /// Returns how many of the pack's puzzles come before this one.
    pub(crate) fn place_of(&self, puzzle: usize) -> usize {
        self.puzzles.partition_point(|&other| other < puzzle)
    }
}

fn is_puzzle(level: &Level) -> bool {
    level.rules().puzzle().is_some()
}

fn group_of(level: &Level) -> Option<&str> {
    level.group().map(Phrase::plain)
}

impl Context {
    /// Returns the packs, in the order of the menu.
    pub(crate) fn packs(&self) -> Vec<Pack> {
        let list = self.level_list();
        let starts = (0..list.levels.len()).filter(|&index| list.starts_a_group(index));
        starts.filter_map(|start| self.pack_from(start)).collect()
    }

    pub(crate) fn pack_named(&self, group: &str) -> Option<Pack> {
        let levels = &self.level_list().levels;
        self.pack_from(levels.iter().position(|level| group_of(level) == Some(group))?)
    }

    /// Returns the pack that the level at `index` is in, if it is in one.
    pub(crate) fn pack_of(&self, index: usize) -> Option<Pack> {
        let level = Some(&self.level_list().levels[index]).filter(|level| is_puzzle(level))?;
        self.pack_named(group_of(level)?)
    }

    /// Returns the pack of the group that begins at `start`.
    fn pack_from(&self, start: usize) -> Option<Pack> {
        let list = self.level_list();
        let levels = &list.levels;
        let group = group_of(&levels[start])?;
        let members =
            (start..levels.len()).take_while(|&index| group_of(&levels[index]) == Some(group));
        let puzzles = Vec::from_iter(members.filter(|&index| is_puzzle(&levels[index])));
        (puzzles.len() >= 2).then(|| Pack {
            group: group.into(),
            title: self.words().group_title(list, start),
            solved: puzzles.iter().filter(|&&index| self.is_solved(index)).count(),
            puzzles,
        })
    }

    /// Whether the level at `index` is a puzzle that the player has won, with or without help.
    pub(crate) fn is_solved(&self, index: usize) -> bool {
        is_puzzle(&self.level_list().levels[index])
            && self.session.autosave().has_won(self.levels.key(index))
    }

    /// Returns the pack's first unsolved puzzle, or its first of all once it is done.
    pub(crate) fn start_of(&self, pack: &Pack) -> usize {
        let unsolved = pack.puzzles.iter().find(|&&index| !self.is_solved(index));
        *unsolved.unwrap_or(&pack.puzzles[0])
    }

    /// Returns the next unsolved puzzle of the same pack, going round to any that were skipped.
    /// Puzzles that are in no pack lead on to each other.
    pub(crate) fn next_puzzle(&self, after: usize) -> Option<usize> {
        let mut puzzles =
            self.pack_of(after).map_or_else(|| self.lone_puzzles(), |pack| pack.puzzles);
        let passed = puzzles.partition_point(|&index| index <= after);
        puzzles.rotate_left(passed);
        puzzles.into_iter().find(|&index| !self.is_solved(index))
    }

    fn lone_puzzles(&self) -> Vec<usize> {
        let levels = &self.level_list().levels;
        let packed = Vec::from_iter(self.packs().into_iter().flat_map(|pack| pack.puzzles));
        let is_lone = |index: &usize| is_puzzle(&levels[*index]) && !packed.contains(index);
        (0..levels.len()).filter(is_lone).collect()
    }

    /// Returns the listed puzzle that `play` is a game of. Copies of a puzzle have the same rules,
    /// and only their names tell them apart.
    pub(crate) fn puzzle_of(&self, play: &Play) -> Option<usize> {
        let levels = &self.level_list().levels;
        let has_its_rules = |&index: &usize| self.levels.key(index) == play.rules_key();
        let found = (0..levels.len()).filter(|_| play.is_puzzle()).filter(has_its_rules);
        found.min_by_key(|&index| levels[index].name() != play.log().level)
    }
}
