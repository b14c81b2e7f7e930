//! Someone at the game, on a machine in memory.

use std::{rc::Rc, time::Duration};

use engine::{Board, Button, Cell, State};
use levels::Shelf;
use lovesweeper_midend::{
    App, Home, Input, Key, Language, Launch, Profile, Target,
    host::{Host, MemoryHost},
    view::{BoardView, Body, Item, Mark},
};

const LEVELS: &str = r#"[
    (name: "Easy", width: 9, height: 9, mines: 10, no_guess: true),
    (name: "Tiny", width: 2, height: 1, mines: 1),
]"#;
/// Opening 1,1 gives `001H`, `012H`, `12HH`, `HHHH`.
pub(crate) const SMALL: &str = "...*\n....\n..*.\n.*..\n";

pub(crate) struct Player {
    pub(crate) app: App,
    pub(crate) host: Rc<MemoryHost>,
    /// Jobs are left waiting until the test runs them.
    pub(crate) holds_jobs: bool,
}

impl Player {
    pub(crate) fn on(host: Rc<MemoryHost>) -> Self {
        let home = Home::at("home");
        let shelf = Shelf::new(home.levels_file(), LEVELS);
        let profile = Profile::on(host.clone(), home, Some(Language::English));
        Self { app: App::new(profile, shelf).unwrap(), host, holds_jobs: false }
    }

    pub(crate) fn at_menu() -> Self {
        Self::on(Rc::default())
    }

    pub(crate) fn on_small_board() -> Self {
        let mut player = Self::at_menu();
        player.start_small_board();
        player
    }

    pub(crate) fn begun() -> Self {
        let mut player = Self::on_small_board();
        player.click(0);
        player
    }

    pub(crate) fn start_small_board(&mut self) {
        self.app.launch(Launch::Board(SMALL.parse::<Board>().unwrap(), None));
    }

    pub(crate) fn restart(self) -> Self {
        self.app.close();
        Self::on(self.host)
    }

    /// Runs jobs, and the jobs that they lead to.
    pub(crate) fn settle(&mut self) {
        self.app.tick(self.host.now());
        while !self.holds_jobs && self.host.pending_jobs() > 0 {
            self.host.run_jobs();
            self.app.tick(self.host.now());
        }
    }

    pub(crate) fn send(&mut self, input: Input) {
        self.app.handle(input, self.host.now());
        self.settle();
    }

    /// `<` is Esc, a new line is Enter, and a tab is Tab.
    pub(crate) fn keys(&mut self, keys: &str) {
        keys.chars().for_each(|key| {
            self.send(Input::Key(match key {
                '<' => Key::Esc,
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                other => Key::Char(other),
            }))
        });
    }

    pub(crate) fn click(&mut self, index: usize) {
        let cell = Target::Cell(Cell::new(index));
        self.send(Input::Press(Button::Left, cell));
        self.send(Input::Release(Button::Left, cell));
    }

    pub(crate) fn wait(&mut self, seconds: u64) {
        self.host.advance(Duration::from_secs(seconds));
        self.settle();
    }

    pub(crate) fn board(&self) -> BoardView<'_> {
        let Body::Board(board) = self.app.view().body else {
            panic!("no board in {}", self.text())
        };
        *board
    }

    pub(crate) fn state(&self) -> State {
        self.app.board().unwrap().0
    }

    pub(crate) fn marked(&self, mark: Mark) -> Vec<usize> {
        let faces = (0..16).filter_map(|index| self.board().face(index % 4, index / 4));
        faces.filter(|(_, face)| face.mark == Some(mark)).map(|(cell, _)| cell.index()).collect()
    }

    pub(crate) fn text(&self) -> String {
        let view = self.app.view();
        let mut lines = vec![view.title];
        if let Body::Page(page) = view.body {
            lines.extend(page.rows.iter().map(|row| format!("{} {}", row.label, row.value)));
        }
        lines.extend(view.panel.into_iter().filter_map(|item| match item {
            Item::Heading(line) | Item::Note(line) => Some(line.text),
            Item::Fact { label, value } | Item::Meter { label, value, .. } => {
                Some(format!("{label} {value}"))
            }
            Item::Preview(_) | Item::Chart(_) => None,
        }));
        lines.extend(view.message.into_iter().map(|line| line.text));
        lines.join("\n")
    }

    #[track_caller]
    pub(crate) fn sees(&self, text: &str) {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
    }
}
