//! Clicking and typing in the game's window, and looking at it.

use std::rc::Rc;

use serde_json::Value;
use x11rb::{
    CURRENT_TIME,
    connection::Connection,
    protocol::xproto::{
        BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ClientMessageEvent, ConfigureWindowAux,
        ConnectionExt, EventMask, ImageFormat, InputFocus, KEY_PRESS_EVENT, KEY_RELEASE_EVENT,
        MOTION_NOTIFY_EVENT,
    },
};

use crate::{Display, Talk};

/// A program with a window on a [`Display`].
pub struct Gui<'a> {
    pub(crate) display: &'a Display,
    pub(crate) program: Talk,
    pub(crate) window: Rc<u32>,
}

/// A screenshot of a window.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    /// The number of pixels in a row.
    pub width: usize,
    /// Red, green and blue, row by row.
    pub pixels: Vec<[u8; 3]>,
}

/// Keys by their place on the keyboard, which is the same in every layout.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    /// The left Ctrl.
    Control = 37,
    /// The left Shift.
    Shift = 50,
    /// The left Alt.
    Alt = 64,
    /// The right Alt, which many layouts use for a third symbol on a key.
    AltGr = 108,
    /// The left key with the system's logo.
    Super = 133,
    /// The key to the left of [`Place::Q`].
    Tab = 23,
    /// The fourth function key, which with Alt closes a window.
    F4 = 70,
    /// The 8 above the letters.
    Eight = 17,
    /// `=` in the US layout, and a dead accent in the German one.
    Equals = 21,
    /// The first letter of the top row.
    Q = 24,
    /// The third letter of the top row.
    E = 26,
    /// The fourth letter of the home row.
    F = 41,
    /// The fourth letter of the bottom row.
    V = 55,
    /// The Enter key beside the letters.
    Enter = 36,
    /// The left arrow.
    Left = 113,
    /// The keypad's 6, which is an arrow while Num Lock is off.
    KeypadRight = 85,
}

impl Gui<'_> {
    /// Returns the program's process ID.
    pub fn id(&self) -> u32 {
        self.program.id()
    }

    /// Returns what the whole window shows now, without its frame.
    pub fn image(&self) -> Image {
        let (width, height) = self.size();
        self.part(width, height)
    }

    pub(crate) fn part(&self, width: u16, height: u16) -> Image {
        let request =
            self.display.x.get_image(ImageFormat::Z_PIXMAP, *self.window, 0, 0, width, height, !0);
        let bytes = request.unwrap().reply().unwrap().data;
        let pixels = bytes.chunks(4).map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect();
        Image { width: width.into(), pixels }
    }

    /// Gives the window the keyboard focus, or leaves no window with it.
    pub fn focus(&self, focused: bool) {
        let holder = if focused { *self.window } else { x11rb::NONE };
        self.display.x.set_input_focus(InputFocus::NONE, holder, CURRENT_TIME).unwrap();
        self.display.sync();
    }

    /// Sets the size in pixels, and moves the window to the top left of the screen.
    pub fn resize(&self, width: u32, height: u32) {
        let place = ConfigureWindowAux::new().x(0).y(0).width(width).height(height);
        self.display.x.configure_window(*self.window, &place).unwrap();
        self.display.sync();
    }

    /// Has the window manager maximise the window or restore it, as its title bar's button does.
    pub fn set_maximised(&self, is_maximised: bool) {
        let Display { x, root, .. } = self.display;
        let [state, across, down] = ["", "_MAXIMIZED_HORZ", "_MAXIMIZED_VERT"]
            .map(|ending| self.display.atom(&format!("_NET_WM_STATE{ending}")));
        let request = [is_maximised.into(), across, down, 0, 0];
        let message = ClientMessageEvent::new(32, *self.window, state, request);
        x.send_event(false, *root, EventMask::SUBSTRUCTURE_REDIRECT, message).unwrap();
        self.display.sync();
    }

    /// Returns the window's width and height in pixels, without its frame.
    pub fn size(&self) -> (u16, u16) {
        let geometry = self.display.x.get_geometry(*self.window).unwrap().reply().unwrap();
        (geometry.width, geometry.height)
    }

    /// Moves the pointer to a pixel, counted from the window's top left corner.
    pub fn point(&self, (x, y): (usize, usize)) {
        let request = self.display.x.translate_coordinates(
            *self.window,
            self.display.root,
            x as i16,
            y as i16,
        );
        let on_root = request.unwrap().reply().unwrap();
        self.display.fake(MOTION_NOTIFY_EVENT, 0, (on_root.dst_x, on_root.dst_y));
        self.display.sync();
    }

    /// Presses a button, or lets it go. `button` is 1 for left, 2 for middle and 3 for right.
    pub fn button(&self, button: u8, down: bool) {
        self.display.fake(
            if down { BUTTON_PRESS_EVENT } else { BUTTON_RELEASE_EVENT },
            button,
            (0, 0),
        );
        self.display.sync();
    }

    /// Clicks a pixel, with no time between the press and the release.
    pub fn click(&self, at: (usize, usize), button: u8) {
        self.point(at);
        self.display.fake(BUTTON_PRESS_EVENT, button, (0, 0));
        self.button(button, false);
    }

    /// Taps keys that need no Shift. `\n` is Enter and `\x1b` is Esc.
    pub fn keys(&self, keys: &str) {
        let x = &self.display.x;
        let (least, most) = (x.setup().min_keycode, x.setup().max_keycode);
        let map = x.get_keyboard_mapping(least, most - least).unwrap().reply().unwrap();
        for key in keys.chars() {
            let symbol = match key {
                '\n' => 0xFF0D,
                '\x1b' => 0xFF1B,
                other => other as u32,
            };
            let mut unshifted = map.keysyms.iter().step_by(map.keysyms_per_keycode.into());
            let code = least + unshifted.position(|&bound| bound == symbol).expect("a key") as u8;
            self.display.fake(KEY_PRESS_EVENT, code, (0, 0));
            self.display.fake(KEY_RELEASE_EVENT, code, (0, 0));
        }
        self.display.sync();
    }

    /// Presses these keys in turn, and then lets them all go.
    pub fn press(&self, keys: &[Place]) {
        for &key in keys {
            self.display.fake(KEY_PRESS_EVENT, key as u8, (0, 0));
        }
        for &key in keys.iter().rev() {
            self.display.fake(KEY_RELEASE_EVENT, key as u8, (0, 0));
        }
        self.display.sync();
    }

    /// Presses a key, or lets it go. The server repeats a key that stays down, as it does a real one.
    pub fn key(&self, key: Place, down: bool) {
        let kind = if down { KEY_PRESS_EVENT } else { KEY_RELEASE_EVENT };
        self.display.fake(kind, key as u8, (0, 0));
        self.display.sync();
    }

    /// Returns one of the window's properties, such as `WM_CLASS`.
    pub fn property(&self, name: &str) -> Vec<u8> {
        self.display.property(*self.window, name)
    }

    /// Presses `q`, and returns the JSON that is printed on leaving.
    pub fn quit(self) -> Value {
        self.keys("q");
        self.exit_summary()
    }

    /// Waits for the program to leave, and returns the JSON that it prints.
    pub fn exit_summary(mut self) -> Value {
        let summary = self.program.hear();
        self.program.finish();
        summary
    }
}
