//! The loop: crossterm's events in, frames out.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use crossterm::{
    clipboard::CopyToClipboard,
    event::{
        self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
        MouseEventKind,
    },
    execute, terminal,
};
use engine::Button;
use midend::{App, Input, Key, Request};

use crate::{Renderer, canvas::Hit, tty::Tty};

/// A flood of events is drawn at least this often.
const LONGEST_BURST: Duration = Duration::from_millis(30);
const WHEEL_STEP: i32 = 3;

struct Loop<'a> {
    app: &'a mut App,
    tty: &'a Tty,
    renderer: Renderer,
    size: (u16, u16),
    /// Scrolling or resizing has changed the picture, though not the view.
    moved: bool,
    unshown: bool,
}

pub(crate) fn run(app: &mut App, tty: &Tty) -> io::Result<()> {
    let renderer = Renderer::from_environment();
    let mut this = Loop { app, tty, renderer, size: terminal::size()?, moved: true, unshown: true };
    while !this.app.is_done() && !tty.is_stopping() {
        this.show()?;
        if event::poll(this.app.patience())? {
            let start = Instant::now();
            this.take(event::read()?);
            while start.elapsed() < LONGEST_BURST && event::poll(Duration::ZERO)? {
                this.take(event::read()?);
            }
        }
        if tty.should_suspend() {
            this.app.handle(Input::Focus(false), Instant::now());
            tty.suspend()?;
            this.app.handle(Input::Focus(true), Instant::now());
            this.resize(terminal::size()?);
        }
    }
    Ok(())
}

impl Loop<'_> {
    fn lay_out(&mut self) {
        if self.app.tick(Instant::now()) | std::mem::take(&mut self.moved) {
            self.renderer.draw(&self.app.view(), self.size.0, self.size.1);
            self.unshown = true;
        }
    }

    fn show(&mut self) -> io::Result<()> {
        self.lay_out();
        let mut out = io::stdout().lock();
        for request in self.app.take_requests() {
            if let Request::Copy(text) = request {
                execute!(out, CopyToClipboard::to_clipboard_from(text))?;
            }
        }
        if std::mem::take(&mut self.unshown) {
            out.write_all(self.renderer.take_changes().as_bytes())?;
        }
        out.flush()
    }

    fn resize(&mut self, size: (u16, u16)) {
        (self.size, self.moved) = (size, true);
        self.renderer.forget_screen();
    }

    fn take(&mut self, event: Event) {
        let now = Instant::now();
        let input = match event {
            Event::Key(key) => self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => Some(Input::Paste(text)),
            Event::FocusGained => Some(Input::Focus(true)),
            Event::FocusLost => Some(Input::Focus(false)),
            Event::Resize(width, height) => return self.resize((width, height)),
        };
        if let Some(input) = input {
            self.app.handle(input, now);
        }
    }

    fn key(&mut self, event: KeyEvent) -> Option<Input> {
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
                KeyCode::Char('j') => return Some(Input::Key(Key::Enter)),
                _ => {}
            }
            return None;
        }
        // Esc and a key that arrive together are read as one key with Alt.
        if event.modifiers.difference(KeyModifiers::SHIFT) == KeyModifiers::ALT {
            self.app.handle(Input::Key(Key::Esc), Instant::now());
        }
        Some(Input::Key(match event.code {
            KeyCode::Char(symbol) => Key::Char(symbol),
            KeyCode::F(number) => Key::Function(number),
            other => Key::named(&format!("{other:?}"))?,
        }))
    }

    fn mouse(&mut self, event: MouseEvent) -> Option<Input> {
        use MouseEventKind::*;
        // The last event may have changed what is under the pointer.
        if matches!(event.kind, Down(_) | Up(_)) {
            self.lay_out();
        }
        let hit = self.renderer.hit(event.column, event.row);
        let sideways = event.modifiers.intersects(KeyModifiers::SHIFT | KeyModifiers::CONTROL);
        let wheel = |step| if sideways { (2 * step, 0) } else { (0, step) };
        match (event.kind, hit) {
            (Down(MouseButton::Left), Hit::Bar(axis, along)) => self.renderer.jump(axis, along),
            (Down(button), _) => return Some(Input::Press(convert(button), hit.target())),
            (Up(button), _) => return Some(Input::Release(convert(button), hit.target())),
            (Drag(_) | Moved, _) => return Some(Input::Hover(hit.target())),
            (ScrollUp, _) => self.renderer.scroll(wheel(-WHEEL_STEP)),
            (ScrollDown, _) => self.renderer.scroll(wheel(WHEEL_STEP)),
            (ScrollLeft, _) => self.renderer.scroll((-2 * WHEEL_STEP, 0)),
            (ScrollRight, _) => self.renderer.scroll((2 * WHEEL_STEP, 0)),
        }
        self.moved = true;
        None
    }
}

fn convert(button: MouseButton) -> Button {
    match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
    }
}
