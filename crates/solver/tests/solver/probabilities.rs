use engine::{Cell, Coord, Dice, Game, Layout, Move, Position, Rules, Seed, Tile, Topology};
use lovesweeper_solver::{Impossible, Solver};
use proptest::prelude::*;

use crate::{plain, position, positions};

proptest! {
    #![proptest_config(harness::seeded(500))]

    #[test]
    fn they_match_brute_force_on_every_topology(position in positions()) {
        let layouts = plain::layouts(&plain::constraints(&position));
        let analysis = Solver::new().analyse(&position).unwrap();
        prop_assert!(analysis.is_exact());
        prop_assert_eq!(analysis.iter().count(), plain::covered(&position).len());
        for (cell, found) in analysis.iter() {
            let wanted = layouts.iter().filter(|mines| mines.contains(&cell)).count() as f64 / layouts.len() as f64;
            prop_assert!((found - wanted).abs() < 1e-12, "{cell:?}: {found} for {wanted}");
            prop_assert_eq!(found.fract() == 0.0, wanted.fract() == 0.0);
        }
    }

    #[test]
    fn the_best_move_is_safe_when_one_is_and_never_a_certain_mine(position in positions()) {
        let mut solver = Solver::new();
        let analysis = solver.analyse(&position).unwrap();
        let least = analysis.iter().map(|(_, chance)| chance).fold(1.0, f64::min);
        let chosen = solver.best_move(&position).unwrap().map_or(1.0, |cell| analysis.probability(cell).unwrap());
        prop_assert_eq!((chosen == 0.0, chosen == 1.0), (least == 0.0, least == 1.0));
    }
}

#[test]
fn they_match_the_known_answers() {
    let mut solver = Solver::new();
    for (set, count) in [("expert", 200), ("dense-and-large", 36), ("lattice", 5)] {
        let read = |extension| {
            std::fs::read_to_string(format!("tests/positions/{set}.{extension}")).unwrap()
        };
        let (positions, answers) = (read("mine"), read("jsonl"));
        assert_eq!(Position::parse_all(&positions).count(), count);
        for (position, answer) in Position::parse_all(&positions).zip(answers.lines()) {
            let analysis = solver.analyse(&position.unwrap()).unwrap();
            let answer: serde_json::Value = serde_json::from_str(answer).unwrap();
            let rows = answer["probabilities"].as_array().unwrap();
            assert!(analysis.is_exact());
            for (index, wanted) in rows.iter().flat_map(|row| row.as_array().unwrap()).enumerate() {
                let found = analysis.probability(Cell::new(index));
                assert!(
                    (found.unwrap_or(-1.0) - wanted.as_f64().unwrap_or(-1.0)).abs() < 1e-9,
                    "{set}"
                );
            }
        }
    }
}

#[test]
fn an_impossible_position_names_its_cause() {
    let cause = |picture| Solver::new().analyse(&position(picture)).unwrap_err();
    assert_eq!(cause("3x1x1 H3H"), Impossible::Clue(Coord::new(1, 0)));
    assert!(matches!(cause("5x1x1 H2H1H"), Impossible::Count { mines: 1, least: 2, most: 2, .. }));
    assert!(matches!(cause("3x2x3 HHH 121"), Impossible::Count { least: 2, most: 2, .. }));
    assert!(matches!(cause("2x2x1 HH 12"), Impossible::Clue(_)));
}

#[test]
fn a_position_past_the_budget_is_estimated_and_never_wrongly_certain() {
    let rules = Rules::new(Topology::new(61, 61).unwrap(), 1000).unwrap();
    let layout = Layout::random(&rules, Cell::new(62), &mut Dice::new(Seed(1)));
    let mut lattice = Position::covered(rules.topology().clone(), rules.mines());
    for cell in rules
        .topology()
        .cells()
        .filter(|cell| cell.index() % 61 % 2 == 1 && cell.index() / 61 % 2 == 1)
    {
        layout.number(cell).into_iter().for_each(|number| lattice.set(cell, Tile::Open(number)));
    }
    let analysis = Solver::new().analyse(&lattice).unwrap();
    assert!(!analysis.is_exact());
    let certain: Vec<_> = analysis.iter().filter(|(_, chance)| chance.fract() == 0.0).collect();
    assert!(!certain.is_empty());
    assert!(certain.iter().all(|&(cell, chance)| layout.is_mine(cell) == (chance == 1.0)));
}

#[test]
fn counts_beyond_a_double_are_still_exact() {
    let rules = Rules::new(Topology::new(300, 300).unwrap(), 18_000).unwrap();
    let first = rules.topology().middle();
    let mut game = Game::on(Layout::random(&rules, first, &mut Dice::new(Seed(1))));
    game.play(Move::Open(first));
    let analysis = Solver::new().analyse(game.position()).unwrap();
    assert!(analysis.is_exact());
    assert!((analysis.iter().map(|(_, chance)| chance).sum::<f64>() - 18_000.0).abs() < 1e-5);
}

#[test]
fn too_many_regions_to_join_are_estimated() {
    // Each `H1H1H` holds one mine or two.
    let is_exact = |rows: usize| {
        let board = Topology::new(600, 2 * rows)
            .unwrap()
            .with_holes(|at| at.row % 2 == 1 || at.column % 6 == 5)
            .unwrap();
        let mut position = Position::covered(board.clone(), 150 * rows);
        board
            .cells()
            .filter(|cell| cell.index() % 2 == 1)
            .for_each(|cell| position.set(cell, Tile::Open(1)));
        let analysis = Solver::new().analyse(&position).unwrap();
        assert!(analysis.iter().all(|(_, chance)| (chance - 0.5).abs() < 0.01));
        analysis.is_exact()
    };
    assert_eq!([28, 29].map(is_exact), [true, false]);
}
