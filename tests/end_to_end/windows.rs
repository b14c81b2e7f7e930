//! The Windows build, under Wine.

use engine::{Coord, Topology};
use harness::{Place, Pty, Sandbox, Talk, Wine, eventually};

use crate::{
    SMALL_BOARD,
    desktop::expect_maximising_remembered,
    players::{AtWindow, Player, Typist, dealt, expect_200_instant_clicks_seen, winning_clicks},
    school::LESSON,
};

fn wine() -> Option<Wine> {
    Wine::start().inspect(|wine| wine.sandbox.write("small.txt", SMALL_BOARD))
}

/// A program holds its game until it has exited, which is a moment after its window has gone.
fn resume_once_let_go(sandbox: &Sandbox) -> serde_json::Value {
    let resume =
        || Some(sandbox.run("--frontend text --json --resume")).filter(|run| run.code == Some(0));
    eventually(resume).expect("the game").json().remove(0)
}

#[test]
#[ignore = "run by `cargo xtask windows`"]
fn a_game_is_won_in_text_and_in_the_window() {
    let Some(Wine { display, sandbox, .. }) = &wine() else { return };
    let level = "--level Beginner --seed 5";
    let board = dealt(sandbox, level);
    assert_eq!(board, dealt(&crate::sandbox(), level), "a seed gives one board everywhere");
    let typist = Typist::start(sandbox, level);
    let window = AtWindow::start(display, sandbox, level, board.layout.topology());
    for mut player in [Box::new(typist) as Box<dyn Player>, Box::new(window)] {
        winning_clicks(&board).into_iter().for_each(|at| player.open(at));
        assert_eq!(player.leave(), "won");
    }
    assert_eq!(sandbox.run("history --json").json().len(), 2);
}

#[test]
#[ignore = "run by `cargo xtask windows`"]
fn all_of_200_instant_clicks_are_seen_each_at_its_own_place() {
    let Some(Wine { display, sandbox, .. }) = &wine() else { return };
    expect_200_instant_clicks_seen(display, sandbox);
}

#[test]
#[ignore = "run by `cargo xtask windows`"]
fn keys_keep_their_order_and_a_button_let_go_outside_is_heard() {
    let Some(Wine { display, sandbox, .. }) = &wine() else { return };
    let board = Topology::new(4, 4).unwrap();
    let mut player = AtWindow::start(display, sandbox, "--board small.txt", &board);
    player.open(Coord::new(0, 0));
    sandbox.expect_logged("Release(Left", 1);
    player.gui.keys("m");
    player.open(Coord::new(3, 0));
    sandbox.expect_logged("Release(Left", 2);
    player.gui.keys(&"f".repeat(200));
    player.gui.press(&[Place::Alt, Place::F]);

    player.gui.point(player.place(Coord::new(0, 0)));
    player.gui.button(1, true);
    sandbox.expect_logged("Press(Left", 3);
    player.gui.point((1290, 300));
    player.gui.button(1, false);
    sandbox.expect_logged("Release(Left, Nothing)", 1);
    assert_eq!(player.gui.property("WM_NAME"), b"4x4/3 - lovesweeper");
    let summary = player.gui.quit();
    assert_eq!((&summary["state"], &summary["right"]), (&"playing".into(), &201.into()));
}

#[test]
#[ignore = "run by `cargo xtask windows`"]
fn a_maximised_window_opens_so_again_and_keeps_its_ordinary_size() {
    let Some(Wine { display, sandbox, .. }) = &Wine::with_openbox() else { return };
    expect_maximising_remembered(display, sandbox);
}

#[test]
#[ignore = "run by `cargo xtask windows`"]
fn alt_f4_closes_the_window() {
    let Some(Wine { display, sandbox, .. }) = &wine() else { return };
    let gui = display.open(sandbox.command("--frontend pixel --json"));
    gui.press(&[Place::Alt, Place::F4]);
    assert_eq!(gui.exit_summary()["state"], "menu");
}

#[test]
#[ignore = "run by `cargo xtask windows`"]
fn a_killed_game_resumes_and_a_second_copy_leaves_a_running_one_alone() {
    let Some(Wine { display, sandbox, .. }) = &wine() else { return };
    let board = Topology::new(4, 4).unwrap();
    let mut first = AtWindow::start(display, sandbox, "--board small.txt", &board);
    first.open(Coord::new(0, 0));
    first.flag(Coord::new(2, 2));
    first.gui.keys("k");
    sandbox.expect_logged("Key(", 1);

    sandbox.run("--frontend text --resume").fails_with(1, "open in a window");
    sandbox.feed("--frontend text --size 2x1 --mines 1", "open 1,1").success();

    // The log's lines begin with the number that Windows knows the process by.
    let log = sandbox.read("log.txt");
    let mut kill = sandbox.other("wine");
    kill.args(["taskkill", "/f", "/pid", log.split(' ').next().unwrap()]);
    Sandbox::finish(kill, "").success();
    assert_eq!(
        resume_once_let_go(sandbox)["rows"],
        serde_json::json!(["001H", "012H", "12FH", "HHHH"])
    );
    assert_eq!(sandbox.run("history --json").json().len(), 1);
}

