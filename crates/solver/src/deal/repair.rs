//! Mends a random board until the quick rules clear it, or single clues alone if it is to be Easy.
//!
//! Wherever solving sticks, one clue's unknown cells are filled or emptied by trading mines
//! with cells elsewhere, and solving goes on. A trade can spoil an earlier deduction, so the
//! board is done only once a whole pass needs none.

use engine::{Cell, Dice, Grade, Layout};

use super::Deal;
use crate::facts::{Facts, Kind};

/// The budget is counted in cells passed over, and is this many times the board.
const MOST_PASSES: usize = 50;
/// A small board gets at least this budget.
const SMALLEST_BUDGET: usize = 10_000_000;
/// After this many passes over one board, repair starts again from another.
const PASSES_PER_BOARD: usize = 200;
/// How many cells are drawn in search of the best partner for a trade.
const DRAWS: usize = 48;

/// A board that is being repaired.
struct Repairer<'a> {
    dice: &'a mut Dice,
    facts: Facts,
    /// The cells that the rules keep free of mines, around the first click.
    protected: Vec<Cell>,
    /// Where the mines lie, by index, with room for the padding hole.
    is_mine: Vec<bool>,
    /// How many mines touch each cell, indexed as `is_mine` is.
    numbers: Vec<u8>,
    /// Mines brought to the frontier, less those sent away. Keeping it near zero keeps the
    /// mines from drifting away from the first click.
    balance: isize,
    /// Known mines that touched unknown cells when they were last looked for.
    wall: Vec<Cell>,
    budget: usize,
    uses_pairs: bool,
}

/// Returns a board that the quick rules clear, or `None` if the budget runs out or `is_stopped`.
pub(super) fn repair(
    deal: Deal<'_>,
    dice: &mut Dice,
    is_stopped: impl Fn() -> bool,
) -> Option<Layout> {
    let Deal { rules, first, covered } = deal;
    let board = rules.topology();
    let mut repairer = Repairer {
        dice,
        facts: covered.clone(),
        protected: rules.protected(first),
        is_mine: Vec::new(),
        numbers: Vec::new(),
        balance: 0,
        wall: Vec::new(),
        budget: SMALLEST_BUDGET.max(MOST_PASSES * board.area()),
        uses_pairs: rules.grade() != Some(Grade::Easy),
    };
    for pass in (0..).take_while(|_| !is_stopped()) {
        repairer.spend(board.area())?;
        if pass % PASSES_PER_BOARD == 0 {
            let layout = Layout::random(rules, first, repairer.dice);
            repairer.load(&layout);
        }
        deal.begin(&mut repairer.facts);
        if repairer.solves() {
            let mines = board.cells().filter(|cell| repairer.is_mine[cell.index()]);
            return Some(Layout::new(board.clone(), mines).expect("trades keep the mine count"));
        }
        for _ in (0..board.area() / 4 + 1).take_while(|_| !is_stopped()) {
            if repairer.mend().is_none() || repairer.solves() {
                break;
            }
        }
    }
    None
}

impl Repairer<'_> {
    fn load(&mut self, layout: &Layout) {
        let places = layout.topology().area() + 1;
        self.is_mine = vec![false; places];
        self.numbers = vec![0; places];
        self.balance = 0;
        layout.mines().for_each(|mine| self.place(mine, true));
    }

    /// Takes from the budget. Returns `None` once nothing is left.
    fn spend(&mut self, cells: usize) -> Option<()> {
        self.budget = self.budget.saturating_sub(cells);
        (self.budget > 0).then_some(())
    }

    /// Solves as far as the quick rules lead. Returns true if that clears the board.
    fn solves(&mut self) -> bool {
        let number = |cell: Cell| self.numbers[cell.index()];
        if self.uses_pairs {
            self.facts.open_all(number);
        } else {
            self.facts.open_by_single_clues(number);
        }
        self.facts.unknown == 0
    }

    /// Fills or empties the unknown cells of a random clue, whichever leaves the balance nearer to
    /// zero. Returns `None` if the budget runs out, or no trade can be made.
    fn mend(&mut self) -> Option<()> {
        let Some(clue) = self.facts.any_clue(self.dice) else { return self.break_wall() };
        let cells = self.facts.around(clue, Kind::Unknown);
        let mines = isize::from(self.facts.need(clue));
        let gaps = cells.len() as isize - mines;
        let fill = (self.balance + gaps).abs() < (self.balance - mines).abs();
        self.balance += if fill { gaps } else { -mines };
        for cell in cells {
            if self.is_mine[cell.index()] != fill {
                self.trade(cell, &cells)?;
            }
        }
        Some(())
    }

    /// Moves one of the known mines that wall in the unknown cells, for when no clue is left.
    fn break_wall(&mut self) -> Option<()> {
        let leads_in = |facts: &Facts, cell| facts.kind(cell) == Kind::Mine && facts.free(cell) > 0;
        loop {
            if self.wall.is_empty() {
                self.spend(self.numbers.len() / 8)?;
                self.wall =
                    self.facts.cells().filter(|&cell| leads_in(&self.facts, cell)).collect();
            }
            if self.wall.is_empty() {
                return None;
            }
            let at = self.dice.below(self.wall.len());
            let mine = self.wall.swap_remove(at);
            if leads_in(&self.facts, mine) {
                self.balance -= 1;
                return self.trade(mine, &[]);
            }
        }
    }

    /// Swaps what `cell` holds with a cell that holds the opposite and is not in `keep`. The
    /// partner is an untouched cell if one is drawn, and otherwise any. Preferring cells that were
    /// solved late would crowd the far corner.
    fn trade(&mut self, cell: Cell, keep: &[Cell]) -> Option<()> {
        self.spend(DRAWS / 4)?;
        let facts = &self.facts;
        let was_mine = self.is_mine[cell.index()];
        let area = facts.cells().len();
        let will_do = |&other: &Cell| {
            self.is_mine[other.index()] != was_mine
                && facts.kind(other) != Kind::Hole
                && !keep.contains(&other)
                && !self.protected.contains(&other)
        };
        let mut partner = None;
        for other in (0..DRAWS).map(|_| Cell::new(self.dice.below(area))).filter(will_do) {
            partner = Some(other);
            if facts.is_unknown(other) && facts.around(other, Kind::Open).is_empty() {
                break;
            }
        }
        let searched = partner.is_none();
        let partner = partner.or_else(|| facts.cells().find(will_do))?;
        self.spend(if searched { area / 8 } else { 0 })?;
        for (cell, is_mine) in [(cell, !was_mine), (partner, was_mine)] {
            self.place(cell, is_mine);
            self.facts.revise(cell, is_mine, self.numbers[cell.index()]);
        }
        Some(())
    }

    fn place(&mut self, cell: Cell, is_mine: bool) {
        self.is_mine[cell.index()] = is_mine;
        for other in self.facts.graph().around(cell) {
            let number = &mut self.numbers[other.index()];
            *number = number.wrapping_add_signed(if is_mine { 1 } else { -1 });
        }
    }
}
