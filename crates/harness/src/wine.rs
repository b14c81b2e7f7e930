//! Running the program for Windows under Wine.

use std::{
    env,
    process::Command,
    sync::{Mutex, MutexGuard, PoisonError},
};

use crate::{Display, Sandbox};

/// Wine serves one display at a time for each prefix.
static TURN: Mutex<()> = Mutex::new(());

/// Wine, running on a display of its own. `cargo xtask windows` makes its
/// prefix, and names that and the program in the environment.
pub struct Wine {
    /// The display on which Wine's windows appear.
    pub display: Display,
    /// Runs the Windows program through Wine, with its debug log on.
    pub sandbox: Sandbox,
    _turn: MutexGuard<'static, ()>,
}

impl Wine {
    /// Starts Wine, once no other test in this process is using it. Without Xvfb, reports a skip
    /// and returns `None`.
    pub fn start() -> Option<Self> {
        Self::on(|_| Display::start())
    }

    /// Starts Wine as [`Wine::start`] does, with a window manager.
    pub fn with_openbox() -> Option<Self> {
        Self::on(Display::with_openbox)
    }

    fn on(start_display: impl FnOnce(&Sandbox) -> Option<Display>) -> Option<Self> {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let given = |name| env::var(name).expect("run these tests with `cargo xtask windows`");
        let sandbox = Sandbox::new(given("LOVESWEEPER_EXE")).through("wine");
        let display = start_display(&sandbox)?;
        let home = sandbox.path("").display().to_string();
        let sandbox = sandbox
            .with("HOME", &home)
            .with("DISPLAY", display.name())
            .with("WINEPREFIX", &given("WINEPREFIX"))
            .with("WINEDEBUG", "-all")
            .with("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
            .logging();
        // Wine's own services are started first, so that they hold no pipe of the game's open.
        let mut boot = sandbox.other("sh");
        boot.args(["-c", "(wineserver --persistent; wine cmd /c exit) </dev/null >/dev/null 2>&1"]);
        Sandbox::finish(boot, "").success();
        Some(Self { display, sandbox, _turn: turn })
    }

    /// Starts the program as Explorer does: with no arguments, in a new console.
    pub fn double_click(&self) -> Command {
        let mut command = self.sandbox.other("wine");
        command.args(["start", "/wait", "/unix"]).arg(self.sandbox.program());
        command
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        for order in ["--kill", "--wait"] {
            _ = self.sandbox.other("wineserver").arg(order).status();
        }
    }
}
