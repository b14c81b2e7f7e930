//! Reads the rows of a spreadsheet, which have commas, semicolons or tabs between their cells.

use std::ops::Range;

use super::chat;
use crate::BoardError;

const SEPARATORS: [char; 3] = ['\t', ';', ','];
/// No spreadsheet has more columns, and the limit bounds the memory that one line can take.
const MOST_FIELDS: usize = 1 << 14;
/// An error quotes this many characters of a field.
const MOST_QUOTED: usize = 20;

/// One line of a sheet.
enum Line<'a> {
    /// The fields of a row of the board, with any empty ones at its sides.
    Cells(Vec<&'a str>),
    /// A blank line, a header or a comment.
    Other(&'a str),
}

/// Returns the same lines with a symbol for each cell, or `None` if `text` is not from a sheet.
pub(super) fn rows(text: &str) -> Result<Option<String>, BoardError> {
    let plain = chat::recognises(text).then(|| chat::plain(text));
    let text = plain.as_deref().unwrap_or(text);
    let Some(separator) = SEPARATORS.into_iter().find(|&it| separates_cells(text, it)) else {
        return Ok(None);
    };

    let mut rows = String::new();
    let mut cells = String::new();
    let mut has_margin = false;
    let mut columns = None;
    for (index, line) in text.lines().enumerate() {
        match Line::of(line, separator) {
            Line::Other(other) => {
                rows.push_str(other);
                has_margin |= other.is_empty() && line.contains(separator);
                // A blank line begins another board, which may be of another width.
                if other.is_empty() {
                    columns = None;
                }
            }
            Line::Cells(fields) => {
                let columns = columns.get_or_insert_with(|| filled_columns(&fields));
                let symbols = symbols(&fields, columns.clone(), index + 1)?;
                has_margin |= fields.len() > columns.len();
                rows += &symbols;
                cells += &symbols;
            }
        }
        rows.push('\n');
    }
    if has_margin && may_leave_zeros_blank(&cells) {
        return Err(BoardError::SheetBlanks);
    }
    Ok(Some(rows))
}

/// Returns whether a board has numbers, but no symbol for a cell with no mine near it.
fn may_leave_zeros_blank(cells: &str) -> bool {
    cells.contains(|symbol: char| symbol.is_ascii_digit())
        && cells.chars().all(|symbol| matches!(symbol, '*' | '-' | '1'..='9'))
}

/// Returns whether some line of `text` is a row of cells with `separator` between them.
fn separates_cells(text: &str, separator: char) -> bool {
    text.lines().filter(|line| line.contains(separator)).any(|line| {
        match Line::of(line, separator) {
            Line::Cells(fields) => fields.iter().all(|it| it.is_empty() || symbol(it).is_some()),
            // A whole row may stand in one field, with empty fields after it.
            Line::Other(_) => separator != '\t' && line.trim_end().ends_with(separator),
        }
    })
}

impl<'a> Line<'a> {
    fn of(line: &'a str, separator: char) -> Self {
        let content = line.trim_matches([separator, ' ']);
        let first = content.split(separator).next().unwrap_or_default().trim();
        let is_text =
            first.chars().count() != 1 && (is_comment(first) || !content.contains(separator));
        match content {
            // Excel may name its separator on the first line.
            "sep=" => Self::Other(""),
            _ if is_text => Self::Other(content),
            _ => Self::Cells(line.split(separator).take(MOST_FIELDS).map(str::trim).collect()),
        }
    }
}

/// Returns whether a field is a comment. A spreadsheet's errors, such as `#N/A` and `####`, are not.
fn is_comment(field: &str) -> bool {
    match field.strip_prefix('#') {
        Some(rest) => {
            !rest.starts_with(|symbol: char| symbol.is_ascii_uppercase() || symbol == '#')
        }
        None => field.starts_with("MSG:"),
    }
}

/// Returns the range from the first field that has something in it to the last.
fn filled_columns(fields: &[&str]) -> Range<usize> {
    let is_filled = |field: &&str| !field.is_empty();
    let start = fields.iter().position(is_filled).unwrap_or_default();
    start..fields.iter().rposition(is_filled).map_or(start, |last| last + 1)
}

/// Reads the row on `line`, whose cells should fill `columns`. An empty field is an error, because
/// skipping it would shift the rest, and give another board.
fn symbols(fields: &[&str], columns: Range<usize>, line: usize) -> Result<String, BoardError> {
    let filled = filled_columns(fields);
    if filled != columns {
        let [found, expected] = [filled, columns].map(|range| [range.start + 1, range.end]);
        return Err(BoardError::SheetRow { line, found, expected });
    }
    let read = |at: usize| {
        let column = at + 1;
        symbol(fields[at]).ok_or_else(|| {
            match fields[at].chars().take(MOST_QUOTED).collect::<String>() {
                found if found.is_empty() => BoardError::SheetGap { line, column },
                found => BoardError::SheetCell { line, column, found },
            }
        })
    };
    columns.map(read).collect()
}

/// Reads a field, which holds one symbol, or a number as in [lists](super::array).
fn symbol(field: &str) -> Option<char> {
    // A program may write a whole number as `1.0` or `1.00E+00`.
    let number = field.parse::<f64>().ok().filter(|_| field.contains('.'));
    let number = number.map(|number| number.to_string());
    match number.as_deref().unwrap_or(field) {
        "-1" => Some('*'),
        "10" => Some('H'),
        "11" => Some('F'),
        other => other.parse().ok(),
    }
}
