//! Picks the cells that are worth considering as a guess.

use engine::Cell;

use super::{Dilemma, is_dead, swaps, threats::Threat};
use crate::facts::Kind;

/// How many untouched cells are considered.
const MOST_UNTOUCHED: usize = 12;
/// A corner of a board of squares has this many neighbours, and one of hexagons may have fewer.
pub(super) const CORNER: usize = 3;

/// Returns the frontier cells that can tell something, and a few untouched cells.
pub(super) fn all(dilemma: Dilemma) -> Vec<Cell> {
    let Dilemma { facts, odds, .. } = dilemma;
    let frontier = odds.frontier().iter().copied().filter(|&cell| !is_dead(facts, cell));
    frontier.chain(best_untouched(dilemma)).collect()
}

/// Returns the guesses that cost nothing, because their risk must be run in any case. Those are the
/// cells of a coin toss that can never be avoided, or else the cells that are only ever mines as
/// part of one.
pub(super) fn free(Dilemma { facts, odds, .. }: Dilemma, threats: &[Threat]) -> Vec<Cell> {
    swaps::coin_toss(facts).unwrap_or_else(|| {
        let free = threats.iter().flat_map(|threat| {
            let is_free = |&cell: &Cell| threat.chance >= odds.chance(cell) * (1.0 - 1e-9);
            threat.cells.iter().copied().filter(is_free)
        });
        free.filter(|&cell| !is_dead(facts, cell)).collect()
    })
}

/// Returns the untouched cells that are likeliest to tell something, which are those with the
/// fewest untouched neighbours.
fn best_untouched(Dilemma { facts, odds, .. }: Dilemma) -> impl Iterator<Item = Cell> {
    let is_untouched = |cell| facts.is_unknown(cell) && !odds.touches(cell);
    let mut ranked = Vec::new();
    // Cells far from every clue differ only in their number of neighbours, so one of each kind is
    // enough.
    let mut remote_kinds = [false; 9];
    for cell in facts.cells().filter(|&cell| is_untouched(cell) && facts.free(cell) > 0) {
        let around = facts.around(cell, Kind::Unknown);
        let untouched = around.iter().filter(|&&other| !odds.touches(other)).count();
        if untouched < around.len() || !std::mem::replace(&mut remote_kinds[untouched], true) {
            ranked.push((untouched, around.len(), cell));
        }
    }
    ranked.sort();
    ranked.into_iter().take(MOST_UNTOUCHED).map(|(.., cell)| cell)
}
