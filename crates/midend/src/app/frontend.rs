//! The trait that each frontend implements.

use std::error::Error;

use view::Missing;

use super::App;

/// One way to play. A frontend turns a device's events into [`Input`](crate::Input), and draws each
/// [`View`](view::View).
pub trait Frontend {
    /// Returns the name by which `--frontend` selects this frontend.
    fn name(&self) -> &'static str;

    /// Checks that this machine has what the frontend needs, such as a terminal or a display.
    fn check(&self) -> Result<(), Missing>;

    /// Runs until [`App::is_done`], or until its device goes away.
    fn run(&self, app: &mut App) -> Result<(), Box<dyn Error + Send + Sync>>;
}
