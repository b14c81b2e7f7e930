//! Combining a draft of the levels file with what has happened to the file since the draft began.

use files::Text;

use crate::{
    Level,
    edit::{Change, changed},
    parse::{contents, document},
};

/// No error is reported from here, so none needs a file's name.
const NO_NAME: &str = "";

/// Returns `draft`, with each level added, changed or removed as it was between `original` and
/// `current`. Returns `None` if that would lose something of either.
///
/// ```
/// let level = |name| format!("    (name: {name:?}, width: 9, height: 9, mines: 10),\n");
/// let original = "[\n    BuiltIn,\n]";
/// let draft = format!("[\n    BuiltIn,\n{}]", level("Tea"));
/// let current = format!("[\n    BuiltIn,\n{}]", level("Lunch"));
///
/// let both = format!("[\n    BuiltIn,\n{}{}]", level("Tea"), level("Lunch"));
/// assert_eq!(lovesweeper_levels::merge(original, &draft, &current), Some(both));
/// ```
pub fn merge(original: &str, draft: &str, current: &str) -> Option<String> {
    if current == original || current == draft {
        return Some(draft.into());
    }
    let before = Outline::of(original)?;
    let theirs = Outline::of(current)?;
    let ours = Outline::of(draft)?;

    let mut text = draft.to_owned();
    for change in changes_to_bring(&before, &theirs, &ours)? {
        let bytes = changed(NO_NAME, &Text::decode(text.into()).ok()?, change).ok()?;
        text = String::from_utf8(bytes).ok()?;
    }
    Outline::of(&text)?.has_layout_changes(&before, &theirs).then_some(text)
}

/// Returns the changes from `before` to `theirs` that `ours` lacks, or `None` if the two sides have
/// given one name to different levels.
fn changes_to_bring<'a>(
    before: &'a Outline,
    theirs: &'a Outline,
    ours: &'a Outline,
) -> Option<Vec<Change<'a>>> {
    let mut changes = Vec::new();
    // Removals go first, since a level that was renamed keeps its names in other languages.
    for old in &before.levels {
        if theirs.level_named(old.name()).is_none() && ours.levels.contains(old) {
            changes.push(Change::Remove(old));
        }
    }
    for new in &theirs.levels {
        if before.levels.contains(new) || ours.levels.contains(new) {
            continue;
        }
        changes.push(match ours.level_named(new.name()) {
            None => Change::Add(new),
            Some(old) if before.levels.contains(old) => Change::Replace { old, new },
            Some(_) => return None,
        });
    }
    Some(changes)
}

/// All that a file says, apart from its spacing.
struct Outline {
    levels: Vec<Level>,
    has_built_in: bool,
    comments: Vec<String>,
}

impl Outline {
    /// Returns `None` if the text has a mistake.
    fn of(text: &str) -> Option<Self> {
        let document = document(NO_NAME, text).ok()?;
        let contents = contents(NO_NAME, &document).ok()?;
        Some(Self {
            has_built_in: contents.built_in_at.is_some(),
            levels: contents.written.into_iter().map(|entry| entry.level).collect(),
            comments: comments(text, document.tidied()),
        })
    }

    fn level_named(&self, name: &str) -> Option<&Level> {
        self.levels.iter().find(|level| level.name() == name)
    }

    /// Whether this file has the changes from `before` to `after` that are not to a level, and so
    /// cannot be brought over: new comments, `BuiltIn`, and the order.
    fn has_layout_changes(&self, before: &Self, after: &Self) -> bool {
        let is_known =
            |comment| before.comments.contains(comment) || self.comments.contains(comment);
        let agrees_on_built_in =
            [before, self].iter().any(|file| file.has_built_in == after.has_built_in);
        after.comments.iter().all(is_known)
            && agrees_on_built_in
            && (after.is_in_order_of(before) || after.is_in_order_of(self))
    }

    /// Whether the levels that both files have are in the same order.
    fn is_in_order_of(&self, other: &Self) -> bool {
        let place =
            |level: &Level| other.levels.iter().position(|twin| twin.name() == level.name());
        self.levels.iter().filter_map(place).is_sorted()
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
