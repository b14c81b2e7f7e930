//! Whole screens, drawn with no display and played by their pixels.

mod boards;
mod pages;

use std::{path::Path, rc::Rc, time::Duration};

use engine::{Button, Coord};
use midend::{
    App, Home, Language, Launch, Profile,
    host::{Host, MemoryHost},
};
use view::{Abilities, Input, Key, Target, layout::Area};

use crate::{Renderer, device::Point};

const SIZES: [(usize, usize); 5] = [(1200, 720), (400, 800), (400, 320), (640, 660), (1920, 1080)];

/// The application and a renderer, on a machine in memory.
struct Desk {
    app: App,
    host: Rc<MemoryHost>,
    renderer: Renderer,
    size: (usize, usize),
}

impl Desk {
    fn new(size: (usize, usize), settings: &str) -> Self {
        let (host, home) = (Rc::new(MemoryHost::default()), Home::at("home"));
        host.storage().replace(Path::new("home/settings.ron"), settings.as_bytes()).unwrap();
        let shelf = levels::Shelf::new(home.levels_file(), include_str!("../../../levels.ron"));
        let profile = Profile::on(host.clone(), home, Some(Language::English));
        let mut app = App::new(profile, shelf).unwrap();
        let mut abilities = Abilities::default();
        (abilities.zoom, abilities.paste, abilities.animates) = (true, true, true);
        app.set_abilities(abilities);
        let mut desk = Self { app, host, renderer: Renderer::default(), size };
        desk.wait(0);
        desk
    }

    /// Lets time pass and every job end, and draws.
    fn wait(&mut self, milliseconds: u64) {
        self.host.advance(Duration::from_millis(milliseconds));
        self.app.tick(self.host.now());
        while self.host.pending_jobs() > 0 {
            self.host.run_jobs();
            self.app.tick(self.host.now());
        }
        self.renderer.draw(&self.app.view(), self.size.0, self.size.1);
    }

    fn send(&mut self, input: Input) {
        self.app.handle(input, self.host.now());
        self.wait(0);
    }

    /// `<` is Esc, and `>` is Enter.
    fn keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.send(Input::Key(match key {
                '<' => Key::Esc,
                '>' => Key::Enter,
                other => Key::Char(other),
            }));
        }
    }

    /// A board with a `*` for each mine.
    fn play(&mut self, picture: &str) {
        self.app.launch(Launch::Board(picture.parse().unwrap(), None));
        self.wait(0);
    }

    fn start(&mut self, level: &str) {
        self.app.launch(Launch::Level(self.app.levels().find(level).unwrap().clone()));
        self.wait(0);
    }

    fn open(&mut self, column: usize, row: usize) {
        let cell = self.app.board().unwrap().2.topology().cell_at(Coord::new(column, row));
        let target = Target::Cell(cell.unwrap());
        self.send(Input::Press(Button::Left, target));
        self.send(Input::Release(Button::Left, target));
    }

    /// Every so many pixels of the window, each way.
    fn points(&self, step: usize) -> impl Iterator<Item = Point> + use<> {
        let (width, height) = (self.size.0 as i32, self.size.1 as i32);
        (0..height).step_by(step).flat_map(move |y| (0..width).step_by(step).map(move |x| (x, y)))
    }

    /// The box round the points at which a click would hit something that is `wanted`.
    fn area_of(&self, wanted: impl Fn(Target) -> bool) -> Option<Area> {
        let hits = self.points(5).filter(|&(x, y)| wanted(self.renderer.target(x, y)));
        hits.map(|(x, y)| Area::new(x, y, 1, 1)).reduce(|one, other| {
            let (x, y) = (one.x.min(other.x), one.y.min(other.y));
            Area::new(
                x,
                y,
                one.right().max(other.right()) - x,
                one.bottom().max(other.bottom()) - y,
            )
        })
    }
}
