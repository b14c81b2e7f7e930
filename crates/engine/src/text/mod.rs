//! Boards and positions as text.

mod blocks;
mod mines;
mod options;

use std::{fmt, str::FromStr};

use self::{
    blocks::{Block, Hashes, Header, Line, blocks, header, header_of, is_header},
    options::Options,
};
use crate::{Board, Cell, Coord, Grid, Layout, Position, RulesError, Tile, Topology};

/// Why a text is not a board or a position, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct TextError {
    /// The line's number, counted from 1.
    pub line: usize,
    /// What is wrong on that line, or with the board that starts there.
    pub problem: TextProblem,
}

/// What can be wrong with the text of a board or a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextProblem {
    /// The text has nothing but blank lines and `#` lines.
    #[error("there is no board here")]
    Empty,
    /// More rows follow a blank line, where only one board or position is wanted.
    #[error(
        "a second board starts here, but only one is wanted: remove it, or the empty row or other gap above it"
    )]
    SecondBoard,
    /// A board has a character other than `*`, `.`, `-` or a digit.
    #[error("{0:?} is not a cell: write * for a mine, . for a safe cell or - for a hole")]
    BoardSymbol(char),
    /// A position has a character that stands for no tile of a game in play.
    #[error(
        "{0:?} is not a cell: write 0 to 8, H for covered, F for a flag, X for a mine that went off or - for a hole"
    )]
    PositionSymbol(char),
    /// A row is too long or too short.
    #[error("this row has {found} cells, but the board is {expected} wide")]
    RowLength {
        /// The width of a board's first row, or the one in a position's header.
        expected: usize,
        /// The number of cells and holes in this row. Spaces do not count.
        found: usize,
    },
    /// A position has more or fewer rows than its header says.
    #[error("the board is {expected} high, but {found} rows follow")]
    RowCount {
        /// The height in the header.
        expected: usize,
        /// The number of rows after the header.
        found: usize,
    },
    /// A position's first line is not `WIDTHxHEIGHTxMINES`.
    #[error("a position starts with WIDTHxHEIGHTxMINES, such as 9x9x10")]
    Dimensions,
    /// A word among the options is not understood. This is its first 40 characters, in lower case.
    #[error("{0:?} is not an option: write grid=hex, grid=square, wrap or first=COLUMN,ROW")]
    Option(String),
    /// `first=` names a mine, a hole or a place off the board.
    #[error("the first click, {0}, is not a safe cell of this board")]
    First(Coord),
    /// A comment speaks of hexagons, and no option says which grid is meant.
    #[error(
        "this comment speaks of hexagons: write # grid=hex, or # grid=square, on a line of its own"
    )]
    UnclearGrid,
    /// A comment speaks of wrapping, and no option asks for it.
    #[error("this comment speaks of wrapping: write # wrap on a line of its own, or reword it")]
    UnclearWrap,
    /// A board has digits and no `*`, and no way of reading them fits.
    #[error(
        "these digits do not show where the mines are: write * for a mine; or 9, with true numbers around it; or only 1 for a mine and 0 for a safe cell"
    )]
    UnclearDigits,
    /// A board's rows contradict the count of mines above them.
    #[error("the header says {stated} mines, but the rows have {found}")]
    MineCount {
        /// The count in the header.
        stated: usize,
        /// The number of mines in the rows.
        found: usize,
    },
    /// A position states its count of mines, and another was given for it.
    #[error("the header says {stated} mines, but {given} were asked for")]
    OtherMines {
        /// The count in the header.
        stated: usize,
        /// The count that came with the text.
        given: usize,
    },
    /// The text is well formed, but the board that it describes is not possible.
    #[error(transparent)]
    Rules(#[from] RulesError),
}

/// Returns a function that makes an error of a problem on `line`.
fn at<P: Into<TextProblem>>(line: usize) -> impl Fn(P) -> TextError {
    move |problem| TextError { line, problem: problem.into() }
}

/// A block whose options and header have been read.
struct Picture<'a> {
    /// The number of the block's first line that is not a remark.
    start: usize,
    options: Options,
    width: usize,
    /// The number of mines, if the header or an option states it.
    mines: Option<usize>,
    rows: &'a [Line<'a>],
}

