//! The minimap in a frame: each different colour once, and an index into those for each dot.

use engine::Cell;
use serde::Serialize;
use view::{BoardView, MapDot, Palette, Rgb, Symbol};

use super::look::CssColour;

/// The most dots along each side of the minimap.
const MOST_DOTS: usize = 48;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Minimap {
    colours: Vec<CssColour>,
    /// The rows of dots, from the top. Each dot is an index into `colours`.
    rows: Vec<Vec<usize>>,
}

impl Minimap {
    pub(super) fn new(board: &BoardView<'_>, palette: &Palette) -> Self {
        let mut colours = Vec::new();
        let mut index_of = |colour: Rgb| {
            colours.iter().position(|&known| known == colour).unwrap_or_else(|| {
                colours.push(colour);
                colours.len() - 1
            })
        };
        let rows = paint(board, palette)
            .into_iter()
            .map(|row| row.into_iter().map(&mut index_of).collect())
            .collect();
        Self { colours: colours.into_iter().map(CssColour::from).collect(), rows }
    }
}

/// Returns the colour of each dot, row by row.
fn paint(board: &BoardView<'_>, palette: &Palette) -> Vec<Vec<Rgb>> {
    let map = view::Minimap::new(board, MOST_DOTS, MOST_DOTS);
    let colour_at = |x, y| {
        let tint = map.middle_cell(x, y).and_then(|cell| tint_of(face_of(board, cell)?, palette));
        tint.unwrap_or_else(|| plain_colour(map.dot(x, y), palette))
    };
    let row = |y| (0..map.width()).map(|x| colour_at(x, y)).collect();
    let mut rows: Vec<Vec<Rgb>> = (0..map.height()).map(row).collect();

    // A hint's cells must show even if they are not in the middle of a dot.
    let topology = board.position.topology();
    for cell in board.marked() {
        let Some(face) = face_of(board, cell) else { continue };
        let at = topology.coord(cell);
        let x = at.column * map.width() / topology.width();
        let y = at.row * map.height() / topology.height();
        (_, rows[y][x]) = palette.paint(face);
    }
    rows
}

fn face_of(board: &BoardView<'_>, cell: Cell) -> Option<view::Face> {
    let (column, row) = board.place_of(cell);
    board.face(column, row).map(|(_, face)| face)
}

/// Returns the colour of a cell that stands out on the board, such as one that shows its odds.
fn tint_of(face: view::Face, palette: &Palette) -> Option<Rgb> {
    let (_, paper) = palette.paint(face);
    match face.symbol() {
        Symbol::Nothing | Symbol::Covered | Symbol::Empty | Symbol::Number(_) | Symbol::Flag => {
            None
        }
        Symbol::Mine => Some(palette.mine),
        _ => Some(paper),
    }
}

fn plain_colour(dot: MapDot, palette: &Palette) -> Rgb {
    let (_, flagged) = palette.flagged();
    match dot {
        MapDot::Hole => palette.edge,
        MapDot::Covered => palette.covered(),
        MapDot::Open => palette.open(),
        MapDot::Flag => flagged,
        MapDot::Mine => palette.mine,
    }
}
