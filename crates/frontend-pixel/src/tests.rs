//! Whole screens, drawn with no display and played by their pixels.

mod boards;
mod pages;
mod sight;

use std::rc::Rc;

use engine::Coord;
use midend::{Language, host::MemoryHost};
use player::{Player, Setup, write_file};
use view::{Abilities, Target, layout::Area};

use crate::{Renderer, device::Point};

const SIZES: [(usize, usize); 5] = [(1200, 720), (400, 800), (400, 320), (640, 660), (1920, 1080)];

/// A player in front of a window.
struct Desk {
    player: Player,
    renderer: Renderer,
    size: (usize, usize),
}

impl Desk {
    fn new(size: (usize, usize), settings: &str) -> Self {
        let host = Rc::new(MemoryHost::default());
        write_file(&host, "settings.ron", settings);
        let mut player = Player::new(host, Setup::shipped(Language::English));
        let abilities =
            Abilities { zoom: true, paste: true, animates: true, ..Abilities::default() };
        player.app.set_abilities(abilities);
        let mut desk = Self { player, renderer: Renderer::default(), size };
        desk.act(Player::settle);
        desk
    }

    fn draw(&mut self) {
        let (width, height) = self.size;
        self.renderer.draw(&self.player.app.view(), width, height);
    }

    /// Has the player do something, and draws the result.
    fn act(&mut self, action: impl FnOnce(&mut Player) -> &mut Player) {
        action(&mut self.player);
        self.draw();
    }

    fn open(&mut self, column: usize, row: usize) {
        let cell = self.player.position().topology().cell_at(Coord::new(column, row)).unwrap();
        self.act(|player| player.click(cell.index()));
    }

    /// Returns every `step`th pixel of the window, each way.
    fn points(&self, step: usize) -> impl Iterator<Item = Point> + use<> {
        let (width, height) = (self.size.0 as i32, self.size.1 as i32);
        (0..height).step_by(step).flat_map(move |y| (0..width).step_by(step).map(move |x| (x, y)))
    }

    /// Returns the box round the points at which a click would hit something that is `wanted`.
    fn area_of(&self, wanted: impl Fn(Target) -> bool) -> Option<Area> {
        let hits = self.points(5).filter(|&(x, y)| wanted(self.renderer.target(x, y)));
        hits.map(|(x, y)| Area::new(x, y, 1, 1)).reduce(|one, other| {
            let (x, y) = (one.x.min(other.x), one.y.min(other.y));
            let right = one.right().max(other.right());
            let bottom = one.bottom().max(other.bottom());
            Area::new(x, y, right - x, bottom - y)
        })
    }
}
