//! The tours that between them stop at every screen. A new screen needs one line in a tour.

mod game;
mod home;
mod learn;
mod page;
mod past;
mod race;
mod settings;

use super::{Tour, new_machine, released_machine};

/// Every screen that all the frontends have, a few related ones at a time.
pub const TOURS: [Tour; 12] = [
    Tour { name: "menu", machine: new_machine, visit: home::menu },
    Tour { name: "standing", machine: new_machine, visit: home::standing },
    Tour { name: "settings", machine: new_machine, visit: settings::settings },
    Tour { name: "game", machine: new_machine, visit: game::game },
    Tour { name: "rules", machine: new_machine, visit: game::rules },
    Tour { name: "boards", machine: new_machine, visit: game::boards },
    Tour { name: "puzzles", machine: new_machine, visit: home::puzzles },
    Tour { name: "past", machine: released_machine, visit: past::past },
    Tour { name: "daily", machine: new_machine, visit: past::daily },
    Tour { name: "solver", machine: new_machine, visit: home::solver },
    Tour { name: "learn", machine: new_machine, visit: learn::learn },
    Tour { name: "race", machine: new_machine, visit: race::race },
];

/// The screens that need a frontend which can edit text and move files.
pub const PAGE_TOUR: Tour = Tour { name: "page", machine: released_machine, visit: page::page };
