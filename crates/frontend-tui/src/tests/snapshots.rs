//! Every screen as the terminal draws it, in both languages.
//!
//! Under each screen are the rows that have a style: `b` is bold, `u` underlined, `r` reversed.
//! After a change that is meant, `cargo insta review` shows and accepts the new pictures.

use std::{fmt::Write, fs, path::Path, rc::Rc, time::Duration};

use engine::{Board, Button, Cell, Seed};
use midend::{
    App, Home, Hosting, Input, Key, Language, Launch, Profile, Target,
    host::{Host, MemoryHost},
    view::Shade,
};
use ratatui_core::style::Modifier;
use unicode_width::UnicodeWidthStr;

use crate::{
    Renderer,
    device::{Depth, Device},
};

const LEVELS: &str = include_str!("../../../levels.ron");
/// Opening 1,1 gives `001H`, `012H`, `12HH`, `HHHH`.
const SMALL: &str = "...*\n....\n..*.\n.*..\n";
const RELEASED_HOME: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/release-0.1.0/home");

/// The screens of one visit to the game, each under a title.
struct Tour {
    app: App,
    host: Rc<MemoryHost>,
    language: Language,
    pictures: String,
}

fn app_on(host: &Rc<MemoryHost>, language: Language) -> App {
    let home = Home::at("home");
    let shelf = levels::Shelf::new(home.levels_file(), LEVELS);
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

impl Tour {
    fn start(language: Language, has_played: bool) -> Self {
        let host = Rc::new(MemoryHost::default());
        if has_played {
            copy_to(&host, RELEASED_HOME.as_ref(), "home".as_ref());
        }
        Self { app: app_on(&host, language), host, language, pictures: String::new() }
    }

    fn settle(&mut self) {
        self.app.tick(self.host.now());
        while self.host.pending_jobs() > 0 {
            self.host.run_jobs();
            self.app.tick(self.host.now());
        }
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.app.handle(input, self.host.now());
        self.settle();
        self
    }

    /// `<` is Esc, `>` is Enter, and `↓` is the arrow.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(Input::Key(match key {
                '<' => Key::Esc,
                '>' => Key::Enter,
                '↓' => Key::Down,
                other => Key::Char(other),
            }));
        }
        self
    }

    fn click(&mut self, cell: usize) -> &mut Self {
        let target = Target::Cell(Cell::new(cell));
        self.send(Input::Press(Button::Left, target)).send(Input::Release(Button::Left, target))
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.host.advance(Duration::from_millis(milliseconds));
        self.settle();
        self
    }

    fn on_small_board(&mut self) -> &mut Self {
        self.app.launch(Launch::Board(SMALL.parse::<Board>().unwrap(), None));
        self.settle();
        self
    }

    fn see(&mut self, title: &str) -> &mut Self {
        let mut renderer = Renderer::from_environment();
        renderer.device = Device { depth: Depth::Mono, shade: Shade::Dark, is_bare_console: false };
        renderer.draw(&self.app.view(), 80, 24);
        let rows = || renderer.canvas.buffer.content.chunks(80);
        writeln!(self.pictures, "{:=<80}", format!("== {title} ")).unwrap();
        for row in rows() {
            let mut line = String::new();
            for (column, cell) in row.iter().enumerate() {
                // A wide character covers the cell after it.
                if line.width() <= column {
                    line.push_str(cell.symbol());
                }
            }
            writeln!(self.pictures, "{}", line.trim_end()).unwrap();
        }
        for (number, row) in (1..).zip(rows()) {
            let letters =
                [(Modifier::REVERSED, 'r'), (Modifier::UNDERLINED, 'u'), (Modifier::BOLD, 'b')];
            let letter = |style: Modifier| {
                letters.iter().find(|pair| style.contains(pair.0)).map_or(' ', |pair| pair.1)
            };
            let styles: String = row.iter().map(|cell| letter(cell.modifier)).collect();
            if !styles.trim().is_empty() {
                writeln!(self.pictures, "{styles} {number}").unwrap();
            }
        }
        self
    }
}

fn check(name: &str, has_played: bool, visit: impl Fn(&mut Tour)) {
    for language in [Language::English, Language::Chinese] {
        let mut tour = Tour::start(language, has_played);
        visit(&mut tour);
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(format!("{name}-{}", language.tag()), tour.pictures);
        });
    }
}

#[test]
fn the_menu_and_its_forms() {
    check("menu", false, |tour| {
        tour.see("menu").keys("jjjjjjjjj").see("a level with hexagons");
        tour.keys("?").see("help").send(Input::Key(Key::End)).see("the end of the help");
        tour.keys("?c").see("custom").keys("5↓4↓20").see("too many hearts");
        tour.keys("<c").see("the form is remembered");
        tour.keys("↓↓3↓l↓↓↓↓↓↓Quick").see("naming a level").keys(">").see("the level is added");
        tour.keys("t").see("no records").keys("<v").see("race");
        tour.keys(">").see("no code").keys("love1nonsense>").see("a wrong code");
        tour.keys("↓↓↓").send(Input::Paste("lovesweeper race join 127.0.0.1:7 --room abc".into()));
        tour.see("an invitation is pasted").keys("↓↓↓h↓ ↓↓↓>").see("no best game");
        tour.keys("↓>").see("no last game").keys("<v").see("the race form is remembered");
    });
}

