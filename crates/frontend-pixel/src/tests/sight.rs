//! Whatever a sentence points at is in the window, and the player's zoom and place are kept.

use view::Input;

use super::Desk;
use crate::{Renderer, paint::Pane};

/// A 1 at each end, and two mines in all: the count proves every cell between them safe.
fn far_apart() -> String {
    format!("# puzzle\no*{}*o\n{}", ".".repeat(36), format!("{}\n", ".".repeat(40)).repeat(11))
}

impl Desk {
    fn cell_width(&self) -> i32 {
        self.renderer.pane_of(&self.player.app.view()).cell_width()
    }
}

#[test]
fn the_cells_of_every_hint_loss_and_review_are_in_sight() {
    let mut shrunken = 0;
    for (level, seed) in
        ["Hard", "Evil"].into_iter().flat_map(|level| (0..6).map(move |seed| (level, seed)))
    {
        let mut desk = Desk::new((400, 320), "(cell_size: 40)");
        let mut windows =
            [(400, 320), (400, 800), (800, 500)].map(|size| (size, Renderer::default()));
        desk.player.meet_hard_spots(level, seed, &mut |player| {
            let view = player.app.view();
            for ((width, height), renderer) in &mut windows {
                renderer.draw(&view, *width, *height);
                let pane = renderer.pane_of(&view);
                let is_whole = player.board().marked().into_iter().all(|cell| pane.shows(cell));
                assert!(is_whole, "{level} {seed} at {width}x{height}: {}", player.text());
                shrunken += usize::from(view.exhibit.is_none() && pane.cell_width() < 40);
            }
        });
    }
    assert!(shrunken > 20, "only {shrunken} of the hints were wide");
}

#[test]
fn the_player_s_zoom_comes_back_after_a_hint_and_overrules_one() {
    let mut desk = Desk::new((800, 500), "(cell_size: 40)");
    desk.act(|player| player.start_board(&far_apart()).keys("e"));
    assert!(desk.cell_width() < 16);
    desk.act(|player| player.right_click(1));
    assert_eq!(desk.cell_width(), 40);

    desk.act(|player| player.wait(1).right_click(1).keys("e"));
    let size = desk.renderer.zoom(1, None).unwrap();
    desk.act(|player| player.send(Input::CellSize(size)));
    assert_eq!(desk.cell_width(), i32::from(size));
}

#[test]
fn the_place_is_kept_after_help_and_after_another_board() {
    let mut desk = Desk::new((800, 500), "(cell_size: 40)");
    desk.act(|player| player.start_level("Expert"));
    let first = desk.renderer.target(300, 200);
    desk.renderer.pan(Pane::Board, (120, 40));
    desk.draw();
    let panned = desk.renderer.target(300, 200);
    assert_ne!(panned, first);
    for keys in ["?", "<"] {
        desk.act(|player| player.keys(keys));
    }
    assert_eq!(desk.renderer.target(300, 200), panned);
    for level in ["Beginner", "Expert"] {
        desk.act(|player| player.start_level(level));
    }
    assert_eq!(desk.renderer.target(300, 200), panned);
}
