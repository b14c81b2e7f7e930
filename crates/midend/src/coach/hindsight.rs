//! The explanations of a review's findings, and the deduction that a lost game missed.

use engine::{Cell, Coord, Game, Grid, Layout, Position, Tile, Topology};
use replay::{Log, Played};
use solver::{Claim, Deduction, Finding, Solver, Verdict};

use super::Explanation;

/// Each takes an analysis, so only the last few of a game's are proved wrong.
const MOST_WRONG_FLAGS: usize = 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Hindsight {
    /// One place for each finding.
    pub(super) explanations: Vec<Option<Explanation>>,
    pub(super) missed: Option<Position>,
}

impl Hindsight {
    pub(super) fn of(
        log: &Log,
        moves: &[Played],
        findings: &[Finding],
        solver: &mut Solver,
    ) -> Self {
        let (mut hindsight, mut game) = (Self::default(), Game::new(log.rules.clone()));
        let Some(layout) = log.layout.as_ref().filter(|_| !findings.is_empty()) else {
            return hindsight;
        };
        game.lay(layout.clone());
        let mut played = 0;
        for (at, finding) in findings.iter().enumerate() {
            moves[played..finding.index].iter().for_each(|earlier| _ = game.play(earlier.made));
            played = finding.index;
            let position = game.position();
            let deduction = match &finding.verdict {
                Verdict::ProvenMine(proof) | Verdict::NeedlessGuess { instead: proof, .. } => {
                    Some(proof.clone())
                }
                Verdict::Pause { hint, .. } => hint.deduction().cloned(),
                Verdict::WrongFlag if at + MOST_WRONG_FLAGS >= findings.len() => {
                    solver.prove(position, finding.cell).filter(|proof| proof.claim == Claim::Safe)
                }
                _ => None,
            };
            if finding.fatal {
                hindsight.missed = deduction.as_ref().and_then(|it| excerpt(position, it, layout));
            }
            hindsight.explanations.push(deduction.map(|it| Explanation::of(position, &it)));
        }
        hindsight
    }
}

/// The part of a position that a deduction is about, with just its proven mines flagged. Other
/// numbers become holes if they could prove anything, so that this deduction is the one to find.
fn excerpt(position: &Position, deduction: &Deduction, layout: &Layout) -> Option<Position> {
    let whole = position.topology();
    let (corner, size) = match deduction.uses_count || whole.wraps() {
        true => (Coord::new(0, 0), (whole.width(), whole.height())),
        false => frame_around(whole, &deduction.clues)?,
    };
    let original =
        |at: Coord| whole.cell_at(Coord::new(corner.column + at.column, corner.row + at.row));
    let is_inside = |cell: Cell| {
        let at = whole.coord(cell);
        (corner.column..corner.column + size.0).contains(&at.column)
            && (corner.row..corner.row + size.1).contains(&at.row)
    };
    let is_known = |cell: &Cell| deduction.known_mines.binary_search(cell).is_ok();
    let is_kept = |cell: Cell| {
        let is_done =
            |&next: &Cell| !position.tile(next).is_closed() || (is_known(&next) && is_inside(next));
        position.tile(cell).is_closed()
            || deduction.clues.contains(&cell)
            || whole.neighbours(cell).iter().all(is_done)
    };

    let board = Topology::new(size.0, size.1).ok()?.with_grid(whole.grid(), whole.wraps()).ok()?;
    let board = board.with_holes(|at| !original(at).is_some_and(is_kept)).ok()?;
    let cells =
        Vec::from_iter(board.cells().filter_map(|cell| Some((cell, original(board.coord(cell))?))));
    let mines = cells.iter().filter(|&&(_, original)| layout.is_mine(original)).count();
    let mut excerpt = Position::covered(board, mines);
    for (cell, original) in cells {
        match position.tile(original) {
            open @ Tile::Open(_) => excerpt.set(cell, open),
            _ if is_known(&original) => excerpt.set(cell, Tile::Flag),
            _ => {}
        }
    }
    Some(excerpt)
}

/// The top left corner and the size of a rectangle with two cells to spare around `clues`.
fn frame_around(board: &Topology, clues: &[Cell]) -> Option<(Coord, (usize, usize))> {
    let span = |along: fn(Coord) -> usize, side: usize| {
        let places = || clues.iter().map(|&clue| along(board.coord(clue)));
        Some((places().min()?.saturating_sub(2), (places().max()? + 3).min(side)))
    };
    let (left, right) = span(|at| at.column, board.width())?;
    let (top, bottom) = span(|at| at.row, board.height())?;
    // Every other row of hexagons is shifted, and must stay so.
    let top = if board.grid() == Grid::Hex { top / 2 * 2 } else { top };
    Some((Coord::new(left, top), (right - left, bottom - top)))
}
