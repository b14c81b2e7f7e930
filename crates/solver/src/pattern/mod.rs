//! The names that players have for deductions.

mod recognise;

pub(crate) use recognise::{name_of, wall_around};

/// A kind of deduction that players know by name. The numbers in a name are needs: what a clue
/// shows, less the known mines beside it. The patterns that speak of a shape occur only on boards
/// of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Pattern {
    /// One clue needs all its cells.
    AllMines,
    /// One clue needs none of its cells.
    AllSafe,
    /// Two 1s side by side. One has two cells, on one side of the pair, and the other has both.
    OneOne,
    /// Two clues side by side share two cells on one side, and the larger needs all its own.
    OneTwo,
    /// Three clues in a line along a wall of covered cells need 1, 2 and 1.
    OneTwoOne,
    /// Four clues in a line along a wall of covered cells need 1, 2, 2 and 1.
    OneTwoTwoOne,
    /// A 1-1 in which a need is less than the number shown.
    OneOneReduced,
    /// A 1-2 in which a need is less than the number shown.
    OneTwoReduced,
    /// A 1-2-1 in which a need is less than the number shown.
    OneTwoOneReduced,
    /// Two 1s, where one's two cells flank the pair, or the clues are two apart.
    Hole,
    /// Two clues side by side share three cells.
    Triangle,
    /// A 3 has two pairs of cells and one more, and each pair lies within a 1.
    OneThreeOneCorner,
    /// A 2 has two pairs of cells and one more, and each pair lies within a 2 that has one other
    /// cell.
    TwoTwoTwoCorner,
    /// A path of three or more clues, each passing a count on to the next.
    Chain,
    /// The count of mines is used.
    Counting,
    /// Two layouts that no number can ever tell apart.
    CoinToss,
}

impl Pattern {
    /// Every pattern, in the order in which they are best learnt.
    pub const ALL: &[Self] = &[
        Self::AllMines,
        Self::AllSafe,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::OneOneReduced,
        Self::OneTwoReduced,
        Self::OneTwoOneReduced,
        Self::Hole,
        Self::Triangle,
        Self::OneThreeOneCorner,
        Self::TwoTwoTwoCorner,
        Self::Chain,
        Self::Counting,
        Self::CoinToss,
    ];

    /// The patterns that [`Solver::drill`](crate::Solver::drill) deals, which are all that prove
    /// more than a single clue does.
    pub const DRILLED: &[Self] = match Self::ALL {
        [Self::AllMines, Self::AllSafe, drilled @ .., Self::CoinToss] => drilled,
        _ => panic!("the patterns that are not drilled must come first and last"),
    };

    /// Returns what JSON and stored progress call the pattern.
    pub fn name(self) -> &'static str {
        match self {
            Self::AllMines => "B1",
            Self::AllSafe => "B2",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::OneOneReduced => "1-1R",
            Self::OneTwoReduced => "1-2R",
            Self::OneTwoOneReduced => "1-2-1R",
            Self::Hole => "Hole",
            Self::Triangle => "Triangle",
            Self::OneThreeOneCorner => "1-3-1 corner",
            Self::TwoTwoTwoCorner => "2-2-2 corner",
            Self::Chain => "Chain",
            Self::Counting => "Counting",
            Self::CoinToss => "50/50",
        }
    }

    /// Returns the pattern that has this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|pattern| pattern.name() == name)
    }
}