impl<'a> Picture<'a> {
    fn of(block: &'a Block) -> Result<Self, TextError> {
        let options = Options::read(&block.remarks)?;
        let Line { number: start, text: top } = block.lines[0];
        let Some(Header { width, height, mines }) = header_of(&block.lines) else {
            let width = symbols(top).count();
            let mines = options.mines;
            return Ok(Self { start, options, width, mines, rows: &block.lines });
        };
        let rows = &block.lines[1..];
        Topology::new(width, height).map_err(at(start))?;
        if rows.len() != height {
            return Err(at(start)(TextProblem::RowCount { expected: height, found: rows.len() }));
        }
        Ok(Self { start, options, width, mines: Some(mines), rows })
    }

    /// Reads the rows into a board and one value for each place on it. `-` is a hole.
    fn read_grid<T>(
        &self,
        read: impl Fn(char) -> Result<T, TextProblem>,
    ) -> Result<(Topology, Vec<Option<T>>), TextError> {
        let Self { start, width, .. } = *self;
        let topology = Topology::new(width, self.rows.len()).map_err(at(start))?;
        let mut places = Vec::new();
        for &Line { number: line, text: row } in self.rows {
            for symbol in symbols(row).take(width + 1) {
                let place =
                    if symbol == '-' { None } else { Some(read(symbol).map_err(at(line))?) };
                places.push(place);
            }
            let found = symbols(row).count();
            if found != width {
                return Err(at(line)(TextProblem::RowLength { expected: width, found }));
            }
        }
        let grid = self.options.grid.unwrap_or_default();
        let is_hole = |coord: Coord| places[coord.row * width + coord.column].is_none();
        let topology = topology.with_grid(grid, self.options.wrap).map_err(at(start))?;
        let topology = topology.with_holes(is_hole).map_err(at(start))?;
        Ok((topology, places))
    }
}

fn read_board(block: &Block) -> Result<Board, TextError> {
    let picture = Picture::of(block)?;
    let start = picture.start;
    let (topology, places) = picture.read_grid(|symbol| match symbol {
        '*' | '.' | '0'..='9' => Ok(symbol),
        'o' if picture.options.puzzle => Ok(symbol),
        other => Err(TextProblem::BoardSymbol(other)),
    })?;
    let layout = mines::layout(topology, &places).map_err(at(start))?;
    let open = (0..places.len()).filter(|&index| places[index] == Some('o'));
    let layout = layout.with_open(open.map(Cell::new)).map_err(at(start))?;
    let layout = layout.opening_each_piece(picture.options.opens_each_piece);
    let found = layout.mine_count();
    if let Some(stated) = picture.mines.filter(|&stated| stated != found) {
        return Err(at(start)(TextProblem::MineCount { stated, found }));
    }
    let safe_cell = |coord| {
        let cell = layout.topology().cell_at(coord).filter(|&cell| !layout.is_mine(cell));
        cell.ok_or(at(start)(TextProblem::First(coord)))
    };
    Ok(Board { first: picture.options.first.map(safe_cell).transpose()?, layout })
}

/// Reads a position. `given` is a count of mines that came with the text.
fn read_position(block: &Block, given: Option<usize>) -> Result<Position, TextError> {
    let picture = Picture::of(block)?;
    let Line { number: start, text: top } = block.lines[0];
    if is_header(top) && header(top).is_none() {
        return Err(at(start)(TextProblem::Dimensions));
    }
    let mines = picture.mines.or(given).ok_or(TextProblem::Dimensions).map_err(at(start))?;
    if let Some(given) = given.filter(|&given| given != mines) {
        return Err(at(start)(TextProblem::OtherMines { stated: mines, given }));
    }
    let (topology, places) = picture.read_grid(|symbol| match symbol {
        '0'..='8' => Ok(Tile::Open(symbol as u8 - b'0')),
        'H' | 'h' | '?' | '#' => Ok(Tile::Covered),
        'F' | 'f' => Ok(Tile::Flag),
        'X' => Ok(Tile::Exploded),
        other => Err(TextProblem::PositionSymbol(other)),
    })?;
    let mut position = Position::covered(topology, mines);
    position.tiles = places.into_iter().map(|tile| tile.unwrap_or(Tile::Hole)).collect();
    Ok(position)
}

/// Returns the symbols of a row without its spaces, which people add to make a board look square,
/// or hexagonal.
fn symbols(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|symbol| !symbol.is_whitespace())
}

/// Returns the blocks of `text`, or one error if it holds none.
fn all_blocks(text: &str, hashes: Hashes) -> impl Iterator<Item = Result<Block<'_>, TextError>> {
    let mut blocks = blocks(text, hashes);
    let first = blocks.next().ok_or(at(1)(TextProblem::Empty));
    std::iter::once(first).chain(blocks.map(Ok))
}

