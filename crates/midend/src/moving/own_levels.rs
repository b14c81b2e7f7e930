//! Adding another device's levels to the player's.

use files::printable_path;
use levels::{Error, ForeignLevel, Level, Problem, Source};
use store::TextFile;

use super::{Belongings, Tally};

/// Adds each level of `file` whose name is free.
pub(super) fn add(file: &TextFile, to: &Belongings, tally: &mut Tally) -> Result<(), Error> {
    let shelf = &to.shelf;
    let arrivals = match shelf.foreign_levels(&printable_path(&file.path), &file.text) {
        Err(error) if error.problem == Problem::NoLevels => return Ok(()),
        Ok(arrivals) if arrivals.is_empty() => return Ok(()),
        arrivals => arrivals?,
    };
    // A clone's file has the shipped levels written out, and those are not the player's own.
    let shipped = shelf.built_in()?.levels;
    let here = shelf.load()?.levels;
    let is_new = |ForeignLevel { level, .. }: &ForeignLevel| {
        !shipped.contains(level) && !here.contains(level)
    };

    if arrivals.iter().all(is_new) && copy_whole(file, &shipped, to) {
        tally.levels += arrivals.len();
        return Ok(());
    }
    for arrival in arrivals.iter().filter(|arrival| is_new(arrival)) {
        let level = &arrival.level;
        match shelf.adopt(arrival) {
            Ok(_) => tally.levels += 1,
            Err(error) if matches!(error.problem, Problem::NameTaken(_)) => {
                // Another import may have added this very level a moment ago.
                let name = level.name().to_owned();
                if !shelf.load()?.levels.contains(level) && !tally.names_taken.contains(&name) {
                    tally.names_taken.push(name);
                }
            }
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

/// Copies `file` as it is for a player who has no levels file, so that its comments and its layout
/// move too. Returns false, with nothing written, if that would hide a shipped level or cannot be
/// done.
fn copy_whole(file: &TextFile, shipped: &[Level], to: &Belongings) -> bool {
    let Ok(list) = to.shelf.check_text(&file.text) else { return false };
    let hides_none = shipped.iter().all(|level| list.levels.contains(level));
    if !hides_none || to.shelf.source() != Source::BuiltIn {
        return false;
    }
    let outcome = to.store.storage().update(&to.own_levels, |old| match old {
        None => Ok(file.text.clone().into_bytes()),
        Some(_) => Err("another process has just made the file"),
    });
    matches!(outcome, Ok(Ok(())))
}
