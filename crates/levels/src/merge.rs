//! Combining a draft of the levels file with what has happened to the file since the draft began.
//!
//! Entries are compared and carried over as they are written. A level therefore keeps its `base`,
//! and does not count as changed when only its base is.

use files::{Document, Raw, Text};

use crate::{
    Level, Problem,
    edit::{Edit, Editor, put_in_order},
    parse::{Contents, WrittenLevel, contents, document},
    shipped::Pack,
};

/// No error is reported from here, so none needs a file's name.
const NO_NAME: &str = "";

/// Does what [`Shelf::merge`](crate::Shelf::merge) describes.
pub(crate) fn merge(
    original: &str,
    draft: &str,
    current: &str,
    shipped: &[Level],
) -> Option<String> {
    if current == original || current == draft {
        return Some(draft.into());
    }
    let documents = [original, draft, current].map(|text| document(NO_NAME, text).ok());
    let before = Version::of(original, documents[0].as_ref()?, shipped)?;
    let ours = Version::of(draft, documents[1].as_ref()?, shipped)?;
    let theirs = Version::of(current, documents[2].as_ref()?, shipped)?;

    let removed = Vec::from_iter(before.levels().filter(|old| {
        let is_changed = || theirs.added_since(&before).any(|new| has_same_name(new, old));
        theirs.twin_of(old).is_none() && !is_changed()
    }));
    let text = edited(draft, edits_to_bring(&before, &theirs, &ours, &removed)?)?;
    let text = without(&text, removed.iter().filter_map(|old| ours.twin_of(old)))?;

    let document = document(NO_NAME, &text).ok()?;
    let merged = Version::of(&text, &document, shipped)?;
    let loses_nothing = merged.has_layout_changes(&before, &theirs)
        && merged.has_new_comments(&before, &ours)
        && merged.has_the_bases_of([&ours, &theirs]);
    loses_nothing.then(|| text.clone())
}

/// Returns the edits that give `ours` the levels that `theirs` has added or changed, or `None` if
/// the two sides have given one name to different levels.
fn edits_to_bring(
    before: &Version<'_>,
    theirs: &Version<'_>,
    ours: &Version<'_>,
    removed: &[&WrittenLevel<'_>],
) -> Option<Vec<Edit>> {
    let mut edits = Vec::new();
    let mut last = Vec::new();
    for new in theirs.added_since(before).filter(|new| ours.twin_of(new).is_none()) {
        if ours.added_since(before).any(|own| has_same_name(own, new)) {
            return None;
        }
        let text = theirs.editor.text_of(new.raw);
        let old = before.added_since(theirs).find(|old| has_same_name(old, new));
        if let Some(own) = old.and_then(|old| ours.twin_of(old)) {
            edits.push((ours.editor.document.span(own.raw), text.into()));
        } else if let Some(next) = ours.entry_after(new, theirs, removed) {
            edits.extend(ours.editor.insert(&[text], Some(next)));
        } else {
            last.push(text);
        }
    }
    if !last.is_empty() {
        edits.extend(ours.editor.insert(&last, None));
    }
    Some(edits)
}

/// Takes `levels` out of `text`, which need not be a sound file until they have gone.
fn without<'a>(text: &str, levels: impl Iterator<Item = &'a WrittenLevel<'a>>) -> Option<String> {
    let document = document(NO_NAME, text).ok()?;
    let entries = document.root::<Vec<Raw<'_>>, Problem>().ok()?;
    let editor = Editor { document: &document, source: text };
    let mut edits = Vec::new();
    for level in levels {
        let entry = entries.iter().find(|entry| entry.as_str() == level.raw.as_str())?;
        edits.extend(editor.cut(document.span(*entry)));
    }
    edited(text, edits)
}

fn edited(text: &str, mut edits: Vec<Edit>) -> Option<String> {
    put_in_order(&mut edits);
    String::from_utf8(Text::decode(text.into()).ok()?.with_edits(&edits)).ok()
}

fn has_same_name(a: &WrittenLevel<'_>, b: &WrittenLevel<'_>) -> bool {
    a.level.name() == b.level.name()
}

/// Whether two entries say the same, however they are spaced.
fn are_twins(a: &WrittenLevel<'_>, b: &WrittenLevel<'_>) -> bool {
    if a.base.is_none() && b.base.is_none() {
        return a.level == b.level && a.density == b.density;
    }
    let (a, b) = (&a.entry.fields, &b.entry.fields);
    a.keys().eq(b.keys()) && a.values().zip(b.values()).all(|(a, b)| a.as_str() == b.as_str())
}

/// One version of the file, which has no mistake.
struct Version<'a> {
    editor: Editor<'a>,
    contents: Contents<'a>,
    comments: Vec<String>,
}