/// Reads a text that must hold one block. The first block is read before another is looked for, so
/// that a title above a board is blamed, and not the board.
fn only_block<T>(
    text: &str,
    hashes: Hashes,
    read: impl Fn(&Block) -> Result<T, TextError>,
) -> Result<T, TextError> {
    let mut blocks = blocks(text, hashes);
    let first = read(&blocks.next().ok_or(at(1)(TextProblem::Empty))?)?;
    match blocks.next() {
        Some(second) => Err(at(second.lines[0].number)(TextProblem::SecondBoard)),
        None => Ok(first),
    }
}

fn rows_of(topology: &Topology, symbol: impl Fn(Cell) -> char) -> Vec<String> {
    let symbol_at = |column, row| topology.cell_at(Coord::new(column, row)).map_or('-', &symbol);
    (0..topology.height())
        .map(|row| (0..topology.width()).map(|column| symbol_at(column, row)).collect())
        .collect()
}

/// Writes the options of `topology`, and those of a whole `board` if there is one.
fn write_options(
    f: &mut fmt::Formatter<'_>,
    topology: &Topology,
    board: Option<&Board>,
) -> fmt::Result {
    let layout = board.map(|board| &board.layout);
    let options = [
        (topology.grid() == Grid::Hex).then(|| "grid=hex".to_owned()),
        topology.wraps().then(|| "wrap".to_owned()),
        layout.filter(|layout| !layout.open_cells().is_empty()).map(|_| "puzzle".to_owned()),
        board.and_then(|board| board.first).map(|cell| format!("first={}", topology.coord(cell))),
        layout.filter(|layout| layout.opens_each_piece()).map(|_| "opens=each-piece".to_owned()),
    ];
    let options: Vec<_> = options.into_iter().flatten().collect();
    if options.is_empty() { Ok(()) } else { writeln!(f, "# {}", options.join(" ")) }
}

impl Layout {
    /// Returns one string per row, with `*` for a mine, `.` for a safe cell, `o` for one that
    /// starts open, and `-` for a hole.
    pub fn rows(&self) -> Vec<String> {
        rows_of(self.topology(), |cell| match self.is_mine(cell) {
            true => '*',
            false if self.starts_open(cell) => 'o',
            false => '.',
        })
    }
}

impl Board {
    /// Reads boards that blank lines separate.
    pub fn parse_all(text: &str) -> impl Iterator<Item = Result<Self, TextError>> {
        all_blocks(text, Hashes::Remarks).map(|block| read_board(&block?))
    }
}

impl FromStr for Board {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        only_block(text, Hashes::Remarks, read_board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_options(f, self.layout.topology(), Some(self))?;
        self.layout.rows().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}

impl Position {
    /// Returns one string per row, with digits, `H` for a covered cell, `F` for a flag, `X` for a
    /// mine that went off and `-` for a hole. After a loss, `*` is another mine and `x` a wrong flag.
    pub fn rows(&self) -> Vec<String> {
        rows_of(self.topology(), |cell| match self.tile(cell) {
            Tile::Hole => '-',
            Tile::Covered | Tile::Question => 'H',
            Tile::Flag => 'F',
            Tile::Open(number) => char::from_digit(number.into(), 10).unwrap_or('?'),
            Tile::Exploded => 'X',
            Tile::Mine => '*',
            Tile::WrongFlag => 'x',
        })
    }

    /// Reads positions that blank lines separate.
    pub fn parse_all(text: &str) -> impl Iterator<Item = Result<Self, TextError>> {
        Self::parse_all_with_mines(text, None)
    }

    /// Reads positions as [`Position::parse_all`] does, with a count of mines for those that have
    /// no header. A position that has a header must agree with the count.
    pub fn parse_all_with_mines(
        text: &str,
        mines: Option<usize>,
    ) -> impl Iterator<Item = Result<Self, TextError>> {
        all_blocks(text, Hashes::RemarksOrCells).map(move |block| read_position(&block?, mines))
    }
}

impl FromStr for Position {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        only_block(text, Hashes::RemarksOrCells, |block| read_position(block, None))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.topology();
        write_options(f, board, None)?;
        writeln!(f, "{}x{}x{}", board.width(), board.height(), self.mines())?;
        self.rows().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
