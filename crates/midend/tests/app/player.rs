//! Someone at the game, on a machine in memory.

use std::{rc::Rc, time::Duration};

use engine::{Board, Button, Cell, State};
use levels::Shelf;
use lovesweeper_midend::{
    App, Home, Input, Key, Language, Launch, Profile, Target,
    host::{Host, MemoryHost},
    view::{BoardView, Body, Cursor, Handle, Item, Mark, Page, Row},
};
use solver::{Claim, Solver};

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

    pub(crate) fn with_settings(settings: &str) -> Self {
        let host = Rc::new(MemoryHost::default());
        host.storage().replace("home/settings.ron".as_ref(), settings.as_bytes()).unwrap();
        Self::on(host)
    }

    pub(crate) fn press(&mut self, handle: Handle) {
        self.send(Input::Press(Button::Left, Target::Control(handle)));
        self.send(Input::Release(Button::Left, Target::Control(handle)));
    }

    pub(crate) fn page(&self) -> Page {
        let Body::Page(page) = self.app.view().body else { panic!("no page in {}", self.text()) };
        page
    }

    #[track_caller]
    pub(crate) fn row(&self, label: &str) -> Row {
        let row = self.page().rows.into_iter().rfind(|row| row.label == label);
        row.unwrap_or_else(|| panic!("no row {label:?} in:\n{}", self.text()))
    }

    #[track_caller]
    pub(crate) fn choose(&mut self, label: &str) {
        self.press(self.row(label).handle);
    }

    pub(crate) fn controls(&self) -> Vec<String> {
        self.app.view().controls().map(|button| button.label.clone()).collect()
    }

    /// Where the keyboard's cursor is drawn.
    pub(crate) fn cursor(&self) -> Option<Cell> {
        let board = self.board();
        let (columns, rows) = board.size();
        let mut faces =
            (0..columns * rows).filter_map(|place| board.face(place % columns, place / columns));
        faces.find(|(_, face)| face.cursor == Some(Cursor::Keys)).map(|(cell, _)| cell)
    }

    /// Opens the cells that are proved safe, `gap_ms` apart, until the game is won.
    pub(crate) fn win(&mut self, gap_ms: u64) {
        while self.state() != State::Won {
            let position = self.app.board().unwrap().2.clone();
            let proofs = Solver::new().deductions(&position).unwrap();
            let safe =
                proofs.iter().find(|proof| proof.claim == Claim::Safe).map(|proof| proof.cells[0]);
            self.host.advance(Duration::from_millis(gap_ms));
            self.click(safe.unwrap_or(position.topology().middle()).index());
        }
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
        let board = self.board();
        let (width, height) = board.size();
        let faces = (0..width * height).filter_map(|at| board.face(at % width, at / width));
        faces.filter(|(_, face)| face.mark == Some(mark)).map(|(cell, _)| cell.index()).collect()
    }

    pub(crate) fn text(&self) -> String {
        let view = self.app.view();
        let mut lines = vec![view.title, view.subtitle];
        if let Some(headline) = view.headline {
            lines.push(format!("{} {}", headline.caption.text, headline.figure));
            lines.extend(headline.notes.into_iter().map(|note| note.text));
        }
        for figure in view.sections.into_iter().flat_map(|section| section.figures) {
            let note = figure.note.map(|note| note.text).unwrap_or_default();
            lines.push(format!("{} {} {note}", figure.label, figure.value));
        }
        if let Body::Page(page) = view.body {
            for row in page.rows {
                let mut parts = vec![row.label, row.value, row.detail];
                parts.extend(row.badges.into_iter().map(|badge| badge.text));
                parts.retain(|part| !part.is_empty());
                lines.push(parts.join(" "));
            }
        }
        lines.extend(view.panel.into_iter().filter_map(|item| match item {
            Item::Heading(line) | Item::Note(line) => Some(line.text),
            Item::Fact { label, value } | Item::Meter { label, value, .. } => {
                Some(format!("{label} {value}"))
            }
            Item::Preview(_) => None,
        }));
        lines.extend(view.message.into_iter().map(|line| line.text));
        lines.join("\n")
    }

    #[track_caller]
    pub(crate) fn sees(&self, text: &str) {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
    }
}
