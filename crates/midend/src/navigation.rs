//! Where each input goes: to a field, a row, a button or the board.

use std::time::{Duration, Instant};

use engine::Button;

use crate::{
    App, Input, Key, Target,
    action::{Action, Field},
    input::narrow,
    keymap::Command,
    screens::Screen,
    view::{Body, Control, Handle, Page},
};

/// A click this soon after the focus came back is taken for the one that brought it.
const FOCUSING_CLICK: Duration = Duration::from_millis(200);
const ROWS_PER_PAGE: isize = 10;

/// An open screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(crate) screen: Screen,
    pub(crate) focus: usize,
}

impl Place {
    pub(crate) fn new(screen: Screen) -> Self {
        Self { screen, focus: 0 }
    }
}

/// What the player is in the middle of.
#[derive(Debug, Default)]
pub(crate) struct Hands {
    pub(crate) over: Target,
    /// The control that the main button went down on.
    pressed: Option<Handle>,
    /// The keyboard is with another program.
    pub(crate) away: bool,
    came_back: Option<Instant>,
    /// The field that the last key went to. The first digit in another replaces its number.
    typing: Option<Field>,
    /// The command that waits for a second press.
    pub(crate) to_confirm: Option<Command>,
}

impl App {
    pub(crate) fn screen(&self) -> Screen {
        self.place().screen
    }

    pub(crate) fn place(&self) -> Place {
        self.places[self.places.len() - 1]
    }

    pub(crate) fn set_focus(&mut self, row: usize) {
        if let Some(place) = self.places.last_mut() {
            place.focus = row;
        }
    }

    pub(crate) fn is_open(&self, screen: Screen) -> bool {
        self.places.iter().any(|place| place.screen == screen)
    }

    /// Opens `screen`, or goes back to it if it is open.
    pub(crate) fn go(&mut self, screen: Screen) {
        self.overlay = None;
        match self.places.iter().position(|place| place.screen == screen) {
            Some(index) => self.places.truncate(index + 1),
            None => self.places.push(Place::new(screen)),
        }
        self.stale = true;
    }

    pub(crate) fn back(&mut self) {
        self.overlay = None;
        if self.places.len() > 1
            && self.places.pop().is_some_and(|left| left.screen == Screen::Game)
        {
            self.focus_menu();
        }
    }

    pub(crate) fn route(&mut self, input: Input) {
        match input {
            Input::Hover(target) => return self.hover(target),
            Input::WindowSize(width, height) => {
                return self.profile.settings.window = (width, height);
            }
            Input::Key(key) => self.key(key, None),
            Input::NonLatinKey { typed, latin } => {
                self.key(Key::Char(typed), Some(Key::Char(latin)));
            }
            Input::Copied(copied) => self.report_copy(copied),
            Input::Paste(text) => self.paste(&text),
            Input::Press(button, target) => self.press(button, target),
            Input::Release(button, target) => self.release(button, target),
            Input::Focus(focused) => {
                self.hands.came_back = (focused && self.hands.away).then_some(self.now);
                self.hands.away = !focused;
            }
        }
        self.stale = true;
    }

    fn page(&self) -> Option<Page> {
        if self.screen().shows_board() {
            return None;
        }
        if let Body::Page(page) = self.view().body { Some(page) } else { None }
    }

    fn key(&mut self, key: Key, latin: Option<Key>) {
        (self.notice, self.hands.away) = (None, false);
        if let Some(command) = self.rebinding.take() {
            return self.rebind(command, key);
        }
        let keys = &self.profile.settings.keys;
        let command = match latin {
            Some(latin) => keys.bound_to(key).or_else(|| keys.command(latin)),
            None => keys.command(key),
        };
        self.hands.to_confirm.take_if(|waiting| Some(*waiting) != command);
        let used = self.page().is_some_and(|page| self.page_key(&page, key, command));
        if let Some(command) = command.filter(|_| !used) {
            self.command(command);
        }
    }

