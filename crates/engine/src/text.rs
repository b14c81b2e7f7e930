//! Boards and positions as text.

use std::{fmt, str::FromStr};

use crate::{Board, Cell, Coord, Grid, Layout, Position, RulesError, Tile, Topology};

/// Why a text is not a board or a position, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
#[non_exhaustive]
pub struct TextError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong on that line, or with the board that starts there.
    pub problem: TextProblem,
}

/// What can be wrong with the text of a board or a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextProblem {
    /// The text has nothing but blank lines and `#` lines.
    #[error("there is no board here")]
    Empty,
    /// More rows follow a blank line, where only one board or position is wanted.
    #[error("a second board starts here, but only one is wanted: remove it, or the blank line")]
    SecondBoard,
    /// A board has a character other than `*`, `.`, `-` or a digit.
    #[error("{0:?} is not a cell: write * for a mine, . for a safe cell or - for a hole")]
    BoardSymbol(char),
    /// A position has a character that stands for no tile of a game in play.
    #[error("{0:?} is not a cell: write 0 to 8, H for covered, F for a flag or - for a hole")]
    PositionSymbol(char),
    /// A row is too long or too short.
    #[error("this row has {found} cells, but the board is {expected} wide")]
    RowLength {
        /// The width of a board's first row, or the one in a position's header.
        expected: usize,
        /// Cells and holes in this row. Spaces do not count.
        found: usize,
    },
    /// A position has more or fewer rows than its header says.
    #[error("the board is {expected} high, but {found} rows follow")]
    RowCount {
        /// The height in the header.
        expected: usize,
        /// The rows after the header.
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
    /// The text is well formed, but the board that it describes is not possible.
    #[error(transparent)]
    Rules(#[from] RulesError),
}

fn at<P: Into<TextProblem>>(line: usize) -> impl Fn(P) -> TextError {
    move |problem| TextError { line, problem: problem.into() }
}

/// The lines of one board or position, with what its `#` line said.
#[derive(Default)]
struct Block<'a> {
    grid: Grid,
    wrap: bool,
    first: Option<Coord>,
    lines: Vec<(usize, &'a str)>,
}

impl Block<'_> {
    /// A `#` line with no option in it is a comment.
    fn read_options(&mut self, text: &str) -> Result<(), TextProblem> {
        let text = text.to_lowercase();
        if !text.split_whitespace().any(|word| word == "wrap" || word.contains('=')) {
            return Ok(());
        }
        for word in text.split_whitespace() {
            let unknown = || TextProblem::Option(word.chars().take(40).collect());
            match word.split_once('=') {
                None if word == "wrap" => self.wrap = true,
                Some(("grid", "hex")) => self.grid = Grid::Hex,
                Some(("grid", "square")) => self.grid = Grid::Square,
                Some(("first", cell)) => self.first = Some(cell.parse().map_err(|_| unknown())?),
                _ => return Err(unknown()),
            }
        }
        Ok(())
    }

    /// Reads `rows` into a board and one value for each place on it. `-` is a hole.
    fn read_grid<T>(
        &self,
        rows: &[(usize, &str)],
        width: usize,
        read: impl Fn(char) -> Result<T, TextProblem>,
    ) -> Result<(Topology, Vec<Option<T>>), TextError> {
        let start = self.lines[0].0;
        let topology = Topology::new(width, rows.len()).map_err(at(start))?;
        let mut places = Vec::new();
        for &(line, row) in rows {
            for symbol in symbols(row).take(width + 1) {
                places.push((symbol != '-').then(|| read(symbol)).transpose().map_err(at(line))?);
            }
            let found = symbols(row).count();
            if found != width {
                return Err(at(line)(TextProblem::RowLength { expected: width, found }));
            }
        }
        let topology = (topology.with_grid(self.grid, self.wrap))
            .and_then(|board| board.with_holes(|at| places[at.row * width + at.column].is_none()))
            .map_err(at(start))?;
        Ok((topology, places))
    }

    fn board(&self) -> Result<Board, TextError> {
        let (start, top) = self.lines[0];
        let (topology, places) =
            self.read_grid(&self.lines, symbols(top).count(), |symbol| match symbol {
                '*' => Ok(true),
                '.' | '0'..='9' => Ok(false),
                other => Err(TextProblem::BoardSymbol(other)),
            })?;
        let mines = (0..places.len()).filter(|&index| places[index] == Some(true));
        let layout = Layout::new(topology, mines.map(Cell::new)).map_err(at(start))?;
        let safe_cell = |coord| {
            let cell = layout.topology().cell_at(coord).filter(|&cell| !layout.is_mine(cell));
            cell.ok_or(at(start)(TextProblem::First(coord)))
        };
        Ok(Board { first: self.first.map(safe_cell).transpose()?, layout })
    }

    fn position(&self) -> Result<Position, TextError> {
        let ((start, header), rows) = (self.lines[0], &self.lines[1..]);
        let numbers: Result<Vec<usize>, _> =
            header.split(['x', 'X', '×']).map(|number| number.trim().parse()).collect();
        let Ok(&[width, height, mines]) = numbers.as_deref() else {
            return Err(at(start)(TextProblem::Dimensions));
        };
        Topology::new(width, height).map_err(at(start))?;
        if rows.len() != height {
            return Err(at(start)(TextProblem::RowCount { expected: height, found: rows.len() }));
        }
        let (topology, places) = self.read_grid(rows, width, |symbol| match symbol {
            '0'..='8' => Ok(Tile::Open(symbol as u8 - b'0')),
            'H' | 'h' | '?' => Ok(Tile::Covered),
            'F' | 'f' => Ok(Tile::Flag),
            other => Err(TextProblem::PositionSymbol(other)),
        })?;
        let mut position = Position::covered(topology, mines);
        position.tiles = places.into_iter().map(|tile| tile.unwrap_or(Tile::Hole)).collect();
        Ok(position)
    }
}

