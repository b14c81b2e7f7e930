//! Playing the game in a pseudo-terminal.

use std::{
    io::{Read, Write},
    num::NonZero,
    process::Command,
    sync::{Arc, Mutex},
    thread,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use serde_json::Value;
use vt100::{MouseProtocolMode, Parser, Screen};

use crate::eventually;

/// A program in a pseudo-terminal. It is killed when dropped.
pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Arc<Mutex<Output>>,
    /// The terminal's settings from before the program started.
    first_settings: String,
}

/// What the program has written to the terminal.
struct Output {
    bytes: Vec<u8>,
    /// The terminal, which has been given only the whole frames among those bytes.
    terminal: Parser,
}

fn size(columns: u16, rows: u16) -> PtySize {
    PtySize { rows, cols: columns, pixel_width: 0, pixel_height: 0 }
}

fn side(length: u16) -> NonZero<u16> {
    NonZero::new(length).unwrap()
}

/// Returns how many of `bytes` come before any frame that has begun and not ended. A test that
/// looked at half a frame could click where a button used to be.
fn whole_frames(bytes: &[u8]) -> usize {
    let last = |mark: &[u8]| bytes.windows(mark.len()).rposition(|window| window == mark);
    let (begun, ended) = (last(b"\x1b[?2026h"), last(b"\x1b[?2026l"));
    begun.filter(|_| begun > ended).unwrap_or(bytes.len())
}

impl Pty {
    /// Runs `command` in a terminal of 80 columns by 24 rows.
    pub fn start(command: Command) -> Self {
        let pair = portable_pty::native_pty_system().openpty(size(80, 24)).unwrap();
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.env_clear();
        command.get_envs().for_each(|(name, value)| builder.env(name, value.unwrap_or_default()));
        command.get_current_dir().into_iter().for_each(|folder| builder.cwd(folder));

        let first_settings = line_settings(&*pair.master);
        let child = pair.slave.spawn_command(builder).unwrap();
        let terminal = Parser::new(side(24), side(80), 0);
        let output = Arc::new(Mutex::new(Output { bytes: Vec::new(), terminal }));
        let shared = output.clone();
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            let mut shown = 0;
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let Output { bytes, terminal } = &mut *shared.lock().unwrap();
                bytes.extend(&chunk[..length]);
                let whole = shown + whole_frames(&bytes[shown..]);
                terminal.process(&bytes[shown..whole]);
                shown = whole;
            }
        });
        Self {
            child,
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            first_settings,
        }
    }

    /// Returns the program's process ID, for [`signal`](crate::signal).
    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Types characters one by one, as fingers do. Many at once would be taken for a paste.
    pub fn type_text(&mut self, text: &str) {
        for symbol in text.chars() {
            self.send(&symbol.to_string());
            std::thread::sleep(std::time::Duration::from_millis(40));
        }
    }

    /// Sends `keys` all at once, escape sequences and all, without waiting for any effect.
    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Clicks a character. `button` is 0 for left, 1 for middle and 2 for right.
    pub fn click(&mut self, (column, row): (u16, u16), button: u8) {
        let report = format!("\x1b[<{button};{};{}", column + 1, row + 1);
        self.send(&format!("{report}M{report}m"));
    }

    /// Waits for `text`, and left-clicks its first character.
    #[track_caller]
    pub fn click_on(&mut self, text: &str) {
        let at = self.expect(text);
        self.click(at, 0);
    }

    /// Changes the terminal's size, and lets the program know.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.output.lock().unwrap().terminal.screen_mut().set_size(side(rows), side(columns));
        self.master.resize(size(columns, rows)).unwrap();
    }

    /// Returns a copy of what the terminal shows, never with half a frame on it.
    pub fn screen(&self) -> Screen {
        self.output.lock().unwrap().terminal.screen().clone()
    }

    /// Waits to be asked for the colour of the background, and gives one such as `ff/ff/ff`.
    #[track_caller]
    pub fn answer_background(&mut self, colour: &str) {
        eventually(|| self.written().contains("\x1b]11;?").then_some(())).expect("the question");
        self.send(&format!("\x1b]11;rgb:{colour}\x1b\\"));
    }

    /// Returns everything that the program wrote, escape sequences and all.
    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap().bytes).into_owned()
    }

    /// Waits until `look` finds something on the screen. `what` names it in the panic if not.
    #[track_caller]
    pub fn until<T>(&self, what: &str, mut look: impl FnMut(&Screen) -> Option<T>) -> T {
        match eventually(|| look(&self.screen())) {
            Some(found) => found,
            None => panic!("never saw {what} in:\n{}", self.screen().contents()),
        }
    }

    /// Waits for `text`, and returns the column and row where it is first.
    #[track_caller]
    pub fn expect(&self, text: &str) -> (u16, u16) {
        self.until(text, |screen| {
            let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
            let row =
                (0..rows).zip(screen.rows(0, columns)).find(|(_, line)| line.contains(text))?.0;
            let rest = |column| screen.contents_between(row, column, row, columns);
            Some(((0..columns).rfind(|&column| rest(column).starts_with(text))?, row))
        })
    }

    /// Waits for a board with so many covered cells, and returns a column and row in each, in
    /// reading order. The game must have no colours, for then it draws each as a pair of brackets.
    #[track_caller]
    pub fn covered_cells(&self, count: usize) -> Vec<(u16, u16)> {
        self.until(&format!("{count} covered cells"), |screen| {
            let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
            let places = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
            let is_cell = |&(column, row): &(u16, u16)| {
                let start = screen.contents_between(row, column, row, columns.min(column + 3));
                start.starts_with("[]") || start == "[ ]"
            };
            Some(Vec::from_iter(places.filter(is_cell))).filter(|cells| cells.len() == count)
        })
    }

    /// Waits until `text` is nowhere on the screen.
    #[track_caller]
    pub fn expect_gone(&self, text: &str) {
        self.until(&format!("the end of {text}"), |screen| {
            (!screen.contents().contains(text)).then_some(())
        });
    }

    /// Waits until the terminal is as it was before the program started.
    #[track_caller]
    pub fn expect_restored(&self) {
        self.until("a restored terminal", |screen| {
            let modes_are_off = screen.mouse_protocol_mode() == MouseProtocolMode::None
                && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste());
            (modes_are_off && line_settings(&*self.master) == self.first_settings).then_some(())
        });
    }

    /// Waits for the program to exit, and returns its status.
    #[track_caller]
    pub fn wait(&mut self) -> u32 {
        eventually(|| self.child.try_wait().unwrap()).expect("the program exits").exit_code()
    }

    /// Presses `q`, and returns the JSON that is printed on leaving.
    #[track_caller]
    pub fn quit(mut self) -> Value {
        self.send("q");
        assert_eq!(self.wait(), 0);
        self.until("the exit summary", |screen| {
            serde_json::from_str(screen.contents().lines().last()?).ok()
        })
    }
}

#[cfg_attr(not(unix), expect(unused_variables))]
fn line_settings(master: &dyn MasterPty) -> String {
    #[cfg(unix)]
    return format!("{:?}", master.get_termios().map(|settings| settings.local_flags));
    #[cfg(not(unix))]
    String::new()
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            crate::signal(self.id(), "KILL");
            _ = self.child.wait();
        }
    }
}
