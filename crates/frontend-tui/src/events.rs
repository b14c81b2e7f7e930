//! The loop: crossterm's events in, frames out.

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
    sequences::{BACKGROUND_QUERY, Heard, Sequences},
    tty::Tty,
};

/// Events that come sooner than this after a frame share the next one.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
/// A flood of events is drawn at least this often.
const LONGEST_BURST: Duration = Duration::from_millis(30);
/// How long the first frame waits to learn the background. A later answer costs only a redraw.
const BACKGROUND_PATIENCE: Duration = Duration::from_millis(12);
/// Events that may wait to be taken. After that, the terminal keeps them.
const BACKLOG: usize = 4096;
/// A terminal that knows these shows a frame all at once. Others ignore them.
const BEGIN_FRAME: &str = "\x1b[?2026h";
const END_FRAME: &str = "\x1b[?2026l";
const WHEEL_STEP: i32 = 3;
/// About how many pixels a character takes, for telling the app how far apart two clicks were.
const CHARACTER_WIDTH: i32 = 8;
const CHARACTER_HEIGHT: i32 = 16;

struct Loop<'a> {
    app: &'a mut App,
    tty: &'a Tty,
    renderer: Renderer,
    arrivals: Receiver<Arrival>,
    post: SyncSender<Arrival>,
    sequences: Sequences,
    /// Started by the first copy.
    clipboard: Option<Clipboard>,
    size: (u16, u16),
    /// As the app was last told.
    card_columns: Option<usize>,
    knows_background: bool,
    /// Scrolling or resizing has changed the picture, though not the view.
    moved: bool,
    unshown: bool,
    shown_at: Instant,
}

pub(crate) fn run(app: &mut App, tty: &Tty) -> io::Result<()> {
    let abilities = Abilities { confirms_copy: true, pastes_as_keys: true, ..Abilities::default() };
    app.set_abilities(abilities);

    let (post, arrivals) = mpsc::sync_channel(BACKLOG);
    let _reader = Reader::start(post.clone());
    let mut this = Loop {
        app,
        tty,
        renderer: Renderer::from_environment(),
        arrivals,
        post,
        sequences: Sequences::default(),
        clipboard: None,
        size: (0, 0),
        card_columns: None,
        knows_background: false,
        moved: true,
        unshown: true,
        shown_at: Instant::now(),
    };
    this.resize(terminal::size()?);
    this.ask_for_background()?;
    while !this.app.is_done() && !tty.is_stopping() {
        this.show()?;
        this.take_burst()?;
        if tty.should_suspend() {
            this.app.handle(Input::Focus(false), Instant::now());
            tty.suspend()?;
            this.app.handle(Input::Focus(true), Instant::now());
            this.resize(terminal::size()?);
        }
        if tty.was_resized() {
            this.resize(terminal::size()?);
        }
    }
    // Keys that came together with Ctrl+C are still waiting to see whether they begin a paste.
    this.app.handle(Input::Focus(false), Instant::now());
    Ok(())
}

impl Loop<'_> {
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

    /// False if nothing came by the `deadline`.
    fn take_one(&mut self, deadline: Instant) -> io::Result<bool> {
        let deadline = self.sequences.deadline().map_or(deadline, |held| held.min(deadline));
        let arrival =
            self.arrivals.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        let came = arrival.is_ok();
        let heard = match arrival {
            Ok(Arrival::Event(event, at)) => self.sequences.hear(event, at),
            Ok(Arrival::Failure(error)) => return Err(error),
            Ok(Arrival::Copied(copied)) => {
                self.app.handle(Input::Copied(copied), Instant::now());
                Vec::new()
            }
            Err(_) => self.sequences.expire(Instant::now()),
        };
        for heard in heard {
            match heard {
                Heard::Event(event, at) => self.take(event, at),
                Heard::Background(colour) => {
                    log::info!("the terminal's background is {colour:?}");
                    self.renderer.device = self.renderer.device.with_background(colour);
                    (self.knows_background, self.moved) = (true, true);
                }
            }
        }
        Ok(came)
    }

    /// Between events, `now` is the time of the next one, so that a burst of them stays one burst
    /// however slowly it is taken.
    fn lay_out(&mut self, now: Instant) {
        if self.app.tick(now) | std::mem::take(&mut self.moved) {
            self.renderer.draw(&self.app.view(), self.size.0, self.size.1);
            // Such a locale never chooses Chinese, so a player who has chosen it knows better.
            if !self.renderer.device.is_utf8 && self.app.words().language() == Language::English {
                self.renderer.canvas.keep_to_ascii();
            }
            self.unshown = true;
        }
        if let Some(columns) = self.renderer.card_columns()
            && self.card_columns.replace(columns) != Some(columns)
        {
            self.app.handle(Input::CardColumns(columns), now);
        }
    }

    fn show(&mut self) -> io::Result<()> {
        self.lay_out(Instant::now());
        let mut out = io::stdout().lock();
        for request in self.app.take_requests() {
            if let Request::Copy(text) = request {
                let start = || Clipboard::start(self.post.clone());
                self.clipboard.get_or_insert_with(start).copy(text, &mut out)?;
            }
        }
        if std::mem::take(&mut self.unshown) {
            let changes = self.renderer.take_changes();
            out.write_all(format!("{BEGIN_FRAME}{changes}{END_FRAME}").as_bytes())?;
            self.shown_at = Instant::now();
        }
        out.flush()
    }

    fn resize(&mut self, size: (u16, u16)) {
        log::debug!("the terminal's size is {size:?}");
        (self.size, self.moved) = (size, true);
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
        if event.modifiers.difference(KeyModifiers::SHIFT) == KeyModifiers::CONTROL {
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
        if event.modifiers.difference(KeyModifiers::SHIFT) == KeyModifiers::ALT {
            self.app.handle(Input::Key(Key::Esc), now);
        }
        let key = key_of(event.code)?;
        // What a key does can depend on a layout that the last one changed.
        self.lay_out(now);
        if self.renderer.read_on(key) {
            self.moved = true;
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
                self.moved = true;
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

    /// The app hears nothing of it.
    fn scroll(&mut self, at: (u16, u16), by: (i32, i32)) -> Option<Input> {
        self.renderer.scroll(at, by);
        self.moved = true;
        None
    }
}