/// People space out rows to make them look square, or hexagonal.
fn symbols(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|symbol| !symbol.is_whitespace())
}

/// Splits `text` at blank lines, lazily. Yields an error if it holds no block at all.
fn blocks(text: &str) -> impl Iterator<Item = Result<Block<'_>, TextError>> {
    let mut lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
    let mut is_first = true;
    std::iter::from_fn(move || {
        let was_first = std::mem::take(&mut is_first);
        let mut block = Block::default();
        for (number, line) in lines.by_ref() {
            match line.strip_prefix('#') {
                Some(options) => {
                    if let Err(problem) = block.read_options(options) {
                        return Some(Err(at(number)(problem)));
                    }
                }
                None if !line.is_empty() => block.lines.push((number, line)),
                None if !block.lines.is_empty() => break,
                None => {}
            }
        }
        match block.lines.is_empty() {
            true => was_first.then(|| Err(at(1)(TextProblem::Empty))),
            false => Some(Ok(block)),
        }
    })
}

fn only_block(text: &str) -> Result<Block<'_>, TextError> {
    let mut blocks = blocks(text);
    let block = blocks.next().unwrap_or(Err(at(1)(TextProblem::Empty)))?;
    match blocks.next().transpose()? {
        Some(second) => Err(at(second.lines[0].0)(TextProblem::SecondBoard)),
        None => Ok(block),
    }
}

fn rows_of(topology: &Topology, symbol: impl Fn(Cell) -> char) -> Vec<String> {
    let symbol_at = |column, row| topology.cell_at(Coord::new(column, row)).map_or('-', &symbol);
    (0..topology.height())
        .map(|row| (0..topology.width()).map(|column| symbol_at(column, row)).collect())
        .collect()
}

fn write_options(f: &mut fmt::Formatter<'_>, board: &Topology, first: Option<Cell>) -> fmt::Result {
    let options = [
        (board.grid() == Grid::Hex).then(|| "grid=hex".to_owned()),
        board.wraps().then(|| "wrap".to_owned()),
        first.map(|cell| format!("first={}", board.coord(cell))),
    ];
    let options: Vec<_> = options.into_iter().flatten().collect();
    if options.is_empty() { Ok(()) } else { writeln!(f, "# {}", options.join(" ")) }
}

impl Layout {
    /// One string per row: `*` a mine, `.` a safe cell, `-` a hole.
    pub fn rows(&self) -> Vec<String> {
        rows_of(self.topology(), |cell| if self.is_mine(cell) { '*' } else { '.' })
    }
}

impl Board {
    /// Reads boards that blank lines separate.
    pub fn parse_all(text: &str) -> impl Iterator<Item = Result<Self, TextError>> {
        blocks(text).map(|block| block?.board())
    }
}

impl FromStr for Board {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        only_block(text)?.board()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_options(f, self.layout.topology(), self.first)?;
        self.layout.rows().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}

impl Position {
    /// One string per row: digits, `H` covered, `F` a flag, `-` a hole; after a loss `X` a mine
    /// that went off, `*` another mine and `x` a wrong flag.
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
        blocks(text).map(|block| block?.position())
    }
}

impl FromStr for Position {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        only_block(text)?.position()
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
