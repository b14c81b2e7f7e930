//! A made-up player, who plays the real [`App`] on a machine in memory. Nothing here has a thread,
//! a socket or a real clock. Anything unexpected panics, with what was on the screen.
//!
//! ```
//! let mut player = lovesweeper_player::Player::begun();
//! player.keys("e").sees("Look at the marked 1.");
//! ```
//!
//! This crate is apart from `harness` so that the tests of the lower crates need not wait for the
//! midend to compile.

mod acting;
mod looking;
mod pointing;
mod solving;
pub mod tour;

use std::{path::PathBuf, rc::Rc, sync::LazyLock};

use levels::Shelf;
use midend::{
    App, Home, Language, Profile,
    host::{Host, MemoryHost},
};
use store::Store;

/// The player's folder on the machine in memory.
pub const HOME: &str = "home";
/// A 4x4 board. Opening its first cell gives `001H`, `012H`, `12HH`, `HHHH`.
pub const SMALL: &str = "...*\n....\n..*.\n.*..\n";
/// A 2x7 board. Opening its cell 6 leaves a true 50/50 at each end, with mines in cells 0 and 13.
pub const TWO_TOSSES: &str = "*.\n..\n..\n..\n..\n..\n.*\n";

/// A `levels.ron` with an ordinary level, a lone puzzle, and a pack of three. Cell 3 of Corner has a
/// mine.
pub const PACK: &str = r####"[
    (name: "Lunch", width: 8, height: 8, mines: 10),
    (name: "Alone", puzzle: ["oo*", "oo#", "oo#"]),
    (name: "Corner", names: {"zh": "角落"}, group: "Warm-up", groups: {"zh": "热身"},
        description: "Begin with the 1 at the top.", descriptions: {"zh": "从最上面的 1 入手。"},
        puzzle: ["ooo*", "ooo#", "oo*#", "#*##"]),
    (name: "Wall", names: {"zh": "墙"}, group: "Warm-up", puzzle: ["ooooo", "#*#*#"]),
    (name: "Step", names: {"zh": "台阶"}, group: "Warm-up", puzzle: ["ooo", "#*#"]),
]"####;

/// What the program is started with.
#[derive(Clone, Copy)]
pub struct Setup {
    /// The built-in levels, as the text of a `levels.ron`.
    pub levels: &'static str,
    /// The language of every screen.
    pub language: Language,
}

impl Default for Setup {
    /// Two small levels, in English.
    fn default() -> Self {
        let levels = r#"[
    (name: "Easy", width: 9, height: 9, mines: 10, no_guess: true),
    (name: "Tiny", width: 2, height: 1, mines: 1),
]"#;
        Self { levels, language: Language::English }
    }
}

impl Setup {
    /// The levels that the game ships with. Any that a developer has added to their copy of
    /// `levels.ron` are left out, because they would change the snapshots.
    pub fn shipped(language: Language) -> Self {
        static LEVELS: LazyLock<String> =
            LazyLock::new(|| levels::shipped_text(include_str!("../../../levels.ron")));
        Self { levels: &LEVELS, language }
    }
}

/// A made-up player at the game. Each action returns the player, so that actions can be chained.
pub struct Player {
    /// The running program.
    pub app: App,
    /// The machine that the program runs on.
    pub host: Rc<MemoryHost>,
    /// What the program was started with.
    pub setup: Setup,
    /// While this is set, jobs are left waiting until the test runs them.
    pub holds_jobs: bool,
    /// The screen's text before the latest action, by which [`Player::sees`] tells what is new.
    text_before: String,
}

impl Player {
    /// Starts the program on `host`.
    pub fn new(host: Rc<MemoryHost>, setup: Setup) -> Self {
        let home = Home::at(HOME);
        let shelf = Shelf::new(home.levels_file(), setup.levels);
        let profile = Profile::on(host.clone(), home, Some(setup.language));
        let app = App::new(profile, shelf).expect("the built-in levels are sound");
        Self { app, host, setup, holds_jobs: false, text_before: String::new() }
    }

    /// Starts the program on `host`, with the default [`Setup`].
    pub fn on(host: Rc<MemoryHost>) -> Self {
        Self::new(host, Setup::default())
    }

    /// Starts the program on a new machine.
    pub fn at_menu() -> Self {
        Self::on(Rc::default())
    }

    /// Starts the program on a machine that has one file in the player's folder.
    pub fn with_file(name: &str, text: &str) -> Self {
        let host = Rc::new(MemoryHost::default());
        write_file(&host, name, text);
        Self::on(host)
    }

    /// Starts the program with this text as `settings.ron`.
    pub fn with_settings(settings: &str) -> Self {
        Self::with_file("settings.ron", settings)
    }

    /// Starts a game on a board that has a `*` for each mine.
    pub fn on_board(rows: &str) -> Self {
        let mut player = Self::at_menu();
        player.start_board(rows);
        player
    }

    /// Starts a game on [`SMALL`], and opens its first cell.
    pub fn begun() -> Self {
        let mut player = Self::on_board(SMALL);
        player.click(0);
        player
    }

    /// Quits, and starts the program again on the same machine.
    pub fn restart(self) -> Self {
        self.app.close();
        Self::new(self.host, self.setup)
    }

    /// Starts a second copy of the program, which knows only what is in the files, as after a kill.
    pub fn other_copy(&self) -> Self {
        Self::new(self.host.clone(), self.setup)
    }

    /// Starts the program on another machine of the same network.
    pub fn neighbour(&self) -> Self {
        Self::new(Rc::new(self.host.neighbour()), self.setup)
    }

    /// The games and notes in the player's folder.
    pub fn store(&self) -> Store {
        Store::on(self.host.storage(), HOME)
    }

    /// Writes a file in the player's folder, behind the program's back.
    pub fn write(&self, name: &str, text: &str) {
        write_file(&self.host, name, text);
    }

    /// The text of a file in the player's folder, which is empty if there is no such file.
    pub fn read(&self, name: &str) -> String {
        let bytes = self.host.storage().read_whole(&in_home(name)).unwrap();
        String::from_utf8(bytes.unwrap_or_default()).unwrap()
    }
}

/// Writes a file in the player's folder on `host`.
pub fn write_file(host: &MemoryHost, name: &str, text: &str) {
    host.storage().replace(&in_home(name), text.as_bytes()).unwrap();
}

fn in_home(name: &str) -> PathBuf {
    PathBuf::from(HOME).join(name)
}
