//! This crate keeps a game as one log of events, from which its board, clock and click counts are
//! derived. It also reads and writes share codes, and other programs' replays and boards.
//!
//! ```
//! use lovesweeper_replay::{Format, Playback, Score, export, import};
//!
//! let file = "Width: 3\nHeight: 1\nBoard:\n00*\nEvents:\n0.000 lc (8 8)\n0.100 lr (8 8)\n";
//! let log = import(file.as_bytes())?;
//! let score = Score::of(&Playback::end(&log));
//! assert_eq!((score.state, score.bbbv.total, score.clicks.left), (engine::State::Won, 1, 1));
//!
//! assert_eq!(export(&log, Format::BoardText)?.bytes, b"..*\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod bitmap;
mod boards;
mod code;
mod day;
mod export;
pub mod figures;
mod import;
mod log;
mod mode;
mod notation;
mod playback;
mod score;
mod zini;

pub use boards::{BoardError, from_game_id, from_mbf};
pub use code::{Challenge, CodeError, MAX_CODE_CELLS};
pub use day::{Day, NotADay};
pub use export::{Export, ExportError, Format, export};
pub use import::{ImportError, MAX_EVENTS, MAX_FILE_BYTES, import, import_all};
pub use log::{Act, Daily, Event, Log, Origin, Played, Source, Spot};
pub use notation::{KnownBoard, read_board, read_board_file, read_boards, read_positions};
pub use playback::Playback;
pub use score::Score;
pub use zini::zini;
