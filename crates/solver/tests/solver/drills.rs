//! Positions that are dealt for practice.

use std::collections::BTreeSet;

use engine::{Cell, Position, Seed, Tile};
use lovesweeper_solver::{Pattern, Solver};

use crate::plain;

fn is_flag(position: &Position, cell: Cell) -> bool {
    position.tile(cell) == Tile::Flag
}

fn check(pattern: Pattern, position: &Position) {
    let all = plain::constraints(position);
    let mut flags = plain::covered(position).into_iter().filter(|&cell| is_flag(position, cell));
    assert!(flags.all(|flag| plain::proves(&all, flag, true)), "{position}");
    for (cells, number) in &all {
        let flagged = cells.iter().filter(|&&cell| is_flag(position, cell)).count();
        let (need, free) = (number - flagged, cells.len() - flagged);
        assert!(free == 0 || (0 < need && need < free), "one clue is enough in\n{position}");
    }
    let hint = Solver::new().hint(position, Cell::new(0)).unwrap().unwrap();
    let found = hint.deduction().unwrap();
    assert_eq!(found.within.or(found.pattern), Some(pattern), "{found:?} in\n{position}");
}

#[test]
fn every_drill_needs_its_pattern_and_is_fresh() {
    let mut solver = Solver::new();
    for &pattern in Pattern::DRILLED {
        let mut seen = BTreeSet::new();
        for round in 0..9 {
            let position = solver.drill(pattern, Seed(round), round as u8 % 3).unwrap();
            check(pattern, &position);
            seen.insert(position.to_string());
        }
        assert_eq!(seen.len(), 9, "{pattern:?}");
    }
}

#[test]
fn what_one_clue_proves_is_not_drilled() {
    assert_eq!(Solver::new().drill(Pattern::AllSafe, Seed(1), 0), None);
    assert_eq!(Pattern::DRILLED.first(), Some(&Pattern::OneOne));
    assert_eq!(Pattern::DRILLED.last(), Some(&Pattern::Counting));
}
