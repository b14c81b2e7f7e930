//! Changing the fields of one entry.

use engine::Rules;

use super::{Edit, Editor};
use crate::{
    Level,
    base::Base,
    entry::fields_of,
    parse::{WrittenLevel, mines_at},
};

impl Editor<'_> {
    /// Makes `old` give `new`, over `base`. Only the fields that differ change, so that comments and
    /// layout inside the entry stay.
    pub(super) fn rewrite(
        &self,
        old: &WrittenLevel<'_>,
        new: &Level,
        base: Option<&Base>,
    ) -> Vec<Edit> {
        let stale = stale_fields(old, new, base);
        let mut written = old.entry.fields.clone();
        let mut edits = Vec::new();
        let mut added = String::new();

        let old_fields = fields_of(&old.level, old.base.as_ref());
        for ((field, was), (_, value)) in old_fields.into_iter().zip(fields_of(new, base)) {
            if field == "mines"
                && old.entry.density.is_some()
                && let Some(percent) = old.density
            {
                let rules = new.rules();
                let span = self.field_span("density", written["density"]);
                if rules.puzzle().is_some() {
                    edits.extend(self.cut(span));
                    written.remove("density");
                } else if mines_at(percent, rules.topology().cell_count()) != rules.mines() {
                    edits.push((span, format!("mines: {}", rules.mines())));
                }
                continue;
            }
            if was == value && !stale.contains(&field) {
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
        edits
    }
}

/// Returns the fields that must be written afresh even if their values seem the same. An entry may
/// hold fields that others override, or that repeat its base, and a change would bring them to life.
fn stale_fields(old: &WrittenLevel<'_>, new: &Level, base: Option<&Base>) -> Vec<&'static str> {
    let entry = &old.entry;
    let before = old.level.rules();
    let after = new.rules();
    let size = |rules: &Rules| (rules.topology().width(), rules.topology().height());
    let is_resized = size(before) != size(after);
    let is_reshaped = old.level.shape() != new.shape() || old.level.puzzle() != new.puzzle();
    let names_a_picture = !entry.leaves_out("shape") || !entry.leaves_out("puzzle");
    let loses_its_base = old.base.is_some() && base.is_none();

    let mut stale = Vec::new();
    if is_reshaped || (is_resized && names_a_picture) {
        stale.extend(["width", "height", "shape", "puzzle"]);
    }
    if loses_its_base && entry.shape.is_none() {
        stale.extend(["width", "height"]);
    }
    if base.is_some() && (is_resized || is_reshaped) {
        stale.push("mines");
    }

    let is_puzzle = after.puzzle().is_some();
    if is_puzzle || before.guesses() != after.guesses() || before.no_guess() != after.no_guess() {
        stale.extend(["start", "no_guess"]);
    }
    if before.grade() != after.grade() {
        stale.push("no_guess");
    }
    if base.is_some() && (is_reshaped || before.no_guess() != after.no_guess()) {
        stale.extend(["start", "no_guess", "grade", "guesses"]);
    }
    stale
}
