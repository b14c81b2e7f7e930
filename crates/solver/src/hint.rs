//! Advice for a person: one step, with its reason.

use engine::{Cell, Position, Tile};

use crate::{
    Analysis, Claim, Deduction, Impossible, Merit, Pattern, Solver,
    evidence::Search,
    facts::{Facts, Kind},
    graph::sort_by_distance,
};

/// How many targets, nearest first, a proof is sought for.
const MOST_TARGETS: usize = 2000;
/// A deduction from at most this many clues is easy to follow. The mine count is one of them.
const EASY_CLUES: usize = 3;
/// How many proofs of more than one clue [`Solver::deductions`] takes care to keep simple.
const CAREFUL_PROOFS: usize = 100;

/// One step for the player to take next.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// The deduction's first cell can be opened, or flagged, without risk.
    Certain(Deduction),
    /// The deduction's first cell is safe, and has a flag on it.
    WrongFlag(Deduction),
    /// Nothing was found to be certain. If the answer is `exact`, nothing is.
    Guess {
        /// The cell that [`Solver::best_move`] picks, which need not be the safest.
        cell: Cell,
        /// The chance that the cell is a mine, from 0 to 1.
        probability: f64,
        /// False if the position was over the solver's budget, and the chance is an estimate.
        exact: bool,
        /// Why this cell is the one to guess.
        merit: Merit,
    },
}

impl Hint {
    /// Returns the cell to act on.
    pub fn cell(&self) -> Cell {
        match self {
            Self::Certain(deduction) | Self::WrongFlag(deduction) => deduction.cells[0],
            Self::Guess { cell, .. } => *cell,
        }
    }

    /// Returns what proves the hint, unless it is a guess.
    pub fn deduction(&self) -> Option<&Deduction> {
        match self {
            Self::Certain(deduction) | Self::WrongFlag(deduction) => Some(deduction),
            Self::Guess { .. } => None,
        }
    }

    /// Returns what the hint's cell is known to be, unless the hint is a guess.
    pub fn claim(&self) -> Option<Claim> {
        self.deduction().map(|deduction| deduction.claim)
    }

    /// Returns what players call the hint's reasoning, if they have a name for it.
    pub fn pattern(&self) -> Option<Pattern> {
        match self {
            Self::Certain(deduction) | Self::WrongFlag(deduction) => deduction.pattern,
            Self::Guess { merit: Merit::CoinToss(_), .. } => Some(Pattern::CoinToss),
            Self::Guess { .. } => None,
        }
    }
}

/// All that there is to say of a position.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The chance of a mine under each covered cell.
    pub analysis: Analysis,
    /// Why each certain cell is certain.
    pub deductions: Vec<Deduction>,
    /// The cell to open next, unless every covered one is a mine.
    pub best: Option<Cell>,
}

impl Solver {
    /// Returns the simplest thing that the player has yet to act on, and among equals the closest
    /// to `near`. The hint rests only on flags that are provably right. Returns `None` if no cell
    /// can be safe.
    pub fn hint(&mut self, position: &Position, near: Cell) -> Result<Option<Hint>, Impossible> {
        let analysis = self.analyse(position)?;
        let facts = self.premises(position, &analysis);
        let is_flag = |cell| position.tile(cell) == Tile::Flag;
        let certain = facts.cells().filter(|&cell| facts.is_unknown(cell));
        // The right flags are known mines already, so a flag among the certain cells is wrong.
        let (wrong_flags, others): (Vec<Cell>, Vec<Cell>) = certain
            .filter(|&cell| analysis.certainty(cell).is_some())
            .partition(|&cell| is_flag(cell));
        let has_targets = !wrong_flags.is_empty() || !others.is_empty();
        let mut prove = |mut targets: Vec<Cell>| {
            let are_flags = is_flag(*targets.first()?);
            sort_by_distance(&mut targets, near, position.topology());
            targets.truncate(MOST_TARGETS);
            let wanted = |cell| is_flag(cell) == are_flags;
            Search { counter: &mut self.counter, facts: &facts, wanted }.simplest(&targets)
        };

        // A wrong flag comes first, unless it is hard to see and some other move is easy.
        let hint = match prove(wrong_flags) {
            Some(wrong) if is_easy(&wrong) => Some(Hint::WrongFlag(wrong)),
            Some(wrong) => {
                Some(prove(others).filter(is_easy).map_or(Hint::WrongFlag(wrong), Hint::Certain))
            }
            None => prove(others).map(Hint::Certain),
        };
        if hint.is_some() {
            return Ok(hint);
        }
        let mut guess = self.guess_hint(position, &analysis);
        // If the search for a proof gave up, the hint must not say that nothing is certain.
        if let Some(Hint::Guess { exact, .. }) = &mut guess {
            *exact &= !has_targets;
        }
        Ok(guess)
    }

