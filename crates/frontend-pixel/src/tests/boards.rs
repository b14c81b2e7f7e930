//! Tests of how a board is laid out, moved and pointed at.

use engine::{Coord, State};
use view::{Body, Input, Rgb, Shade, Target, layout::Area};

use super::{Desk, SIZES};
use crate::{
    Renderer,
    paint::{Grip, Pane},
};

/// Opening this board's first cell leaves only the cell between the mines.
const SMALL: &str = "......\n......\n......\n...*.*\n";
const STILL_MS: u64 = 3000;

fn huge() -> String {
    format!("*{}\n", ".".repeat(99)).repeat(80)
}

impl Desk {
    /// Returns the areas of the cells, of the first control and of the last control.
    fn areas(&self) -> [Area; 3] {
        let view = self.player.app.view();
        let [first, last] = [view.controls().next(), view.controls().last()]
            .map(|button| Target::Control(button.unwrap().handle));
        let cells = self.area_of(|target| matches!(target, Target::Cell(_)));
        [cells, self.area_of(|hit| hit == first), self.area_of(|hit| hit == last)]
            .map(Option::unwrap)
    }

    fn coord_at(&self, (x, y): (i32, i32)) -> Option<Coord> {
        let Target::Cell(cell) = self.renderer.target(x, y) else { return None };
        Some(self.player.position().topology().coord(cell))
    }
}

#[test]
fn the_board_and_its_outer_controls_stay_put_when_a_game_ends() {
    for size in SIZES {
        for (column, ending) in [(3, State::Lost), (4, State::Won)] {
            let mut desk = Desk::new(size, "()");
            desk.act(|player| player.start_board(SMALL));
            let before = desk.areas();
            desk.open(0, 0);
            desk.act(|player| player.keys("e"));
            assert_eq!(desk.areas(), before, "with a hint, at {size:?}");
            desk.open(column, 3);
            desk.act(|player| player.wait_ms(STILL_MS));
            assert_eq!(desk.player.state(), ending);
            assert_eq!(desk.areas(), before, "{ending:?} at {size:?}");
        }
    }
}

#[test]
fn a_ripple_s_first_frame_has_the_digits_of_the_still_one() {
    let mut desk = Desk::new((1200, 720), "()");
    desk.act(|player| player.start_board(SMALL));
    desk.open(0, 0);
    let first = desk.renderer.pixels().to_vec();
    desk.act(|player| player.wait_ms(STILL_MS));
    let still = desk.renderer.pixels();
    let view = desk.player.app.view();
    let Body::Board(board) = &view.body else { panic!("there is no board") };
    let cells = desk.renderer.board_area();
    let on_board = |index: &usize| cells.contains((index % 1200) as i32, (index / 1200) as i32);

    for (column, row) in [(2, 2), (4, 2)] {
        let (_, face) = board.face(column, row).unwrap();
        let (Rgb(red, green, blue), _) = view.look.palette(Shade::Light).paint(face);
        let ink = u32::from_be_bytes([255, red, green, blue]);
        let inked = |pixels: &[u32]| {
            Vec::from_iter((0..pixels.len()).filter(|&index| pixels[index] == ink).filter(on_board))
        };
        assert!(inked(still).len() > 100);
        assert_eq!(inked(&first), inked(still));
    }
    assert!((0..still.len()).filter(on_board).any(|index| first[index] != still[index]));
}

#[test]
fn a_frame_in_mid_motion_follows_from_the_view_alone() {
    for column in [3, 4] {
        let mut desk = Desk::new((640, 480), "()");
        desk.act(|player| player.start_board(SMALL));
        desk.open(0, 0);
        desk.open(column, 3);
        let mut last = Vec::new();
        for _ in 0..4 {
            desk.act(|player| player.wait_ms(90));
            let mut fresh = Renderer::default();
            fresh.draw(&desk.player.app.view(), 640, 480);
            assert!(fresh.pixels() == desk.renderer.pixels());
            assert!(fresh.pixels() != last, "nothing moves");
            last = fresh.pixels().to_vec();
        }
    }
}

