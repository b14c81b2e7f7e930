use std::collections::BTreeMap;

use engine::{Coord, Rules};

use crate::{Phrase, Problem, phrase::translation};

/// In characters, not counting spaces at either end.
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
    /// Trims `name`. Fails with no mines, or if the name is empty, too long or not printable.
    pub fn new(name: &str, rules: Rules) -> Result<Self, Problem> {
        if rules.mines() == 0 {
            return Err(Problem::NoMines);
        }
        let name = checked_name(name)?;
        Ok(Self { name, names: BTreeMap::new(), group: None, description: None, rules })
    }

    /// A level named after its size and mines, such as `9x9/10`.
    pub fn unnamed(rules: Rules) -> Result<Self, Problem> {
        let board = rules.topology();
        Self::new(&size_name(board.width(), board.height(), rules.mines()), rules)
    }

    /// The same names, group and description for other rules.
    pub fn with_rules(&self, rules: Rules) -> Result<Self, Problem> {
        let Self { rules, .. } = Self::new(&self.name, rules)?;
        Ok(Self { rules, ..self.clone() })
    }

    /// The same level under another plain name. Its names in other languages stay.
    pub fn renamed(&self, name: &str) -> Result<Self, Problem> {
        Ok(Self { name: checked_name(name)?, ..self.clone() })
    }

    /// A level that can stand beside this one: the same in all but its names.
    pub fn copy_named(&self, name: &str) -> Result<Self, Problem> {
        Ok(Self { names: BTreeMap::new(), ..self.renamed(name)? })
    }

    /// Its plain name, which is the same in every language. See also [`Level::title`].
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its names by language.
    pub fn names(&self) -> &BTreeMap<String, String> {
        &self.names
    }

    /// Its name in `language`, such as `zh` (which also finds `zh-CN`), or else its plain name.
    pub fn title(&self, language: &str) -> &str {
        translation(&self.names, language).unwrap_or(&self.name)
    }

    /// The heading that it stands under.
    pub fn group(&self) -> Option<&Phrase> {
        self.group.as_ref()
    }

    /// A line about it.
    pub fn description(&self) -> Option<&Phrase> {
        self.description.as_ref()
    }

    pub(crate) fn shares_a_name_with(&self, other: &Self) -> bool {
        other.all_names().any(|name| self.answers_to(name))
    }

    /// Whether `name` is any of its names, in any letter case.
    pub(crate) fn answers_to(&self, name: &str) -> bool {
        let wanted = name.trim().to_lowercase();
        self.all_names().any(|name| name.to_lowercase() == wanted)
    }

    /// What its games are played under. They have at least one mine.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Rows of `#` and `.`, if the board has holes.
    pub fn shape(&self) -> Option<Vec<String>> {
        let board = self.rules.topology();
        let symbol = |column, row| board.cell_at(Coord::new(column, row)).map_or('.', |_| '#');
        let row = |row| (0..board.width()).map(|column| symbol(column, row)).collect();
        board.has_holes().then(|| (0..board.height()).map(row).collect())
    }

    /// Rows of `*`, `#`, `o` and `.`, as they are written, if it is a puzzle.
    pub fn puzzle(&self) -> Option<Vec<String>> {
        let (layout, board) = (self.rules.puzzle()?, self.rules.topology());
        let symbol = |column, row| match board.cell_at(Coord::new(column, row)) {
            None => '.',
            Some(cell) if layout.is_mine(cell) => '*',
            Some(cell) if layout.starts_open(cell) => 'o',
            Some(_) => '#',
        };
        let row = |row| (0..board.width()).map(|column| symbol(column, row)).collect();
        Some((0..board.height()).map(row).collect())
    }

    pub(crate) fn all_names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(self.names.values())
    }
}

pub(crate) fn checked_name(name: &str) -> Result<String, Problem> {
    if !name.chars().all(files::is_printable) {
        Err(Problem::NameNotPlain)
    } else if !(1..=MAX_NAME_LENGTH).contains(&name.trim().chars().count()) {
        Err(Problem::NameLength)
    } else {
        Ok(name.trim().to_owned())
    }
}

/// What a level with no name of its own is called, such as `9x9/10`.
pub fn size_name(width: usize, height: usize, mines: usize) -> String {
    format!("{width}x{height}/{mines}")
}
