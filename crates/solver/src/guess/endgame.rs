//! With few enough layouts, finds the guess that wins the most of them under perfect play.

use engine::Cell;
use rustc_hash::FxHashMap;

use super::{Dilemma, Method};
use crate::facts::{Facts, Kind};

/// A layout is a bit for each cell.
const MOST_CELLS: usize = 64;
const MOST_LAYOUTS: usize = 5000;
/// Layouts looked at in one search, before it is left to the look-ahead.
const SEARCH_STEPS: isize = 700_000;
/// Branches taken while listing the layouts.
const LISTING_STEPS: usize = 300_000;

/// What each cell shows in one layout: 0 for a mine, else one more than its unknown mines.
type Row = [u8; MOST_CELLS];

#[derive(Clone, Copy)]
struct Known {
    wins: u32,
    /// Otherwise `wins` is only a ceiling.
    is_exact: bool,
}

#[derive(Default)]
pub(super) struct Endgame {
    rows: Vec<Row>,
    /// A random word for each layout. Their sum names a set of layouts.
    tags: Vec<u64>,
    known: FxHashMap<u64, Known>,
    /// The sets being searched, one after another. Each entry has room for a sorting key.
    sets: Vec<(u32, u32)>,
    moves: Vec<(u32, u8)>,
    /// Layouts that may still be looked at.
    budget: isize,
}

impl Endgame {
    pub(super) fn whole_board(&mut self, dilemma: Dilemma) -> Option<(Cell, Method)> {
        let Dilemma { facts, odds, layouts } = dilemma;
        if facts.unknown > MOST_CELLS || layouts.to_f64() > MOST_LAYOUTS as f64 {
            return None;
        }
        let untouched = facts.cells().filter(|&cell| facts.is_unknown(cell) && !odds.touches(cell));
        let cells: Vec<Cell> = odds.frontier().iter().copied().chain(untouched).collect();
        self.search(facts, &cells, facts.mines_left as u32)
    }

    /// A region with a fixed number of mines and no unknown cell beside it is a game of its own.
    pub(super) fn sealed_region(
        &mut self,
        Dilemma { facts, odds, .. }: Dilemma,
    ) -> Option<(Cell, Method)> {
        odds.steady_regions().find_map(|(clues, mines)| {
            let mut cells = Vec::new();
            for cell in clues.iter().flat_map(|&clue| facts.around(clue, Kind::Unknown)) {
                if !cells.contains(&cell) {
                    cells.push(cell);
                }
            }
            let mut beside = cells.iter().flat_map(|&cell| facts.around(cell, Kind::Unknown));
            let is_sealed = cells.len() <= MOST_CELLS && beside.all(|cell| cells.contains(&cell));
            is_sealed.then(|| self.search(facts, &cells, mines as u32))?
        })
    }

    fn search(&mut self, facts: &Facts, cells: &[Cell], mines: u32) -> Option<(Cell, Method)> {
        let mask_around = |cell| -> u64 {
            let around = facts.around(cell, Kind::Unknown).into_iter();
            around
                .filter_map(|other| cells.iter().position(|&c| c == other))
                .map(|at| 1 << at)
                .sum()
        };
        let everywhere = (u64::MAX >> (MOST_CELLS - cells.len()), mines);
        let limits_on = |&cell: &Cell| {
            let clues = facts.around(cell, Kind::Open).into_iter();
            clues
                .map(|clue| (mask_around(clue), facts.need(clue) as u32))
                .chain([everywhere])
                .collect()
        };
        let layouts = list_layouts(&cells.iter().map(limits_on).collect::<Vec<_>>())?;
        let around: Vec<u64> = cells.iter().map(|&cell| mask_around(cell)).collect();

        self.rows.clear();
        for layout in layouts {
            let mut row = [0; MOST_CELLS];
            for (at, around) in around.iter().enumerate().filter(|(at, _)| layout >> at & 1 == 0) {
                row[at] = 1 + (layout & around).count_ones() as u8;
            }
            self.rows.push(row);
        }
        while self.tags.len() < self.rows.len() {
            self.tags.push(scramble(self.tags.len() as u64 + 1));
        }
        self.known.clear();
        self.sets.clear();
        self.sets.extend((0..self.rows.len() as u32).map(|row| (0, row)));
        self.budget = SEARCH_STEPS;
        let (wins, best) = self.best_move(0..self.rows.len(), 0);
        let method = Method::Search { wins, layouts: self.rows.len() as u32 };
        // If every cell is dead, none is better than the safest.
        let safest =
            (0..cells.len()).max_by_key(|&at| self.rows.iter().filter(|row| row[at] > 0).count());
        best.map(usize::from).or(safest).filter(|_| self.budget >= 0).map(|at| (cells[at], method))
    }

