//! Tells which pattern some clues make.

use engine::{Cell, Coord, Grid};

use super::Pattern;
use crate::{
    Proof,
    facts::{Facts, Kind},
    graph::Few,
};

/// Round a narrower board that wraps, a cell can lie on both sides of another.
const NARROWEST_WRAP: usize = 5;

/// Columns and rows from one cell to another.
type Offset = (isize, isize);

/// Returns the pattern of a proof that has no clue to spare, if players have a name for it.
pub(crate) fn name_of(facts: &Facts, proof: &Proof) -> Option<Pattern> {
    let shapes = Shapes(facts);
    let mut clues = [&proof.plus[..], &proof.minus[..]].concat();
    clues.sort_unstable();
    match (&proof.plus[..], &proof.minus[..]) {
        _ if proof.count != 0 => Some(Pattern::Counting),
        ([_], []) => Some(Pattern::AllMines),
        ([], [_]) => Some(Pattern::AllSafe),
        (&[plus], &[minus]) => shapes.pair(plus, minus),
        // No pattern counts a clue twice.
        _ if clues.windows(2).any(|pair| pair[0] == pair[1]) => None,
        (&[middle], &[a, b]) | (&[a, b], &[middle]) => (shapes.wall_of(&clues))
            .or_else(|| shapes.corner(middle, [a, b]))
            .or_else(|| shapes.is_chain(proof).then_some(Pattern::Chain)),
        _ => shapes.wall_of(&clues).or_else(|| shapes.is_chain(proof).then_some(Pattern::Chain)),
    }
}

/// Returns the 1-2-1 or 1-2-2-1 that begins with the two clues of a 1-2.
pub(crate) fn wall_around(facts: &Facts, proof: &Proof) -> Option<Pattern> {
    let (&[two], &[one]) = (&proof.plus[..], &proof.minus[..]) else { return None };
    let (pattern, _) = Shapes(facts).wall(one, two)?;
    Some(pattern)
}

/// The facts, seen as shapes on the board.
#[derive(Clone, Copy)]
struct Shapes<'a>(&'a Facts);

