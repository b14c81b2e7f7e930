//! The cells that a line names.

use std::collections::HashSet;

use engine::Coord;
use view::narrow;

/// Parses a list of at least one cell, and drops any repeats.
///
/// A comma or a space may stand inside a cell as well as between two. So every cell must be written
/// the same way, or a number left out would shift the rest onto cells that were never meant.
pub(super) fn parse(text: &str) -> Option<Vec<Coord>> {
    let plain = |symbol| if symbol == '、' { ',' } else { narrow(symbol) };
    let text: String = text.chars().map(plain).collect();
    if let Ok(cell) = text.parse() {
        return Some(vec![cell]);
    }

    let mut cells = Vec::new();
    let mut seen = HashSet::new();
    let mut first_joint = None;
    let mut rest = text.trim();
    while !rest.is_empty() {
        let (column, after_column) = number(rest)?;
        // The joint is what stands between a cell's column and its row.
        let (joint, at_row) = separator(after_column);
        let (row, after_row) = number(at_row)?;
        let is_like_the_first = *first_joint.get_or_insert(joint) == joint;
        if joint == Some(';') || !is_like_the_first {
            return None;
        }
        if seen.insert((column, row)) {
            cells.push(Coord::new(column.checked_sub(1)?, row.checked_sub(1)?));
        }
        (_, rest) = separator(after_row);
    }
    (!cells.is_empty()).then_some(cells)
}

/// Returns the number that `text` begins with, and the rest of the text.
fn number(text: &str) -> Option<(usize, &str)> {
    let end = text.find(|symbol: char| !symbol.is_ascii_digit()).unwrap_or(text.len());
    Some((text[..end].parse().ok()?, &text[end..]))
}

/// Returns any comma or semicolon that `text` begins with, and the text after it and any spaces.
fn separator(text: &str) -> (Option<char>, &str) {
    let text = text.trim_start();
    match text.strip_prefix([',', ';']) {
        Some(rest) => (text.chars().next(), rest.trim_start()),
        None => (None, text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_parted_in_any_usual_way() {
        let both = Some(vec![Coord::new(2, 3), Coord::new(14, 5)]);
        for text in [
            "3,4 15,6",
            "3,4; 15,6;",
            "3, 4, 15, 6",
            "3 4 15 6",
            "3 4, 15 6",
            "３，４、１５，６",
            "3，4；15，6",
            "3,4 15,6 3,4",
        ] {
            assert_eq!(parse(text), both, "{text}");
        }
    }

    #[test]
    fn a_slip_is_never_taken_for_other_cells() {
        let huge = "1,99999999999999999999 2,2";
        for text in ["", "3", "3,4 5", "1,2 3 4,5 6", "3;4", "3,,4", "3,4 0,1", "3,4 x", huge] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
