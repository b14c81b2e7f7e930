//! Writes a game, or its board, for other programs.

mod evf;
mod pointer;
mod rawvf;

use engine::{Board, Grid, Layout};

use crate::{Log, Origin, Playback, mode};

const PROGRAM: &str = concat!("lovesweeper ", env!("CARGO_PKG_VERSION"));

/// A kind of file that [`export`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Metasweeper's binary replay, in version 4.
    Evf,
    /// A replay as plain text.
    Rawvf,
    /// Only the size and the mines, in binary.
    Mbf,
    /// The text of a [`Board`]. No other format holds hexagons, holes, wrapping or puzzles.
    BoardText,
}

impl Format {
    /// Returns the format that a file name's extension stands for, in any letter case.
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "evf" => Some(Self::Evf),
            "rawvf" => Some(Self::Rawvf),
            "mbf" | "abf" => Some(Self::Mbf),
            "txt" => Some(Self::BoardText),
            _ => None,
        }
    }
}

/// A game in another format, ready to be saved.
#[derive(Clone, Debug)]
pub struct Export {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// The game ended by its last flag. The format has no such rule, so there it is unfinished.
    pub left_unfinished: bool,
}

/// Why a game cannot be written in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    /// The mines are not laid yet, so there is no board to write.
    #[error("this game's mines were never laid")]
    NoLayout,
    /// The cells are hexagons, which only [`Format::BoardText`] holds.
    #[error("this format cannot hold a board of hexagons; board text (.txt) can")]
    Hexagons,
    /// The board has holes, which only [`Format::BoardText`] holds.
    #[error("this format cannot hold a board with holes; board text (.txt) can")]
    Holes,
    /// The board wraps, which only [`Format::BoardText`] holds.
    #[error("this format cannot hold a board that wraps; board text (.txt) can")]
    Wraps,
    /// A side is over 255, the most that EVF and MBF hold.
    #[error(
        "this board is too large for this format, whose sides end at 255; .rawvf and .txt can hold it"
    )]
    TooLarge,
    /// The game is longer than the 32 bits of milliseconds that EVF has: about 49 days.
    #[error("this game is too long for this format; .rawvf can hold it")]
    TooLong,
    /// The board is a puzzle with cells that start open, which only [`Format::BoardText`] holds.
    #[error("this format cannot hold cells that start open; board text (.txt) can")]
    OpenCells,
    /// The game has fair or strict guesses, or several lives, which no other program's replay has.
    #[error(
        "this format cannot hold a game with fair or strict guesses, or with several lives; `export all` can move it to another lovesweeper"
    )]
    GuessesOrLives,
}

/// Makes the bytes of a file, and saves nothing. The game need not be over.
pub fn export(log: &Log, format: Format) -> Result<Export, ExportError> {
    let layout = log.layout.as_ref().ok_or(ExportError::NoLayout)?;
    let has_events = matches!(format, Format::Evf | Format::Rawvf);
    if has_events && log.rules.has_guesses_or_lives() {
        return Err(ExportError::GuessesOrLives);
    }
    check(layout, format)?;
    let end = Playback::end(log);
    let bytes = match format {
        Format::Evf => evf::write(&pointer::classic(log), layout, mode_of(log, &end))?,
        Format::Rawvf => rawvf::write(&pointer::classic(log), layout, mode_of(log, &end)),
        Format::Mbf => mbf(layout),
        Format::BoardText => {
            let first = end.first().filter(|_| log.rules.no_guess());
            Board { layout: layout.clone(), first }.to_string().into_bytes()
        }
    };
    Ok(Export { bytes, left_unfinished: has_events && end.ended_by_flag() })
}

fn check(layout: &Layout, format: Format) -> Result<(), ExportError> {
    let board = layout.topology();
    match format {
        Format::BoardText => Ok(()),
        _ if !layout.open_cells().is_empty() => Err(ExportError::OpenCells),
        _ if board.grid() == Grid::Hex => Err(ExportError::Hexagons),
        _ if board.has_holes() => Err(ExportError::Holes),
        _ if board.wraps() => Err(ExportError::Wraps),
        Format::Evf | Format::Mbf if board.width().max(board.height()) > 255 => {
            Err(ExportError::TooLarge)
        }
        _ => Ok(()),
    }
}

fn mode_of(log: &Log, end: &Playback) -> u16 {
    match log.origin {
        _ if end.assisted() => mode::ASSISTED,
        Origin::Import => log.source.as_ref().map_or(mode::CLASSIC, |source| source.mode),
        Origin::Fresh if log.rules.no_guess() => mode::NO_GUESS,
        Origin::Fresh => mode::CLASSIC,
        _ => mode::KNOWN_BOARD,
    }
}

/// Returns when the first cell was opened, or else when the board was dealt, in ms since 1970.
fn start_ms(log: &Log) -> Option<u64> {
    [log.started_ms, log.dealt_ms].into_iter().find(|&moment_ms| moment_ms != 0)
}

fn mbf(layout: &Layout) -> Vec<u8> {
    let board = layout.topology();
    let mut bytes = vec![board.width() as u8, board.height() as u8];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    let places = layout.mines().map(|mine| board.coord(mine));
    bytes.extend(places.flat_map(|at| [at.column as u8, at.row as u8]));
    bytes
}
