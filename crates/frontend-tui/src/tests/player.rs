//! Someone who plays on a machine in memory.

use std::{fs, path::Path, rc::Rc, sync::LazyLock, time::Duration};

use engine::{Board, Button, Cell};
use midend::{
    App, Home, Language, Launch, Profile,
    host::{Host, MemoryHost},
};
use view::{Body, Input, Key, Target, View};

/// Without any that were added to this copy of the file, which would change the snapshots.
static LEVELS: LazyLock<String> = LazyLock::new(|| {
    let file = include_str!("../../../../levels.ron");
    let shipped = file.split_once("// Your own levels go here.");
    shipped.map_or(file.into(), |(shipped, _)| format!("{shipped}]"))
});
/// Opening 1,1 gives `001H`, `012H`, `12HH`, `HHHH`.
const SMALL: &str = "...*\n....\n..*.\n.*..\n";
const RELEASED_HOME: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/release-0.1.0/home");

pub(super) struct Player {
    pub(super) app: App,
    pub(super) host: Rc<MemoryHost>,
    pub(super) language: Language,
    /// It is shown each screen that is seen, with a title.
    pub(super) onlooker: Onlooker,
}

pub(super) type Onlooker = Box<dyn FnMut(&str, View<'_>)>;

pub(super) fn app_on(host: &Rc<MemoryHost>, language: Language) -> App {
    let home = Home::at("home");
    let shelf = levels::Shelf::new(home.levels_file(), &LEVELS);
    App::new(Profile::on(host.clone(), home, Some(language)), shelf).unwrap()
}

fn copy_to(host: &MemoryHost, from: &Path, to: &Path) {
    if from.is_file() {
        return host.storage().replace(to, &fs::read(from).unwrap()).unwrap();
    }
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy_to(host, &entry.path(), &to.join(entry.file_name()));
    }
}

impl Player {
    pub(super) fn start(language: Language, has_played: bool) -> Self {
        let host = Rc::new(MemoryHost::default());
        if has_played {
            copy_to(&host, RELEASED_HOME.as_ref(), "home".as_ref());
        }
        Self { app: app_on(&host, language), host, language, onlooker: Box::new(|_, _| {}) }
    }

    pub(super) fn settle(&mut self) {
        self.app.tick(self.host.now());
        while self.host.pending_jobs() > 0 {
            self.host.run_jobs();
            self.app.tick(self.host.now());
        }
    }

    pub(super) fn send(&mut self, input: Input) -> &mut Self {
        self.app.handle(input, self.host.now());
        self.settle();
        self
    }

    /// `<` is Esc, `>` is Enter, `↓` is the arrow, `^` is Home and `$` is End.
    pub(super) fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(Input::Key(match key {
                '<' => Key::Esc,
                '>' => Key::Enter,
                '↓' => Key::Down,
                '^' => Key::Home,
                '$' => Key::End,
                other => Key::Char(other),
            }));
        }
        self
    }

    pub(super) fn click(&mut self, cell: usize) -> &mut Self {
        let target = Target::Cell(Cell::new(cell));
        self.send(Input::Press(Button::Left, target)).send(Input::Release(Button::Left, target))
    }

    pub(super) fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.host.advance(Duration::from_millis(milliseconds));
        self.settle();
        self
    }

    pub(super) fn on_small_board(&mut self) -> &mut Self {
        self.app.launch(Launch::Board(SMALL.parse::<Board>().unwrap(), None));
        self.settle();
        self
    }

    pub(super) fn on_level(&mut self, name: &str) -> &mut Self {
        self.app.launch(Launch::Level(self.app.levels().find(name).unwrap().clone()));
        self.settle();
        self
    }

    /// Clicks a row of a page, by its place.
    pub(super) fn choose(&mut self, row: usize) -> &mut Self {
        let Body::Page(page) = self.app.view().body else { panic!("no page") };
        let target = Target::Control(page.rows[row].handle);
        self.send(Input::Press(Button::Left, target)).send(Input::Release(Button::Left, target));
        self.send(Input::Hover(Target::Nothing))
    }

    pub(super) fn is_over(&self) -> bool {
        self.app.board().is_some_and(|(state, ..)| state.is_over())
    }

    /// Opens the cells in reading order until the game ends, which is soon.
    pub(super) fn blunder(&mut self) -> &mut Self {
        let cells = Vec::from_iter(self.app.board().unwrap().2.topology().cells());
        for cell in cells {
            if !self.is_over() {
                self.wait(300).click(cell.index());
            }
        }
        self
    }

    pub(super) fn see(&mut self, title: &str) -> &mut Self {
        (self.onlooker)(title, self.app.view());
        self
    }
}