    /// Does what [`Solver::hint`] does, for a player who does not flag. The hint is a safe cell if any
    /// is certain, and it takes for known each mine that a single number shows.
    pub fn hint_without_flags(
        &mut self,
        position: &Position,
        near: Cell,
    ) -> Result<Option<Hint>, Impossible> {
        let analysis = self.analyse(position)?;
        let mut targets: Vec<Cell> = analysis.safe_cells().collect();
        if targets.is_empty() {
            return Ok(self.guess_hint(position, &analysis));
        }
        sort_by_distance(&mut targets, near, position.topology());
        targets.truncate(MOST_TARGETS);

        let shown = self.facts(position);
        let is_full = |&clue: &Cell| shown.need(clue) == shown.free(clue);
        let facts = self
            .with_mines_where(position, |cell| shown.around(cell, Kind::Open).iter().any(is_full));
        let wanted = |cell| analysis.certainty(cell) == Some(false);
        match (Search { counter: &mut self.counter, facts: &facts, wanted }).simplest(&targets) {
            Some(found) => Ok(Some(Hint::Certain(found))),
            None => self.hint(position, near),
        }
    }

    /// Returns the simplest proof of what `cell` is, if that is certain. The proof rests only on
    /// flags that are provably right, and `cell` is the first of its cells.
    pub fn prove(&mut self, position: &Position, cell: Cell) -> Option<Deduction> {
        let facts = self.premises_for(position, cell)?;
        let wanted = |other| other == cell;
        Search { counter: &mut self.counter, facts: &facts, wanted }.simplest(&[cell])
    }

    /// Does what [`Solver::prove`] does, with no numbers but `clues`. Returns `None` if those are not
    /// enough.
    pub fn prove_from(
        &mut self,
        position: &Position,
        cell: Cell,
        clues: &[Cell],
    ) -> Option<Deduction> {
        let facts = self.premises_for(position, cell)?;
        let wanted = |other| other == cell;
        Search { counter: &mut self.counter, facts: &facts, wanted }.among(clues)
    }

    /// Returns what a proof of `cell` may take as known, unless that cell is open or is not certain.
    fn premises_for(&mut self, position: &Position, cell: Cell) -> Option<Facts> {
        let analysis = self.analyse(position).ok()?;
        analysis.certainty(cell)?;
        let is_given = |other| other != cell && is_proven_flag(position, &analysis, other);
        Some(self.with_mines_where(position, is_given)).filter(|facts| facts.is_unknown(cell))
    }

    /// Explains why each certain cell is certain. A deduction may rest on earlier ones, but never
    /// on flags.
    pub fn deductions(&mut self, position: &Position) -> Result<Vec<Deduction>, Impossible> {
        let analysis = self.analyse(position)?;
        Ok(self.deductions_given(position, &analysis))
    }

    /// Returns what [`Solver::analyse`], [`Solver::deductions`] and [`Solver::best_move`] give, for
    /// the price of one analysis.
    pub fn solve(&mut self, position: &Position) -> Result<Solution, Impossible> {
        let analysis = self.analyse(position)?;
        let deductions = self.deductions_given(position, &analysis);
        let best = self.best_move_given(position, &analysis);
        Ok(Solution { analysis, deductions, best })
    }

    fn deductions_given(&mut self, position: &Position, analysis: &Analysis) -> Vec<Deduction> {
        let mut facts = self.facts(position);
        // Both lists are stacks, so they are reversed to be taken from the top of the board.
        let mut targets: Vec<Cell> =
            facts.cells().filter(|&cell| analysis.certainty(cell).is_some()).collect();
        targets.reverse();
        let mut to_try: Vec<Cell> = facts.clues().collect();
        to_try.reverse();
        let mut deductions = Vec::new();
        let mut careful_proofs_left = CAREFUL_PROOFS;
        while let Some(&target) = targets.last() {
            let mut search = Search { counter: &mut self.counter, facts: &facts, wanted: |_| true };
            // Single clues go first, since they are the cheapest to try and the easiest to follow.
            let found = if let Some(clue) = to_try.pop() {
                let Some(found) = search.by_one(clue) else { continue };
                search.worked_out(found)
            } else if !facts.is_unknown(target) {
                targets.pop();
                continue;
            } else if careful_proofs_left > 0 {
                careful_proofs_left -= 1;
                let unproven = targets.iter().rev().copied().filter(|&cell| facts.is_unknown(cell));
                let unproven: Vec<Cell> = unproven.take(MOST_TARGETS).collect();
                let Some(found) = search.simplest(&unproven) else { continue };
                found
            } else if let Some(found) = search.by_nearby_clues(target) {
                search.worked_out(found)
            } else {
                // No proof of this cell is within the budget.
                targets.pop();
                continue;
            };
            for &cell in &found.cells {
                facts.decide(cell, found.claim == Claim::Mine);
                to_try.extend(facts.around(cell, Kind::Open));
            }
            deductions.push(found);
        }
        deductions
    }

    /// Returns the facts of `position`, with the flags that are provably right taken as mines.
    pub(crate) fn premises(&mut self, position: &Position, analysis: &Analysis) -> Facts {
        self.with_mines_where(position, |cell| is_proven_flag(position, analysis, cell))
    }
}

fn is_easy(deduction: &Deduction) -> bool {
    deduction.clues.len() + usize::from(deduction.uses_count) <= EASY_CLUES
}

fn is_proven_flag(position: &Position, analysis: &Analysis, cell: Cell) -> bool {
    position.tile(cell) == Tile::Flag && analysis.certainty(cell) == Some(true)
}