    /// How many layouts of a set can be won. Exact if above `floor`; otherwise a ceiling.
    fn wins(&mut self, set: std::ops::Range<usize>, floor: u32) -> u32 {
        let size = set.len() as u32;
        if size == 1 || size <= floor || self.budget < 0 {
            return size;
        }
        let tags = self.sets[set.clone()].iter().map(|&(_, row)| self.tags[row as usize]);
        let name = tags.fold(0, u64::wrapping_add);
        match self.known.get(&name) {
            Some(known) if known.is_exact || known.wins <= floor => known.wins,
            _ => {
                let (wins, _) = self.best_move(set, floor);
                self.known.insert(name, Known { wins, is_exact: wins > floor });
                wins
            }
        }
    }

    fn best_move(&mut self, set: std::ops::Range<usize>, floor: u32) -> (u32, Option<u8>) {
        self.budget -= set.len() as isize + 8;
        let (mut lowest, mut highest) = ([u8::MAX; MOST_CELLS], [0; MOST_CELLS]);
        let mut safe_in = [0_u16; MOST_CELLS];
        for &(_, row) in &self.sets[set.clone()] {
            let row = &self.rows[row as usize];
            for at in 0..MOST_CELLS {
                lowest[at] = lowest[at].min(row[at].wrapping_sub(1));
                highest[at] = highest[at].max(row[at]);
                safe_in[at] += u16::from(row[at] > 0);
            }
        }
        let first_move = self.moves.len();
        let living = (0..MOST_CELLS).filter(|&at| lowest[at] < highest[at].saturating_sub(1));
        self.moves.extend(living.map(|at| (u32::from(safe_in[at]), at as u8)));
        tiny_sort::stable::sort_by(&mut self.moves[first_move..], |a, b| b.cmp(a));

        // Whatever is played, one layout is won.
        let mut best = (floor.max(1), None);
        let free =
            self.moves[first_move..].iter().take_while(|(safe, _)| *safe as usize == set.len());
        match free.count().min(8) {
            0 => {
                for at in first_move..self.moves.len() {
                    let (safe, cell) = self.moves[at];
                    if safe <= best.0 {
                        break;
                    }
                    let wins = self.open(set.clone(), at..at + 1, best.0);
                    if wins > best.0 {
                        best = (wins, Some(cell));
                    }
                }
            }
            free => best.0 = self.open(set, first_move..first_move + free, floor),
        }
        self.moves.truncate(first_move);
        best
    }

    /// The wins after opening these cells, as [`Endgame::wins`] gives them.
    fn open(
        &mut self,
        set: std::ops::Range<usize>,
        moves: std::ops::Range<usize>,
        floor: u32,
    ) -> u32 {
        self.budget -= set.len() as isize;
        let start = self.sets.len();
        for at in set {
            let row = self.sets[at].1;
            let shown = self.moves[moves.clone()]
                .iter()
                .map(|&(_, cell)| self.rows[row as usize][usize::from(cell)]);
            let key = shown.fold(0, |key, shown| key << 4 | u32::from(shown));
            if key > 0 {
                self.sets.push((key, row));
            }
        }
        let end = self.sets.len();
        self.sets[start..].sort_unstable_by_key(|&(key, _)| key);
        let (mut at, mut ceiling) = (start, (end - start) as u32);
        while at < end && ceiling > floor {
            let key = self.sets[at].0;
            let size = self.sets[at..end].iter().take_while(|entry| entry.0 == key).count();
            ceiling -= size as u32;
            ceiling += self.wins(at..at + size, floor.saturating_sub(ceiling));
            at += size;
        }
        self.sets.truncate(start);
        ceiling
    }
}

/// Every layout that puts the stated number of mines under each mask. `limits` holds, for each
/// cell, the masks that cover it.
fn list_layouts(limits: &[Vec<(u64, u32)>]) -> Option<Vec<u64>> {
    let mut layouts = Vec::new();
    let mut partial = vec![(0, 0_u64)];
    for _ in 0..LISTING_STEPS {
        let Some((at, layout)) = partial.pop() else { return Some(layouts) };
        if at == limits.len() {
            layouts.push(layout);
            if layouts.len() > MOST_LAYOUTS {
                break;
            }
            continue;
        }
        for layout in [layout, layout | 1 << at] {
            let can_be_met = |&(mask, need): &(u64, u32)| {
                let placed = (layout & mask).count_ones();
                placed <= need && placed + (mask >> at >> 1).count_ones() >= need
            };
            if limits[at].iter().all(can_be_met) {
                partial.push((at + 1, layout));
            }
        }
    }
    None
}

fn scramble(word: u64) -> u64 {
    (0..3).fold(word, |word, _| (word ^ word >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}
