//! Which cards share a line.

use std::ops::Range;

use crate::Page;

/// The rows on each line of a page of cards. A heading has a line to itself, as has the primary
/// card; the rest go so many `columns` to a line.
pub fn card_lines(page: &Page, columns: usize) -> Vec<Range<usize>> {
    let is_wide = page.rows.iter().map(|row| row.is_primary() || row.is_heading());
    lines_of(is_wide, columns)
}

/// Puts cards into lines of at most `columns`. A wide card has a line to itself.
pub fn lines_of(is_wide: impl Iterator<Item = bool>, columns: usize) -> Vec<Range<usize>> {
    let mut lines: Vec<Range<usize>> = Vec::new();
    let mut has_room = false;
    for (index, is_wide) in is_wide.enumerate() {
        match lines.last_mut() {
            Some(line) if has_room && !is_wide && line.len() < columns => line.end += 1,
            _ => lines.push(index..index + 1),
        }
        has_room = !is_wide;
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_fill_lines_between_the_wide_rows() {
        let lines = |rows: &str, columns| lines_of(rows.chars().map(|row| row == 'W'), columns);
        assert_eq!(lines("WWcccWcc", 2), [0..1, 1..2, 2..4, 4..5, 5..6, 6..8]);
        assert_eq!(lines("cc", 0), [0..1, 1..2]);
    }
}
