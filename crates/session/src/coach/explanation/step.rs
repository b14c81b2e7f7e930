//! One step of an explanation, and the groups of cells that it calls by letters.

use engine::Cell;

use super::Source;

/// No frontend draws these for anything else, and none looks like a digit.
const LETTERS: &[u8] = b"ABCDEGJKLMNPRSTUVWYZ";
const TINTS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Several numbers are to be taken as one.
    Joins(Source),
    /// What is `given` of some of the source's cells tells something of others.
    Passes {
        source: Source,
        given: Vec<Tally>,
        /// Cells that can take no more than one mine each.
        aside: Option<Group>,
        found: Tally,
    },
    /// What is `given` settles all the rest of the source's cells, as the answer will say.
    Settles { source: Source, given: Vec<Tally> },
    /// A trial begins, or splits into cases.
    Supposes { group: Group, is_mine: bool },
    /// In a trial: what follows for one source from what would be `mines` and `safe`.
    Would { source: Source, mines: Vec<Group>, safe: Vec<Group>, outcome: Outcome },
    /// In a trial: a case has failed, and so the other one holds.
    Otherwise { group: Group, is_mine: bool },
    /// In a trial: the cases are too many to go through, and all fail.
    NoWay,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Mines(Group),
    Safe(Group),
    TooMany,
    /// Only this many would fit.
    TooFew(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub letter: char,
    pub tint: usize,
    pub cells: Vec<Cell>,
}

impl Group {
    /// After the last, the first has long been done with.
    pub fn nth_letter(place: usize) -> char {
        LETTERS[place % LETTERS.len()].into()
    }
}

/// How many mines a group holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub group: Group,
    pub amount: Amount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Exactly(usize),
    AtLeast(usize),
    AtMost(usize),
}

impl Amount {
    pub fn mines(self) -> usize {
        match self {
            Self::Exactly(mines) | Self::AtLeast(mines) | Self::AtMost(mines) => mines,
        }
    }

    /// Of groups that share no cell, and whose limits all point one way.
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
    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Joins(source)
            | Self::Passes { source, .. }
            | Self::Settles { source, .. }
            | Self::Would { source, .. } => Some(source),
            Self::Supposes { .. } | Self::Otherwise { .. } | Self::NoWay => None,
        }
    }

    /// Those that earlier steps named.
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
pub(super) struct Letters(usize);

impl Letters {
    pub(super) fn name(&mut self, cells: Vec<Cell>) -> Group {
        let place = self.0;
        self.0 += 1;
        Group { letter: Group::nth_letter(place), tint: place % TINTS, cells }
    }

    /// In a trial, all that would be mines have one tint, and all that would be safe another.
    pub(super) fn name_as(&mut self, cells: Vec<Cell>, is_mine: bool) -> Group {
        Group { tint: if is_mine { TINTS - 1 } else { 0 }, ..self.name(cells) }
    }
}
