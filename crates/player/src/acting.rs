//! What the player can do: press keys, click, paste, type commands and wait.

use std::time::Duration;

use engine::{Board, Button, Cell, Rules};
use midend::{Input, Key, Launch, Target, host::Host, view::Handle};

use crate::Player;

impl Player {
    /// Runs the waiting jobs, and the jobs that they lead to.
    pub fn settle(&mut self) -> &mut Self {
        self.app.tick(self.host.now());
        while !self.holds_jobs && self.host.pending_jobs() > 0 {
            self.host.run_jobs();
            self.app.tick(self.host.now());
        }
        self
    }

    /// Lets whole seconds pass.
    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        self.wait_ms(1000 * seconds)
    }

    /// Lets milliseconds pass.
    pub fn wait_ms(&mut self, milliseconds: u64) -> &mut Self {
        self.host.advance(Duration::from_millis(milliseconds));
        self.settle()
    }

    /// Sends the inputs in turn, as one action.
    pub fn send_all(&mut self, inputs: impl IntoIterator<Item = Input>) -> &mut Self {
        self.text_before = self.text();
        for input in inputs {
            self.app.handle(input, self.host.now());
            self.settle();
        }
        self
    }

    /// Sends one input.
    pub fn send(&mut self, input: Input) -> &mut Self {
        self.send_all([input])
    }

    /// Presses one key.
    pub fn key(&mut self, key: Key) -> &mut Self {
        self.send(Input::Key(key))
    }

    /// Presses a key for each character. A new line is Enter, a tab is Tab, `<` is Esc, `↓` is the
    /// arrow, `^` is Home and `$` is End.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        let key = |symbol| match symbol {
            '\n' => Key::Enter,
            '\t' => Key::Tab,
            '<' => Key::Esc,
            '↓' => Key::Down,
            '^' => Key::Home,
            '$' => Key::End,
            other => Key::Char(other),
        };
        self.send_all(keys.chars().map(key).map(Input::Key))
    }

    /// Pastes text, which must change the screen.
    #[track_caller]
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Input::Paste(text.into())).expect_change("the paste")
    }

    /// Clicks a mouse button on anything.
    pub fn click_on(&mut self, button: Button, target: Target) -> &mut Self {
        self.send_all([Input::Press(button, target), Input::Release(button, target)])
    }

    /// Clicks the cell with this index.
    pub fn click(&mut self, index: usize) -> &mut Self {
        self.click_on(Button::Left, Target::Cell(Cell::new(index)))
    }

    /// Clicks the right button on the cell with this index.
    pub fn right_click(&mut self, index: usize) -> &mut Self {
        self.click_on(Button::Right, Target::Cell(Cell::new(index)))
    }

    /// Taps the cell with this index.
    pub fn tap(&mut self, index: usize) -> &mut Self {
        self.send(Input::Tap(Cell::new(index)))
    }

    /// Rests a finger on the cell with this index.
    pub fn hold(&mut self, index: usize) -> &mut Self {
        self.send(Input::Hold(Cell::new(index)))
    }

    /// Clicks a button or a row.
    pub fn press(&mut self, handle: Handle) -> &mut Self {
        self.click_on(Button::Left, Target::Control(handle))
    }

    /// Clicks the button with this label, which must change the screen.
    #[track_caller]
    pub fn press_button(&mut self, label: &str) -> &mut Self {
        let button = self.button(label);
        self.press(button.unwrap_or_else(|| panic!("no button {label:?} in:\n{}", self.text())))
            .expect_change(label)
    }

    /// Clicks the row with this label, which must change the screen.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.press(self.row(label).handle).expect_change(label)
    }

    /// Clicks a row by its place, which is the same in every language, and moves the pointer away.
    #[track_caller]
    pub fn choose_row(&mut self, place: usize) -> &mut Self {
        self.press(self.page().rows[place].handle);
        self.send(Input::Hover(Target::Nothing))
    }

    /// Goes from Home to All levels, with the focus on its first card.
    pub fn open_all_levels(&mut self) -> &mut Self {
        self.keys("$\n^")
    }

    /// Replaces all the text in the editor that is open.
    pub fn edit(&mut self, text: &str) -> &mut Self {
        let handle = self.app.view().document.expect("an editor is open").handle;
        self.send(Input::Text(handle, text.into()))
    }

    /// Types a line as in the text frontend. Returns the answer, or else the refusal.
    pub fn say(&mut self, line: &str) -> Result<String, String> {
        self.text_before = self.text();
        self.settle();
        let answer = self.app.converse(line, self.host.now());
        self.settle();
        answer.map(|answer| answer.sentences.join("\n"))
    }

    /// Opens a game or a replay, as the command line would.
    pub fn launch(&mut self, launch: Launch) -> &mut Self {
        self.text_before = self.text();
        self.app.launch(launch);
        self.settle()
    }

    /// Starts the daily board of a date such as `2026-02-14`, as the command line would.
    pub fn start_daily(&mut self, date: &str) -> &mut Self {
        self.text_before = self.text();
        self.app.play_daily(Some(date.parse().unwrap())).unwrap();
        self.settle()
    }

    /// Starts a game on a board that has a `*` for each mine.
    pub fn start_board(&mut self, rows: &str) -> &mut Self {
        self.launch(Launch::Board(rows.parse().unwrap(), None))
    }

    /// Starts a game on such a board, under its usual rules as `change` leaves them.
    pub fn start_board_under(&mut self, rows: &str, change: fn(Rules) -> Rules) -> &mut Self {
        let board: Board = rows.parse().unwrap();
        let rules = change(board.layout.rules());
        self.launch(Launch::BoardAfresh(board, Some(rules)))
    }

    /// Starts a game of the level with this name.
    pub fn start_level(&mut self, name: &str) -> &mut Self {
        self.launch(Launch::Level(self.app.levels().find(name).unwrap().clone()))
    }

    #[track_caller]
    fn expect_change(&mut self, action: &str) -> &mut Self {
        assert!(self.text() != self.text_before, "{action:?} did nothing to:\n{}", self.text());
        self
    }
}

#[test]
#[should_panic(expected = "did nothing")]
fn a_paste_that_is_dropped_fails_the_test() {
    Player::at_menu().keys("?").paste("101");
}
