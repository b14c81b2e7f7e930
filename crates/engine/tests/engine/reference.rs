//! Every topology against a plain reference that measures distances on the page.

use std::collections::BTreeSet;

use harness::layouts;
use lovesweeper_engine::{Cell, Game, Grid, Layout, Move, Targets, Tile, Topology};
use proptest::prelude::*;

fn touches(board: &Topology, a: Cell, b: Cell) -> bool {
    let hex = board.grid() == Grid::Hex;
    // In half cells across, and rows down.
    let place = |cell| {
        let at = board.coord(cell);
        ((2 * at.column + usize::from(hex) * (at.row % 2)) as i32, at.row as i32)
    };
    let ((ax, ay), (bx, by)) = (place(a), place(b));
    let copies: &[i32] = if board.wraps() { &[-1, 0, 1] } else { &[0] };
    copies.iter().any(|across| {
        copies.iter().any(|down| {
            let dx = (ax - bx + across * 2 * board.width() as i32).abs();
            let dy = (ay - by + down * board.height() as i32).abs();
            a != b && dy <= 1 && dx <= 2 - i32::from(hex) * dy
        })
    })
}

fn around(board: &Topology, cell: Cell) -> BTreeSet<Cell> {
    board.cells().filter(|&other| touches(board, cell, other)).collect()
}

fn number(layout: &Layout, cell: Cell) -> usize {
    around(layout.topology(), cell).into_iter().filter(|&other| layout.is_mine(other)).count()
}

fn flood(layout: &Layout, flags: &BTreeSet<Cell>, open: &mut BTreeSet<Cell>, cell: Cell) {
    if !flags.contains(&cell) && open.insert(cell) && number(layout, cell) == 0 {
        around(layout.topology(), cell)
            .into_iter()
            .for_each(|next| flood(layout, flags, open, next));
    }
}

proptest! {
    #![proptest_config(harness::seeded(400))]

    #[test]
    fn neighbours_and_numbers_agree(layout in layouts(9, 8, false)) {
        let board = layout.topology();
        for cell in board.cells() {
            let mut found = board.neighbours(cell).to_vec();
            found.sort();
            prop_assert_eq!(&found, &Vec::from_iter(around(board, cell)));
            prop_assert!(!found.contains(&cell));
            prop_assert!(found.iter().all(|&other| board.neighbours(other).contains(&cell)));
            let expected = (!layout.is_mine(cell)).then(|| number(&layout, cell) as u8);
            prop_assert_eq!(layout.number(cell), expected);
        }
    }

    #[test]
    fn floods_agree(layout in layouts(9, 8, false), moves in proptest::collection::vec((0..81_usize, any::<bool>()), 12)) {
        let board = layout.topology();
        let mut game = Game::on(layout.clone());
        let (mut flags, mut open) = (BTreeSet::new(), BTreeSet::new());
        for (index, is_flag) in moves {
            let cell = board.cells().nth(index % board.cell_count()).unwrap();
            if is_flag && !open.contains(&cell) {
                game.play(Move::Flag(cell));
                if !flags.remove(&cell) {
                    flags.insert(cell);
                }
            } else if !layout.is_mine(cell) {
                game.play(Move::Open(cell));
                flood(&layout, &flags, &mut open, cell);
            }
            let shown = board.cells().filter(|&cell| matches!(game.position().tile(cell), Tile::Open(_)));
            prop_assert_eq!(&shown.collect::<BTreeSet<_>>(), &open);
            prop_assert_eq!(game.cells_left(), board.cell_count() - layout.mine_count() - open.len());
        }
    }

    #[test]
    fn bbbv_is_the_fewest_clicks(layout in layouts(9, 8, false)) {
        let mut safe: Vec<_> = layout.topology().cells().filter(|&cell| !layout.is_mine(cell)).collect();
        safe.sort_by_key(|&cell| number(&layout, cell));
        let (mut open, mut clicks) = (BTreeSet::new(), 0);
        for cell in safe {
            clicks += usize::from(!open.contains(&cell));
            flood(&layout, &BTreeSet::new(), &mut open, cell);
        }
        prop_assert_eq!(Targets::of(&layout).bbbv().total, clicks);
    }

    #[test]
    fn the_cursor_reaches_every_cell(layout in layouts(9, 8, false)) {
        let board = layout.topology();
        let (mut reached, mut pending) = (BTreeSet::new(), vec![board.middle()]);
        while let Some(cell) = pending.pop() {
            if reached.insert(cell) {
                pending.extend([(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(dx, dy)| board.step(cell, dx, dy)));
            }
        }
        prop_assert_eq!(reached, board.cells().collect());
    }
}
