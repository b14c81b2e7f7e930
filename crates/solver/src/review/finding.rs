//! What a review can say of a move.

use engine::Cell;

use crate::{Deduction, Hint, Judgement, Toss};

/// A move that is worth a remark.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// The move's place among the turns. All that is said holds for the board just before it.
    pub index: usize,
    /// The cell that was opened or wrongly flagged; for a pause, the one that the hint names.
    pub cell: Cell,
    /// What is said of the move.
    pub verdict: Verdict,
    /// What the player could have worked out. A verdict that was proved by counting layouts
    /// stands even if the search for a reason that a person can follow gave up.
    pub evidence: Option<Deduction>,
    /// What came of the move.
    pub consequence: Consequence,
}

impl Finding {
    /// Returns true if the move lost the game for good.
    pub fn is_fatal(&self) -> bool {
        self.consequence == Consequence::Lost
    }

    /// Returns the wrong flags that the finding is about.
    pub fn wrong_flags(&self) -> &[Cell] {
        match &self.verdict {
            Verdict::WrongFlag => std::slice::from_ref(&self.cell),
            Verdict::FatalFlag { flags, .. } => flags,
            _ => &[],
        }
    }
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// The game went on.
    Survived,
    /// The move cost one life or more, and the player had another.
    LostLife,
    /// The game was lost.
    Lost,
    /// The move lost the game, and the player took it back.
    TakenBack,
}

/// What a review has to say of one move. Each `risk` is the chance of a mine, from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// The first click, with nothing to go by, hit a mine.
    FirstClick,
    /// The cell was certainly a mine.
    ProvenMine,
    /// The move was [a needless guess](Judgement::Needless).
    NeedlessGuess {
        /// The exact risk.
        risk: f64,
        /// A cell that was certainly safe.
        safe: Cell,
    },
    /// The move was [a forced guess](Judgement::Forced).
    ForcedGuess {
        /// The exact risk.
        risk: f64,
        /// How the cell compared with the others.
        choice: Choice,
    },
    /// The position was [too hard](Judgement::TooHard) to say whether the move was a mistake.
    TooHard {
        /// An estimate of the risk.
        risk: f64,
    },
    /// The move put a flag on a safe cell.
    WrongFlag,
    /// A chord relied on a wrong flag and opened a mine, or the last flag ended the game while one was wrong.
    FatalFlag {
        /// The wrong flags that the move relied on.
        flags: Vec<Cell>,
        /// The judgement on opening the cells that the move took to be safe.
        judgement: Judgement,
    },
    /// The player waited long before the move.
    Pause {
        /// The time since the move before.
        duration_ms: u64,
        /// What [`Solver::hint`](crate::Solver::hint) would have said, near the move before.
        hint: Hint,
    },
}

impl Verdict {
    /// Returns the verdict's kind, as JSON and the message catalogues call it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::FirstClick => "first_click",
            Self::ProvenMine => "proven_mine",
            Self::NeedlessGuess { .. } => "needless_guess",
            Self::ForcedGuess { .. } => "forced_guess",
            Self::TooHard { .. } => "too_hard",
            Self::WrongFlag | Self::FatalFlag { .. } => "wrong_flag",
            Self::Pause { .. } => "pause",
        }
    }

    /// Returns the kind under which a loss is counted. A wrong flag that was a guess counts as that
    /// guess.
    pub fn cause(&self) -> &'static str {
        match self {
            Self::FatalFlag { judgement: Judgement::Forced { .. }, .. } => "forced_guess",
            Self::FatalFlag { judgement: Judgement::Needless { .. }, .. } => "needless_guess",
            _ => self.name(),
        }
    }
}

/// How a forced guess compared with the other cells that could have been opened.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// The cell was part of a true 50/50, which had to be guessed sooner or later.
    Toss(Toss),
    /// No cell was safer.
    Safest,
    /// No cell was safer by as much as one percentage point.
    NearlySafest,
    /// Other cells were safer, and yet a hint would have chosen this one too.
    WorthTheRisk,
    /// Another cell was safer.
    Riskier {
        /// The first of the cells that were least likely to be a mine.
        safest: Cell,
        /// The risk of that cell.
        lowest: f64,
    },
}
