use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use serde_json::Value;
use x11rb::{
    CURRENT_TIME,
    connection::Connection,
    protocol::{
        xproto::{
            AtomEnum, BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ConfigureWindowAux, ConnectionExt,
            ImageFormat, InputFocus, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, MOTION_NOTIFY_EVENT,
            MapState,
        },
        xtest::ConnectionExt as _,
    },
    rust_connection::RustConnection,
};

use crate::{Talk, eventually, signal, skip};

/// An X server of our own.
pub struct Display {
    server: Child,
    name: String,
    x: RustConnection,
    root: u32,
}

/// A program with a window on a [`Display`].
pub struct Gui<'a> {
    display: &'a Display,
    program: Talk,
    window: u32,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    pub width: usize,
    /// Red, green and blue, row by row.
    pub pixels: Vec<[u8; 3]>,
}

impl Display {
    /// `None`, having said so, on a machine with no Xvfb.
    pub fn start() -> Option<Self> {
        let options = "-displayfd 1 -screen 0 1400x900x24 -nolisten tcp -noreset".split(' ');
        let server =
            Command::new("Xvfb").args(options).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let Ok(mut server) = server else {
            skip("there is no Xvfb (on Debian or Ubuntu: apt install xvfb libxcursor1)");
            return None;
        };
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let name = format!(":{number}");
        let (x, screen) = x11rb::connect(Some(&name)).unwrap();
        Some(Self { root: x.setup().roots[screen].root, server, name, x })
    }

    /// Runs `command`, and waits for the first frame of a window whose title has `lovesweeper`.
    pub fn open(&self, mut command: Command) -> Gui<'_> {
        command.env("DISPLAY", &self.name);
        let program = Talk::start(command);
        let is_ours = |&window: &u32| {
            let title =
                self.x.get_property(false, window, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 100);
            let title = title.unwrap().reply().map(|title| title.value).unwrap_or_default();
            let attributes = self.x.get_window_attributes(window).unwrap().reply();
            String::from_utf8_lossy(&title).contains("lovesweeper")
                && attributes.is_ok_and(|attributes| attributes.map_state == MapState::VIEWABLE)
        };
        let windows = || self.x.query_tree(self.root).unwrap().reply().unwrap().children;
        let window = eventually(|| windows().into_iter().find(is_ours)).expect("a window");
        let gui = Gui { display: self, program, window };
        eventually(|| gui.part(64, 64).pixels.iter().any(|&pixel| pixel != [0; 3]).then_some(()))
            .expect("a frame");
        gui.focus(true);
        gui
    }

    fn fake(&self, kind: u8, detail: u8, (x, y): (i16, i16)) {
        self.x.xtest_fake_input(kind, detail, CURRENT_TIME, self.root, x, y, 0).unwrap();
    }

    /// Waits until the server has done all that was asked.
    fn sync(&self) {
        self.x.get_input_focus().unwrap().reply().unwrap();
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Not a kill, so that it removes its socket.
        signal(self.server.id(), "TERM");
        _ = self.server.wait();
    }
}

impl Gui<'_> {
    pub fn id(&self) -> u32 {
        self.program.id()
    }

    pub fn image(&self) -> Image {
        let size = self.display.x.get_geometry(self.window).unwrap().reply().unwrap();
        self.part(size.width, size.height)
    }

    fn part(&self, width: u16, height: u16) -> Image {
        let request =
            self.display.x.get_image(ImageFormat::Z_PIXMAP, self.window, 0, 0, width, height, !0);
        let bytes = request.unwrap().reply().unwrap().data;
        let pixels = bytes.chunks(4).map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect();
        Image { width: width.into(), pixels }
    }

    pub fn focus(&self, focused: bool) {
        let holder = if focused { self.window } else { x11rb::NONE };
        self.display.x.set_input_focus(InputFocus::NONE, holder, CURRENT_TIME).unwrap();
        self.display.sync();
    }

    pub fn resize(&self, width: u32, height: u32) {
        let place = ConfigureWindowAux::new().x(0).y(0).width(width).height(height);
        self.display.x.configure_window(self.window, &place).unwrap();
        self.display.sync();
    }

    pub fn point(&self, (x, y): (usize, usize)) {
        let request = self.display.x.translate_coordinates(
            self.window,
            self.display.root,
            x as i16,
            y as i16,
        );
        let on_root = request.unwrap().reply().unwrap();
        self.display.fake(MOTION_NOTIFY_EVENT, 0, (on_root.dst_x, on_root.dst_y));
        self.display.sync();
    }

    /// `button` is 1 for left, 2 for middle and 3 for right.
    pub fn button(&self, button: u8, down: bool) {
        self.display.fake(
            if down { BUTTON_PRESS_EVENT } else { BUTTON_RELEASE_EVENT },
            button,
            (0, 0),
        );
        self.display.sync();
    }

    /// The press and the release come back to back.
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

    /// Presses `q`, and returns the JSON that is printed on leaving.
    pub fn quit(mut self) -> Value {
        self.keys("q");
        let farewell = self.program.hear();
        self.program.finish();
        farewell
    }
}
