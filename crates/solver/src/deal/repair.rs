//! Mends a random board until the quick rules clear it, or single clues alone if it is to be Easy.
//!
//! Wherever solving sticks, one clue's unknown cells are filled or emptied by trading mines
//! with cells elsewhere, and solving goes on. A trade can spoil an earlier deduction, so the
//! board is done only once a whole pass needs none.
//!
//! On a crowded board those trades never settle. There repair *packs* the mines: it brings the safe
//! cells to the frontier, and so leaves solid blocks of mines that the count accounts for.

use engine::{Cell, Dice, Grade, Layout};

use super::{Deal, may_be_even};
use crate::{
    facts::{Facts, Kind},
    shuffle,
};

/// The budget is counted in cells passed over, and is this many times the board.
const MOST_PASSES: usize = 50;
/// A small board gets at least this budget for an even spread, which is worth some patience.
const SMALLEST_EVEN_BUDGET: usize = 10_000_000;
/// A small board gets at least this budget for each tighter spread.
const SMALLEST_PACKED_BUDGET: usize = 50_000;
/// After this many passes over one board, repair starts again from another.
const PASSES_PER_BOARD: usize = 200;
/// How many cells are drawn in search of the best partner for a trade.
const DRAWS: usize = 48;

/// The balance is kept in this many parts of a mine.
const PARTS: isize = 4;

/// How evenly repair leaves the mines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spread {
    Even,
    /// With each clue that is mended, this many [`PARTS`] of a mine drift away from the frontier.
    Packed {
        drift: isize,
    },
}

impl Spread {
    const LOOSEST: Self = Self::Packed { drift: 1 };

    /// Returns the most even spread that is worth trying.
    pub(super) fn first(deal: &Deal<'_>) -> Self {
        let is_roomy = may_be_even(deal.rules.topology().cell_count(), deal.rules.mines());
        if is_roomy { Self::Even } else { Self::LOOSEST }
    }

    /// Returns the spread to try if this one fails. The last empties every clue that it mends.
    pub(super) fn tighter(self) -> Option<Self> {
        match self {
            Self::Even => Some(Self::LOOSEST),
            Self::Packed { drift } => {
                (drift < 8 * PARTS).then_some(Self::Packed { drift: 2 * drift })
            }
        }
    }
}

/// A board that is being repaired.
struct Repairer<'a> {
    deal: &'a Deal<'a>,
    spread: Spread,
    dice: &'a mut Dice,
    facts: Facts,
    /// Where the mines lie, by index, with room for the padding hole.
    is_mine: Vec<bool>,
    /// How many mines touch each cell, indexed as `is_mine` is.
    numbers: Vec<u8>,
    /// Mines brought to the frontier, less those sent away, in [`PARTS`]. Keeping it near zero keeps the
    /// mines from drifting away from the first click.
    balance: isize,
    /// Known mines that touched unknown cells when they were last looked for.
    wall: Vec<Cell>,
    /// Safe cells that were unknown when they were last looked for, in a random order.
    spare: Vec<Cell>,
    budget: usize,
    uses_pairs: bool,
}

/// Returns a board that the quick rules clear, or `None` if the budget runs out or `is_stopped`.
pub(super) fn repair(
    deal: &Deal<'_>,
    spread: Spread,
    dice: &mut Dice,
    is_stopped: impl Fn() -> bool,
) -> Option<Layout> {
    let Deal { rules, covered, .. } = deal;
    let board = rules.topology();
    let least = if spread == Spread::Even { SMALLEST_EVEN_BUDGET } else { SMALLEST_PACKED_BUDGET };
    let mut repairer = Repairer {
        deal,
        spread,
        dice,
        facts: covered.clone(),
        is_mine: Vec::new(),
        numbers: Vec::new(),
        balance: 0,
        wall: Vec::new(),
        spare: Vec::new(),
        budget: deal.at_most(least).max(MOST_PASSES * board.area()),
        uses_pairs: rules.grade() != Some(Grade::Easy),
    };
    for pass in (0..).take_while(|_| !is_stopped()) {
        repairer.spend(board.area())?;
        if pass % PASSES_PER_BOARD == 0 {
            let layout = deal.random_layout(repairer.dice);
            repairer.load(&layout);
        }
        deal.begin(&mut repairer.facts);
        repairer.spare.clear();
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
        let mines = PARTS * isize::from(self.facts.need(clue));
        let gaps = PARTS * cells.len() as isize - mines;
        let fill = (self.balance + gaps).abs() < (self.balance - mines).abs();
        self.balance += if fill { gaps } else { -mines };
        if let Spread::Packed { drift } = self.spread {
            self.balance += drift;
        }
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
                self.balance -= PARTS;
                return self.trade(mine, &[]);
            }
        }
    }

    /// Swaps what `cell` holds with a cell that holds the opposite and is not in `keep`.
    fn trade(&mut self, cell: Cell, keep: &[Cell]) -> Option<()> {
        let was_mine = self.is_mine[cell.index()];
        let partner = self.partner(!was_mine, keep)?;
        for (cell, is_mine) in [(cell, !was_mine), (partner, was_mine)] {
            self.place(cell, is_mine);
            self.facts.revise(cell, is_mine, self.numbers[cell.index()]);
        }
        Some(())
    }

    /// Picks a mine, or a safe cell, to trade with. It is an untouched cell if one is drawn. For an
    /// even spread it is otherwise any, since preferring cells that are solved late would crowd the
    /// far corner. Packing does just that, and so spoils fewer deductions.
    fn partner(&mut self, is_mine: bool, keep: &[Cell]) -> Option<Cell> {
        self.spend(DRAWS / 4)?;
        let Self { deal, facts, spare, dice, .. } = self;
        let is_packed = self.spread != Spread::Even;
        let area = facts.cells().len();
        let will_do = |&other: &Cell| {
            self.is_mine[other.index()] == is_mine
                && facts.kind(other) != Kind::Hole
                && !keep.contains(&other)
                && !deal.is_protected(other)
        };
        let mut partner = None;
        for other in (0..DRAWS).map(|_| Cell::new(dice.below(area))).filter(will_do) {
            if facts.is_unknown(other) && facts.around(other, Kind::Open).is_empty() {
                return Some(other);
            }
            if !is_packed || !partner.is_some_and(|partner| facts.is_unknown(partner)) {
                partner = Some(other);
            }
        }

        let mut searched = 0;
        if is_packed && !is_mine && !partner.is_some_and(|partner| facts.is_unknown(partner)) {
            let is_spare = |other: &Cell| facts.is_unknown(*other) && will_do(other);
            if spare.is_empty() {
                searched += area / 8;
                spare.extend(facts.cells().filter(is_spare));
                shuffle(spare, dice);
            }
            partner = std::iter::from_fn(|| spare.pop()).find(is_spare).or(partner);
        }
        if partner.is_none() {
            searched += area / 8;
            partner = facts.cells().find(will_do);
        }
        self.spend(searched)?;
        partner
    }

    fn place(&mut self, cell: Cell, is_mine: bool) {
        self.is_mine[cell.index()] = is_mine;
        for other in self.facts.graph().around(cell) {
            let number = &mut self.numbers[other.index()];
            *number = number.wrapping_add_signed(if is_mine { 1 } else { -1 });
        }
    }
}
