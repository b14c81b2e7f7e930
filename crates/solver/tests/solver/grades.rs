//! Grades, against their definition taken word for word.

use std::collections::{BTreeMap, BTreeSet};

use engine::{Board, Cell, Dice, Grade, Grid, Layout, Position, Rules, Seed, Topology};
use lovesweeper_solver::{Solver, Stop};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::plain::{self, Constraint};

/// The cells that are proven, and whether each is a mine.
type Proven = BTreeMap<Cell, bool>;

/// A board being solved by the definition. Every safe cell is opened as soon as it is proven.
struct Reference<'a> {
    layout: &'a Layout,
    proven: Proven,
}

impl Reference<'_> {
    fn unproven(&self, cells: impl Iterator<Item = Cell>) -> Constraint {
        let cells: BTreeSet<Cell> = cells.filter(|cell| !self.proven.contains_key(cell)).collect();
        let need = cells.iter().filter(|&&cell| self.layout.is_mine(cell)).count();
        (cells, need)
    }

    fn clues(&self) -> Vec<Constraint> {
        let open = self.proven.iter().filter(|&(_, &is_mine)| !is_mine);
        let around = |cell| self.layout.topology().neighbours(cell).into_iter();
        let clues = open.map(|(&cell, _)| self.unproven(around(cell)));
        clues.filter(|(cells, _)| !cells.is_empty()).collect()
    }

    fn count(&self) -> Constraint {
        self.unproven(self.layout.topology().cells())
    }

    /// Settles whatever one of `sets` of constraints proves alone. False if that is nothing.
    fn settle(&mut self, sets: Vec<Vec<Constraint>>) -> bool {
        let before = self.proven.len();
        for set in sets {
            let cells: BTreeSet<Cell> = set.iter().flat_map(|(cells, _)| cells).copied().collect();
            for cell in cells {
                let is_mine = self.layout.is_mine(cell);
                if plain::proves(&set, cell, is_mine) {
                    self.proven.insert(cell, is_mine);
                }
            }
        }
        self.proven.len() > before
    }

    /// The grade, or else the cells that are left unproven.
    fn grade(layout: &Layout, first: Option<Cell>) -> Result<Grade, BTreeSet<Cell>> {
        let open = layout.open_cells().iter().copied().chain(first);
        let mut board = Reference { layout, proven: open.map(|cell| (cell, false)).collect() };
        let (mut needs_pairs, mut stalls) = (false, 0);
        while !board.count().0.is_empty() {
            let clues = board.clues();
            let all = [clues.clone(), vec![board.count()]].concat();
            if board.settle(all.iter().map(|single| vec![single.clone()]).collect()) {
                continue;
            }
            let pairs = clues.iter().flat_map(|a| clues.iter().map(|b| vec![a.clone(), b.clone()]));
            if board.settle(pairs.filter(|pair| !pair[0].0.is_disjoint(&pair[1].0)).collect()) {
                needs_pairs = true;
            } else if board.settle(vec![all]) {
                stalls += 1;
            } else {
                return Err(board.count().0);
            }
        }
        Ok(match (stalls, needs_pairs) {
            (0, false) => Grade::Easy,
            (0, true) => Grade::Medium,
            (1, _) => Grade::Hard,
            _ => Grade::Evil,
        })
    }
}

/// Returns what the two agree on.
#[track_caller]
fn check(layout: &Layout, first: Option<Cell>) -> Option<Grade> {
    let picture = Board { layout: layout.clone(), first };
    match (Solver::new().grade(layout, first), Reference::grade(layout, first)) {
        (Ok(grade), Ok(expected)) if grade == expected => Some(grade),
        (Err(stuck), Err(unproven)) => {
            assert!(!stuck.cells.is_empty(), "{picture}");
            assert!(stuck.cells.iter().all(|cell| unproven.contains(cell)), "{picture}");
            None
        }
        (found, expected) => panic!("{found:?} is not {expected:?}:\n{picture}"),
    }
}

/// Squares and hexagons, plain and wrapped, whole and with holes.
fn topologies(width: usize, height: usize) -> Vec<Topology> {
    let mut all = Vec::new();
    for grid in [Grid::Square, Grid::Hex] {
        for wrap in [false, true] {
            let whole = Topology::new(width, height).unwrap().with_grid(grid, wrap).unwrap();
            all.push(whole.clone().with_holes(|at| at.column == at.row + 4).unwrap());
            all.push(whole);
        }
    }
    all
}

