//! The event loop passes the terminal's events to the app, and writes a frame after each burst.

use std::{
    io::{self, Write},
    sync::mpsc::{self, Receiver, SyncSender},
    time::{Duration, Instant},
};

use crossterm::{
    event::{
        Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
        MouseEventKind,
    },
    terminal,
};
use midend::{App, Language};
use view::{Abilities, Input, Key, Request};

use crate::{
    Renderer,
    canvas::Hit,
    clipboard::Clipboard,
    keys::{button_of, key_of},
    reader::{Arrival, Reader},
    sequences::{BACKGROUND_QUERY, Decoded, Sequences},
    tty::Tty,
};

/// Events that come sooner than this after a frame share the next one.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
/// A flood of events is drawn at least this often.
const LONGEST_BURST: Duration = Duration::from_millis(30);
/// How long the first frame waits to learn the background. A later answer costs only a redraw.
const BACKGROUND_PATIENCE: Duration = Duration::from_millis(12);
/// The reader stops while this many events are waiting, which leaves the rest in the terminal.
const BACKLOG: usize = 4096;
/// A terminal that knows this sequence shows nothing until [`END_FRAME`]. Others ignore both.
const BEGIN_FRAME: &str = "\x1b[?2026h";
const END_FRAME: &str = "\x1b[?2026l";
/// One notch of the wheel scrolls this many rows, or twice as many columns.
const WHEEL_STEP: i32 = 3;
/// About how many pixels a character takes, for telling the app how far apart two clicks were.
const CHARACTER_WIDTH: i32 = 8;
const CHARACTER_HEIGHT: i32 = 16;

struct EventLoop<'a> {
    app: &'a mut App,
    tty: &'a Tty,
    renderer: Renderer,
    arrivals: Receiver<Arrival>,
    sender: SyncSender<Arrival>,
    sequences: Sequences,
    /// The clipboard's thread, which the first copy starts.
    clipboard: Option<Clipboard>,
    /// The terminal's columns and rows.
    size: (u16, u16),
    /// The number of cards on a line, as the app was last told it.
    card_columns: Option<usize>,
    knows_background: bool,
    /// Whether scrolling or resizing has changed the picture, though not the view.
    needs_layout: bool,
    /// Whether the renderer holds a frame that has not been written to the terminal.
    needs_output: bool,
    shown_at: Instant,
}

/// Runs the app in the terminal until the player quits, or a signal says to stop.
pub(crate) fn run(app: &mut App, tty: &Tty) -> io::Result<()> {
    let abilities = Abilities { confirms_copy: true, pastes_as_keys: true, ..Abilities::default() };
    app.set_abilities(abilities);

    let (sender, arrivals) = mpsc::sync_channel(BACKLOG);
    let _reader = Reader::start(sender.clone());
    let event_loop = EventLoop {
        app,
        tty,
        renderer: Renderer::from_environment(),
        arrivals,
        sender,
        sequences: Sequences::default(),
        clipboard: None,
        size: (0, 0),
        card_columns: None,
        knows_background: false,
        needs_layout: true,
        needs_output: true,
        shown_at: Instant::now(),
    };
    event_loop.run()
}

