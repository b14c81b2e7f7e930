//! The names that deductions are given.

use engine::{Coord, Grid, Position};
use lovesweeper_solver::{Claim, Pattern, Solver};
use proptest::prelude::*;

use crate::{plain, position, positions};

proptest! {
    #![proptest_config(harness::seeded(500))]

    #[test]
    fn a_name_is_given_only_where_its_clues_prove_the_cell(position in positions()) {
        let mut solver = Solver::new();
        for cell in plain::covered(&position) {
            let Some(found) = solver.prove(&position, cell) else { continue };
            let Some(pattern) = found.pattern else { continue };
            let clues = match pattern {
                Pattern::AllMines | Pattern::AllSafe => 1..=1,
                Pattern::OneTwoOne | Pattern::OneTwoOneReduced => 3..=3,
                Pattern::OneThreeOneCorner | Pattern::TwoTwoTwoCorner => 3..=3,
                Pattern::OneTwoTwoOne => 4..=4,
                Pattern::Chain => 3..=usize::MAX,
                Pattern::Counting => 0..=usize::MAX,
                _ => 2..=2,
            };
            prop_assert!(clues.contains(&found.clues.len()), "{found:?}");
            prop_assert_eq!(found.uses_count, pattern == Pattern::Counting);
            let is_shapeless = ["B1", "B2", "Chain", "Counting"].contains(&pattern.name());
            prop_assert!(is_shapeless || position.topology().grid() == Grid::Square);

            let mut evidence = Vec::from_iter(found.clues.iter().map(|&clue| plain::clue(&position, clue).unwrap()));
            evidence.extend(found.uses_count.then(|| plain::count(&position)));
            evidence.extend(found.known_mines.iter().map(|&mine| ([mine].into(), 1)));
            prop_assert!(plain::proves(&evidence, cell, found.claim == Claim::Mine));
        }
    }
}

/// The names for the cell at `column` and `row`, which count from 1.
fn names_at(position: &Position, column: usize, row: usize) -> String {
    let cell = position.topology().cell_at(Coord::new(column - 1, row - 1)).unwrap();
    let found = Solver::new().trusting_flags().prove(position, cell).unwrap();
    let names = [found.pattern, found.within].into_iter().flatten();
    Vec::from_iter(names.map(Pattern::name)).join(" in ")
}

#[test]
fn each_pattern_is_known_by_its_shape() {
    for (name, picture, column, row) in [
        ("B1", "4x1x2 1HHH", 2, 1),
        ("B2", "5x1x2 F1HHH", 3, 1),
        ("1-1", "6x5x6 HHH100 HHH210 H32F10 H11110 H10000", 1, 3),
        ("1-2", "6x5x6 001HHH 001HHH 1234HH HHHHHH HHHHHH", 3, 4),
        ("1-2 in 1-2-1", "7x4x8 HHHHHHH HHHHHHH HHHHHHH H21212H", 3, 3),
        ("1-2-1", "7x4x8 HHHHHHH HHHHHHH HHHHHHH H21212H", 4, 3),
        ("1-2 in 1-2-2-1", "8x4x8 HHHHHHHH HHHHHHHH HHHHHHHH H112211H", 4, 3),
        ("1-1R", "6x5x6 01F100 011100 222110 FF3F21 HHHHHH", 4, 5),
        ("1-2R", "6x5x6 F2F11H 12123H 0001FH 00013H 00001H", 6, 3),
        ("Hole", "6x5x6 HH1000 HH1000 H31111 HHH1HH HHHHHH", 3, 5),
        ("Triangle", "6x5x6 HH1HHH 111HHH 012HHH 01FHHH 012HHH", 4, 3),
        ("1-3-1 corner", "6x5x6 01HHHH 13HHHH HHHHHH HHHHHH HHHHHH", 3, 3),
        ("2-2-2 corner", "6x5x6 HHHHHH H2222H H1002H H1112H HHHHHH", 6, 1),
        ("Chain", "6x5x6 01HHHH 12HHHH HHHHHH HHHHHH HHHHHH", 3, 3),
        ("Counting", "5x1x1 H1HHH", 5, 1),
    ] {
        assert_eq!(names_at(&position(picture), column, row), name);
    }
}

#[test]
fn a_name_reads_back() {
    assert!(Pattern::ALL.iter().all(|&pattern| Pattern::named(pattern.name()) == Some(pattern)));
}
