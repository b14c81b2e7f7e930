//! Copying from a terminal. No one way works everywhere, so each that might is tried.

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
    /// The outcome of each copy is sent to `arrivals`, since a clipboard may be slow to answer.
    pub(crate) fn start(arrivals: SyncSender<Arrival>) -> Self {
        let (texts, queue) = mpsc::channel::<String>();
        thread::spawn(move || {
            // Kept open, because on X11 what was copied lasts only as long as this does.
            let mut desktop = None;
            for text in queue {
                let in_tmux = copy_to_tmux(&text);
                let copied = match (copy_to_desktop(&mut desktop, &text), in_tmux) {
                    (true, _) => Copied::Yes,
                    (false, true) => Copied::ToTmux,
                    (false, false) => Copied::Unconfirmed,
                };
                _ = arrivals.send(Arrival::Copied(copied));
            }
        });
        Self { texts }
    }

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

/// By default tmux ignores a program that asks its terminal to copy, but takes this.
fn copy_to_tmux(text: &str) -> bool {
    let load = |options: &[&str]| -> io::Result<bool> {
        let mut tmux = Command::new("tmux")
            .arg("load-buffer")
            .args(options)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let written = tmux.stdin.take().map(|mut input| input.write_all(text.as_bytes()));
        Ok(tmux.wait()?.success() && matches!(written, Some(Ok(()))))
    };
    let loaded = |options| load(options).inspect_err(|error| log::warn!("running tmux: {error}"));
    // `-w` passes it on to the terminal outside, since tmux 3.2.
    env::var_os("TMUX").is_some()
        && [&["-w", "-"][..], &["-"]].into_iter().any(|options| matches!(loaded(options), Ok(true)))
}
