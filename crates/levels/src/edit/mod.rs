//! Adding, changing or removing one level of a file.
//!
//! A level that is based on the changed one follows its rules, and its new name. One that would
//! lose its base, or get another, has the rules that it was given written out instead.

mod editor;
mod rewrite;

pub(crate) use editor::{Edit, Editor, put_in_order};
use files::{Raw, Text};

use crate::{
    Error, Level, Problem,
    base::Base,
    entry::fields_of,
    parse::{WrittenLevel, contents, document},
};

/// One change to the levels of a file.
#[derive(Clone, Copy)]
pub(crate) enum Change<'a> {
    /// Adds `level`, as the text of `entry` if there is one.
    Add {
        level: &'a Level,
        entry: Option<&'a str>,
    },
    Replace {
        old: &'a Level,
        new: &'a Level,
    },
    Remove(&'a Level),
}

impl Change<'_> {
    /// Fails if the change would use the name of another of `levels`, a shipped one included.
    pub(crate) fn check_names(self, levels: &[Level]) -> Result<(), Problem> {
        let (old, new) = match self {
            Self::Add { level, .. } => (None, level),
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
pub(crate) fn changed(
    file: &str,
    text: &Text,
    change: Change<'_>,
    shipped: &[Level],
) -> Result<Vec<u8>, Error> {
    let document = document(file, text.as_str())?;
    let contents = contents(file, &document, shipped)?;
    let written = &contents.written;
    let place_of = |wanted: &Level| {
        let place = written.iter().position(|entry| entry.level == *wanted);
        place.ok_or_else(|| Error::new(file, Problem::NotInFile(wanted.name().into())))
    };

    let editor = Editor { document: &document, source: text.as_str() };
    let mut edits = Vec::new();
    match change {
        Change::Add { level, entry } => {
            let next = editor.first_shipped(&contents);
            let entry = entry.map_or_else(|| entry_of(level), String::from);
            edits.extend(editor.insert(&[&entry], next));
            let start = |raw: Raw<'_>| document.span(raw).start;
            let is_later = |other: &&WrittenLevel<'_>| {
                other.base.is_some() && next.is_some_and(|next| start(other.raw) >= start(next))
            };
            for other in written.iter().filter(is_later) {
                edits.extend(keep_base(&editor, other, None, Some(level)));
            }
        }
        Change::Replace { old, new } => {
            let place = place_of(old)?;
            edits.extend(editor.rewrite(&written[place], new, written[place].base.as_ref()));
            for other in &written[place + 1..] {
                edits.extend(keep_base(&editor, other, Some(old), Some(new)));
            }
        }
        Change::Remove(level) => {
            let place = place_of(level)?;
            if written.len() == 1 && contents.packs.is_empty() {
                return Err(Error::new(file, Problem::OnlyLevel));
            }
            edits.extend(editor.cut(document.span(written[place].raw)));
            for other in &written[place + 1..] {
                edits.extend(keep_base(&editor, other, Some(level), None));
            }
        }
    }
    put_in_order(&mut edits);
    Ok(text.with_edits(&edits))
}

/// Writes `level` as one line.
fn entry_of(level: &Level) -> String {
    let written = |(field, value): (_, Option<_>)| Some(format!("{field}: {}", value?));
    let fields = Vec::from_iter(fields_of(level, None).into_iter().filter_map(written));
    format!("({})", fields.join(", "))
}

/// Returns the edits that `entry` needs when, somewhere above it, `old` becomes `new`.
fn keep_base(
    editor: &Editor<'_>,
    entry: &WrittenLevel<'_>,
    old: Option<&Level>,
    new: Option<&Level>,
) -> Vec<Edit> {
    let Some(base) = &entry.base else { return Vec::new() };
    let was_the_base = base.is_written && old == Some(&base.level);
    let has_its_name = new.is_some_and(|new| new.answers_to(&base.name));
    match new {
        _ if was_the_base == has_its_name => Vec::new(),
        Some(new) if was_the_base => {
            let renamed = Base { name: new.name().into(), ..base.clone() };
            editor.rewrite(entry, &entry.level, Some(&renamed))
        }
        _ => editor.rewrite(entry, &entry.level, None),
    }
}
