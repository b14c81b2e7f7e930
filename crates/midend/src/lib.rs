//! The lovesweeper application, without any drawing.
//!
//! An [`App`] owns the screens, the keys, the clock and every message. A [`Frontend`] sends it
//! timestamped [`Input`] and draws the [`View`](view::View) that it gives back.
//!
//! ```
//! use std::time::Instant;
//!
//! use lovesweeper_midend::{App, Home, Input, Key, Profile, view::Body};
//!
//! # let folder = tempfile::tempdir()?;
//! let home = Home::at(folder.path());
//! let built_in = r#"[(name: "Tiny", width: 4, height: 4, mines: 2)]"#;
//! let shelf = levels::Shelf::new(home.levels_file(), built_in);
//! let mut app = App::new(Profile::load(home, None), shelf)?;
//!
//! app.handle(Input::Key(Key::Enter), Instant::now());
//! let view = app.view();
//! assert_eq!(view.title, "Tiny");
//! assert!(matches!(view.body, Body::Board(board) if board.counter == 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod alphabets;
mod app;
mod clock;
mod debrief;
mod demo;
mod describe;
mod dialogue;
mod evidence;
mod finder;
mod frontend;
mod ghost;
mod input;
mod keeper;
mod keymap;
mod launch;
pub mod layout;
mod level_watch;
mod navigation;
mod overlay;
mod pace;
mod play;
mod profile;
mod racing;
mod screens;
mod settings;
mod task;
pub mod view;
mod viewer;
mod words;

pub use app::App;
pub use debrief::Debrief;
pub use dialogue::{Advice, Answer, Bulletin, Topic};
pub use finder::{FindError, find_game};
pub use frontend::{Abilities, Frontend, Missing, Request};
pub use input::{Copied, Input, Key, Target};
pub use launch::{Farewell, Launch};
pub use profile::{Home, Profile};
pub use racing::Hosting;
pub use words::{Language, Words};
