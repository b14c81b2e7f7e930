use std::collections::BTreeMap;

use engine::{
    Cell, Coord, Dice, Game, Grade, Grid, Guesses, Layout, Move, Rules, Seed, Start, Topology,
};
use lovesweeper_solver::{Arbiter, Solver, Stop};

use crate::plain;

fn no_guess(width: usize, height: usize, mines: usize) -> Rules {
    Rules::new(Topology::new(width, height).unwrap(), mines).unwrap().with_no_guess(true)
}

#[test]
fn a_plain_checker_clears_every_no_guess_board() {
    let small = || Topology::new(10, 8).unwrap();
    let boards = [
        small(),
        small().with_grid(Grid::Hex, false).unwrap(),
        small().with_grid(Grid::Square, true).unwrap(),
        small()
            .with_grid(Grid::Hex, true)
            .unwrap()
            .with_holes(|at| at.column == at.row + 3)
            .unwrap(),
    ];
    // The denser ones are repaired, and the densest packed.
    let all = boards
        .iter()
        .flat_map(|board| [14, 30, 50].map(|mines| Rules::new(board.clone(), mines).unwrap()));
    let mut solver = Solver::new();
    for rules in
        all.map(|rules| rules.with_no_guess(true)).chain([no_guess(16, 16, 40), no_guess(9, 9, 72)])
    {
        for seed in (0..3).map(Seed) {
            let first = rules.topology().middle();
            let layout = solver.deal(&rules, first, seed).unwrap();
            assert!(layout.fits(&rules) && layout.number(first) == Some(0));
            assert!(plain::clears(&layout, first), "{:#?}", layout.rows());
            assert_eq!(Solver::new().deal(&rules, first, seed).unwrap(), layout);
        }
    }
}

#[test]
fn small_boards_are_drawn_evenly_from_all_that_logic_clears() {
    let (rules, first) = (no_guess(5, 2, 2), Cell::new(0));
    let free: Vec<Cell> =
        rules.topology().cells().filter(|cell| !rules.protected(first).contains(cell)).collect();
    let pairs =
        free.iter().flat_map(|&a| free.iter().filter(move |&&b| a < b).map(move |&b| [a, b]));
    let layouts = pairs.map(|mines| Layout::new(rules.topology().clone(), mines).unwrap());
    let solvable: Vec<_> =
        layouts.filter(|layout| plain::clears(layout, first)).map(|layout| layout.rows()).collect();
    assert!((2..15).contains(&solvable.len()));

    let (mut solver, mut drawn) = (Solver::new(), BTreeMap::new());
    for seed in 0..1000 * solvable.len() as u64 {
        *drawn.entry(solver.deal(&rules, first, Seed(seed)).unwrap().rows()).or_insert(0) += 1;
    }
    assert_eq!(drawn.len(), solvable.len());
    assert!(solvable.iter().all(|rows| (880..1120).contains(&drawn[rows])), "{drawn:?}");
}

#[test]
fn repair_does_not_push_the_mines_away() {
    let rules = no_guess(30, 16, 170);
    let first = rules.topology().cell_at(Coord::new(3, 3)).unwrap();
    let mut cells: Vec<Cell> = rules.topology().cells().collect();
    cells.sort_by_key(|&cell| rules.topology().squared_distance(first, cell));
    let mut solver = Solver::new();
    let layouts: Vec<Layout> =
        (0..200).map(|seed| solver.deal(&rules, first, Seed(seed)).unwrap()).collect();
    let density = |third: &[Cell]| {
        let mines =
            layouts.iter().flat_map(|layout| third.iter().filter(|&&cell| layout.is_mine(cell)));
        mines.count() as f64 / (third.len() * layouts.len()) as f64
    };
    assert!((density(&cells[..160]) - density(&cells[320..])).abs() < 0.03);
}

