//! Putting text into a levels file and taking it out, and touching nothing else there.

use std::ops::Range;

use files::{Document, Raw};

use crate::{
    Problem,
    parse::Contents,
    shipped::{OWN_MARK, SHIPPED_MARK},
};

/// A range of the file's text, and what takes its place.
pub(crate) type Edit = (Range<usize>, String);

const BLANKS: [char; 2] = [' ', '\t'];
/// CRLF comes first, so that it is not taken for one of its halves.
const LINE_ENDS: [&str; 3] = ["\r\n", "\n", "\r"];

/// Sorts the edits, and separates any two cuts that both claim the comma or the space between them.
pub(crate) fn put_in_order(edits: &mut [Edit]) {
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let mut reached = 0;
    for (range, _) in edits {
        *range = range.start.max(reached)..range.end.max(reached);
        reached = range.end;
    }
}

/// Works out the edits that make a change to one file.
pub(crate) struct Editor<'a> {
    pub(crate) document: &'a Document<'a>,
    pub(crate) source: &'a str,
}

impl<'a> Editor<'a> {
    /// Returns an entry just as the file has it.
    pub(crate) fn text_of(&self, entry: Raw<'_>) -> &'a str {
        &self.source[self.document.span(entry)]
    }

    /// Returns the entry that a new level goes before: the first shipped one under the comment for
    /// one's own levels. If there is none, as in older files, a new level goes last.
    pub(crate) fn first_shipped(&self, contents: &Contents<'a>) -> Option<Raw<'a>> {
        let start = |raw: &Raw<'_>| self.document.span(*raw).start;
        let own_mark = self.source.find(OWN_MARK)?;
        let shipped_mark = self.source.find(SHIPPED_MARK).filter(|&mark| mark > own_mark);
        let mut written = contents.written.iter().map(|entry| entry.raw);
        let written = shipped_mark.and_then(|mark| written.find(|raw| start(raw) > mark));
        let packs = contents.packs.iter().map(|pack| pack.raw).filter(|raw| start(raw) > own_mark);
        packs.chain(written).min_by_key(start)
    }

    /// Puts each of `entries` on a line of its own before the entry `next`, or else last.
    pub(crate) fn insert(&self, entries: &[&str], next: Option<Raw<'_>>) -> Vec<Edit> {
        let source = self.source;
        let newline = LINE_ENDS.into_iter().find(|end| source.contains(end)).unwrap_or("\n");
        let mut edits = Vec::new();
        let before = match next {
            Some(next) => self.text_above(self.document.span(next).start),
            None => {
                let bracket = self.document.tidied().rfind(']').expect("the file parsed as a list");
                edits.extend(self.last_comma(bracket));
                source[..bracket].trim_end_matches(BLANKS)
            }
        };

        let mut lines = String::from(if before.ends_with(['\n', '\r']) { "" } else { newline });
        for entry in entries {
            let entry = entry.replace("\r\n", "\n").replace(['\n', '\r'], newline);
            lines += &format!("    {entry},{newline}");
        }
        edits.push((before.len()..before.len(), lines));
        edits
    }

    /// Returns the text before the entry at `start`, less the empty lines and the heading that set
    /// that entry apart.
    fn text_above(&self, start: usize) -> &'a str {
        let before = &self.source[..start];
        let words = before.trim_end();
        let words = words.strip_suffix(SHIPPED_MARK).unwrap_or(words).trim_end();
        let gap = before[words.len()..].trim_start_matches(BLANKS);
        match LINE_ENDS.into_iter().find_map(|end| gap.strip_prefix(end)) {
            Some(rest) => &before[..before.len() - rest.len()],
            None => words,
        }
    }

    /// Gives the last entry a comma, if there is none before the closing `bracket`.
    fn last_comma(&self, bracket: usize) -> Option<Edit> {
        let entries = self.document.tidied()[..bracket].trim_end();
        if entries.ends_with(',') {
            return None;
        }
        // A full-width bracket or letter is longer in the source than in the tidied text.
        let last = self.document.root::<Vec<Raw<'_>>, Problem>().unwrap_or_default().pop();
        let end = last.map_or(entries.len(), |last| self.document.span(last).end);
        Some((end..end, ",".into()))
    }

    /// Removes an entry or a field with its comma, and its line if nothing else is on that.
    pub(crate) fn cut(&self, span: Range<usize>) -> Vec<Edit> {
        let source = self.source;
        let tidied = self.document.tidied();
        let mut cuts = Vec::new();
        let Range { mut start, mut end } = span;

        let next = tidied.len() - tidied[end..].trim_start().len();
        let has_comma = tidied[next..].starts_with(',');
        if has_comma {
            let comma = next..source.ceil_char_boundary(next + 1);
            if source[end..next].trim_matches(BLANKS).is_empty() {
                end = comma.end;
            } else {
                // A comment or a line break comes first, and stays.
                cuts.push(comma);
            }
        }

        let before = source[..start].trim_end_matches(BLANKS);
        let after = source[end..].trim_start_matches(BLANKS);
        let starts_line = before.ends_with(['\n', '\r']);
        let line_end = LINE_ENDS.into_iter().find(|end| after.starts_with(end));
        match line_end {
            Some(line_end) if starts_line => {
                start = before.len();
                end = source.len() - after.len() + line_end.len();
            }
            _ if starts_line || !before.ends_with(',') => end = source.len() - after.len(),
            // The last item on a line takes the comma before it, unless that is in a comment.
            _ if !has_comma && tidied.as_bytes()[before.len() - 1] == b',' => {
                start = before.len() - 1;
            }
            _ => start = before.len(),
        }
        cuts.push(start..end);
        cuts.into_iter().map(|range| (range, String::new())).collect()
    }

    /// Returns the range of a value, with the percent sign that a density may have.
    pub(super) fn value_span(&self, value: Raw<'_>) -> Range<usize> {
        let span = self.document.span(value);
        match self.source[span.end..].trim_start().strip_prefix(['%', '％']) {
            Some(rest) => span.start..self.source.len() - rest.len(),
            None => span,
        }
    }

    /// Returns the range from a field's name to the end of its value.
    pub(super) fn field_span(&self, field: &str, value: Raw<'_>) -> Range<usize> {
        let value = self.value_span(value);
        self.document.tidied()[..value.start].rfind(field).unwrap_or(value.start)..value.end
    }
}
