//! Mends a random board until the quick rules clear it.
//!
//! Wherever solving sticks, one clue's unknown cells are filled or emptied by trading mines
//! with cells elsewhere, and solving goes on. A trade can spoil an earlier deduction, so the
//! board is done only once a whole pass needs none.

use engine::{Cell, Dice, Layout, Rules};

use super::NoBoard;
use crate::facts::{Facts, Kind};

/// Passes over any board, and cells passed over on smaller ones, before giving up.
const FEWEST_PASSES: usize = 60;
const MOST_CELLS: usize = 3_000_000;
/// Passes over one board before starting again from another.
const PASSES_PER_BOARD: usize = 200;
/// Draws in search of a partner of the best kind.
const DRAWS: usize = 48;

struct Workshop<'a> {
    dice: &'a mut Dice,
    facts: Facts,
    protected: Vec<Cell>,
    /// By index, with room for the padding hole.
    is_mine: Vec<bool>,
    numbers: Vec<u8>,
    /// Mines brought to the frontier, less those sent away. Keeping it near zero keeps the
    /// mines from drifting away from the first click.
    balance: isize,
}

pub(super) fn repair(
    rules: &Rules,
    first: Cell,
    covered: &Facts,
    dice: &mut Dice,
    is_stopped: impl Fn() -> bool,
) -> Result<Layout, NoBoard> {
    let board = rules.topology();
    let (is_mine, numbers, balance) = Default::default();
    let (facts, protected) = (covered.clone(), rules.protected(first));
    let mut shop = Workshop { dice, facts, protected, is_mine, numbers, balance };
    for pass in (0..FEWEST_PASSES.max(MOST_CELLS / board.area())).take_while(|_| !is_stopped()) {
        if pass % PASSES_PER_BOARD == 0 {
            let layout = Layout::random(rules, first, shop.dice);
            shop.load(&layout);
        }
        shop.facts.reset_to(covered);
        shop.facts.decide(first, false);
        if shop.solves() {
            let mines = board.cells().filter(|cell| shop.is_mine[cell.index()]);
            return Ok(Layout::new(board.clone(), mines).expect("trades keep the mine count"));
        }
        for _ in (0..board.area() / 4 + 1).take_while(|_| !is_stopped()) {
            if shop.mend().is_none() || shop.solves() {
                break;
            }
        }
    }
    Err(NoBoard)
}

impl Workshop<'_> {
    fn load(&mut self, layout: &Layout) {
        let places = layout.topology().area() + 1;
        (self.is_mine, self.numbers, self.balance) = (vec![false; places], vec![0; places], 0);
        layout.mines().for_each(|mine| self.place(mine, true));
    }

    fn solves(&mut self) -> bool {
        self.facts.open_all(|cell| self.numbers[cell.index()]);
        self.facts.unknown == 0
    }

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

    /// With no clue left, known mines wall the rest in. One of them moves.
    fn break_wall(&mut self) -> Option<()> {
        let facts = &self.facts;
        let leads_in = |&cell: &Cell| facts.kind(cell) == Kind::Mine && facts.free(cell) > 0;
        let wall: Vec<Cell> = facts.cells().filter(leads_in).collect();
        let brick = *wall.get(self.dice.below(wall.len().max(1)))?;
        self.balance -= 1;
        self.trade(brick, &[])
    }

    /// Swaps what `cell` holds with a cell that holds the opposite: one that no clue touches yet,
    /// or else any. Preferring cells that were solved late would crowd the far corner.
    fn trade(&mut self, cell: Cell, keep: &[Cell]) -> Option<()> {
        let (facts, was_mine) = (&self.facts, self.is_mine[cell.index()]);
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
        let partner = partner.or_else(|| facts.cells().find(will_do))?;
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
