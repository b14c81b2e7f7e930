//! Other programs' boards: MBF files, and the game IDs of Simon Tatham's Mines.

use data_encoding::HEXLOWER_PERMISSIVE;
use engine::{Board, Coord, Layout, RulesError, Topology};

use crate::bitmap;

/// Why an MBF file or a game ID gives no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// Neither as bytes nor as hexadecimal is it as long as its header says.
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
    /// It is well formed, but its size or its mines are not possible.
    #[error(transparent)]
    Rules(#[from] RulesError),
}

/// Reads the bytes themselves, or the hexadecimal text that some programs exchange.
pub fn from_mbf(bytes: &[u8]) -> Result<Board, BoardError> {
    let digits: Vec<u8> =
        bytes.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let spelt = HEXLOWER_PERMISSIVE.decode(&digits).unwrap_or_default();
    let (board, mines) = [bytes, &spelt]
        .into_iter()
        .filter_map(|bytes| bytes.split_first_chunk())
        .find(|&(&[_, _, high, low], mines)| {
            mines.len() == 2 * usize::from(u16::from_be_bytes([high, low]))
        })
        .ok_or(BoardError::NotMbf)?;
    let places = mines.chunks(2).map(|mine| Coord::new(mine[0].into(), mine[1].into()));
    Ok(Board { layout: layout_of(board[0].into(), board[1].into(), places)?, first: None })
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
    let (found, needed) = (digits.len(), board.area().div_ceil(4));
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
