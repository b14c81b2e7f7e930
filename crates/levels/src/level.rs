//! A level that has been checked, and what makes a good name.

use std::collections::BTreeMap;

use engine::{Cell, Coord, Guesses, Rules, Start, Topology};

use crate::{Phrase, Problem, name_of_rules, phrase::translation};

/// The most characters that a name may have, not counting spaces at either end.
pub const MAX_NAME_LENGTH: usize = 100;

/// Rules with at least one mine, and names that are safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    name: String,
    pub(crate) names: BTreeMap<String, String>,
    pub(crate) group: Option<Phrase>,
    pub(crate) description: Option<Phrase>,
    rules: Rules,
}

impl Level {
    /// Makes a level, and trims its name. Fails with no mines, or if the name is empty, too long or
    /// not printable.
    pub fn new(name: &str, rules: Rules) -> Result<Self, Problem> {
        if rules.mines() == 0 {
            return Err(Problem::NoMines);
        }
        let name = checked_name(name)?;
        Ok(Self { name, names: BTreeMap::new(), group: None, description: None, rules })
    }

    /// Makes a level that is [named after its rules](name_of_rules), such as `9x9/10`.
    pub fn unnamed(rules: Rules) -> Result<Self, Problem> {
        Self::new(&name_of_rules(&rules), rules)
    }

    /// Returns a level with the same names, group and description, and other rules.
    pub fn with_rules(&self, rules: Rules) -> Result<Self, Problem> {
        let Self { rules, .. } = Self::new(&self.name, rules)?;
        Ok(Self { rules, ..self.clone() })
    }

    /// Returns this level under another plain name. Its names in other languages stay.
    pub fn renamed(&self, name: &str) -> Result<Self, Problem> {
        Ok(Self { name: checked_name(name)?, ..self.clone() })
    }

    /// Returns a level that can stand beside this one, and differs only in its names.
    pub fn copy_named(&self, name: &str) -> Result<Self, Problem> {
        Ok(Self { names: BTreeMap::new(), ..self.renamed(name)? })
    }

    /// Returns the level's plain name, which is the same in every language. See also
    /// [`Level::title`].
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns the level's translated names, by language.
    pub fn names(&self) -> &BTreeMap<String, String> {
        &self.names
    }

    /// Returns the level's name in `language`, such as `zh` (which also finds `zh-CN`), or else its
    /// plain name.
    pub fn title(&self, language: &str) -> &str {
        translation(&self.names, language).unwrap_or(&self.name)
    }

    /// Returns the heading that the level stands under in the menu.
    pub fn group(&self) -> Option<&Phrase> {
        self.group.as_ref()
    }

    /// Returns the line that describes the level.
    pub fn description(&self) -> Option<&Phrase> {
        self.description.as_ref()
    }

    pub(crate) fn shares_a_name_with(&self, other: &Self) -> bool {
        other.all_names().any(|name| self.answers_to(name))
    }

    /// Whether `name` is any of the level's names, in any letter case.
    pub(crate) fn answers_to(&self, name: &str) -> bool {
        let wanted = name.trim().to_lowercase();
        self.all_names().any(|name| name.to_lowercase() == wanted)
    }

    /// Returns the rules of the level's games, which have at least one mine.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Returns the board as rows of `#` and `.`, if it has holes.
    pub fn shape(&self) -> Option<Vec<String>> {
        let board = self.rules.topology();
        board.has_holes().then(|| rows_of(board, |_| '#'))
    }

    /// Returns a puzzle's rows of `*`, `#`, `o` and `.`, as the file has them.
    pub fn puzzle(&self) -> Option<Vec<String>> {
        let layout = self.rules.puzzle()?;
        Some(rows_of(layout.topology(), |cell| match layout.is_mine(cell) {
            true => '*',
            false if layout.starts_open(cell) => 'o',
            false => '#',
        }))
    }

    pub(crate) fn all_names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(self.names.values())
    }
}

/// Draws `board` with `symbol` for each cell, and `.` for each hole.
fn rows_of(board: &Topology, symbol: impl Fn(Cell) -> char) -> Vec<String> {
    let symbol_at = |column, row| board.cell_at(Coord::new(column, row)).map_or('.', &symbol);
    let row = |row| (0..board.width()).map(|column| symbol_at(column, row)).collect();
    (0..board.height()).map(row).collect()
}

/// Returns `name` without the spaces around it, or why it cannot be a name.
pub(crate) fn checked_name(name: &str) -> Result<String, Problem> {
    if !name.chars().all(files::is_printable) {
        Err(Problem::NameNotPlain)
    } else if !(1..=MAX_NAME_LENGTH).contains(&name.trim().chars().count()) {
        Err(Problem::NameLength)
    } else {
        Ok(name.trim().to_owned())
    }
}

/// Fails if a player has asked for a `start` that their `guesses` would overrule.
pub fn check_start(start: Start, guesses: Guesses) -> Result<(), Problem> {
    match (guesses, start) {
        (Guesses::Strict, Start::Safe | Start::Any) => Err(Problem::StrictWithoutOpening),
        (Guesses::Fair, Start::Any) => Err(Problem::FairWithoutProtection),
        _ => Ok(()),
    }
}

/// Returns a board's size and mines as a name, such as `9x9/10`.
pub fn size_name(width: usize, height: usize, mines: usize) -> String {
    format!("{width}x{height}/{mines}")
}
