//! What the author of a puzzle is shown when it needs a guess.

use engine::{Cell, Coord, Layout, Topology};
use solver::{Remedy, Repair, Solver};

use super::{Words, say};

/// A puzzle with a longer side than this is not drawn, since a terminal would wrap its rows.
const LONGEST_DRAWN_SIDE: usize = 70;

impl Words {
    /// Gives a puzzle's grade. If it needs a guess, further lines show where, and how to mend it.
    pub fn puzzle_check(&self, puzzle: &Layout, solver: &mut Solver) -> String {
        let verdict = solver.grade(puzzle, None);
        let mut lines = vec![self.puzzle_verdict(puzzle, &verdict)];
        if let Some(repair) = verdict.err().and_then(|_| solver.repair(puzzle)) {
            lines.extend(self.puzzle_repair(puzzle, &repair));
        }
        lines.join("\n")
    }

    /// Returns lines that draw `puzzle` with its undecided cells marked, and say what would mend it.
    fn puzzle_repair(&self, puzzle: &Layout, repair: &Repair) -> Vec<String> {
        let board = puzzle.topology();
        let mut lines = Vec::new();
        if board.width().max(board.height()) <= LONGEST_DRAWN_SIDE {
            lines.push(say!(self, "puzzle-drawn"));
            lines
                .extend((0..board.height()).map(|row| format!("  {}", drawn(puzzle, repair, row))));
        }

        lines.push(self.puzzle_remedy(board, repair));
        lines
    }

    /// Says what to write in order to mend a puzzle on `board`.
    pub(super) fn puzzle_remedy(&self, board: &Topology, repair: &Repair) -> String {
        let place = |&cell: &Cell| board.coord(cell).to_string();
        match &repair.remedy {
            Some(Remedy::Open(cells)) => {
                let places = self.spoken_list(cells.iter().map(place));
                say!(self, "puzzle-open", cells = places, count = cells.len())
            }
            Some(Remedy::MoveMine { from, to }) => {
                say!(self, "puzzle-move", from = place(from), to = place(to))
            }
            None => say!(self, "puzzle-no-remedy"),
        }
    }
}

/// Draws one row as the levels file has it, but with `?` for each undecided cell.
fn drawn(puzzle: &Layout, repair: &Repair, row: usize) -> String {
    let board = puzzle.topology();
    let symbol = |column| match board.cell_at(Coord::new(column, row)) {
        None => '.',
        Some(cell) if repair.undecided.binary_search(&cell).is_ok() => '?',
        Some(cell) if puzzle.is_mine(cell) => '*',
        Some(cell) if puzzle.starts_open(cell) => 'o',
        Some(_) => '#',
    };
    (0..board.width()).map(symbol).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    fn said(rows: &str, language: Language) -> Vec<String> {
        let levels = levels::parse("", &format!("[(name: 'A', puzzle: [{rows}])]")).unwrap();
        let puzzle = levels[0].rules().puzzle().unwrap();
        Words::new(language).puzzle_repair(puzzle, &Solver::new().repair(puzzle).unwrap())
    }

    #[test]
    fn a_repair_marks_the_undecided_cells_and_names_the_change() {
        for &language in Language::ALL {
            let lines = said("'.#oo*', '##oo#'", language);
            assert_eq!(lines[1..3], ["  .#oo?", "  ##oo?"]);
            assert!(lines[3].contains("5,2"), "{lines:?}");
            let lines = said("'*o#o*', '#ooo#'", language);
            assert!(lines[3].contains("1,2") && lines[3].contains("5,2"), "{lines:?}");
            assert!(said("'ooo*', 'ooo#'", language)[3].contains("4,1"));
        }
    }
}
