use engine::{Coord, Topology};
use harness::{Display, Place, Sandbox, eventually};

use crate::{
    players::{AtWindow, Player, covered_pixels},
    sandbox,
};

fn small_game<'a>(display: &'a Display, sandbox: &Sandbox) -> AtWindow<'a> {
    let mut player =
        AtWindow::start(display, sandbox, "--board small.txt", &Topology::new(4, 4).unwrap());
    player.open(Coord::new(0, 0));
    player
}

/// Waits until the cell at `at` looks covered, or does not.
#[track_caller]
fn expect_covered(player: &AtWindow<'_>, at: Coord, covered: bool) {
    let looks_right =
        || covered_pixels(&player.gui.image()).any(|pixel| pixel == player.place(at)) == covered;
    assert!(eventually(|| looks_right().then_some(())).is_some());
}

#[test]
fn all_of_200_instant_clicks_and_200_taps_are_seen() {
    let Some(display) = Display::start() else { return };
    let sandbox = sandbox();
    let mut player = small_game(&display, &sandbox);
    (0..200).for_each(|_| player.flag(Coord::new(3, 3)));
    player.gui.keys(&"f".repeat(200));
    assert_eq!(player.gui.quit()["right"], 400);
}

/// Holds a key down until the X server has repeated it five times. `sandbox` must be logging.
fn hold(player: &AtWindow<'_>, key: Place, sandbox: &Sandbox) {
    const REPEAT: &str = "a held key repeats";
    let earlier = sandbox.read("log.txt").matches(REPEAT).count();
    player.gui.key(key, true);
    sandbox.expect_logged(REPEAT, earlier + 5);
    player.gui.key(key, false);
}

#[test]
fn a_held_key_moves_the_cursor_but_flags_once_and_leaves_a_result_alone() {
    let Some(display) = Display::start() else { return };
    let sandbox = sandbox().logging();
    let player = small_game(&display, &sandbox);
    player.gui.keys("jjj");
    hold(&player, Place::F, &sandbox);
    // The heart in the top right corner is three steps from the left edge.
    player.gui.keys("kkk");
    hold(&player, Place::KeypadRight, &sandbox);
    hold(&player, Place::Enter, &sandbox);
    let summary = player.gui.quit();
    assert_eq!((&summary["state"], &summary["right"]), (&"lost".into(), &1.into()));
}

#[test]
fn a_key_that_came_up_in_another_window_is_a_new_press() {
    let Some(display) = Display::start() else { return };
    let sandbox = sandbox().logging();
    let player = small_game(&display, &sandbox);
    player.gui.key(Place::F, true);
    player.gui.focus(false);
    player.gui.key(Place::F, false);
    player.gui.focus(true);
    player.gui.press(&[Place::F]);
    sandbox.expect_logged("Key(Char('f'))", 2);
}

#[test]
fn a_click_with_ctrl_flags_once_even_if_ctrl_comes_up_first() {
    let Some(display) = Display::start() else { return };
    let sandbox = sandbox();
    let player = small_game(&display, &sandbox);
    player.gui.point(player.place(Coord::new(3, 0)));
    player.gui.key(Place::Control, true);
    player.gui.button(1, true);
    player.gui.key(Place::Control, false);
    player.gui.button(1, false);
    let summary = player.gui.quit();
    assert_eq!(summary["state"], "playing");
    assert_eq!((&summary["left"], &summary["right"]), (&1.into(), &1.into()));
}

