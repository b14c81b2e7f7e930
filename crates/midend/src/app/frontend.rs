//! What runs an [`App`].

use std::error::Error;

use view::Missing;

use super::App;

/// One way to play. It turns a device's events into [`Input`](crate::Input), and draws each
/// [`View`](view::View).
pub trait Frontend {
    /// What `--frontend` calls it.
    fn name(&self) -> &'static str;

    /// Whether it can run here.
    fn check(&self) -> Result<(), Missing>;

    /// Runs until [`App::is_done`], or until its device goes away.
    fn run(&self, app: &mut App) -> Result<(), Box<dyn Error + Send + Sync>>;
}