impl EventLoop<'_> {
    fn run(mut self) -> io::Result<()> {
        self.resize(terminal::size()?);
        self.ask_for_background()?;
        while !self.app.is_done() && !self.tty.is_stopping() {
            self.show()?;
            self.take_burst()?;
            if self.tty.should_suspend() {
                self.app.handle(Input::Focus(false), Instant::now());
                self.tty.suspend()?;
                self.app.handle(Input::Focus(true), Instant::now());
                self.resize(terminal::size()?);
            }
            if self.tty.was_resized() {
                self.resize(terminal::size()?);
            }
        }
        // Keys that came together with Ctrl+C are still waiting to see whether they begin a paste.
        self.app.handle(Input::Focus(false), Instant::now());
        Ok(())
    }

    fn ask_for_background(&mut self) -> io::Result<()> {
        if !self.renderer.device.can_be_asked() {
            return Ok(());
        }
        let mut out = io::stdout();
        out.write_all(BACKGROUND_QUERY.as_bytes())?;
        out.flush()?;
        let deadline = Instant::now() + BACKGROUND_PATIENCE;
        while !self.knows_background && Instant::now() < deadline {
            self.take_one(deadline)?;
        }
        Ok(())
    }

    /// Waits for an event, and takes all that come with it.
    fn take_burst(&mut self) -> io::Result<()> {
        if self.take_one(Instant::now() + self.app.patience())? {
            let end = Instant::now() + LONGEST_BURST;
            while self.take_one(self.shown_at + SHORTEST_FRAME)? && Instant::now() < end {}
        }
        Ok(())
    }

    /// Waits for one arrival and handles it. Returns false if nothing came by the `deadline`.
    fn take_one(&mut self, deadline: Instant) -> io::Result<bool> {
        let deadline = self.sequences.deadline().map_or(deadline, |held| held.min(deadline));
        let arrival =
            self.arrivals.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        let came = arrival.is_ok();
        let decoded = match arrival {
            Ok(Arrival::Event(event, at)) => self.sequences.push(event, at),
            Ok(Arrival::Failure(error)) => return Err(error),
            Ok(Arrival::Copied(copied)) => {
                self.app.handle(Input::Copied(copied), Instant::now());
                Vec::new()
            }
            Err(_) => self.sequences.expire(Instant::now()),
        };
        for item in decoded {
            match item {
                Decoded::Event(event, at) => self.take(event, at),
                Decoded::Background(colour) => {
                    log::info!("the terminal's background is {colour:?}");
                    self.renderer.device = self.renderer.device.with_background(colour);
                    self.knows_background = true;
                    self.needs_layout = true;
                }
            }
        }
        Ok(came)
    }

    /// Ticks the app, and draws a new frame if anything has changed.
    ///
    /// Between events, `now` is the time at which the next one arrived, so that the app sees a burst
    /// as a burst however slowly it is handled.
    fn lay_out(&mut self, now: Instant) {
        let has_view_changed = self.app.tick(now);
        if has_view_changed || self.needs_layout {
            self.needs_layout = false;
            let (width, height) = self.size;
            self.renderer.draw(&self.app.view(), width, height);
            // A locale without UTF-8 never selects Chinese, so a player who has chosen that language
            // knows that the terminal can show it.
            if !self.renderer.device.is_utf8 && self.app.words().language() == Language::English {
                self.renderer.canvas.keep_to_ascii();
            }
            self.needs_output = true;
        }
        if let Some(columns) = self.renderer.card_columns()
            && self.card_columns.replace(columns) != Some(columns)
        {
            self.app.handle(Input::CardColumns(columns), now);
        }
    }

    /// Carries out the app's requests to copy, and writes the latest frame if it is new.
    fn show(&mut self) -> io::Result<()> {
        self.lay_out(Instant::now());
        let mut out = io::stdout().lock();
        for request in self.app.take_requests() {
            if let Request::Copy(text) = request {
                let start = || Clipboard::start(self.sender.clone());
                self.clipboard.get_or_insert_with(start).copy(text, &mut out)?;
            }
        }
        if std::mem::take(&mut self.needs_output) {
            let changes = self.renderer.take_changes();
            out.write_all(format!("{BEGIN_FRAME}{changes}{END_FRAME}").as_bytes())?;
            self.shown_at = Instant::now();
        }
        out.flush()
    }

    fn resize(&mut self, size: (u16, u16)) {
        log::debug!("the terminal's size is {size:?}");
        self.size = size;
        self.needs_layout = true;
        self.renderer.forget_screen();
    }

    fn take(&mut self, event: Event, now: Instant) {
        let input = match event {
            Event::Key(key) => self.key(key, now),
            Event::Mouse(mouse) => self.mouse(mouse, now),
            Event::Paste(text) => Some(Input::Paste(text)),
            Event::FocusGained => Some(Input::Focus(true)),
            Event::FocusLost => Some(Input::Focus(false)),
            Event::Resize(width, height) => return self.resize((width, height)),
        };
        if let Some(input) = input {
            self.app.handle(input, now);
        }
    }

    fn key(&mut self, event: KeyEvent, now: Instant) -> Option<Input> {
        // Windows reports releases too, and AltGr as Ctrl with Alt.
        if event.kind == KeyEventKind::Release {
            return None;
        }
        let modifiers = event.modifiers.difference(KeyModifiers::SHIFT);
        if modifiers == KeyModifiers::CONTROL {
            match event.code {
                KeyCode::Char('c') => self.tty.stop(),
                KeyCode::Char('z') => self.tty.ask_to_suspend(),
                KeyCode::Char('l') => self.resize(self.size),
                KeyCode::Char('h') => return Some(Input::Key(Key::Backspace)),
                KeyCode::Char('j') | KeyCode::Enter => return Some(Input::Key(Key::Enter)),
                unused => log::debug!("no use for Ctrl with {unused:?}"),
            }
            return None;
        }
        // Esc and a key that arrive together are read as one key with Alt.
        if modifiers == KeyModifiers::ALT {
            self.app.handle(Input::Key(Key::Esc), now);
        }
        let key = key_of(event.code)?;
        // What a key does can depend on a layout that the last one changed.
        self.lay_out(now);
        if self.renderer.scroll_within_focus(key) {
            self.needs_layout = true;
            return None;
        }
        let is_shifted = event.modifiers.contains(KeyModifiers::SHIFT);
        Some(Input::Key(if is_shifted { key.shifted() } else { key }))
    }

    fn mouse(&mut self, event: MouseEvent, now: Instant) -> Option<Input> {
        use MouseEventKind::*;
        // The last event may have changed what is under the pointer.
        if matches!(event.kind, Down(_) | Up(_)) {
            self.lay_out(now);
        }
        let at = (event.column, event.row);
        let hit = self.renderer.hit(event.column, event.row);
        let sideways = event.modifiers.intersects(KeyModifiers::SHIFT | KeyModifiers::CONTROL);
        let wheel = |step| if sideways { (2 * step, 0) } else { (0, step) };
        let input = match (event.kind, hit) {
            (Down(MouseButton::Left), Hit::Jump(jump)) => {
                self.renderer.jump(jump);
                self.needs_layout = true;
                return None;
            }
            (Down(button), _) => {
                let x = i32::from(event.column) * CHARACTER_WIDTH;
                let y = i32::from(event.row) * CHARACTER_HEIGHT;
                self.app.handle(Input::Aim(x, y), now);
                Input::Press(button_of(button), hit.target())
            }
            (Up(button), _) => Input::Release(button_of(button), hit.target()),
            (Drag(_) | Moved, _) => Input::Hover(hit.target()),
            (ScrollUp, _) => return self.scroll(at, wheel(-WHEEL_STEP)),
            (ScrollDown, _) => return self.scroll(at, wheel(WHEEL_STEP)),
            (ScrollLeft, _) => return self.scroll(at, (-2 * WHEEL_STEP, 0)),
            (ScrollRight, _) => return self.scroll(at, (2 * WHEEL_STEP, 0)),
        };
        if let Some((x, y)) = self.renderer.pointer_at(event.column, event.row) {
            self.app.handle(Input::PointerAt(x, y), now);
        }
        Some(input)
    }

    /// Scrolls the picture. Returns `None`, since scrolling is no input for the app.
    fn scroll(&mut self, at: (u16, u16), by: (i32, i32)) -> Option<Input> {
        self.renderer.scroll(at, by);
        self.needs_layout = true;
        None
    }
}
