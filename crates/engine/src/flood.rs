//! Opening a cell, and the blanks that it leads to. A blank is a safe cell that touches no mine.
//! A flood opens only *openable* cells, which are covered and have no flag.

use std::collections::VecDeque;

use crate::{Cell, Layout, Tile};

/// Opens the safe, openable cell `from` and floods outwards. Returns how many cells opened.
pub(crate) fn open(layout: &Layout, tiles: &mut [Tile], from: Cell) -> usize {
    let number = layout.numbers()[from.index()];
    if number > 0 {
        tiles[from.index()] = Tile::Open(number);
        1
    } else if layout.topology().is_plain() {
        flood_by_runs(layout, tiles, from)
    } else {
        flood_by_cells(layout, tiles, from)
    }
}

/// Floods from a blank on any board, one cell at a time.
fn flood_by_cells(layout: &Layout, tiles: &mut [Tile], from: Cell) -> usize {
    tiles[from.index()] = Tile::Open(0);
    let mut opened = 1;
    let mut blanks = VecDeque::from([from]);
    while let Some(blank) = blanks.pop_front() {
        for cell in layout.topology().neighbours(blank) {
            if tiles[cell.index()].is_openable() {
                let number = layout.numbers()[cell.index()];
                tiles[cell.index()] = Tile::Open(number);
                opened += 1;
                if number == 0 {
                    blanks.push_back(cell);
                }
            }
        }
    }
    opened
}

/// Floods from a blank on a plain board, which has square cells, no holes and no wrapping. There it
/// is faster to open a whole run of blanks in a row at a time.
fn flood_by_runs(layout: &Layout, tiles: &mut [Tile], from: Cell) -> usize {
    let width = layout.topology().width();
    let numbers = layout.numbers();
    let is_blank = |(tile, number): &(&Tile, &u8)| tile.is_openable() && **number == 0;
    let mut opened = 0;
    // A seed is the index of one blank in a run that has yet to be opened.
    let mut seeds = VecDeque::from([from.index()]);
    while let Some(seed) = seeds.pop_front() {
        if !tiles[seed].is_openable() {
            continue;
        }
        // Open the whole run of blanks that the seed lies in.
        let row_start = seed - seed % width;
        let cells = |from: usize, to: usize| tiles[from..to].iter().zip(&numbers[from..to]);
        let run_start = seed - cells(row_start, seed).rev().take_while(is_blank).count();
        let run_end = seed + cells(seed, row_start + width).take_while(is_blank).count();
        tiles[run_start..run_end].fill(Tile::Open(0));
        opened += run_end - run_start;

        // Open the numbers that touch the run, and queue one seed for each run of blanks that does.
        // Those cells lie in three rows, and reach one column past each end of the run.
        let first_column = (run_start - row_start).saturating_sub(1);
        let end_column = (run_end - row_start + 1).min(width);
        let row_starts = [row_start.checked_sub(width), Some(row_start), Some(row_start + width)];
        for row_start in row_starts.into_iter().flatten().filter(|&start| start < numbers.len()) {
            let mut index = row_start + first_column;
            let end = row_start + end_column;
            while let Some(gap) = tiles[index..end].iter().position(|tile| tile.is_openable()) {
                index += gap;
                if numbers[index] == 0 {
                    seeds.push_back(index);
                    let rest = tiles[index..end].iter().zip(&numbers[index..end]);
                    index += rest.take_while(is_blank).count();
                } else {
                    // Once this number is open, the next search steps over it.
                    tiles[index] = Tile::Open(numbers[index]);
                    opened += 1;
                }
            }
        }
    }
    opened
}
