//! What a level may legally say, but its author cannot have meant. None of it takes the solver.

use engine::{Guesses, Rules, Start};

/// An [`Oddity`], and where it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The plain name of the level.
    pub level: String,
    /// The line of the field that is at fault, or else of the level's name, counted from 1.
    pub line: usize,
    /// What cannot be meant.
    pub oddity: Oddity,
}

/// Something about a level that is legal, but cannot be meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Oddity {
    /// `density` is under 1 and has no percent sign, as if it were a share of 1.
    DensityAsFraction {
        /// The number in the file, such as `0.2`.
        written: String,
        /// That share in percent, such as `20`.
        meant: String,
        /// How many mines the written number gives.
        mines: usize,
    },
    /// This `start` is written on a no-guess level, which always starts with an opening.
    StartOverruled(Start),
    /// `start: Opening` is written, but the mines leave some first cell no room for one.
    NoRoomForOpening {
        /// The most mines that leave room everywhere, which may be 0.
        most: usize,
    },
    /// The guesses are fair, on boards that never force one.
    FairWithoutGuessing,
    /// There are as many lives as mines, or more.
    TooManyLives {
        /// The level's lives, of which there are at least 2.
        lives: usize,
        /// The level's mines.
        mines: usize,
    },
}

impl Oddity {
    /// Returns what is odd about `rules`, however they were written or chosen.
    pub fn of_rules(rules: &Rules) -> Vec<Self> {
        let mut oddities = Vec::new();
        if rules.guesses() == Guesses::Fair && rules.no_guess() {
            oddities.push(Self::FairWithoutGuessing);
        }
        let lives = rules.lives();
        if lives.are_several() && lives.get() >= rules.mines() {
            oddities.push(Self::TooManyLives { lives: lives.get(), mines: rules.mines() });
        }
        oddities
    }

    /// Returns what is odd about asking for `start`, in a level that came to have `rules`.
    pub(crate) fn of_start(start: Start, rules: &Rules) -> Option<Self> {
        /// No grid gives a cell more neighbours than this.
        const MOST_NEIGHBOURS: usize = 8;

        if start != rules.start() {
            return Some(Self::StartOverruled(start));
        }
        let board = rules.topology();
        if start != Start::Opening || rules.mines() + MOST_NEIGHBOURS < board.cell_count() {
            return None;
        }
        let neighbours = board.cells().map(|cell| board.neighbours(cell).len()).max()?;
        let most = board.cell_count() - neighbours - 1;
        (rules.mines() > most).then_some(Self::NoRoomForOpening { most })
    }

    /// Returns what is odd about a density of `percent` that has no percent sign, and gives `mines`.
    pub(crate) fn of_bare_density(percent: f64, mines: usize) -> Option<Self> {
        (percent < 1.0).then(|| Self::DensityAsFraction {
            written: percent.to_string(),
            meant: fraction_in_percent(percent),
            mines,
        })
    }

    /// Returns the field of the file that is at fault.
    pub(crate) fn field(&self) -> &'static str {
        match self {
            Self::DensityAsFraction { .. } => "density",
            Self::StartOverruled(_) | Self::NoRoomForOpening { .. } => "start",
            Self::FairWithoutGuessing => "guesses",
            Self::TooManyLives { .. } => "lives",
        }
    }
}

/// Writes a share of 1 as a number of percent.
pub(crate) fn fraction_in_percent(fraction: f64) -> String {
    // Rounding keeps 0.07 from becoming 7.000000000000001.
    ((fraction * 1e8).round() / 1e6).to_string()
}