fn graded(board: Topology, mines: usize, grade: Grade) -> Rules {
    Rules::new(board, mines).unwrap().with_grade(Some(grade))
}

proptest! {
    #![proptest_config(harness::seeded(400))]

    #[test]
    fn a_grade_from_a_first_click_agrees_with_the_reference(layout in harness::layouts(6, 6, false), pick in any::<Index>()) {
        let safe = Vec::from_iter(layout.topology().cells().filter(|&cell| !layout.is_mine(cell)));
        check(&layout, Some(*pick.get(&safe)));
    }

    #[test]
    fn a_grade_of_a_puzzle_agrees_with_the_reference(layout in harness::layouts(6, 4, false), rolls in vec(0..5_u8, 36)) {
        let safe = layout.topology().cells().filter(|&cell| !layout.is_mine(cell));
        // The first of them stays covered, so that there is something to play.
        let open = Vec::from_iter(safe.skip(1).filter(|cell| rolls[cell.index()] < 2));
        check(&layout.with_open(open).unwrap(), None);
    }
}

#[test]
fn a_board_is_dealt_at_its_grade_on_every_topology() {
    let mut solver = Solver::new();
    // The denser ones are mended.
    for (board, mines) in
        topologies(8, 6).into_iter().flat_map(|board| [(board.clone(), 9), (board, 12)])
    {
        for grade in Grade::ALL {
            let rules = graded(board.clone(), mines, grade);
            for seed in (0..2).map(Seed) {
                let first = board.middle();
                let layout = solver.deal(&rules, first, seed).unwrap();
                assert!(layout.fits(&rules) && layout.number(first) == Some(0));
                assert_eq!(check(&layout, Some(first)), Some(grade));
                assert_eq!(Solver::new().deal(&rules, first, seed).unwrap(), layout);
            }
        }
    }
}

#[test]
fn boards_that_are_too_large_or_dense_to_draw_are_mended_to_their_grade() {
    let mut solver = Solver::new();
    for (width, height, mines) in [(30, 16, 170), (80, 80, 1400)] {
        for grade in Grade::ALL {
            let rules = graded(Topology::new(width, height).unwrap(), mines, grade);
            let first = rules.topology().middle();
            let layout = solver.deal(&rules, first, Seed(1)).unwrap();
            assert!(layout.fits(&rules) && layout.number(first) == Some(0));
            assert_eq!(solver.grade(&layout, Some(first)), Ok(grade));
        }
    }
}

#[test]
fn a_board_has_a_grade_exactly_if_it_needs_no_guess() {
    let rules = Rules::new(Topology::new(9, 9).unwrap(), 16).unwrap();
    let (first, mut solver) = (rules.topology().middle(), Solver::new());
    let mut with_grade = 0;
    for seed in (0..40).map(Seed) {
        let layout = Layout::random(&rules, first, &mut Dice::new(seed));
        let has_grade = solver.grade(&layout, Some(first)).is_ok();
        assert_eq!(has_grade, plain::clears(&layout, first), "{:#?}", layout.rows());
        with_grade += usize::from(has_grade);
    }
    assert!((5..35).contains(&with_grade), "{with_grade}");
}

#[test]
fn a_grade_that_cannot_be_had_or_is_cancelled_deals_nothing() {
    let lonely = graded(Topology::new(9, 9).unwrap(), 1, Grade::Evil);
    let failure = Solver::new().deal(&lonely, Cell::new(0), Seed(1)).unwrap_err();
    assert_eq!(failure.grade, Some(Grade::Evil));

    let stop = Stop::default();
    stop.raise();
    for grade in Grade::ALL {
        let rules = graded(Topology::new(30, 16).unwrap(), 99, grade);
        assert!(Solver::until(stop.clone()).deal(&rules, Cell::new(0), Seed(1)).is_err());
    }
}

#[test]
fn a_puzzle_that_needs_a_guess_says_where() {
    let board: Board = "# puzzle\no..*\no...".parse().unwrap();
    let stuck = Solver::new().grade(&board.layout, None).unwrap_err();
    let covered = Position::covered(board.layout.topology().clone(), 1);
    assert_eq!(crate::names(&covered, &stuck.cells), "4,1 4,2");
}
