//! The boards and games that arguments name.

use std::{ffi::OsStr, path::Path};

use anyhow::{Context as _, Error, Result, anyhow, bail};
use engine::Board;
use midend::{FindError, Launch, Words, find_game};
use replay::{Format, Log};
use store::Store;
use textfile::Text;

use crate::context::{Context, read, shown};

impl Context {
    /// A replay file, `-` for one on stdin, an id, or `last`.
    pub(crate) fn game(&self, store: &Store, name: &Path) -> Result<Log> {
        let found = match name == Path::new("-") {
            true => {
                replay::import(&read(name)?).map_err(|error| FindError::Import(shown(name), error))
            }
            false => find_game(store, name),
        };
        found.map_err(|error| anyhow!(self.words().find_error(&error)))
    }
}

pub(crate) fn known_board(board: &OsStr, words: &Words) -> Result<Launch> {
    let path = Path::new(board);
    if board != "-" && !path.exists() {
        let text = board.to_string_lossy();
        return match words.read_board(&text) {
            Err(_) if text.contains(['.', '/', '\\']) => {
                bail!("{}: there is no such file", shown(path))
            }
            launch => launch.map_err(Error::msg),
        };
    }
    let bytes = read(path)?;
    let is_mbf = path.extension().and_then(|extension| Format::of_extension(extension.to_str()?))
        == Some(Format::Mbf);
    if is_mbf {
        return Ok(Launch::Board(replay::from_mbf(&bytes).with_context(|| shown(path))?, None));
    }
    let text = Text::decode(bytes).with_context(|| shown(path))?;
    match text.as_str().parse::<Board>() {
        Ok(board) => Ok(Launch::Board(board, None)),
        // A code that is too long for a command line can be kept in a file.
        Err(error) => {
            words.read_board(text.as_str()).map_err(|_| Error::new(error).context(shown(path)))
        }
    }
}
