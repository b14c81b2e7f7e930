//! From a file's entries to the order of the menu.

use std::collections::HashMap;

use crate::{
    Level,
    parse::Contents,
    shipped::{Pack, puzzles},
};

/// A level, and where it comes from.
#[derive(Clone, Copy)]
enum Listed<'a> {
    Own(&'a Level),
    /// The level gives its place to an own one that shares a name with it.
    Shipped(&'a Level),
}

/// Returns the levels in menu order, with `built_in` in place of `BuiltIn`, and the levels of each
/// group together.
pub(crate) fn arrange(contents: &Contents<'_>, built_in: &[Level]) -> Vec<Level> {
    let mut listed = Vec::from_iter(contents.written.iter().map(|entry| match entry.is_replaced {
        true => Listed::Shipped(&entry.level),
        false => Listed::Own(&entry.level),
    }));
    // The last pack goes in first, so that the places of the others stay true.
    for written in contents.packs.iter().rev() {
        let levels = match written.pack {
            Pack::BuiltIn => built_in,
            Pack::Puzzles => puzzles(),
        };
        listed.splice(written.place..written.place, levels.iter().map(Listed::Shipped));
    }
    grouped(without_namesakes(&listed))
}

/// Moves each own level to the place of the first shipped level that it replaces, and lists every
/// level once.
fn without_namesakes<'a>(listed: &[Listed<'a>]) -> Vec<&'a Level> {
    let mut own = Vec::new();
    let mut shipped = Vec::new();
    for &entry in listed {
        match entry {
            Listed::Own(level) => own.push(level),
            Listed::Shipped(level) => shipped.push(level),
        }
    }
    let namesake = |level: &Level, among: &[&'a Level]| {
        among.iter().copied().find(|other| other.shares_a_name_with(level))
    };

    let mut levels = Vec::new();
    let mut in_shipped_places = Vec::new();
    for &entry in listed {
        match entry {
            Listed::Own(level) if namesake(level, &shipped).is_none() => levels.push(level),
            Listed::Own(_) => {}
            Listed::Shipped(level) => {
                let level = namesake(level, &own).unwrap_or(level);
                if namesake(level, &in_shipped_places).is_none() {
                    in_shipped_places.push(level);
                    levels.push(level);
                }
            }
        }
    }
    levels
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
