//! With few enough layouts left to list them all, a guess is judged by how many of them it wins.

mod region;
mod search;

use engine::Cell;
use region::Region;
use search::Search;

use super::{Dilemma, Method};
use crate::facts::Kind;

/// With up to this many layouts, perfect play is searched for.
const SOLVED_UP_TO: usize = 4000;
const SOLVING_STEPS: usize = 600_000;

/// With up to this many layouts, the most promising guesses are each played to the end.
const PLAYED_OUT_UP_TO: usize = 100_000;
const PLAYING_STEPS: usize = 2_000_000;
/// How many guesses are played to the end.
const MOST_PLAYED_OUT: usize = 10;
/// With up to this many layouts, each later guess of a play-out is the better of the two safest.
/// That chooses nearly as well as perfect play, in a twentieth of the time. With more layouts, each
/// later guess is the safest.
const TWO_WAYS_UP_TO: usize = 20_000;

/// Finds the best guess there is, on the whole board or else in a sealed-off part of it. Of guesses
/// that win equally often, it is the safest. Returns `None` if every search is over its budget.
pub(super) fn solve(dilemma: Dilemma) -> Option<(Cell, Method)> {
    let solve = |region: Region| {
        let layouts = region.layouts.len() as u32;
        let (place, wins) = Search::new(&region, usize::MAX, SOLVING_STEPS).best_of_all()?;
        let is_patch = region.cells.len() < dilemma.facts.unknown;
        Some((region.cells[place], Method::Solved { wins, layouts, is_patch }))
    };
    let on_the_whole_board = whole_board(dilemma, SOLVED_UP_TO).and_then(solve);
    on_the_whole_board.or_else(|| sealed_regions(dilemma).find_map(solve))
}

/// Plays every layout to the end from each of the first few `cells`, for as long as the steps last,
/// and returns the cell that wins most.
pub(super) fn play_out(
    dilemma: Dilemma,
    cells: impl Iterator<Item = Cell>,
) -> Option<(Cell, Method)> {
    let region = whole_board(dilemma, PLAYED_OUT_UP_TO)?;
    let ways = if region.layouts.len() <= TWO_WAYS_UP_TO { 2 } else { 1 };
    let places = cells.take(MOST_PLAYED_OUT).filter_map(|cell| region.place_of(cell));
    let (place, wins) = Search::new(&region, ways, PLAYING_STEPS).best_of(places)?;
    Some((region.cells[place], Method::PlayedOut { wins, layouts: region.layouts.len() as u32 }))
}

/// Lists the layouts of all the unknown cells, unless there are too many cells or over `most`
/// layouts.
fn whole_board(Dilemma { facts, odds, layouts }: Dilemma, most: usize) -> Option<Region> {
    if facts.unknown > region::MOST_CELLS || layouts.to_f64() > most as f64 {
        return None;
    }
    let untouched = facts.cells().filter(|&cell| facts.is_unknown(cell) && !odds.touches(cell));
    let cells = odds.frontier().iter().copied().chain(untouched).collect();
    Region::list(facts, cells, facts.mines_left as u32, most)
}

/// Lists the regions that have a fixed number of mines and no unknown cell beside them. Each is a
/// game of its own.
fn sealed_regions(Dilemma { facts, odds, .. }: Dilemma) -> impl Iterator<Item = Region> {
    odds.steady_regions().filter_map(|(clues, mines)| {
        let mut cells = Vec::new();
        for cell in clues.iter().flat_map(|&clue| facts.around(clue, Kind::Unknown)) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        let mut beside = cells.iter().flat_map(|&cell| facts.around(cell, Kind::Unknown));
        let is_sealed = cells.len() <= region::MOST_CELLS && beside.all(|it| cells.contains(&it));
        if !is_sealed {
            return None;
        }
        Region::list(facts, cells, mines as u32, SOLVED_UP_TO)
    })
}