#[test]
fn a_middle_drag_pans_a_board_that_scrolls_and_a_middle_click_still_chords() {
    let Some(display) = Display::start() else { return };
    let sandbox = sandbox().logging();
    sandbox.write("wide.txt", format!("{}\n", "*.".repeat(40)).repeat(60));
    let gui = display.open(sandbox.command("--frontend pixel --board wide.txt --json"));
    let pressed = || {
        let log = sandbox.read("log.txt");
        let presses = log.lines().filter_map(|line| line.split_once("Press(Middle, "));
        Vec::from_iter(presses.map(|(_, target)| target.to_owned()))
    };
    gui.point((300, 300));
    gui.button(2, true);
    gui.point((500, 400));
    gui.button(2, false);
    sandbox.expect_logged("Release(Middle, Nothing)", 1);

    // The cell that was dragged has come along with the pointer.
    gui.click((500, 400), 2);
    sandbox.expect_logged("Release(Middle, Cell", 1);
    assert_eq!(pressed()[0], pressed()[1]);
}

#[test]
fn the_pressed_look_follows_the_pointer_and_both_buttons_chord() {
    let Some(display) = Display::start() else { return };
    let sandbox = sandbox();
    let mut player = small_game(&display, &sandbox);
    let (mine, safe) = (Coord::new(3, 0), Coord::new(0, 3));
    player.gui.point(player.place(mine));
    player.gui.button(1, true);
    player.gui.point(player.place(safe));
    expect_covered(&player, safe, false);
    expect_covered(&player, mine, true);
    player.gui.point((5, 300));
    player.gui.button(1, false);
    expect_covered(&player, safe, true);

    player.flag(Coord::new(1, 3));
    player.gui.point(player.place(Coord::new(0, 2)));
    [(1, true), (3, true), (1, false), (3, false)]
        .into_iter()
        .for_each(|(button, down)| player.gui.button(button, down));
    expect_covered(&player, safe, false);
    let summary = player.gui.quit();
    assert_eq!((&summary["state"], &summary["double"]), (&"playing".into(), &1.into()));
}

#[test]
fn losing_the_focus_hides_the_board_until_the_player_resumes() {
    let Some(display) = Display::start() else { return };
    let sandbox = sandbox();
    let player = small_game(&display, &sandbox);
    player.gui.point((5, 300));
    player.gui.focus(false);
    expect_covered(&player, Coord::new(0, 0), true);
    player.gui.focus(true);
    player.gui.keys("p");
    expect_covered(&player, Coord::new(0, 0), false);
}

#[test]
fn its_size_is_remembered() {
    let Some(display) = Display::start() else { return };
    let sandbox = sandbox();
    let gui = display.open(sandbox.command("--json"));
    gui.resize(700, 500);
    assert_eq!(gui.quit()["state"], "menu");
    assert_eq!(display.open(sandbox.command("")).image().width, 700);
}

#[test]
fn a_zoom_is_remembered_until_the_board_is_fitted_again() {
    let Some(display) = Display::start() else { return };
    let sandbox = sandbox();
    let board = Topology::new(4, 4).unwrap();
    let cell_width_before = |keys| {
        let player = AtWindow::start(&display, &sandbox, "--board small.txt", &board);
        let width = (player.place(Coord::new(3, 0)).0 - player.place(Coord::new(0, 0)).0) / 3;
        player.gui.keys(keys);
        player.gui.quit();
        width
    };
    let (fitted, zoomed) = (cell_width_before("---"), cell_width_before("0"));
    assert!(zoomed.abs_diff(fitted / 2) <= 2, "{fitted} became {zoomed}");
    assert_eq!(cell_width_before(""), fitted);
}

#[test]
fn the_arrows_move_among_the_cards_as_they_are_drawn() {
    let Some(display) = Display::start() else { return };
    let sandbox = sandbox();
    let gui = display.open(sandbox.command("--frontend pixel --json"));
    // Intermediate is beside Beginner, so Up from there reaches the big button.
    gui.keys("jlkj\n");
    let is_beginner = || gui.property("WM_NAME") == b"Beginner - lovesweeper";
    assert!(eventually(|| is_beginner().then_some(())).is_some());
}

#[test]
fn with_no_display_it_names_the_terminal() {
    sandbox().run("--frontend pixel").fails_with(1, "--frontend tui");
}