#[test]
fn the_pointer_s_spot_is_in_the_cell_that_is_hit_and_in_no_other() {
    for (level, settings) in [
        ("Honeycomb", "()"),
        ("Doughnut", "(rulers: true)"),
        ("Heart", "()"),
        ("Expert", "(cell_size: 50)"),
    ] {
        let mut desk = Desk::new((640, 480), settings);
        desk.act(|player| player.start_level(level));
        let board = desk.player.position().topology();
        for point in desk.points(7) {
            let (x, y) = desk.renderer.spot(point).unwrap();
            let at = (x >= 0 && y >= 0).then(|| Coord::new(x as usize / 16, y as usize / 16));
            let at = at.filter(|&at| board.cell_at(at).is_some());
            assert_eq!(at, desk.coord_at(point), "{level} at {point:?}");
        }
    }
}

#[test]
fn a_chosen_cell_size_follows_the_screen_and_not_the_window() {
    for (size, screen_scale, width) in
        [((1200, 720), 1.0, 120), ((500, 900), 1.0, 120), ((1200, 720), 2.0, 240)]
    {
        let mut desk = Desk::new(size, "(cell_size: 20)");
        desk.renderer = Renderer::on_screen(screen_scale);
        desk.act(|player| player.start_board(SMALL));
        assert_eq!(desk.renderer.board_area().width, width);
    }
}

#[test]
fn zooming_keeps_its_anchor_and_can_be_undone() {
    let mut desk = Desk::new((1200, 720), "()");
    let anchor = (200, 500);
    desk.act(|player| player.start_board(&huge()));
    let fitted = desk.renderer.pixels().to_vec();
    let under = desk.coord_at(anchor);
    for (steps, size) in [(1, 38), (2, 59), (-4, 24)] {
        assert_eq!(desk.renderer.zoom(steps, Some(anchor)), Some(size));
        desk.act(|player| player.send(Input::CellSize(size)));
        assert_eq!(desk.coord_at(anchor), under);
        assert!(desk.renderer.pixels() != fitted);
    }
    desk.act(|player| player.start_board(SMALL));
    assert_eq!(desk.renderer.board_area().width, 6 * 24);
    desk.act(|player| player.keys("0"));
    assert_eq!(desk.renderer.board_area().width, 6 * 66);
}

#[test]
fn the_minimap_leads_to_each_corner() {
    for size in SIZES {
        let mut desk = Desk::new(size, "()");
        desk.act(|player| player.start_board(&huge()));
        let is_map =
            |&point: &(i32, i32)| desk.renderer.grip_at(point) == Some(Grip::Minimap(Pane::Board));
        let map = Vec::from_iter(desk.points(1).filter(is_map));
        let cells = desk.renderer.board_area();
        for (click, corner, wanted) in [
            (map[0], (cells.x, cells.y), Coord::new(0, 0)),
            (map[map.len() - 1], (cells.right() - 1, cells.bottom() - 1), Coord::new(99, 79)),
        ] {
            desk.renderer.drag(Grip::Minimap(Pane::Board), click);
            desk.draw();
            assert_eq!(desk.coord_at(corner), Some(wanted), "{size:?}");
        }
    }
}

#[test]
fn a_tall_board_has_over_half_of_an_upright_window() {
    let mut desk = Desk::new((400, 800), "()");
    desk.act(|player| player.start_board(&huge()));
    assert!(desk.renderer.board_area().height > 425);
}

#[test]
fn the_marks_of_a_loss_are_scrolled_into_sight_once() {
    // The numbers along the wall prove its mines. The gap keeps the first click from winning.
    let mut rows = vec![format!("*{}\n", ".".repeat(59)); 9];
    rows[4] = format!("{}\n", ".".repeat(60));
    let mut desk = Desk::new((400, 800), "(cell_size: 30)");
    desk.act(|player| player.start_board(&rows.concat()));
    desk.open(30, 4);
    let shows_the_wall =
        |desk: &Desk| desk.points(10).any(|at| desk.coord_at(at) == Some(Coord::new(0, 4)));
    assert!(!shows_the_wall(&desk));
    desk.open(0, 3);
    desk.act(|player| player.wait_ms(STILL_MS));
    assert!(shows_the_wall(&desk));

    desk.renderer.scroll((5.0, 0.0), (200, 300));
    desk.draw();
    assert!(!shows_the_wall(&desk));
}
