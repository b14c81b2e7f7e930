//! Reads the save files of Simon Tatham's Mines, whose lines are `KEY:length:value`.

use engine::Board;

use crate::{BoardError, boards::check_mines, from_game_id};

pub(super) fn recognises(text: &str) -> bool {
    text.starts_with("SAVEFILE:")
}

/// Reads the board as it was at the start. The saved moves are not played.
pub(super) fn board(text: &str) -> Result<Board, BoardError> {
    let required = |key| value(text, key).ok_or(BoardError::Missing(key));
    if required("GAME")? != "Mines" {
        return Err(BoardError::OtherPuzzle);
    }
    let parameters = required("PARAMS")?;
    let board = from_game_id(&format!("{parameters}:{}", required("DESC")?))?;
    // `CPARAMS` describes the saved game, whereas `PARAMS` may describe the next one.
    let current = value(text, "CPARAMS").unwrap_or(parameters);
    if let Some((_, count)) = current.split_once('n')
        && let Ok(stated) = count.trim_end_matches('a').parse()
    {
        check_mines(stated, &board.layout)?;
    }
    Ok(board)
}

fn value<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.lines().find_map(|line| {
        let (name, rest) = line.split_once(':')?;
        let (_length, value) = rest.split_once(':')?;
        (name.trim() == key).then_some(value.trim())
    })
}
