//! Reads other programs' boards: MBF files, and the game IDs of Simon Tatham's Mines.

use data_encoding::HEXLOWER_PERMISSIVE;
use engine::{Board, Coord, Layout, RulesError, TextError, TextProblem, Topology};
use files::FormProblem;

use crate::{CodeError, bitmap};

/// Why a file or a text gives no board, or no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// The file is not as long as its header says, whether it is read as bytes or as hexadecimal.
    #[error("this is not an MBF file: its length does not match its number of mines")]
    NotMbf,
    /// The text does not have the form of a game ID.
    #[error("this is not a game ID, such as 9x9:4,4,mb071b49fbd1cb6a0d5868")]
    NotAGameId,
    /// The ID holds only a random seed or state, from which Mines would lay the mines.
    #[error(
        "this game ID holds no layout: in Mines, open a cell, then copy it from Game > Specific"
    )]
    NoLayout,
    /// The layout is the wrong length for the board.
    #[error("this game ID has {found} digits of layout, and its size needs {needed}")]
    Digits {
        /// The length of the layout, without the letter before it.
        found: usize,
        /// One hexadecimal digit for every four cells, rounded up.
        needed: usize,
    },
    /// The first click is not on a safe cell.
    #[error("this game ID's first click is on a mine, or off the board")]
    FirstClick,
    /// The board is well formed, but its size or its mines are not possible.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// One of the board's rows is at fault.
    #[error(transparent)]
    Text(#[from] TextError),
    /// A position is at fault as a whole, and not on one line.
    #[error(transparent)]
    Position(TextProblem),
    /// The text is a share code, but a faulty one.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The file looks like text, but is in an encoding that is not read.
    #[error(transparent)]
    Encoding(#[from] FormProblem),
    /// A row of a spreadsheet does not fill the same columns as the first.
    #[error(
        "line {line} has cells in columns {} to {}, but the first row has them in {} to {}: add or remove a cell, and write 0 in any that is blank",
        found[0], found[1], expected[0], expected[1]
    )]
    SheetRow {
        /// The row's line, counted from 1.
        line: usize,
        /// The first and the last column that this row fills, counted from 1.
        found: [usize; 2],
        /// The same columns of the first row.
        expected: [usize; 2],
    },
    /// A field of a spreadsheet is empty.
    #[error("line {line}, column {column}: this cell is empty (write 0 in a cell that is blank)")]
    SheetGap {
        /// The field's line, counted from 1.
        line: usize,
        /// The field's column, counted from 1.
        column: usize,
    },
    /// A field of a spreadsheet holds more than one symbol.
    #[error("line {line}, column {column}: {found:?} is not a cell, which is one digit or symbol")]
    SheetCell {
        /// The field's line, counted from 1.
        line: usize,
        /// The field's column, counted from 1.
        column: usize,
        /// The start of what the field holds.
        found: String,
    },
    /// A spreadsheet has numbers but no 0, so the empty fields around it may be its zeros.
    #[error(
        "the empty fields beside this board may be cells of it: write 0 in them, or leave them out"
    )]
    SheetBlanks,
    /// A message holds the codes or the links of different boards.
    #[error("this holds more than one board: give only the code or the link that you want")]
    SeveralInMessage,
    /// The file is neither text nor MBF.
    #[error("this is not a board: it is not text, and its length does not fit an MBF file")]
    Foreign,
    /// The text can be read in two ways, which give different boards.
    #[error(
        "this could be rows of digits, or MBF in hexadecimal: write * for the mines, or name the file .mbf"
    )]
    GridOrMbf,
    /// The header contradicts the cells.
    #[error("the header says {stated} {field}, but the board has {found}")]
    Header {
        /// The header's field, which is `mines`, `rows` or `columns`.
        field: &'static str,
        /// How many the header says.
        stated: usize,
        /// How many there are.
        found: usize,
    },
    /// A number contradicts the mines that are drawn.
    #[error("the number at {0} does not count the mines around it")]
    WrongNumber(Coord),
    /// The file lacks the section or the line of this name.
    #[error("this file has no {0}")]
    Missing(&'static str),
    /// The header's field of this name holds something else.
    #[error("the header's {0} is not a number")]
    NotANumber(&'static str),
    /// The file was saved by another of Simon Tatham's puzzles.
    #[error("this is a saved game of another puzzle than Mines")]
    OtherPuzzle,
    /// The link has no board in it.
    #[error(
        "this link holds no board: it should end in # and a code or game ID, or in ?b=SIZE&m=MINES"
    )]
    Link,
    /// The link's layout is the wrong length for the board.
    #[error("this link has {found} digits of layout, and its size needs {needed}")]
    LinkDigits {
        /// The length of `m`.
        found: usize,
        /// One digit for every five cells, rounded up.
        needed: usize,
    },
    /// The text begins as nested lists do, but does not go on so.
    #[error("this is not a list of rows of numbers, such as [[1, 10], [10, 10]]")]
    NotAnArray,
    /// A list has a number that stands for no cell.
    #[error(
        "{0} is not a cell here: beside 0 to 8, a board has -1 for a mine, and a position has 10 for covered and 11 for a flag"
    )]
    ArrayNumber(i32),
    /// This many positions could not be read already, so the rest were not tried.
    #[error("{0} positions could not be read, so the rest of the file is left unread")]
    TooManyFaults(usize),
}

