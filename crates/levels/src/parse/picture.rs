//! The rows of a `shape` or a `puzzle`.

use engine::{Cell, Coord, Layout, RulesError, Topology};
use files::Raw;

use super::Reader;
use crate::{Error, Problem, entry::Entry};

/// The most places that a file's pictures may cover. Short rows are padded, so a small file could
/// otherwise describe gigabytes of holes.
const MAX_SHAPED_AREA: usize = 16_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Hole,
    Covered,
    Open,
    Mine,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Shape,
    Puzzle,
}

impl Kind {
    fn field(self) -> &'static str {
        match self {
            Self::Shape => "shape",
            Self::Puzzle => "puzzle",
        }
    }

    /// Returns the value that an error gives as an example.
    fn example(self) -> &'static str {
        match self {
            Self::Shape => r####"[".#.", "###"]"####,
            Self::Puzzle => r####"["oo#", "o#*"]"####,
        }
    }

    fn place(self, symbol: char) -> Result<Place, Problem> {
        match (self, symbol) {
            (_, '#' | '＃') => Ok(Place::Covered),
            (_, '.' | ' ' | '\u{a0}' | '\u{3000}') => Ok(Place::Hole),
            (Self::Puzzle, 'o' | 'O' | 'ｏ' | 'Ｏ') => Ok(Place::Open),
            (Self::Puzzle, '*' | '＊') => Ok(Place::Mine),
            (Self::Puzzle, other) => Err(Problem::PuzzleSymbol(other)),
            (Self::Shape, other) => Err(Problem::ShapeSymbol(other)),
        }
    }

    fn wrong_size(self, width: usize, height: usize) -> Problem {
        match self {
            Self::Shape => Problem::ShapeSize { width, height },
            Self::Puzzle => Problem::PuzzleSize { width, height },
        }
    }
}

/// The rows of a shape or a puzzle, once they have been read.
pub(super) struct Picture {
    /// The picture's size and holes.
    pub(super) outline: Topology,
    rows: Vec<Vec<Place>>,
}

impl Picture {
    /// Lays the picture's mines and open cells on `board`, which is its outline on some grid.
    pub(super) fn layout(&self, board: &Topology) -> Result<Layout, RulesError> {
        let all = |wanted: Place| -> Vec<Cell> {
            let is_wanted = |&cell: &Cell| place_at(&self.rows, board.coord(cell)) == wanted;
            board.cells().filter(is_wanted).collect()
        };
        Layout::new(board.clone(), all(Place::Mine))?.with_open(all(Place::Open))
    }
}

fn place_at(rows: &[Vec<Place>], at: Coord) -> Place {
    rows[at.row].get(at.column).copied().unwrap_or(Place::Hole)
}

impl Reader<'_> {
    /// Reads a shape or a puzzle. Any width and height that `entry` gives beside it must agree with
    /// it.
    pub(super) fn picture(
        &mut self,
        kind: Kind,
        raw: Raw<'_>,
        entry: &Entry<'_>,
    ) -> Result<Picture, Error> {
        let document = self.document;
        let rows = self.rows(kind, raw)?;
        let has = |wanted| rows.iter().any(|row| row.contains(&wanted));
        if matches!(kind, Kind::Puzzle) && !(has(Place::Mine) && has(Place::Covered)) {
            return Err(document.error(raw, Problem::EmptyPuzzle));
        }
        let refuse = |error: RulesError| document.error(raw, error);
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let height = rows.len();
        let rectangle = Topology::new(width, height).map_err(refuse)?;
        self.count_picture(&rectangle, raw)?;
        let outline =
            rectangle.with_holes(|at| place_at(&rows, at) == Place::Hole).map_err(refuse)?;
        for (field, side, actual) in
            [("width", entry.width, width), ("height", entry.height, height)]
        {
            if let Some(side) = side
                && document.number(field, side)? != actual
            {
                return Err(document.error(side, kind.wrong_size(width, height)));
            }
        }
        Ok(Picture { outline, rows })
    }

    /// Counts one more picture of this `outline`, and blames `raw` if that is too many.
    pub(super) fn count_picture(&mut self, outline: &Topology, raw: Raw<'_>) -> Result<(), Error> {
        self.shaped_area += outline.area();
        if self.shaped_area > MAX_SHAPED_AREA {
            return Err(self.document.error(raw, Problem::ShapesTooLarge(MAX_SHAPED_AREA)));
        }
        Ok(())
    }

    fn rows(&self, kind: Kind, raw: Raw<'_>) -> Result<Vec<Vec<Place>>, Error> {
        let document = self.document;
        let read_row = |raw| {
            let row: String = document.value(kind.field(), raw, kind.example())?;
            let place = |symbol| kind.place(symbol).map_err(|problem| document.error(raw, problem));
            row.chars().map(place).collect()
        };
        let rows: Vec<Raw<'_>> = document.value(kind.field(), raw, kind.example())?;
        rows.into_iter().map(read_row).collect()
    }
}