impl<'a> Version<'a> {
    /// Returns `None` if the text has a mistake.
    fn of(source: &'a str, document: &'a Document<'a>, shipped: &'a [Level]) -> Option<Self> {
        Some(Self {
            editor: Editor { document, source },
            contents: contents(NO_NAME, document, shipped).ok()?,
            comments: comments(source, document.tidied()),
        })
    }

    fn levels(&self) -> impl Iterator<Item = &WrittenLevel<'a>> {
        self.contents.written.iter()
    }

    fn twin_of(&self, other: &WrittenLevel<'_>) -> Option<&WrittenLevel<'a>> {
        self.levels().find(|level| are_twins(level, other))
    }

    /// Returns the levels that `other` lacks, or has in another form.
    fn added_since(&self, other: &Version<'_>) -> impl Iterator<Item = &WrittenLevel<'a>> {
        self.levels().filter(move |level| other.twin_of(level).is_none())
    }

    /// Returns the place of `other` here: that of its twin, or else of a level with its name.
    fn place_of(&self, other: &WrittenLevel<'_>) -> Option<usize> {
        let twin = self.levels().position(|level| are_twins(level, other));
        twin.or_else(|| self.levels().position(|level| has_same_name(level, other)))
    }

    fn pack(&self, pack: Pack) -> Option<Raw<'a>> {
        self.contents.packs.iter().find(|written| written.pack == pack).map(|written| written.raw)
    }

    /// Returns the entry of this version that follows `new` most closely in `theirs`. A level that
    /// goes before it stays under its base, and over those that are based on it.
    fn entry_after(
        &self,
        new: &WrittenLevel<'_>,
        theirs: &Version<'_>,
        removed: &[&WrittenLevel<'_>],
    ) -> Option<Raw<'a>> {
        let stays = |own: &&WrittenLevel<'_>| !removed.iter().any(|old| are_twins(old, own));
        for place in theirs.place_of(new)? + 1..=theirs.contents.written.len() {
            let mut packs = theirs.contents.packs.iter().filter(|written| written.place == place);
            let pack = packs.find_map(|written| self.pack(written.pack));
            let level = theirs.contents.written.get(place).and_then(|level| self.place_of(level));
            let level = level.map(|place| &self.contents.written[place]).filter(stays);
            if let Some(next) = pack.or(level.map(|level| level.raw)) {
                return Some(next);
            }
        }
        None
    }

    /// Whether this file has the changes from `before` to `after` that are not to a level, and so
    /// cannot be brought over: new comments, `BuiltIn` or `Puzzles`, and the order.
    fn has_layout_changes(&self, before: &Version<'_>, after: &Version<'_>) -> bool {
        let agrees_on = |pack| {
            let has_it = after.pack(pack).is_some();
            before.pack(pack).is_some() == has_it || self.pack(pack).is_some() == has_it
        };
        self.has_new_comments(before, after)
            && [Pack::BuiltIn, Pack::Puzzles].into_iter().all(agrees_on)
            && (after.is_in_order_of(before) || after.is_in_order_of(self))
    }

    /// Whether this file has each comment that was written between `before` and `after`.
    fn has_new_comments(&self, before: &Version<'_>, after: &Version<'_>) -> bool {
        let is_known =
            |comment| before.comments.contains(comment) || self.comments.contains(comment);
        after.comments.iter().all(is_known)
    }

    /// Whether the levels that both files have are in the same order.
    fn is_in_order_of(&self, other: &Version<'_>) -> bool {
        // A level that replaces a shipped one has its name, but stands elsewhere.
        let is_namesake = |place: usize, level: &WrittenLevel<'_>| {
            let found = &other.contents.written[place];
            !are_twins(found, level) && self.twin_of(found).is_some()
        };
        let place = |level| other.place_of(level).filter(|&place| !is_namesake(place, level));
        self.levels().filter_map(place).is_sorted()
    }

    /// Whether each base is what it was on one of the `sides`: a level of the file, or a shipped one
    /// of the same name.
    fn has_the_bases_of(&self, sides: [&Version<'_>; 2]) -> bool {
        let is_written = |level: &WrittenLevel<'_>| level.base.as_ref().map(|base| base.is_written);
        self.levels().filter(|level| level.base.is_some()).all(|level| {
            let mut twins = sides.iter().filter_map(|side| side.twin_of(level));
            twins.any(|twin| is_written(twin) == is_written(level))
        })
    }
}

/// Returns each line's comment, which is what tidying has blanked out, without its spaces.
fn comments(text: &str, tidied: &str) -> Vec<String> {
    let mut comments = String::new();
    for (at, symbol) in text.char_indices() {
        if symbol == '\n' || (tidied.as_bytes()[at] == b' ' && !symbol.is_whitespace()) {
            comments.push(symbol);
        }
    }
    comments.split_whitespace().map(String::from).collect()
}
