//! This module opens the player's browser.

use std::{
    process::{Command, Stdio},
    thread,
};

/// Opens `url` and returns at once, because some openers last as long as the browser does. Every
/// user of the machine can read `url`, so it must not hold the secret.
pub(super) fn open(url: &str, on_failure: impl FnOnce() + Send + 'static) {
    let mut command = system_opener();
    command.arg(url).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // Ctrl-C is for the game, and must not close a browser full of other tabs.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);

    thread::spawn(move || {
        let outcome = command.status();
        if !outcome.as_ref().is_ok_and(|status| status.success()) {
            log::warn!("{} gave {outcome:?}", command.get_program().display());
            on_failure();
        }
    });
}

fn system_opener() -> Command {
    if cfg!(windows) {
        // The usual `start` command would need a shell.
        let mut command = Command::new("rundll32.exe");
        command.arg("url.dll,FileProtocolHandler");
        command
    } else if cfg!(target_os = "macos") {
        Command::new("open")
    } else {
        Command::new("xdg-open")
    }
}