impl Shapes<'_> {
    fn cells(self, clue: Cell) -> Few<Cell> {
        self.0.around(clue, Kind::Unknown)
    }

    fn shared(self, a: Cell, b: Cell) -> Vec<Cell> {
        let others = self.cells(b);
        self.cells(a).into_iter().filter(|cell| others.contains(cell)).collect()
    }

    /// Returns true if `clue` needs fewer mines than it shows.
    fn is_reduced(self, clue: Cell) -> bool {
        !self.0.around(clue, Kind::Mine).is_empty()
    }

    /// Returns true if the patterns that speak of a shape can be told on this board.
    fn has_shapes(self) -> bool {
        let board = self.0.graph().topology();
        let is_wide = board.width().min(board.height()) >= NARROWEST_WRAP;
        board.grid() == Grid::Square && (is_wide || !board.wraps())
    }

    /// Returns the way from one cell to another, which on a board that wraps is the shorter way
    /// round.
    fn offset(self, from: Cell, to: Cell) -> Offset {
        let board = self.0.graph().topology();
        let along = |from: usize, to: usize, side: usize| {
            let (gap, side) = (to as isize - from as isize, side as isize);
            if board.wraps() { (gap + side / 2).rem_euclid(side) - side / 2 } else { gap }
        };
        let (from, to) = (board.coord(from), board.coord(to));
        (along(from.column, to.column, board.width()), along(from.row, to.row, board.height()))
    }

    /// Returns the cell at an offset from `from`, if that cell is open.
    fn clue_beyond(self, from: Cell, (across, down): Offset) -> Option<Cell> {
        let board = self.0.graph().topology();
        let along = |at: usize, by: isize, side: usize| match board.wraps() {
            true => Some((at + side).checked_add_signed(by)? % side),
            false => at.checked_add_signed(by),
        };
        let at = board.coord(from);
        let column = along(at.column, across, board.width())?;
        let cell = board.cell_at(Coord::new(column, along(at.row, down, board.height())?))?;
        (self.0.kind(cell) == Kind::Open).then_some(cell)
    }

    /// Returns true if `cells`, which touch a row or column of clues, are all on one side of it.
    /// The line leaves `clue` in `direction`.
    fn on_one_side(self, clue: Cell, direction: Offset, cells: &[Cell]) -> bool {
        let (line_across, line_down) = direction;
        let side = |&cell: &Cell| {
            let (across, down) = self.offset(clue, cell);
            across * line_down - down * line_across
        };
        cells.iter().map(side).sum::<isize>().unsigned_abs() == cells.len()
    }

    /// Names a proof by two clues, which must be in one row or one column.
    fn pair(self, plus: Cell, minus: Cell) -> Option<Pattern> {
        let direction @ (across, down) = self.offset(minus, plus);
        let shared = self.shared(plus, minus);
        let (plus_need, minus_need) = (self.0.need(plus), self.0.need(minus));
        // Where a clue decides its cells alone, the pair is two easy steps and no pattern.
        let is_easy = plus_need == self.0.free(plus) || minus_need == 0;
        if !self.has_shapes() || is_easy || (across != 0 && down != 0) {
            return None;
        }
        let are_ones = (plus_need, minus_need) == (1, 1);
        let is_reduced = self.is_reduced(plus) || self.is_reduced(minus);
        let is_flat = self.on_one_side(minus, direction, &shared);
        let distance = (across + down).abs();
        match (distance, shared.len()) {
            (2, _) if are_ones => Some(Pattern::Hole),
            (1, 3) => Some(Pattern::Triangle),
            (1, 2) => match (is_flat, are_ones, is_reduced) {
                (true, true, false) => Some(Pattern::OneOne),
                (true, true, true) => Some(Pattern::OneOneReduced),
                (true, false, false) => Some(Pattern::OneTwo),
                (true, false, true) => Some(Pattern::OneTwoReduced),
                (false, true, _) => Some(Pattern::Hole),
                (false, false, _) => None,
            },
            _ => None,
        }
    }

    /// Returns the line of a 1, one or two 2s and a 1 that starts with `one` and `two`, with its
    /// clues.
    fn wall(self, one: Cell, two: Cell) -> Option<(Pattern, Vec<Cell>)> {
        let direction @ (across, down) = self.offset(one, two);
        if !self.has_shapes() || across.abs() + down.abs() != 1 {
            return None;
        }
        let mut line = vec![one, two];
        while line.len() < 4 && self.0.need(line[line.len() - 1]) == 2 {
            line.push(self.clue_beyond(line[line.len() - 1], direction)?);
        }
        let twos = &line[1..line.len() - 1];
        let wall: Vec<Cell> = twos.iter().flat_map(|&clue| self.cells(clue)).collect();
        if wall.len() != 3 * twos.len() || !self.on_one_side(one, direction, &wall) {
            return None;
        }
        let needs: Vec<i8> = line.iter().map(|&clue| self.0.need(clue)).collect();
        let pattern = match (&needs[..], line.iter().any(|&clue| self.is_reduced(clue))) {
            ([1, 2, 1], false) => Pattern::OneTwoOne,
            ([1, 2, 1], true) => Pattern::OneTwoOneReduced,
            ([1, 2, 2, 1], false) => Pattern::OneTwoTwoOne,
            _ => return None,
        };
        Some((pattern, line))
    }

    /// Returns the 1-2-1 or 1-2-2-1 that is made of just these clues.
    fn wall_of(self, clues: &[Cell]) -> Option<Pattern> {
        if clues.len() > 4 {
            return None;
        }
        let mut walls =
            clues.iter().flat_map(|&one| clues.iter().filter_map(move |&two| self.wall(one, two)));
        let is_same = |line: &[Cell]| {
            line.len() == clues.len() && line.iter().all(|clue| clues.contains(clue))
        };
        walls.find(|(_, line)| is_same(line)).map(|(pattern, _)| pattern)
    }

    /// Names a corner, where `middle` has five cells and shares a separate pair with each of
    /// `ends`.
    fn corner(self, middle: Cell, ends: [Cell; 2]) -> Option<Pattern> {
        let [first, second] = ends.map(|end| self.shared(middle, end));
        let has_pairs = first.len() == 2 && second.len() == 2;
        let are_apart = !first.iter().any(|cell| second.contains(cell));
        if !self.has_shapes() || self.0.free(middle) != 5 || !has_pairs || !are_apart {
            return None;
        }
        let ends = ends.map(|end| (self.0.need(end), self.0.free(end)));
        match (self.0.need(middle), ends) {
            (3, [(1, _), (1, _)]) => Some(Pattern::OneThreeOneCorner),
            (2, [(2, 3), (2, 3)]) => Some(Pattern::TwoTwoTwoCorner),
            _ => None,
        }
    }

    /// Returns true if the clues make a chain: each shares cells with one or two clues of the
    /// opposite sign, two of them are ends, and none decides its cells alone.
    fn is_chain(self, proof: &Proof) -> bool {
        let links = |clue: Cell, others: &[Cell]| {
            others.iter().filter(|&&other| !self.shared(clue, other).is_empty()).count()
        };
        let plus = proof.plus.iter().map(|&clue| links(clue, &proof.minus));
        let minus = proof.minus.iter().map(|&clue| links(clue, &proof.plus));
        let links: Vec<usize> = plus.chain(minus).collect();
        let is_easy =
            |&clue: &Cell| self.0.need(clue) == 0 || self.0.need(clue) == self.0.free(clue);
        links.iter().all(|links| (1..=2).contains(links))
            && links.iter().filter(|&&links| links == 1).count() == 2
            && !proof.plus.iter().chain(&proof.minus).any(is_easy)
    }
}
