//! lovesweeper in a window.
//!
//! [`Window`] is the frontend. Its [`Renderer`] needs no display, which suits tests:
//!
//! ```
//! use lovesweeper_frontend_pixel::Renderer;
//! use midend::{App, Home, Profile};
//!
//! # let folder = tempfile::tempdir()?;
//! let home = Home::at(folder.path());
//! let shelf = levels::Shelf::new(home.levels_file(), r#"[(name: "Tiny", width: 4, height: 4, mines: 2)]"#);
//! let app = App::new(Profile::load(home, None), shelf)?;
//!
//! let mut renderer = Renderer::default();
//! renderer.draw(&app.view(), 640, 480);
//! assert_eq!(renderer.pixels().len(), 640 * 480);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod clipboard;
mod device;
mod events;
#[cfg(not(target_os = "macos"))]
mod icon;
mod paint;
mod renderer;
mod screens;
#[cfg(test)]
mod tests;
mod widgets;

use std::error::Error;

use device::{Desktop, Native};
use midend::{App, Frontend};
pub use renderer::Renderer;
use view::Missing;

/// The frontend that plays in a desktop window, and so needs a display.
#[derive(Clone, Copy, Debug)]
pub struct Window;

impl Window {
    /// Returns whether the program has a console that nobody asked for, as it does on Windows after a
    /// double click. Opening the window closes that console.
    pub fn has_stray_console() -> bool {
        Native::has_stray_console()
    }
}

impl Frontend for Window {
    fn name(&self) -> &'static str {
        "pixel"
    }

    fn check(&self) -> Result<(), Missing> {
        if let Err(error) = Native::connect() {
            log::warn!("no display: {error}");
            return Err(Missing::Display);
        }
        Ok(())
    }

    fn run(&self, app: &mut App) -> Result<(), Box<dyn Error + Send + Sync>> {
        events::run(app)
    }
}