#[test]
fn settings() {
    check("settings", false, |tour| {
        tour.keys("s").see("settings").keys("ljj jjj j").see("changed");
        tour.keys(">jjjjj").see("key bindings").keys(">").see("waiting for a key");
        tour.keys("p").see("a key that is taken").keys(">z").see("rebound");
        tour.keys("<<>").see("the settings in force");
    });
}

#[test]
fn a_game() {
    check("game", false, |tour| {
        tour.keys(">e").see("a hint before the first click");
        tour.keys("flflflflfjfhfhfhfhf").see("the last flag is refused");
        tour.on_small_board().see("ready").click(0).wait(3200).see("playing");
        tour.keys("e").see("a hint").keys("fo").see("odds").keys("om").see("flag mode");
        tour.keys("mn").see("asking twice").keys("p").see("paused").keys("p<").see("continue");
        tour.keys(">").send(Input::Focus(false)).see("away").send(Input::Focus(true)).wait(500);
        tour.click(3)
            .see("lost")
            .keys("y")
            .see("copied")
            .keys("d")
            .see("saved")
            .keys("u")
            .see("taken back");
        for cell in [7, 11, 12, 14, 15] {
            tour.wait(400).click(cell);
        }
        tour.see("won").keys("g").wait(4000).see("a ghost");
        for cell in [7, 11, 12, 14, 15] {
            tour.click(cell);
        }
        tour.see("the ghost is beaten").keys("<c2↓1↓1>").click(0).see("a record");
        tour.keys("<c↓2↓2↓↓ ↓↓↓↓>").click(0).see("no board without a guess");
    });
}

#[test]
fn past_games() {
    check("past", true, |tour| {
        tour.see("a game to continue").keys(">").see("resumed").keys("<t").see("records");
        tour.keys("jjj>").see("one level's games").keys("<").send(Input::Key(Key::End));
        tour.keys(">").see("all games").keys("jj>").see("review").keys(">").see("a mistake");
        tour.keys("b").wait(200).keys("]").see("replay").keys("lo").see("a step, with odds");
        tour.keys("w").see("back at the review").keys("b<<").see("back at the history");
        tour.keys(">u").see("playing on");
        tour.keys("<i").see("open a file").keys("<").see("two unfinished games");
        tour.keys("jjjjjjj>").see("asking before dealing over one");
    });
}

#[test]
fn the_solver_plays() {
    check("solver", false, |tour| {
        tour.app.set_seed(Seed(3));
        tour.keys("jja")
            .see("the first step")
            .wait(1700)
            .keys("]l")
            .see("stepping")
            .keys("o")
            .see("odds");
        tour.keys(&"l".repeat(60)).see("the end").keys("n").see("another");
    });
}

#[test]
fn a_race() {
    check("race", false, |tour| {
        let pass = |tour: &mut Tour, other: &mut App| {
            tour.settle();
            other.tick(tour.host.now());
            tour.settle();
        };
        let mut guest_host = Rc::new(tour.host.neighbour());
        let mut guest = app_on(&guest_host, tour.language);
        let mut hosting = Hosting::on(&*tour.host, tour.app.levels().levels[2].clone());
        hosting.listen = "127.0.0.1:15683".into();
        (hosting.name, hosting.room) = ("Host".into(), "love".parse().unwrap());
        tour.app.host(hosting).unwrap();
        pass(tour, &mut guest);
        tour.keys(">")
            .see("alone")
            .keys("<")
            .see("the menu, in a room")
            .keys(">")
            .see("no other game");
        tour.app.set_seed(Seed(3));
        guest.join("127.0.0.1:15683", "love".parse().unwrap(), Some("Guest")).unwrap();
        pass(tour, &mut guest);
        tour.keys("v").see("two players").keys(">");
        pass(tour, &mut guest);
        tour.see("the countdown");
        tour.wait(3000);
        pass(tour, &mut guest);
        tour.see("racing").keys("e").see("no hints").keys("<").see("the standings").keys("j>");
        pass(tour, &mut guest);
        tour.see("stopped");
        std::mem::swap(&mut tour.app, &mut guest);
        std::mem::swap(&mut tour.host, &mut guest_host);
        tour.keys("<").see("a guest between rounds").keys(">");
        pass(tour, &mut guest);
        tour.see("a guest who is ready");
        guest.close();
        tour.settle();
        tour.see("the host has left");
    });
}
