//! This frontend plays lovesweeper in a terminal.
//!
//! [`Terminal`] is the frontend. Its [`Renderer`] needs no terminal, which suits tests:
//!
//! ```
//! use lovesweeper_frontend_tui::Renderer;
//! use midend::{App, Home, Profile};
//!
//! # let folder = tempfile::tempdir()?;
//! let home = Home::at(folder.path());
//! let shelf = levels::Shelf::new(home.levels_file(), r#"[(name: "Tiny", width: 4, height: 4, mines: 2)]"#);
//! let app = App::new(Profile::load(home, None), shelf)?;
//!
//! let mut renderer = Renderer::from_environment();
//! renderer.draw(&app.view(), 80, 24);
//! assert!(renderer.take_changes().contains("Tiny"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod canvas;
mod cells;
mod clipboard;
mod colours;
mod device;
mod emit;
mod events;
mod font;
mod glyphs;
#[cfg(unix)]
mod job_control;
mod keys;
mod paints;
mod reader;
mod renderer;
mod screens;
mod sequences;
#[cfg(test)]
mod tests;
mod tty;
mod widgets;

use std::{
    error::Error,
    io::{self, IsTerminal},
};

use midend::{App, Frontend};
use view::Missing;

pub use renderer::Renderer;

/// The full-screen frontend. It needs stdin and stdout to be a terminal, and not a dumb one.
#[derive(Clone, Copy, Debug)]
pub struct Terminal;

impl Frontend for Terminal {
    fn name(&self) -> &'static str {
        "tui"
    }

    fn check(&self) -> Result<(), Missing> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        if is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(Missing::Terminal);
        }
        Ok(())
    }

    fn run(&self, app: &mut App) -> Result<(), Box<dyn Error + Send + Sync>> {
        let tty = tty::Tty::take()?;
        match events::run(app, &tty) {
            // A terminal that has hung up is no failure, and nobody is left to tell.
            Err(error) if tty.is_stopping() || !io::stdout().is_terminal() => {
                log::warn!("the terminal has gone: {error}");
                Ok(())
            }
            outcome => Ok(outcome?),
        }
    }
}