#[test]
#[ignore = "run by `cargo xtask windows`"]
fn windows_and_linux_race_on_loopback() {
    let Some(Wine { sandbox, .. }) = &wine() else { return };
    let hosting = "--listen 127.0.0.1:0 --room love --players 2 --name Win --size 2x1 --mines 1";
    let mut host = Talk::start(
        sandbox.command(&format!("--frontend text --json race host {hosting} --allow-guessing")),
    );
    host.hear();
    let log = sandbox.read("log.txt");
    let address = log.split("race join ").nth(1).unwrap().split(' ').next().unwrap();
    let linux = crate::sandbox();
    let mut guest = Talk::start(
        linux.command(&format!("--frontend text --json race join {address} --room love")),
    );
    let winner = guest.hear_of("winner");
    assert_eq!(host.hear_of("winner"), winner);
}

#[test]
#[ignore = "run by `cargo xtask windows`"]
fn a_double_click_opens_the_window_and_leaves_no_console() {
    let Some(wine) = &wine() else { return };
    let gui = wine.display.open(wine.double_click());
    wine.sandbox.expect_logged("closing the console", 1);
    let is_alone = eventually(|| (wine.display.titles() == ["lovesweeper"]).then_some(()));
    assert!(is_alone.is_some(), "{:?}", wine.display.titles());
    // In the menu, Space starts a level and opens no cell.
    gui.keys(" q");
    eventually(|| wine.display.titles().is_empty().then_some(())).expect("it quits");
    assert_eq!(resume_once_let_go(&wine.sandbox)["state"], "ready");
}

#[test]
#[ignore = "run by `cargo xtask windows`"]
fn the_terminal_takes_keys_in_wine_s_console() {
    let Some(Wine { sandbox, .. }) = &wine() else { return };
    let mut pty = Pty::start(sandbox.command("--frontend tui --json --board small.txt"));
    // Wine's console prints escape sequences in place of obeying them, so there is no picture.
    sandbox.expect_logged("the terminal's size is (80, 24)", 1);
    pty.type_text("hhhkkk jjllfkk");
    pty.send("\x1b[C");
    pty.type_text("m mjh jj l\rhhh q");
    assert_eq!(pty.wait(), 0);
    assert_eq!(sandbox.run("history --json").json()[0]["state"], "won");
}

#[test]
#[ignore = "run by `cargo xtask windows`"]
fn a_lesson_and_a_drill_are_saved() {
    let Some(Wine { sandbox, .. }) = &wine() else { return };
    sandbox.feed("learn --frontend text", LESSON).success();
    sandbox.feed("learn --frontend text", "drill 1-2\nnext\n").success();
    let said = sandbox.feed("learn --frontend text", "drills\n").success();
    assert!(said.contains("1 of 17 done") && said.contains("1-2: 1 drill"), "{said}");
}

#[test]
#[ignore = "run by `cargo xtask windows`"]
fn the_last_level_is_saved_over_the_one_before() {
    let Some(Wine { sandbox, .. }) = &wine() else { return };
    sandbox.feed("--frontend text", "level Beginner\nlevel Expert\n").success();
    assert!(sandbox.read("home/settings.ron").contains(r#"last_level: "Expert""#));
}

#[test]
#[ignore = "run by `cargo xtask windows`"]
fn games_and_practice_are_imported_into_a_history_that_has_some() {
    let Some(Wine { sandbox, .. }) = &wine() else { return };
    let lines = format!("open 1,1\n{LESSON}");
    let linux = crate::sandbox();
    for machine in [sandbox, &linux] {
        machine.feed("--frontend text --size 2x1 --mines 1", &lines).success();
    }
    linux.run(&format!("export all {}", sandbox.path("mine.games").display())).success();

    let tally = sandbox.run("import --json mine.games").json().remove(0);
    assert_eq!((&tally["added"], &tally["practice"]), (&1.into(), &1.into()));
    assert_eq!(sandbox.read("home/history.txt").lines().skip(1).count(), 2);
}

#[test]
#[ignore = "run by `cargo xtask windows`"]
fn a_damaged_index_is_mended_and_a_stray_file_is_removed() {
    let Some(Wine { sandbox, .. }) = &wine() else { return };
    sandbox.feed("--frontend text --size 2x1 --mines 1", "open 1,1\nnew\nopen 1,1").success();
    let (whole, stray) = (sandbox.read("home/history.txt"), "home/games/.lovesweeper-aB3dE9.tmp");
    sandbox.write("home/history.txt", &whole[..whole.len() - 20]);
    sandbox.write(stray, "half");

    assert_eq!(sandbox.run("history --json").json().len(), 2);
    assert_eq!(sandbox.read("home/history.txt"), whole);
    assert!(!sandbox.path(stray).exists());
}
