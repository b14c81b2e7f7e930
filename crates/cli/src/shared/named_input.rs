//! This module reads the boards and games that arguments name.

use std::{ffi::OsStr, path::Path};

use anyhow::{Context as _, Result, anyhow, bail};
use engine::Board;
use files::Text;
use midend::{FindError, Launch, Words, salvage_game};
use replay::{Format, ImportError, KnownBoard, Log};
use store::{GameFile, Store};

use super::{
    context::Context,
    input::read,
    output::{notice, shown},
};

impl Context {
    /// Reads the one game that `name` stands for: see [`Context::games`].
    pub(crate) fn game(&self, store: &Store, name: &Path) -> Result<Log> {
        match <[Log; 1]>::try_from(self.games(store, name)?) {
            Ok([log]) => Ok(log),
            Err(logs) => bail!(self.words().choose_a_game(&shown(name), logs.len())),
        }
    }

    /// Reads the games that `name` stands for: a replay file, `-` for one on stdin, an id, or `last`.
    /// `FILE#2` is a file's second game.
    pub(crate) fn games(&self, store: &Store, name: &Path) -> Result<Vec<Log>> {
        let Some((file, number)) = numbered_game(name) else { return self.all_games(store, name) };
        let logs = self.all_games(store, file)?;
        let count = logs.len();
        match number.checked_sub(1).and_then(|index| logs.into_iter().nth(index)) {
            Some(log) => Ok(vec![log]),
            None => bail!(self.words().choose_a_game(&shown(file), count)),
        }
    }

    fn all_games(&self, store: &Store, name: &Path) -> Result<Vec<Log>> {
        let explain = |error: FindError| anyhow!(self.words().find_error(&error));
        if name != Path::new("-") {
            match salvage_game(store, name) {
                Err(FindError::Import(_, ImportError::Several(_))) => {}
                found => {
                    let found = found.map_err(explain)?;
                    found.damage.iter().for_each(|damage| notice(self.words().store_error(damage)));
                    return Ok(vec![found.log]);
                }
            }
        }
        let bytes = read(name)?;
        if GameFile::is_one(&bytes) {
            let game = GameFile::read(name, &bytes).and_then(GameFile::into_whole);
            return Ok(vec![game.map_err(|error| explain(FindError::Store(error)))?]);
        }
        replay::import_all(&bytes).map_err(|error| explain(FindError::Import(shown(name), error)))
    }
}

/// Splits `FILE#N` into its two parts, unless a file has exactly that name.
fn numbered_game(name: &Path) -> Option<(&Path, usize)> {
    let (file, number) = name.to_str()?.rsplit_once('#')?;
    if name.exists() {
        return None;
    }
    Some((Path::new(file), number.parse().ok()?))
}

/// Reads the board that an argument gives: a file, `-` for stdin, or the board itself as text.
pub(crate) fn known_board(board: &OsStr, words: &Words) -> Result<Launch> {
    let path = Path::new(board);
    if board != "-" && !path.exists() {
        let text = board.to_string_lossy();
        return match Launch::from_text(&text) {
            Err(_) if looks_like_a_path(&text) => {
                bail!(words.command_line("no-such-file", &[("file", &shown(path))]))
            }
            launch => launch.map_err(|error| anyhow!(words.not_a_board(&error))),
        };
    }
    board_in(path, &read(path)?, words).with_context(|| shown(path))
}

/// Reads what [`known_board`] does, or else several boards as `generate` prints them.
pub(crate) fn known_boards(boards: &OsStr, words: &Words) -> Result<Vec<Board>> {
    known_boards_with_rules(boards, words).map(without_rules)
}

/// Reads what [`known_boards`] does, and keeps the rules of a share code.
pub(crate) fn known_boards_with_rules(boards: &OsStr, words: &Words) -> Result<Vec<KnownBoard>> {
    let path = Path::new(boards);
    if boards != "-" && !path.exists() {
        return Ok(Vec::from_iter(board_of(known_board(boards, words)?)));
    }
    boards_with_rules_in(path, &read(path)?, words).with_context(|| shown(path))
}

/// Reads the one or more boards in the `bytes` of the file at `path`.
pub(crate) fn boards_in(path: &Path, bytes: &[u8], words: &Words) -> Result<Vec<Board>> {
    boards_with_rules_in(path, bytes, words).map(without_rules)
}

fn without_rules(boards: Vec<KnownBoard>) -> Vec<Board> {
    boards.into_iter().map(|known| known.board).collect()
}

fn boards_with_rules_in(path: &Path, bytes: &[u8], words: &Words) -> Result<Vec<KnownBoard>> {
    let single_board_error = match board_in(path, bytes, words) {
        Ok(launch) => return Ok(Vec::from_iter(board_of(launch))),
        Err(error) => error,
    };
    let Ok(text) = Text::decode(bytes.to_vec()) else { return Err(single_board_error) };
    let boards = replay::read_boards(text.as_str());
    if boards.len() < 2 {
        return Err(single_board_error);
    }
    let boards = boards.into_iter().map(|board| board.map(KnownBoard::from));
    boards.collect::<Result<_, _>>().map_err(|error| anyhow!(words.board_error(&error)))
}

fn board_of(launch: Launch) -> Option<KnownBoard> {
    let Launch::Board(board, rules) = launch else { return None };
    Some(KnownBoard { board, rules })
}

fn board_in(path: &Path, bytes: &[u8], words: &Words) -> Result<Launch> {
    // The extension is tried first, because an MBF file's bytes may pass for another format.
    if format_of(path) == Some(Format::Mbf)
        && let Ok(board) = replay::from_mbf(bytes)
    {
        return Ok(Launch::Board(board, None));
    }
    Launch::from_file(bytes).map_err(|error| anyhow!(words.not_a_board(&error)))
}

/// Returns the format that the extension of `path` names.
pub(crate) fn format_of(path: &Path) -> Option<Format> {
    Format::of_extension(path.extension()?.to_str()?)
}

fn looks_like_a_path(text: &str) -> bool {
    let is_drawn = text.chars().all(|symbol| "*.- ".contains(symbol));
    !is_drawn
        && text.contains(['.', '/', '\\'])
        && !text.contains("://")
        && !text.contains(['\n', '\r', '?'])
}
