//! The terminal's pictures, from a real xterm that is shown the renderer's escape sequences.

use std::{
    fs::File,
    io::Write,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use frontend_tui::Renderer;
use harness::{Display, Gui, Sandbox, eventually};
use midend::{Abilities, view::View};

use crate::{Camera, picture::Picture};

const FRAMES: &str = "frames";
/// Hides the cursor and stops wrapping at the right edge, as the game itself does.
const SET_UP: &str = "\x1b[?25l\x1b[?7l";

pub(crate) struct Terminal<'a> {
    renderer: Renderer,
    columns: u16,
    rows: u16,
    /// A FIFO that the xterm shows.
    frames: File,
    shots: usize,
    xterm: Gui<'a>,
    _sandbox: Sandbox,
}

impl<'a> Terminal<'a> {
    pub(crate) fn open(display: &'a Display, (columns, rows): (u16, u16)) -> Result<Self> {
        let has_xterm = Command::new("xterm").arg("-version").stdout(Stdio::null()).status();
        has_xterm.context("the terminal's pictures need xterm")?;
        let sandbox = Sandbox::new("xterm");
        ensure!(sandbox.other("mkfifo").arg(FRAMES).status()?.success(), "mkfifo failed");
        // The larger terminal must fit on the display.
        let pixels = if rows > 40 { 14 } else { 15 };
        let xterm = display.open(sandbox.command(&format!(
            "-T lovesweeper -geometry {columns}x{rows}+0+0 -b 0 -bw 0 -bg gray50 \
             -fa 'DejaVu Sans Mono:pixelsize={pixels}' \
             -fd 'WenQuanYi Micro Hei Mono:pixelsize={pixels}' -e cat {FRAMES}"
        )));
        let mut frames = File::options().write(true).open(sandbox.path(FRAMES))?;
        frames.write_all(SET_UP.as_bytes())?;
        let renderer = Renderer::for_terminal("xterm-256color");
        Ok(Self { renderer, columns, rows, frames, shots: 0, xterm, _sandbox: sandbox })
    }
}

impl Camera for Terminal<'_> {
    fn abilities(&self) -> Abilities {
        Abilities::default()
    }

    fn shoot(&mut self, view: &View<'_>) -> Result<Picture> {
        self.renderer.draw(view, self.columns, self.rows);
        self.shots += 1;
        // X does what xterm asks in order, so once the title has changed the frame is drawn.
        let title = format!("{} lovesweeper", self.shots);
        write!(self.frames, "{}\x1b]2;{title}\x07", self.renderer.take_changes())?;
        eventually(|| (self.xterm.property("WM_NAME") == title.as_bytes()).then_some(()))
            .context("xterm did not draw the frame")?;
        let image = self.xterm.image();
        Ok(Picture { width: image.width, pixels: image.pixels })
    }
}