pub(crate) fn check_mines(stated: usize, layout: &Layout) -> Result<(), BoardError> {
    let found = layout.mine_count();
    if stated == found { Ok(()) } else { Err(BoardError::Header { field: "mines", stated, found }) }
}

/// Reads an MBF file's bytes, or the same bytes as the hexadecimal text that some programs exchange.
pub fn from_mbf(bytes: &[u8]) -> Result<Board, BoardError> {
    let digits: Vec<u8> =
        bytes.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let spelt = HEXLOWER_PERMISSIVE.decode(&digits).unwrap_or_default();
    let ([width, height], mines) =
        split_mbf(bytes).or_else(|| split_mbf(&spelt)).ok_or(BoardError::NotMbf)?;
    let places = mines.chunks(2).map(|mine| Coord::new(mine[0].into(), mine[1].into()));
    let layout = layout_of(width.into(), height.into(), places)?;
    check_mines(mines.len() / 2, &layout)?;
    Ok(Board { layout, first: None })
}

/// Returns the size and the mines' bytes, if there are as many of those as the header says.
fn split_mbf(bytes: &[u8]) -> Option<([u8; 2], &[u8])> {
    let (&[width, height, high, low], mines) = bytes.split_first_chunk()?;
    let count = usize::from(u16::from_be_bytes([high, low]));
    (mines.len() == 2 * count).then_some(([width, height], mines))
}

pub(crate) fn layout_of(
    width: usize,
    height: usize,
    mines: impl Iterator<Item = Coord>,
) -> Result<Layout, RulesError> {
    let board = Topology::new(width, height)?;
    let mines: Option<Vec<_>> = mines.map(|at| board.cell_at(at)).collect();
    Layout::new(board, mines.ok_or(RulesError::MineOffBoard)?)
}

/// Reads an ID that holds a layout, masked or not, with its first click if it names one.
pub fn from_game_id(id: &str) -> Result<Board, BoardError> {
    let id = id.trim();
    let (parameters, description) = id.split_once([':', '#']).ok_or(BoardError::NotAGameId)?;
    let number = |text: &str| text.parse::<usize>().map_err(|_| BoardError::NotAGameId);
    let size = parameters.split(['n', 'a']).next().unwrap_or_default();
    let (width, height) = size.split_once('x').unwrap_or((size, size));
    let board = Topology::new(number(width)?, number(height)?)?;
    if id.contains('#') || description.starts_with('r') {
        return Err(BoardError::NoLayout);
    }
    let (first, layout) = match description.split(',').collect::<Vec<_>>()[..] {
        [layout] => (None, layout),
        [column, row, layout] => (Some(Coord::new(number(column)?, number(row)?)), layout),
        _ => return Err(BoardError::NotAGameId),
    };
    let digits = layout.strip_prefix(['m', 'u']).unwrap_or(layout);
    let found = digits.len();
    let needed = board.area().div_ceil(4);
    if found != needed {
        return Err(BoardError::Digits { found, needed });
    }
    let padded = [digits.as_bytes(), &b"0"[..found % 2]].concat();
    let mut bytes = HEXLOWER_PERMISSIVE.decode(&padded).map_err(|_| BoardError::NotAGameId)?;
    if layout.starts_with('m') {
        unmask(&mut bytes, board.area());
    }
    let layout = bitmap::to_layout(&board, &bytes)?;
    let safe =
        |at| board.cell_at(at).filter(|&cell| !layout.is_mine(cell)).ok_or(BoardError::FirstClick);
    let first = first.map(safe).transpose()?;
    Ok(Board { layout, first })
}

/// Undoes the mask by which Mines keeps a layout from being read by eye.
fn unmask(bytes: &mut [u8], bits: usize) {
    let xor_with_hashes_of = |target: &mut [u8], seed: &[u8]| {
        let seeded = sha1_smol::Sha1::from(seed);
        for (counter, chunk) in target.chunks_mut(20).enumerate() {
            let mut hash = seeded.clone();
            hash.update(counter.to_string().as_bytes());
            chunk.iter_mut().zip(hash.digest().bytes()).for_each(|(byte, mask)| *byte ^= mask);
        }
    };
    let (front, back) = bytes.split_at_mut(bytes.len() / 2);
    xor_with_hashes_of(back, front);
    if let Some(last) = back.last_mut() {
        *last &= u8::MAX << (bits.next_multiple_of(8) - bits);
    }
    xor_with_hashes_of(front, back);
}
