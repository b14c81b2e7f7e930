//! Certain, forced and needless, against their definitions applied to every layout.

use std::collections::{BTreeMap, BTreeSet};

use engine::{Cell, Grid, Position, Tile, Topology};
use harness::{Mines, fitting_layouts};
use lovesweeper_solver::{Judgement, Solver};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};

use crate::{plain, positions};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Safe,
    Fatal,
    Forced,
    Toss,
    Needless,
}

/// What the definitions say of opening `cells` as one move, with the risk of that.
/// `layouts` are all that fit the position.
pub(crate) fn by_definition(position: &Position, layouts: &[Mines], cells: &[Cell]) -> (Kind, f64) {
    let is_safe = |cell: &Cell| layouts.iter().all(|mines| !mines.contains(cell));
    let losses = layouts.iter().filter(|mines| cells.iter().any(|it| mines.contains(it))).count();

    let mut uncertain = cells.iter().filter(|cell| !is_safe(cell));
    let kind = if losses == 0 {
        Kind::Safe
    } else if losses == layouts.len() {
        Kind::Fatal
    } else if uncertain.all(|&cell| is_in_a_toss(position.topology(), layouts, cell)) {
        Kind::Toss
    } else if plain::covered(position).iter().any(is_safe) {
        Kind::Needless
    } else {
        Kind::Forced
    };
    (kind, losses as f64 / layouts.len() as f64)
}

/// Whether the mines lie on one of two fixed sets of cells, one of which holds `cell`, so that
/// every layout has a twin which shows the same number on every cell that is safe in both.
fn is_in_a_toss(board: &Topology, layouts: &[Mines], cell: Cell) -> bool {
    let known: BTreeSet<&Mines> = layouts.iter().collect();
    let number =
        |mines: &Mines, at| board.neighbours(at).iter().filter(|it| mines.contains(it)).count();
    let has_twin = |mines: &Mines, sides: &[Mines; 2]| {
        let swapped = &sides[0] | &sides[1];
        let twin = mines ^ &swapped;
        let mut safe_in_both = board.cells().filter(|at| !mines.contains(at) && !twin.contains(at));
        sides.contains(&(mines & &swapped))
            && known.contains(&twin)
            && safe_in_both.all(|at| number(mines, at) == number(&twin, at))
    };
    // The first layout's twin is one of the others, and the two differ by just those sets.
    let first = &layouts[0];
    let candidates = layouts.iter().filter(|other| other.contains(&cell) != first.contains(&cell));
    candidates
        .map(|other| [first - other, other - first])
        .any(|sides| layouts.iter().all(|mines| has_twin(mines, &sides)))
}

fn check(position: &Position, layouts: &[Mines], cells: &[Cell]) -> Kind {
    let (expected, expected_risk) = by_definition(position, layouts, cells);
    let (kind, risk) = match Solver::new().judge(position, cells).unwrap() {
        Judgement::Safe => (Kind::Safe, 0.0),
        Judgement::Fatal => (Kind::Fatal, 1.0),
        Judgement::Forced { risk, toss: Some(_) } => (Kind::Toss, risk),
        Judgement::Forced { risk, toss: None } => (Kind::Forced, risk),
        Judgement::Needless { risk } => (Kind::Needless, risk),
        Judgement::TooHard { .. } => panic!("gave up on {position}"),
    };
    assert_eq!(kind, expected, "opening {cells:?} in\n{position}");
    assert!((risk - expected_risk).abs() < 1e-9, "{risk} for {cells:?} in\n{position}");
    expected
}

#[test]
fn every_opening_and_every_chord_is_judged_as_the_definitions_say() {
    let mut runner = TestRunner::new(harness::seeded(0));
    let mut seen: BTreeMap<_, BTreeSet<Kind>> = BTreeMap::new();
    for _ in 0..1500 {
        let position = positions().new_tree(&mut runner).unwrap().current();
        let (board, covered) = (position.topology(), plain::covered(&position));
        let mut moves: Vec<Vec<Cell>> = covered.iter().map(|&cell| vec![cell]).collect();
        // A chord opens the unflagged cells around a number.
        for number in board.cells().filter(|&cell| position.can_chord(cell)) {
            let around = board.neighbours(number).into_iter();
            moves.push(around.filter(|&cell| position.tile(cell).is_openable()).collect());
        }
        let layouts = fitting_layouts(&position);
        let kinds: BTreeSet<Kind> =
            moves.iter().map(|cells| check(&position, &layouts, cells)).collect();

        // A true 50/50 counts as seen only if it could be taken early, while some cell was safe.
        let is_telling = |kind: &&Kind| **kind != Kind::Toss || kinds.contains(&Kind::Safe);
        let shape = (board.grid() == Grid::Hex, board.wraps());
        seen.entry(shape).or_default().extend(kinds.iter().filter(is_telling));
    }
    assert_eq!(seen.len(), 4, "squares and hexagons, flat and wrapped");
    for (shape, kinds) in seen {
        assert_eq!(kinds.len(), 5, "{shape:?} had only {kinds:?}");
    }
}

#[test]
fn a_position_that_is_over_the_budget_gets_no_verdict() {
    // Each `H1H1H` holds one mine or two, and there are too many of them to count together.
    let board = Topology::new(600, 58).unwrap();
    let board = board.with_holes(|at| at.row % 2 == 1 || at.column % 6 == 5).unwrap();
    let mut position = Position::covered(board.clone(), 150 * 29);
    for cell in board.cells().filter(|cell| cell.index() % 2 == 1) {
        position.set(cell, Tile::Open(1));
    }
    let judgement = Solver::new().judge(&position, &[Cell::new(0)]).unwrap();
    assert!(matches!(judgement, Judgement::TooHard { .. }), "{judgement:?}");
}
