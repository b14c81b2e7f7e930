//! Adding, changing or removing one entry of a levels file, and touching nothing else in it.

use std::ops::Range;

use files::{Document, Raw, Text};

use crate::{
    Error, Level, Problem,
    entry::{Entry, fields_of},
    parse::{contents, document, mines_at},
};

/// A range of the file's text, and what takes its place.
type Edit = (Range<usize>, String);

const BLANKS: [char; 2] = [' ', '\t'];
/// CRLF comes first, so that it is not taken for one of its halves.
const LINE_ENDS: [&str; 3] = ["\r\n", "\n", "\r"];

/// One change to the levels of a file.
#[derive(Clone, Copy)]
pub(crate) enum Change<'a> {
    Add(&'a Level),
    Replace { old: &'a Level, new: &'a Level },
    Remove(&'a Level),
}

impl Change<'_> {
    /// Fails if the change would use the name of another of `levels`, a shipped one included.
    pub(crate) fn check_names(self, levels: &[Level]) -> Result<(), Problem> {
        let (old, new) = match self {
            Self::Add(new) => (None, new),
            Self::Replace { old, new } => (Some(old.name()), new),
            Self::Remove(_) => return Ok(()),
        };
        let others = || levels.iter().filter(|level| Some(level.name()) != old);
        match new.all_names().find(|name| others().any(|other| other.answers_to(name))) {
            Some(name) => Err(Problem::NameTaken(name.clone())),
            None => Ok(()),
        }
    }
}

/// Returns the bytes of `text` after `change`.
pub(crate) fn changed(file: &str, text: &Text, change: Change<'_>) -> Result<Vec<u8>, Error> {
    let document = document(file, text.as_str())?;
    let contents = contents(file, &document)?;
    let entry_of =
        |wanted: &Level| match contents.written.iter().find(|entry| entry.level == *wanted) {
            Some(entry) => Ok(entry.raw),
            None => Err(Error::new(file, Problem::NotInFile(wanted.name().into()))),
        };

    let editor = Editor { document: &document, source: text.as_str() };
    let mut edits = match change {
        Change::Add(level) => editor.append(level),
        Change::Replace { old, new } => editor.rewrite(entry_of(old)?, old, new)?,
        Change::Remove(level) => {
            let entry = entry_of(level)?;
            if contents.written.len() == 1 && contents.built_in_at.is_none() {
                return Err(Error::new(file, Problem::OnlyLevel));
            }
            editor.cut(document.span(entry))
        }
    };
    put_in_order(&mut edits);
    Ok(text.with_edits(&edits))
}

/// Sorts the edits, and separates any two cuts that both claim the comma or the space between them.
fn put_in_order(edits: &mut [Edit]) {
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let mut reached = 0;
    for (range, _) in edits {
        *range = range.start.max(reached)..range.end.max(reached);
        reached = range.end;
    }
}

/// Works out the edits that make a change to one file.
struct Editor<'a> {
    document: &'a Document<'a>,
    source: &'a str,
}

impl Editor<'_> {
    /// Puts `level` on a line of its own before the closing bracket.
    fn append(&self, level: &Level) -> Vec<Edit> {
        let source = self.source;
        let tidied = self.document.tidied();
        let bracket = tidied.rfind(']').expect("the file parsed as a list");
        let entries = tidied[..bracket].trim_end();
        let mut edits = Vec::new();
        if !entries.ends_with(',') {
            // A full-width bracket or letter is longer in the source than in the tidied text.
            let last = self.document.root::<Vec<Raw<'_>>, Problem>().unwrap_or_default().pop();
            let end = last.map_or(entries.len(), |last| self.document.span(last).end);
            edits.push((end..end, ",".into()));
        }

        let newline = LINE_ENDS.into_iter().find(|end| source.contains(end));
        let newline = newline.unwrap_or("\n");
        let before = source[..bracket].trim_end_matches(BLANKS);
        let lead = if before.ends_with(['\n', '\r']) { "" } else { newline };
        let fields: Vec<String> = fields_of(level)
            .into_iter()
            .filter_map(|(field, value)| Some(format!("{field}: {}", value?)))
            .collect();
        let line = format!("{lead}    ({}),{newline}", fields.join(", "));
        edits.push((before.len()..before.len(), line));
        edits
    }

    /// Changes only the fields that differ, so that comments and layout inside the entry stay.
    fn rewrite(&self, entry: Raw<'_>, old: &Level, new: &Level) -> Result<Vec<Edit>, Error> {
        let mut written = self.document.parse::<Entry<'_>, Problem>(entry)?.fields();
        let before = old.rules().topology();
        let after = new.rules().topology();
        let is_resized = (before.width(), before.height()) != (after.width(), after.height());
        let is_reshaped = old.shape() != new.shape() || old.puzzle() != new.puzzle();
        let is_puzzle = new.rules().puzzle().is_some();
        let has_other_guesses = old.rules().guesses() != new.rules().guesses();
        let mut edits = Vec::new();
        let mut added = String::new();

        for ((field, was), (_, value)) in fields_of(old).into_iter().zip(fields_of(new)) {
            if field == "mines"
                && let Some(&density) = written.get("density")
            {
                let percent = self.document.percentage::<Problem>("density", density)?;
                if is_puzzle {
                    edits.extend(self.cut(self.field_span("density", density)));
                    written.remove("density");
                } else if mines_at(percent, after.cell_count()) != new.rules().mines() {
                    let mines = format!("mines: {}", new.rules().mines());
                    edits.push((self.field_span("density", density), mines));
                }
                continue;
            }
            // A file may hold fields that others override, and that a change would bring to life.
            let is_stale = match field {
                "shape" => is_resized,
                "width" | "height" => is_reshaped || (is_resized && written.contains_key("shape")),
                "start" | "no_guess" if has_other_guesses => true,
                "start" => is_puzzle || (old.rules().no_guess() && !new.rules().no_guess()),
                "no_guess" => is_puzzle || old.rules().grade() != new.rules().grade(),
                _ => false,
            };
            if was == value && !is_stale {
                continue;
            }
            match (written.get(field), value) {
                (Some(&raw), Some(value)) => edits.push((self.value_span(raw), value)),
                (Some(&raw), None) => {
                    edits.extend(self.cut(self.field_span(field, raw)));
                    written.remove(field);
                }
                (None, Some(value)) => added += &format!(", {field}: {value}"),
                (None, None) => {}
            }
        }

        let ends = written.values().map(|&raw| self.value_span(raw).end);
        let end = ends.max().expect("the name is never removed");
        edits.push((end..end, added));
        Ok(edits)
    }

    /// Removes an entry or a field with its comma, and its line if nothing else is on that.
    fn cut(&self, span: Range<usize>) -> Vec<Edit> {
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
    fn value_span(&self, value: Raw<'_>) -> Range<usize> {
        let span = self.document.span(value);
        match self.source[span.end..].trim_start().strip_prefix(['%', '％']) {
            Some(rest) => span.start..self.source.len() - rest.len(),
            None => span,
        }
    }

    /// Returns the range from a field's name to the end of its value.
    fn field_span(&self, field: &str, value: Raw<'_>) -> Range<usize> {
        let value = self.value_span(value);
        self.document.tidied()[..value.start].rfind(field).unwrap_or(value.start)..value.end
    }
}
