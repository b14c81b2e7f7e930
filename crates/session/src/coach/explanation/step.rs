//! One step of an explanation, and the groups of cells that it calls by letters.

use engine::Cell;

use super::Source;

/// The letters that name groups. No frontend draws these for anything else, and none looks like a
/// digit.
const LETTERS: &[u8] = b"ABCDEGJKLMNPRSTUVWYZ";

/// One step of an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Several numbers are to be taken as one.
    Joins(Source),
    /// What is `given` of some of the source's cells tells something of others.
    Passes {
        /// The number that the step is about.
        source: Source,
        /// What earlier steps found out about its cells.
        given: Vec<Tally>,
        /// Cells that can take no more than one mine each.
        aside: Option<Group>,
        /// What this step finds out.
        found: Tally,
    },
    /// What is `given` settles all the rest of the source's cells, as the answer will say.
    Settles {
        /// The number that the step is about.
        source: Source,
        /// What earlier steps found out about its cells.
        given: Vec<Tally>,
    },
    /// A trial begins, or splits into cases.
    Supposes {
        /// The cell that something is supposed of.
        group: Group,
        /// Whether the cell is supposed to be a mine, or to be safe.
        is_mine: bool,
    },
    /// In a trial: what follows for one source from what would be `mines` and `safe`.
    Would {
        /// The number that the step is about.
        source: Source,
        /// The groups beside it that would be mines.
        mines: Vec<Group>,
        /// The groups beside it that would be safe.
        safe: Vec<Group>,
        /// What follows.
        outcome: Outcome,
    },
    /// In a trial: a case has failed, and so the other one holds.
    Otherwise {
        /// The cell that the failed case was about.
        group: Group,
        /// Whether the cell must therefore be a mine, or be safe.
        is_mine: bool,
    },
    /// In a trial: the cases are too many to go through, and all fail.
    NoWay,
}

/// What one source shows in a trial.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// These cells would be mines.
    Mines(Group),
    /// These cells would be safe.
    Safe(Group),
    /// The source would have too many mines.
    TooMany,
    /// Only this many would fit.
    TooFew(usize),
}

/// Some cells that an explanation calls by one letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// The letter that is drawn on the cells.
    pub letter: char,
    /// Whether a trial takes the cells to be safe. Any other group may hide a mine.
    pub would_be_safe: bool,
    /// The cells.
    pub cells: Vec<Cell>,
}

impl Group {
    /// Returns the letter of the group at this place. The letters repeat after the last, by when
    /// the first group is long out of use.
    pub fn nth_letter(place: usize) -> char {
        LETTERS[place % LETTERS.len()].into()
    }
}

/// How many mines a group holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The cells that are counted.
    pub group: Group,
    /// How many of them are mines.
    pub amount: Amount,
}

/// A number of mines, or a limit on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    /// Just this many.
    Exactly(usize),
    /// This many or more.
    AtLeast(usize),
    /// This many or fewer.
    AtMost(usize),
}

impl Amount {
    /// The number itself, whether or not it is only a limit.
    pub fn mines(self) -> usize {
        match self {
            Self::Exactly(mines) | Self::AtLeast(mines) | Self::AtMost(mines) => mines,
        }
    }

    /// Adds up tallies whose groups share no cell, and whose limits all point the same way.
    pub fn total(tallies: &[Tally]) -> Self {
        let mines = tallies.iter().map(|tally| tally.amount.mines()).sum();
        let mut amounts = tallies.iter().map(|tally| tally.amount);
        match amounts.find(|amount| !matches!(amount, Self::Exactly(_))) {
            Some(Self::AtLeast(_)) => Self::AtLeast(mines),
            Some(Self::AtMost(_)) => Self::AtMost(mines),
            Some(Self::Exactly(_)) | None => Self::Exactly(mines),
        }
    }
}

impl Step {
    /// The numbers that the step reasons from, unless it only steers a trial.
    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Joins(source)
            | Self::Passes { source, .. }
            | Self::Settles { source, .. }
            | Self::Would { source, .. } => Some(source),
            Self::Supposes { .. } | Self::Otherwise { .. } | Self::NoWay => None,
        }
    }

    /// The groups that this step speaks of, and that earlier steps named.
    pub fn old_groups(&self) -> Vec<&Group> {
        match self {
            Self::Passes { given, .. } | Self::Settles { given, .. } => {
                given.iter().map(|tally| &tally.group).collect()
            }
            Self::Would { mines, safe, .. } => mines.iter().chain(safe).collect(),
            Self::Otherwise { group, .. } => vec![group],
            Self::Joins(_) | Self::Supposes { .. } | Self::NoWay => Vec::new(),
        }
    }

    /// The groups that this step is the first to name.
    pub fn new_groups(&self) -> Vec<&Group> {
        match self {
            Self::Passes { aside, found, .. } => aside.iter().chain([&found.group]).collect(),
            Self::Supposes { group, .. }
            | Self::Would { outcome: Outcome::Mines(group) | Outcome::Safe(group), .. } => {
                vec![group]
            }
            Self::Joins(_)
            | Self::Settles { .. }
            | Self::Would { .. }
            | Self::Otherwise { .. }
            | Self::NoWay => Vec::new(),
        }
    }
}

/// Hands out the letters in order.
#[derive(Default)]
pub(super) struct Letters {
    used: usize,
}

impl Letters {
    pub(super) fn name(&mut self, cells: Vec<Cell>) -> Group {
        let place = self.used;
        self.used += 1;
        Group { letter: Group::nth_letter(place), would_be_safe: false, cells }
    }

    /// Names a group in a trial, whose cells would all be mines or all be safe.
    pub(super) fn name_as(&mut self, cells: Vec<Cell>, is_mine: bool) -> Group {
        Group { would_be_safe: !is_mine, ..self.name(cells) }
    }
}