    /// Returns whether the page had a use for the key.
    fn page_key(&mut self, page: &Page, key: Key, command: Option<Command>) -> bool {
        let Some(row) = page.rows.get(page.focus) else { return false };
        if row.field.is_some_and(|field| self.type_key(field, key)) {
            return true;
        }
        self.hands.typing = None;
        let rows = match (command, key, row.control) {
            (Some(Command::Up), ..) | (None, Key::BackTab, _) => -1,
            (Some(Command::Down), ..) | (None, Key::Tab, _) => 1,
            (None, Key::PageUp, _) => -ROWS_PER_PAGE,
            (None, Key::PageDown, _) => ROWS_PER_PAGE,
            (None, Key::Home, _) => isize::MIN,
            (None, Key::End, _) => isize::MAX,
            (Some(Command::Left), _, Control::Stepper { less: handle, .. })
            | (Some(Command::Right), _, Control::Stepper { more: handle, .. }) => {
                self.act(handle.action);
                return true;
            }
            (Some(Command::Open), ..)
            | (None, Key::Enter, _)
            | (Some(Command::Left | Command::Right), _, Control::Switch(_)) => {
                self.act(row.handle.action);
                return true;
            }
            _ => return false,
        };
        self.set_focus(page.stepped(rows));
        true
    }

    /// Returns whether the field took the key.
    fn type_key(&mut self, field: Field, key: Key) -> bool {
        match key {
            Key::Backspace => _ = self.field(field).pop(),
            Key::Delete => self.field(field).clear(),
            Key::Char(symbol) if !field.is_number() => self.type_text(field, [symbol]),
            Key::Char(symbol) if narrow(symbol).is_ascii_digit() => {
                if self.hands.typing != Some(field) {
                    self.field(field).clear();
                }
                self.type_text(field, [narrow(symbol)]);
            }
            _ => return false,
        }
        self.hands.typing = Some(field);
        true
    }

    fn type_text(&mut self, field: Field, symbols: impl IntoIterator<Item = char>) {
        let text = self.field(field);
        let room = field.capacity().saturating_sub(text.chars().count());
        text.extend(
            symbols.into_iter().filter(|&symbol| textfile::is_printable(symbol)).take(room),
        );
    }

    /// Pasted text replaces a field's own, and is never taken for commands.
    fn paste(&mut self, text: &str) {
        if let Some(field) = self.page().and_then(|page| page.rows.get(page.focus)?.field) {
            self.field(field).clear();
            self.type_text(field, text.trim().chars());
            self.split_invitation();
        }
    }

    fn hover(&mut self, target: Target) {
        if std::mem::replace(&mut self.hands.over, target) == target {
            return;
        }
        self.stale = true;
        if self.screen() == Screen::Game {
            self.point_at(target.cell());
        }
        // A nudge of the mouse must not take the keyboard out of a field.
        if let Some(row) = target.handle().and_then(|handle| handle.row)
            && self.rebinding.is_none()
            && self.page().is_some_and(|page| page.rows.iter().all(|row| !row.caret))
        {
            self.set_focus(row);
        }
    }

    fn press(&mut self, button: Button, target: Target) {
        self.hover(target);
        let came_back =
            self.hands.came_back.take().is_some_and(|at| self.now < at + FOCUSING_CLICK);
        let focusing = std::mem::take(&mut self.hands.away) || came_back;
        (self.notice, self.rebinding, self.hands.to_confirm) = (None, None, None);
        if button == Button::Left {
            self.hands.pressed = target.handle();
        }
        if self.screen() == Screen::Game && !focusing {
            self.board_press(button, target.cell());
        }
    }

    fn release(&mut self, button: Button, target: Target) {
        self.hover(target);
        if self.screen() == Screen::Game {
            self.board_release(button, target.cell());
        }
        let pressed = self.hands.pressed.take_if(|_| button == Button::Left);
        if let Some(handle) = pressed.filter(|&handle| Some(handle) == target.handle()) {
            self.click(handle);
        }
    }

    fn click(&mut self, handle: Handle) {
        let mut action = handle.action;
        if let Some(index) = handle.row {
            let Some(row) = self.page().and_then(|page| page.rows.into_iter().nth(index)) else {
                return;
            };
            self.set_focus(index);
            self.hands.typing = None;
            // A click in a field is for typing there; only Enter submits it.
            if row.field.is_some() && handle == row.handle {
                action = Action::Nothing;
            }
        }
        self.act(action);
    }
}
