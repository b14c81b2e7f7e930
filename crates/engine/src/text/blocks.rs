//! Splits a text into boards or positions, and tells their rows from their `#` lines.

use super::symbols;

/// One line of the text.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// The line's number, counted from 1.
    pub(super) number: usize,
    /// The line without the spaces around it.
    pub(super) text: &'a str,
}

/// The line `WIDTHxHEIGHTxMINES`, which may stand above the rows.
pub(super) struct Header {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) mines: usize,
}

/// The lines of one board or position.
#[derive(Default)]
pub(super) struct Block<'a> {
    /// The `#` lines, which hold options and comments.
    pub(super) remarks: Vec<Line<'a>>,
    /// The header, if there is one, and the rows. There is at least one line.
    pub(super) lines: Vec<Line<'a>>,
}

/// What a `#` at the start of a line may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hashes {
    /// The `#` begins a remark.
    Remarks,
    /// The `#` begins a remark, or is a covered cell of a position.
    RemarksOrCells,
}

/// Splits `text` at blank lines, lazily. Remarks that stand alone go with the next block.
pub(super) fn blocks(text: &str, hashes: Hashes) -> impl Iterator<Item = Block<'_>> {
    let has_headers = lines(text).any(|line| is_header(line.text));
    let mut lines = lines(text).peekable();
    std::iter::from_fn(move || {
        let mut block = Block::default();
        while block.lines.is_empty() {
            lines.peek()?;
            let paragraph = lines.by_ref().take_while(|line| !line.text.is_empty());
            // JSMinesweeper ends a position with a note.
            let paragraph = Vec::from_iter(paragraph.filter(|line| !line.text.starts_with("MSG:")));
            let cells_from = match hashes {
                Hashes::Remarks => None,
                Hashes::RemarksOrCells => where_hashes_are_cells(&paragraph, has_headers),
            };
            for (index, line) in paragraph.into_iter().enumerate() {
                let is_row =
                    cells_from.is_some_and(|from| index >= from) && looks_like_row(line.text);
                if line.text.starts_with('#') && !is_row {
                    block.remarks.push(line);
                } else {
                    block.lines.push(line);
                }
            }
        }
        if let [line] = block.lines[..]
            && holds_several_rows(line.text)
        {
            block.lines = line.text.split_whitespace().map(|text| Line { text, ..line }).collect();
        }
        Some(block)
    })
}

/// Whether `line` is a whole board. A box or a chat that takes only one line turns the breaks
/// between rows into spaces, whereas a row that is merely spaced out has one symbol in each group.
fn holds_several_rows(line: &str) -> bool {
    !is_header(line) && line.split_whitespace().any(|group| group.chars().count() > 1)
}

/// Returns the lines of `text`, which may end with LF, CRLF or CR.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    let lines = lines.flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines).map(|(number, line)| Line { number, text: line.trim() })
}

/// Returns the index from which a line of `paragraph` that begins with `#` may be a row.
fn where_hashes_are_cells(paragraph: &[Line], has_headers: bool) -> Option<usize> {
    let is_plain = |line: &Line| !line.text.starts_with('#');
    let Some(first) = paragraph.iter().position(is_plain) else {
        // Among positions with headers, `# 12` or a line of hashes is a heading.
        let rows = Vec::from_iter(paragraph.iter().filter(|line| looks_like_row(line.text)));
        let has_number = rows.iter().any(|row| row.text.contains(|c: char| c.is_ascii_digit()));
        let is_picture = rows.len() > 1 && rows.len() == paragraph.len() && has_number;
        return (!has_headers || is_picture).then_some(0);
    };
    let Some(Header { height, .. }) = header_of(&paragraph[first..]) else { return Some(0) };
    let plain_rows = paragraph.iter().filter(|line| is_plain(line)).count() - 1;
    (plain_rows < height).then_some(first)
}

/// Whether most of `line` is cells. A row with one bad symbol is thus reported, and not skipped as
/// a comment.
fn looks_like_row(line: &str) -> bool {
    let is_cell = |symbol: &char| matches!(symbol, '0'..='8' | '#' | 'H' | 'F' | 'X' | '?' | '-');
    2 * symbols(line).filter(is_cell).count() > symbols(line).count()
}

/// Whether `line` is meant as a header, though it may be a faulty one.
pub(super) fn is_header(line: &str) -> bool {
    let is_times = |symbol| matches!(symbol, 'x' | 'X' | '×');
    // An `X` may also be a mine that went off, so it is no sign of a header by itself.
    line.starts_with(|symbol: char| symbol.is_ascii_digit())
        && (line.contains(['x', '×']) || header(line).is_some())
        && symbols(line).all(|symbol| symbol.is_ascii_digit() || is_times(symbol))
}

/// Reads the header that `lines` begin with, if they have one. A line such as `1X2X1` could also be
/// a row with two mines that went off, and is one if the next line is as long as it.
pub(super) fn header_of(lines: &[Line]) -> Option<Header> {
    let top = lines.first()?.text;
    let header = header(top)?;
    let length = symbols(top).count();
    let is_row = !top.contains(['x', '×'])
        && length != header.width
        && lines.get(1).is_some_and(|next| symbols(next.text).count() == length);
    (!is_row).then_some(header)
}

/// Reads a line of the form `WIDTHxHEIGHTxMINES`.
pub(super) fn header(line: &str) -> Option<Header> {
    let numbers = line.split(['x', 'X', '×']).map(|number| number.trim().parse().ok());
    let numbers: Vec<usize> = numbers.collect::<Option<_>>()?;
    let [width, height, mines] = numbers[..] else { return None };
    Some(Header { width, height, mines })
}
