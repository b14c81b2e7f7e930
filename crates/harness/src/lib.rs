//! Drives the real binary as a player would, for the end-to-end tests and for `xtask`.
//! Anything unexpected panics, with what was on the screen. It also has the random boards and
//! games that the crates' property tests share.
//!
//! ```
//! let sandbox = lovesweeper_harness::Sandbox::new(env!("CARGO"));
//! assert!(sandbox.run("--version").success().starts_with("cargo"));
//! ```

mod brute_force;
mod cases;
mod display;
mod gui;
mod hints;
mod input_method;
mod pty;
mod replays;
mod sandbox;
mod service;
mod talk;
mod web;
mod wine;

use std::{
    env,
    io::{self, Write},
    process::Command,
    thread,
    time::{Duration, Instant},
};

pub use brute_force::{Mines, fitting_layouts};
pub use cases::{games, layouts, mangled, seeded};
pub use display::Display;
pub use gui::{Gui, Image, Place};
pub use hints::hard_hints;
pub use input_method::InputMethod;
pub use pty::Pty;
pub use replays::replays;
pub use sandbox::{Outcome, Sandbox};
pub use service::Service;
pub use talk::Talk;
pub use vt100::Color;
pub use vt100::Screen;
pub use web::{Server, Tab};
pub use wine::Wine;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Calls `attempt` until it returns a value. Returns `None` if a minute passes first.
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        let outcome = attempt();
        if outcome.is_some() || Instant::now() > deadline {
            return outcome;
        }
        thread::sleep(Duration::from_millis(1));
    }
}

/// The frontends that [`win_in`] can play.
pub const FRONTENDS: [&str; 4] = ["tui", "pixel", "text", "web"];

/// Says that a test cannot run here. Where `LOVESWEEPER_NO_SKIPS` is set, that is a failure.
pub fn skip(why: &str) {
    assert!(env::var_os("LOVESWEEPER_NO_SKIPS").is_none(), "may not skip: {why}");
    note_skip(why);
}

/// Says that a test cannot run, for want of something that no machine can install.
pub fn note_skip(why: &str) {
    let line = format!("SKIPPED {}: {why}\n", thread::current().name().unwrap_or_default());
    // The test runner would hide what `eprintln!` prints. One write keeps the line in one piece.
    _ = io::stderr().write_all(line.as_bytes());
}

/// Returns the reason if `line` is one that [`note_skip`] has printed.
pub fn reason_for_skip(line: &str) -> Option<&str> {
    let (_, name_and_reason) = line.split_once("SKIPPED ")?;
    let (_, reason) = name_and_reason.split_once(": ")?;
    Some(reason)
}

/// Sends a signal, such as `TERM`, to a process that the caller started.
pub fn signal(process: u32, name: &str) {
    let script = format!("kill -s {name} {process}");
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

/// Wins the smallest of games in the frontend called `frontend`.
pub fn win_in(frontend: &str, sandbox: &Sandbox) {
    let arguments = format!("--frontend {frontend} --json --size 2x1 --mines 1");
    let summary = match frontend {
        "tui" => {
            let mut pty = Pty::start(sandbox.command(&arguments));
            pty.expect("More");
            pty.send(" ");
            pty.quit()
        }
        "pixel" => {
            let Some(display) = Display::start() else { return };
            let gui = display.open(sandbox.command(&arguments));
            gui.keys(" ");
            gui.quit()
        }
        "web" => {
            let server = Server::start(sandbox.command(&format!("{arguments} --no-open")));
            assert!(server.get("").starts_with("HTTP/1.1 200"), "the page is not in the program");
            let mut tab = server.open();
            tab.key("Space");
            tab.frame_where(|view| view["board"]["mood"] == "won");
            server.stop("TERM")
        }
        _ => sandbox.feed(&arguments, "open 1,1").json().remove(1),
    };
    assert_eq!(summary["state"], "won");
}