#[test]
fn every_density_that_leaves_room_for_an_opening_is_dealt() {
    let mut solver = Solver::new();
    let crowded = (126..=247).map(|mines| no_guess(16, 16, mines));
    for rules in crowded.chain([no_guess(30, 16, 240), no_guess(9, 9, 60), no_guess(60, 60, 2400)])
    {
        for first in [Cell::new(0), rules.topology().middle()] {
            let layout = solver.deal(&rules, first, Seed(1)).unwrap();
            assert!(layout.fits(&rules) && layout.number(first) == Some(0));
            assert!(solver.grade(&layout, Some(first)).is_ok(), "{:#?}", layout.rows());
        }
    }
}

#[test]
fn a_large_board_is_hardened_on_every_topology() {
    let mut solver = Solver::new();
    for (grid, wrap) in
        [(Grid::Square, false), (Grid::Square, true), (Grid::Hex, false), (Grid::Hex, true)]
    {
        let board = Topology::new(70, 50).unwrap().with_grid(grid, wrap).unwrap();
        let board = board.with_holes(|at| (at.column + 3 * at.row) % 37 == 1).unwrap();
        let rules = Rules::new(board, 700).unwrap().with_grade(Some(Grade::Evil));
        let first = rules.topology().middle();
        for seed in (0..3).map(Seed) {
            let layout = solver.deal(&rules, first, seed).unwrap();
            assert!(layout.fits(&rules));
            assert_eq!(solver.grade(&layout, Some(first)), Ok(Grade::Evil));
        }
    }
}

#[test]
fn a_few_mines_are_gathered_to_make_a_hard_spot() {
    let rules = no_guess(60, 60, 70).with_grade(Some(Grade::Evil));
    let (first, mut solver) = (rules.topology().middle(), Solver::new());
    let layout = solver.deal(&rules, first, Seed(1)).unwrap();
    assert_eq!(solver.grade(&layout, Some(first)), Ok(Grade::Evil));
}

#[test]
fn each_piece_of_a_shape_starts_with_an_opening() {
    let board = Topology::new(17, 6).unwrap().with_holes(|at| at.column % 6 == 5).unwrap();
    let rules = Rules::new(board.clone(), 15).unwrap().with_guesses(Guesses::Strict).unwrap();
    let mut solver = Solver::new();
    for (seed, first) in (0..).map(Seed).zip(board.cells().step_by(7)) {
        let layout = solver.deal(&rules, first, seed).unwrap();
        let others = layout.other_openings(first);
        assert!(others.len() == 2 && others.iter().all(|&cell| layout.number(cell) == Some(0)));
        assert!(plain::clears(&layout, first), "{:#?}", layout.rows());
        assert!(solver.grade(&layout, Some(first)).is_ok() && solver.play(&layout, first));

        // A layout that is drawn for a guess opens the same cells, so the game plays back on it.
        let mut game = Game::new(rules.clone());
        game.lay(layout);
        game.play(Move::Flag(others[0]));
        game.play(Move::Open(first));
        assert_eq!(game.mines_left(), 15);
        let mut arbiter = Arbiter::new(seed);
        let mut drawn =
            board.cells().filter_map(|cell| arbiter.rule(&game, Move::Open(cell), &[])?.layout);
        assert!(drawn.all(|layout| layout.other_openings(first) == others));
    }
}

#[test]
fn a_hopeless_or_cancelled_search_deals_nothing() {
    assert!(Solver::new().deal(&no_guess(2, 2, 2), Cell::new(0), Seed(1)).is_err());
    let stop = Stop::default();
    stop.raise();
    assert!(Solver::until(stop).deal(&no_guess(9, 9, 10), Cell::new(0), Seed(1)).is_err());
}

#[test]
fn the_solver_wins_about_nine_beginner_games_in_ten() {
    let rules = no_guess(9, 9, 10).with_no_guess(false).with_start(Start::Safe);
    let (first, mut solver) = (Solver::first_cell(&rules), Solver::new());
    let boards = (0..2000).map(|seed| Layout::random(&rules, first, &mut Dice::new(Seed(seed))));
    let won = boards.filter(|layout| solver.play(layout, first)).count();
    assert!((1790..1880).contains(&won), "{won}");
}
