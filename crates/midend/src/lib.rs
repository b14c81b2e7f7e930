//! The lovesweeper application, without any drawing.
//!
//! An [`App`] owns the screens, the keys, the clock and every message. A [`Frontend`] sends it
//! timestamped [`Input`] and draws the [`View`](view::View) that it gives back. Threads, files and
//! the network come from a [`Host`](host::Host): [`Profile::load`] takes the machine's own.
//!
//! ```
//! use std::rc::Rc;
//!
//! use lovesweeper_midend::{
//!     App, Home, Input, Key, Profile,
//!     host::{Host, MemoryHost},
//!     view::Body,
//! };
//!
//! let (host, home) = (Rc::new(MemoryHost::default()), Home::at("home"));
//! let built_in = r#"[(name: "Tiny", width: 4, height: 4, mines: 2)]"#;
//! let shelf = levels::Shelf::new(home.levels_file(), built_in);
//! let mut app = App::new(Profile::on(host.clone(), home, None), shelf)?;
//!
//! app.handle(Input::Key(Key::Enter), host.now());
//! let view = app.view();
//! assert_eq!(view.title, "Tiny");
//! assert!(matches!(view.body, Body::Board(board) if board.counter == 2));
//! # Ok::<(), levels::Error>(())
//! ```
//!
//! `docs/architecture.md` has a table of the modules, and says which may use which.

mod app;
mod context;
mod dialogue;
mod marks;
mod moving;
mod profile;
mod screens;
mod words;

pub use app::{App, ExitSummary, Frontend};
pub use dialogue::{Advice, Answer, Bulletin, Topic};
pub use moving::{Belongings, Import, Tally};
pub use profile::{Home, Profile};
pub use session::{
    FRONTEND_ALIASES, FRONTEND_NAMES, FindError, Found, Hosting, Launch, NotABoard,
    coach::{Debrief, workshop},
    daily, find_game, holds_boards, host, is_replay, salvage_game,
};
pub use view::{
    self, Abilities, Copied, Cue, CueKind, Input, Key, Missing, Request, Target, layout,
};
pub use words::{Language, TimeZone, Words, Working};
