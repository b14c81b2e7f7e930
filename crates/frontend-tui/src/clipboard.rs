//! This module copies text to the clipboard. No one way works in every terminal, so all are tried.

use std::{
    env,
    io::{self, Write},
    process::{Command, Stdio},
    sync::mpsc::{self, Sender, SyncSender},
    thread,
};

use crossterm::{clipboard::CopyToClipboard, execute};
use view::Copied;

use crate::reader::Arrival;

pub(crate) struct Clipboard {
    texts: Sender<String>,
}

impl Clipboard {
    /// Starts a thread that does the copying, since a clipboard may be slow to answer. The thread
    /// sends the outcome of each copy to `arrivals`.
    pub(crate) fn start(arrivals: SyncSender<Arrival>) -> Self {
        let (texts, queue) = mpsc::channel::<String>();
        thread::spawn(move || {
            // The desktop's clipboard is kept open, because on X11 closing it loses what was copied.
            let mut desktop = None;
            for text in queue {
                let in_tmux = copy_to_tmux(&text);
                let copied = if copy_to_desktop(&mut desktop, &text) {
                    Copied::Yes
                } else if in_tmux {
                    Copied::ToTmux
                } else {
                    Copied::Unconfirmed
                };
                _ = arrivals.send(Arrival::Copied(copied));
            }
        });
        Self { texts }
    }

    /// Asks the terminal to copy `text`, and has the thread try tmux and the desktop too.
    pub(crate) fn copy(&self, text: String, terminal: &mut impl Write) -> io::Result<()> {
        if let Err(error) = execute!(terminal, CopyToClipboard::to_clipboard_from(&text)) {
            log::warn!("asking the terminal to copy: {error}");
        }
        self.texts.send(text).map_err(io::Error::other)
    }
}

fn copy_to_desktop(desktop: &mut Option<arboard::Clipboard>, text: &str) -> bool {
    // Over ssh, this machine's clipboard is not the player's.
    if env::var_os("SSH_CONNECTION").is_some() {
        return false;
    }
    let mut copy = || match desktop {
        Some(clipboard) => clipboard.set_text(text),
        None => desktop.insert(arboard::Clipboard::new()?).set_text(text),
    };
    copy().inspect_err(|error| log::warn!("copying to the desktop: {error}")).is_ok()
}

/// Puts `text` into a tmux buffer, since by default tmux ignores a program that asks its terminal to
/// copy. Returns false outside tmux, or if that fails.
fn copy_to_tmux(text: &str) -> bool {
    if env::var_os("TMUX").is_none() {
        return false;
    }
    // `-w` passes the text on to the terminal outside, but tmux knows it only since 3.2.
    for options in [&["-w", "-"][..], &["-"]] {
        match load_tmux_buffer(text, options) {
            Ok(true) => return true,
            Ok(false) => {}
            Err(error) => log::warn!("running tmux: {error}"),
        }
    }
    false
}

fn load_tmux_buffer(text: &str, options: &[&str]) -> io::Result<bool> {
    let mut tmux = Command::new("tmux")
        .arg("load-buffer")
        .args(options)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let written = tmux.stdin.take().map(|mut input| input.write_all(text.as_bytes()));
    Ok(tmux.wait()?.success() && matches!(written, Some(Ok(()))))
}
