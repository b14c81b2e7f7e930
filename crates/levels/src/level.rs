use std::collections::BTreeMap;

use engine::{Coord, Rules};

use crate::Problem;

/// In characters, not counting spaces at either end.
pub const MAX_NAME_LENGTH: usize = 100;

/// Rules with at least one mine, and names that are safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    name: String,
    pub(crate) names: BTreeMap<String, String>,
    rules: Rules,
}

impl Level {
    /// Trims `name`. Fails with no mines, or if the name is empty, too long or not printable.
    pub fn new(name: &str, rules: Rules) -> Result<Self, Problem> {
        if rules.mines() == 0 {
            return Err(Problem::NoMines);
        }
        Ok(Self { name: checked_name(name)?, names: BTreeMap::new(), rules })
    }

    /// A level named after its size and mines, such as `9x9/10`.
    pub fn unnamed(rules: Rules) -> Result<Self, Problem> {
        let board = rules.topology();
        Self::new(&size_name(board.width(), board.height(), rules.mines()), rules)
    }

    /// The same names for other rules.
    pub fn with_rules(&self, rules: Rules) -> Result<Self, Problem> {
        Ok(Self { names: self.names.clone(), ..Self::new(&self.name, rules)? })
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
        let speaks = |tag: &str| {
            tag.split(['-', '_']).next().is_some_and(|tag| tag.eq_ignore_ascii_case(language))
        };
        self.names.iter().find(|(tag, _)| speaks(tag)).map_or(&self.name, |(_, name)| name)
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

    pub(crate) fn all_names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(self.names.values())
    }
}

pub(crate) fn checked_name(name: &str) -> Result<String, Problem> {
    if !name.chars().all(textfile::is_printable) {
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
