//! Reads Metasweeper's `.board` files, which have a header, the mines under `[real]`, and a
//! position under `[view]`.

use engine::{Board, Position, TextProblem};

use super::{chat, numbered_board};
use crate::BoardError;

pub(super) fn recognises(text: &str) -> bool {
    text.lines().any(|line| matches!(line.trim(), "[real]" | "[view]"))
}

pub(super) fn board(text: &str) -> Result<Board, BoardError> {
    let rows = chat::plain(&grid(text, "[real]")?);
    let board = numbered_board(&rows)?;
    let topology = board.layout.topology();
    let found = [topology.width(), topology.height(), board.layout.mine_count()];
    for (field, found) in ["columns", "rows", "mines"].into_iter().zip(found) {
        check(text, field, found)?;
    }
    Ok(board)
}

pub(super) fn position(text: &str, given: Option<usize>) -> Result<Position, BoardError> {
    // What a loss uncovered was not known to the player.
    let rows = grid(text, "[view]")?.replace(['U', 'X', '@'], "H").replace('#', "F");
    let mines = number(text, "mines")?;
    if let (Some(stated), Some(given)) = (mines, given)
        && stated != given
    {
        return Err(BoardError::Position(TextProblem::OtherMines { stated, given }));
    }
    let position = Position::parse_all_with_mines(&rows, mines.or(given)).next();
    let position = position.ok_or(BoardError::Missing("[view]"))??;
    check(text, "columns", position.topology().width())?;
    check(text, "rows", position.topology().height())?;
    // The mines are not needed, but a file whose mines are wrong is not to be trusted.
    if text.lines().any(|line| line.trim() == "[real]") {
        board(text)?;
    }
    Ok(position)
}

/// Returns the rows under `heading`, after enough blank lines to keep their numbers for any error.
fn grid(text: &str, heading: &'static str) -> Result<String, BoardError> {
    let lines = || text.lines().map(str::trim);
    let start = lines().position(|line| line == heading).ok_or(BoardError::Missing(heading))? + 1;
    let blanks = lines().skip(start).take_while(|line| line.is_empty()).count();
    let rows = lines().skip(start + blanks);
    let rows = rows.take_while(|line| !line.is_empty() && !line.starts_with('['));
    Ok("\n".repeat(start + blanks) + &Vec::from_iter(rows).join("\n"))
}

fn number(text: &str, field: &'static str) -> Result<Option<usize>, BoardError> {
    let mut pairs = text.lines().filter_map(|line| line.split_once(':'));
    let Some((_, value)) = pairs.find(|(key, _)| key.trim() == field) else { return Ok(None) };
    value.trim().parse().map(Some).map_err(|_| BoardError::NotANumber(field))
}

fn check(text: &str, field: &'static str, found: usize) -> Result<(), BoardError> {
    match number(text, field)? {
        Some(stated) if stated != found => Err(BoardError::Header { field, stated, found }),
        _ => Ok(()),
    }
}
