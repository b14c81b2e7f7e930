//! This module takes over the terminal, and gives it back whatever happens.

use std::{
    io::{self, Write},
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
};

use crossterm::{cursor, event, execute, style, terminal};
use signal_hook::{consts, flag};

#[cfg(unix)]
use crate::job_control;

/// Whether the terminal needs restoring. This is global so that the panic hook can see it.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal is ours until this is dropped.
pub(crate) struct Tty {
    stop: Arc<AtomicBool>,
    suspend: Arc<AtomicBool>,
    resized: Arc<AtomicBool>,
    can_suspend: bool,
}

impl Tty {
    pub(crate) fn take() -> io::Result<Self> {
        let tty = Self {
            stop: Arc::default(),
            suspend: Arc::default(),
            resized: Arc::default(),
            #[cfg(unix)]
            can_suspend: job_control::is_allowed(),
            #[cfg(not(unix))]
            can_suspend: false,
        };
        for &signal in consts::TERM_SIGNALS {
            flag::register(signal, tty.stop.clone())?;
        }
        #[cfg(unix)]
        {
            flag::register(consts::SIGHUP, tty.stop.clone())?;
            flag::register(consts::SIGWINCH, tty.resized.clone())?;
            if tty.can_suspend {
                flag::register(consts::SIGTSTP, tty.suspend.clone())?;
            }
        }
        // The message of a panic must reach the ordinary screen, so this cannot wait for `drop`.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        enter()?;
        Ok(tty)
    }

    pub(crate) fn stop(&self) {
        self.stop.store(true, SeqCst);
    }

    pub(crate) fn is_stopping(&self) -> bool {
        self.stop.load(SeqCst)
    }

    pub(crate) fn ask_to_suspend(&self) {
        self.suspend.store(self.can_suspend, SeqCst);
    }

    pub(crate) fn should_suspend(&self) -> bool {
        self.suspend.swap(false, SeqCst)
    }

    /// Returns true if the terminal was resized since the last call. crossterm reports a resize too,
    /// but not while it waits for the end of a sequence.
    pub(crate) fn was_resized(&self) -> bool {
        self.resized.swap(false, SeqCst)
    }

    /// Hands the terminal to the shell, and returns once the shell hands it back. With no shell,
    /// it returns at once.
    pub(crate) fn suspend(&self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        job_control::stop()?;
        enter()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        restore();
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, SeqCst);
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        terminal::DisableLineWrap,
        cursor::Hide,
        event::EnableMouseCapture,
        event::EnableFocusChange,
    )?;
    // The old Windows console has no bracketed paste; a paste then arrives as keys.
    if let Err(error) = execute!(io::stdout(), event::EnableBracketedPaste) {
        log::warn!("asking for bracketed paste: {error}");
    }
    Ok(())
}

/// Undoes [`enter`]. Errors are only logged, because the terminal may be gone.
fn restore() {
    if !TAKEN.swap(false, SeqCst) {
        return;
    }
    let modes = execute!(
        io::stdout(),
        event::DisableFocusChange,
        event::DisableMouseCapture,
        style::SetAttribute(style::Attribute::Reset),
        terminal::EnableLineWrap,
        terminal::LeaveAlternateScreen,
        cursor::Show,
        event::DisableBracketedPaste,
    );
    let outcomes = [modes, io::stdout().flush(), terminal::disable_raw_mode()];
    for error in outcomes.into_iter().filter_map(Result::err) {
        log::warn!("restoring the terminal: {error}");
    }
}

#[cfg(all(test, unix))]
mod tests {
    use harness::{Pty, Sandbox};

    /// The test runs itself again in a pseudo-terminal, and there it panics.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        if std::env::var_os("PANIC_NOW").is_some() {
            let _tty = super::Tty::take().unwrap();
            panic!("heartbroken");
        }
        let sandbox = Sandbox::new(std::env::current_exe().unwrap()).with("PANIC_NOW", "1");
        let mut pty = Pty::start(sandbox.command("a_panic_restores --nocapture"));
        assert_ne!(pty.wait(), 0);
        pty.expect("heartbroken");
        pty.expect_restored();
    }
}
