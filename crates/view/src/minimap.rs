//! A small picture of a board that is too large to be seen whole.

use std::array;

use engine::{Cell, Coord, Tile};

use crate::BoardView;

/// Each dot samples this many cells across, and as many down, however many it stands for.
const SAMPLES: usize = 3;
const MIDDLE: usize = SAMPLES / 2;

/// A board shrunk to a grid of dots.
#[derive(Clone, Debug)]
pub struct Minimap {
    width: usize,
    /// The dots, row by row.
    dots: Vec<MapDot>,
    /// The cell in the middle of each dot, in the same order.
    middle_cells: Vec<Option<Cell>>,
}

/// What one dot of a [`Minimap`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapDot {
    /// There is no cell here.
    Hole,
    /// The cells are still covered.
    Covered,
    /// A third or more of the sampled cells are open.
    Open,
    /// The middle cell has a flag, right or wrong.
    Flag,
    /// The middle cell shows a mine.
    Mine,
}

impl Minimap {
    /// Shrinks a board to `width` by `height` dots, or to one dot for each cell if that is fewer.
    pub fn new(board: &BoardView<'_>, width: usize, height: usize) -> Self {
        let topology = board.position.topology();
        let columns = samples(width, topology.width());
        let rows = samples(height, topology.height());
        let mut dots = Vec::with_capacity(columns.len() * rows.len());
        let mut middle_cells = Vec::with_capacity(dots.capacity());
        for &rows in &rows {
            for &columns in &columns {
                dots.push(dot_of(board, columns, rows));
                middle_cells.push(topology.cell_at(Coord::new(columns[MIDDLE], rows[MIDDLE])));
            }
        }
        Self { width: columns.len(), dots, middle_cells }
    }

    /// Returns the number of dots across, which is 1 or more.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Returns the number of dots down, which is 1 or more.
    pub fn height(&self) -> usize {
        self.dots.len() / self.width
    }

    /// Returns the dots row by row, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[MapDot]> {
        self.dots.chunks(self.width)
    }

    /// Returns the dot at a point. Anything outside the map is a hole.
    pub fn dot(&self, x: usize, y: usize) -> MapDot {
        self.index(x, y).map_or(MapDot::Hole, |index| self.dots[index])
    }

    /// Returns the cell in the middle of a dot, for a frontend that tints the dot as it does that cell.
    pub fn middle_cell(&self, x: usize, y: usize) -> Option<Cell> {
        self.middle_cells[self.index(x, y)?]
    }

    fn index(&self, x: usize, y: usize) -> Option<usize> {
        (x < self.width && y < self.height()).then(|| y * self.width + x)
    }
}

/// Returns the columns or rows that each dot samples, along a `side` of so many cells.
fn samples(most_dots: usize, side: usize) -> Vec<[usize; SAMPLES]> {
    let dots = most_dots.clamp(1, side);
    let middle_of = |sample: usize| (2 * sample + 1) * side / (2 * SAMPLES * dots);
    (0..dots).map(|dot| array::from_fn(|sample| middle_of(dot * SAMPLES + sample))).collect()
}

fn dot_of(board: &BoardView<'_>, columns: [usize; SAMPLES], rows: [usize; SAMPLES]) -> MapDot {
    let position = board.position;
    let tile_at = |column, row| {
        let cell = position.topology().cell_at(Coord::new(column, row));
        cell.map_or(Tile::Hole, |cell| position.tile(cell))
    };
    let tiles = rows.map(|row| columns.map(|column| tile_at(column, row)));
    let open = tiles.as_flattened().iter().filter(|tile| matches!(tile, Tile::Open(_))).count();

    match tiles[MIDDLE][MIDDLE] {
        Tile::Hole => MapDot::Hole,
        // A paused board must give nothing away.
        _ if board.cover.is_some() => MapDot::Covered,
        _ if 3 * open >= SAMPLES * SAMPLES => MapDot::Open,
        Tile::Flag | Tile::WrongFlag => MapDot::Flag,
        Tile::Mine | Tile::Exploded => MapDot::Mine,
        Tile::Covered | Tile::Question | Tile::Open(_) => MapDot::Covered,
    }
}

#[cfg(test)]
mod tests {
    use engine::Position;

    use super::{MapDot::*, *};

    #[track_caller]
    fn check(position: &str, (width, height): (usize, usize), expected: &[MapDot]) {
        let position: Position = position.parse().unwrap();
        assert_eq!(Minimap::new(&BoardView::still(&position), width, height).dots, expected);
    }

    #[test]
    fn a_small_board_gets_one_dot_for_each_cell() {
        check("3x1x1\n1FH", (50, 50), &[Open, Flag, Covered]);
    }

    #[test]
    fn a_dot_is_open_if_a_third_of_its_cells_are() {
        check("6x3x4\n111HH1\nHHHHHH\nHHHHH1", (2, 1), &[Open, Covered]);
    }

    #[test]
    fn a_paused_board_shows_only_its_shape() {
        let position: Position = "3x1x1\n1FH".parse().unwrap();
        let board = BoardView { cover: Some("Paused".into()), ..BoardView::still(&position) };
        let map = Minimap::new(&board, 3, 1);
        assert_eq!(map.dots, [Covered; 3]);
        assert_eq!([map.dot(3, 0), map.dot(0, 1)], [Hole; 2]);
    }
}
