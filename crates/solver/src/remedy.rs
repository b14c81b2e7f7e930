//! Finds a small change after which logic solves a puzzle. Each change is checked by solving.

use engine::{Cell, Game, Grade, Layout};

use crate::{Solver, facts::Kind};

/// Each stage of the search solves at most this many puzzles.
const MOST_TRIES: usize = 400;
/// A large puzzle gets fewer tries, so that a stage covers about this many cells in all.
const MOST_CELLS: usize = 1_000_000;

/// Where a puzzle needs a guess, and what would mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// Every cell that logic leaves undecided, row by row. The list is never empty.
    pub undecided: Vec<Cell>,
    /// A change that makes the guess needless, unless none was found within the budget.
    pub remedy: Option<Remedy>,
}

/// A change to a puzzle, after which logic solves it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// These cells start open. There are several only if no single cell was found that will do.
    Open(Vec<Cell>),
    /// A mine moves. This is for a puzzle whose every covered safe cell would have to be opened.
    MoveMine {
        /// The mine's cell, which becomes a covered safe one.
        from: Cell,
        /// The safe cell, open or covered, that becomes a mine.
        to: Cell,
    },
}

impl Remedy {
    /// Returns `puzzle` after this change, unless that would leave nothing to play.
    pub fn applied_to(&self, puzzle: &Layout) -> Option<Layout> {
        let open = puzzle.open_cells().iter().copied();
        match *self {
            Self::Open(ref cells) => puzzle.clone().with_open(open.chain(cells.clone())).ok(),
            Self::MoveMine { from, to } => {
                let mines = puzzle.mines().filter(|&mine| mine != from).chain([to]);
                let moved = Layout::new(puzzle.topology().clone(), mines).ok()?;
                moved.with_open(open.filter(|&cell| cell != to)).ok()
            }
        }
    }
}

impl Solver {
    /// Says how to mend `puzzle`, or returns `None` if logic solves it as it is.
    pub fn repair(&mut self, puzzle: &Layout) -> Option<Repair> {
        let mut undecided = self.undecided(puzzle);
        if undecided.is_empty() {
            return None;
        }
        let tries = (MOST_CELLS / puzzle.topology().area()).clamp(1, MOST_TRIES);
        let (mines, safe): (Vec<Cell>, Vec<Cell>) =
            undecided.iter().partition(|&&cell| puzzle.is_mine(cell));

        let single_cells = safe.iter().map(|&cell| Remedy::Open(vec![cell]));
        let moves = mines.iter().flat_map(|&from| {
            let places = puzzle.topology().neighbours(from).into_iter();
            places.filter(|&to| !puzzle.is_mine(to)).map(move |to| Remedy::MoveMine { from, to })
        });
        let remedy = (single_cells.take(tries).find(|remedy| self.is_cured(puzzle, remedy)))
            .or_else(|| self.cells_to_open(puzzle, tries).map(Remedy::Open))
            .or_else(|| moves.take(tries).find(|remedy| self.is_cured(puzzle, remedy)));
        undecided.sort_unstable();
        Some(Repair { undecided, remedy })
    }

    /// Opens a cell wherever logic ends, and then covers again each one that can be spared.
    fn cells_to_open(&mut self, puzzle: &Layout, tries: usize) -> Option<Vec<Cell>> {
        let mut cells = Vec::new();
        loop {
            let opened = Remedy::Open(cells.clone()).applied_to(puzzle)?;
            let undecided = self.undecided(&opened);
            if undecided.is_empty() {
                break;
            }
            if cells.len() == tries {
                return None;
            }
            cells.push(undecided.into_iter().find(|&cell| !puzzle.is_mine(cell))?);
        }
        for spared in cells.clone() {
            let others = Vec::from_iter(cells.iter().copied().filter(|&cell| cell != spared));
            if self.is_cured(puzzle, &Remedy::Open(others.clone())) {
                cells = others;
            }
        }
        cells.sort_unstable();
        Some(cells)
    }

    fn is_cured(&mut self, puzzle: &Layout, remedy: &Remedy) -> bool {
        remedy.applied_to(puzzle).is_some_and(|mended| self.grade(&mended, None).is_ok())
    }

    /// Returns the cells that logic cannot decide. Those beside a number come first, since opening
    /// one of them is the likeliest help.
    fn undecided(&mut self, puzzle: &Layout) -> Vec<Cell> {
        let mut facts = self.facts(Game::on(puzzle.clone()).position());
        let number = |cell| puzzle.number(cell).expect("it is safe");
        self.grade_up_to(Grade::Evil, &mut facts, &number);
        let mut cells = Vec::from_iter(facts.cells().filter(|&cell| facts.is_unknown(cell)));
        cells.sort_by_key(|&cell| facts.around(cell, Kind::Open).is_empty());
        cells
    }
}

#[cfg(test)]
mod tests {
    use engine::{Dice, Rules, Seed, Topology};

    use super::*;

    /// Reads rows of `*`, `#` and `o`, as a levels file has them.
    fn puzzle(rows: &[&str]) -> Layout {
        let symbols = rows.concat();
        let all = |wanted| symbols.match_indices(wanted).map(|(index, _)| Cell::new(index));
        let board = Topology::new(rows[0].len(), rows.len()).unwrap();
        Layout::new(board, all('*')).unwrap().with_open(all('o')).unwrap()
    }

    #[test]
    fn a_repair_is_one_cell_or_else_several_or_else_a_moved_mine() {
        let repair = |rows| Solver::new().repair(&puzzle(rows));
        let cells = |indices: &[usize]| Vec::from_iter(indices.iter().copied().map(Cell::new));
        assert_eq!(repair(&["oo#", "oo*", "oo#"]), None);

        let one_toss = repair(&["#oo*", "#oo#"]).unwrap();
        assert_eq!(one_toss.undecided, cells(&[3, 7]));
        assert_eq!(one_toss.remedy, Some(Remedy::Open(cells(&[7]))));
        let two_tosses = repair(&["*o#o*", "#ooo#"]).unwrap();
        assert_eq!(two_tosses.remedy, Some(Remedy::Open(cells(&[5, 9]))));
        let only_a_toss = repair(&["ooo*", "ooo#"]).unwrap();
        assert!(matches!(only_a_toss.remedy, Some(Remedy::MoveMine { .. })));
    }

    #[test]
    fn every_repair_solves_its_puzzle_and_is_one_cell_if_one_will_do() {
        let rules = Rules::new(Topology::new(6, 5).unwrap(), 8).unwrap();
        let first = rules.topology().middle();
        let mut solver = Solver::new();
        let mut repaired = 0;
        for seed in 0..100 {
            let layout = Layout::random(&rules, first, &mut Dice::new(Seed(seed)));
            let puzzle = layout.with_open([first]).unwrap();
            let Some(repair) = solver.repair(&puzzle) else { continue };
            let remedy = repair.remedy.unwrap();
            assert!(solver.grade(&remedy.applied_to(&puzzle).unwrap(), None).is_ok());
            if matches!(&remedy, Remedy::Open(cells) if cells.len() > 1) {
                let mut alone = repair.undecided.iter().map(|&cell| Remedy::Open(vec![cell]));
                assert!(!alone.any(|remedy| solver.is_cured(&puzzle, &remedy)));
            }
            repaired += 1;
        }
        assert!(repaired > 20);
    }
}
