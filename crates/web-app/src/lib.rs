//! lovesweeper with no server: the midend as WebAssembly, behind the page of `frontend-web`.
//!
//! `cargo xtask web` builds it. The JavaScript that goes with it is in `page/`:
//!
//! ```text
//! the page <-> link.js <-> worker/main.js <-> Game <-> Bridge <-> App
//!                                |              |
//!                            IndexedDB <- files in memory
//! ```

mod game;
mod home;
mod host;
mod imports;
mod visit;

pub use game::Game;
pub use imports::{Archive, Machine, Mirror};
