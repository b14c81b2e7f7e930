//! Adding another device's levels to the player's.

use levels::{Error, Level, Problem, Shelf};
use store::TextFile;
use textfile::printable_path;

use super::Tally;

/// Adds each level of `file` whose name is free.
pub(super) fn add(file: &TextFile, shelf: &Shelf, tally: &mut Tally) -> Result<(), Error> {
    let arrivals = match levels::parse(&printable_path(&file.path), &file.text) {
        Err(error) if error.problem == Problem::NoLevels => return Ok(()),
        arrivals => arrivals?,
    };
    // A clone's file has the shipped levels written out, and those are not the player's own.
    let shipped = shelf.built_in()?.levels;
    let here = shelf.load()?.levels;
    let is_news = |level: &&Level| !shipped.contains(level) && !here.contains(level);

    for level in arrivals.iter().filter(is_news) {
        match shelf.add(level) {
            Ok(_) => tally.levels += 1,
            Err(error) if matches!(error.problem, Problem::NameTaken(_)) => {
                // Another import may have added this very level a moment ago.
                if !shelf.load()?.levels.contains(level) {
                    tally.names_taken.push(level.name().into());
                }
            }
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
