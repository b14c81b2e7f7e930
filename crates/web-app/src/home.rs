//! The player's folder, among the files in memory.

use std::{path::Path, rc::Rc};

use files::{Memory, Storage};
use levels::Shelf;
use midend::{Home, Profile, host::Host};
use store::Store;

const BUILT_IN_LEVELS: &str = include_str!("../../../levels.ron");
/// Players' stored files have this folder in their paths, and the worker's JavaScript names it too.
const FOLDER: &str = "lovesweeper";
/// One of these fills up once the player has done more than change a setting. `history.txt` stands
/// in for the past games, which stay in the database.
const WORTH_KEEPING: [&str; 5] = ["playing", "games", "history.txt", "practice.txt", "levels.ron"];

pub(crate) fn profile(host: Rc<dyn Host>) -> Profile {
    Profile::on(host, Home::at(FOLDER), None)
}

pub(crate) fn shelf() -> Shelf {
    Shelf::new(Home::at(FOLDER).levels_file(), BUILT_IN_LEVELS)
}

/// Returns the ids of the games that the history's index lists.
pub(crate) fn listed_games(host: &dyn Host) -> Vec<String> {
    Store::on(host.storage(), FOLDER).order_of_games()
}

pub(crate) fn has_games(files: &Memory) -> bool {
    let mut found =
        WORTH_KEEPING.iter().flat_map(|name| files.inspect(&Path::new(FOLDER).join(name)));
    found.any(|details| details.is_folder || details.length > 0)
}
