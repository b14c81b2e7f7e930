//! From a file's entries to the order of the menu.

use std::collections::HashMap;

use crate::{Level, parse::Contents};

/// Returns the levels in menu order, with `shipped` in place of `BuiltIn`, and the levels of each
/// group together.
pub(crate) fn arrange(contents: &Contents<'_>, shipped: &[Level]) -> Vec<Level> {
    let written: Vec<&Level> = contents.written.iter().map(|entry| &entry.level).collect();
    let levels = match contents.built_in_at {
        Some(place) => with_shipped(&written, place, shipped),
        None => written,
    };
    grouped(levels)
}

/// Inserts `shipped` into `written` at `place`. A written level that shares a name with a shipped
/// one moves there, and replaces it.
fn with_shipped<'a>(written: &[&'a Level], place: usize, shipped: &'a [Level]) -> Vec<&'a Level> {
    let mut unplaced: Vec<Option<&Level>> = written.iter().copied().map(Some).collect();
    let mut middle = Vec::new();
    for level in shipped {
        match written.iter().position(|own| own.shares_a_name_with(level)) {
            // A written level may have the names of two shipped levels, and is listed once.
            Some(index) => middle.extend(unplaced[index].take()),
            None => middle.push(level),
        }
    }
    let (before, after) = unplaced.split_at(place);
    let before = before.iter().flatten().copied();
    let after = after.iter().flatten().copied();
    before.chain(middle).chain(after).collect()
}

/// Gathers each group where its first level stands. A level with no group stays where it is.
fn grouped(levels: Vec<&Level>) -> Vec<Level> {
    let mut first_places = HashMap::new();
    let mut placed = Vec::new();
    for (index, level) in levels.into_iter().enumerate() {
        let place = match level.group() {
            Some(group) => *first_places.entry(group.plain()).or_insert(index),
            None => index,
        };
        placed.push((place, level));
    }
    placed.sort_by_key(|&(place, _)| place);
    placed.into_iter().map(|(_, level)| level.clone()).collect()
}
