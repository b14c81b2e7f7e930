//! This module suspends the game on Ctrl+Z, as other full-screen programs do.
//!
//! The game catches SIGTSTP in order to restore the terminal first. To stop for real it must put
//! the default action back for a moment, and only the C library can do that.
#![expect(unsafe_code)]

use std::{io, mem, ptr};

use libc::{SIG_DFL, SIG_IGN, SIGTSTP, sigaction};

/// Returns false if whoever started the game ignores SIGTSTP, as a shell does within `$(...)`.
/// Such a parent would never continue the game. Ask before installing a handler.
pub(crate) fn is_allowed() -> bool {
    swap_action(None).is_ok_and(|action| action.sa_sigaction != SIG_IGN)
}

/// Stops the whole process group, and returns once the shell has continued it. The group includes
/// any script that started the game, which is what the shell is waiting for.
///
/// With no shell above the group, as under `ssh -t` or `xterm -e`, the system discards SIGTSTP and
/// this returns at once. SIGSTOP would leave the game stopped for good.
pub(crate) fn stop() -> io::Result<()> {
    let handler = swap_action(Some(&default_action()))?;
    // SAFETY: `kill` takes only numbers. Process 0 stands for the caller's own group.
    let sent = check(unsafe { libc::kill(0, SIGTSTP) });
    swap_action(Some(&handler))?;
    sent
}

fn default_action() -> sigaction {
    // SAFETY: all zeros is a valid action, with no flags and an empty mask.
    let mut action: sigaction = unsafe { mem::zeroed() };
    action.sa_sigaction = SIG_DFL;
    action
}

/// Returns the action for SIGTSTP, and replaces it with `new` if there is one.
fn swap_action(new: Option<&sigaction>) -> io::Result<sigaction> {
    let mut old = default_action();
    let new = new.map_or(ptr::null(), ptr::from_ref);
    // SAFETY: both pointers are valid for the call. The only actions that this module installs are
    // the default one, and the one that was there before.
    check(unsafe { sigaction(SIGTSTP, new, &mut old) })?;
    Ok(old)
}

fn check(status: libc::c_int) -> io::Result<()> {
    if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}
