use engine::{Coord, Topology};
use harness::{Pty, Sandbox, eventually, signal};

use crate::{
    players::{AtTerminal, Player},
    sandbox,
};

const DOWN: &str = "\x1b[B";

fn small_game(sandbox: &Sandbox) -> AtTerminal {
    AtTerminal::start(sandbox, "--board small.txt", &Topology::new(4, 4).unwrap())
}

fn start(sandbox: &Sandbox, arguments: &str) -> Pty {
    let pty = Pty::start(sandbox.command(arguments));
    pty.expect("More");
    pty
}

#[test]
fn a_game_is_won_by_keyboard_alone() {
    let mut pty = small_game(&sandbox()).pty;
    pty.send("hhhkkk jjllf");
    pty.expect("♥ 2");
    pty.send("kk\x1b[C");
    pty.type_text("m mjh jj l\rhhh ");
    pty.expect("You won!");
    pty.send("#");
    pty.expect("3BV/s");
    let summary = pty.quit();
    assert_eq!([&summary["left"], &summary["right"], &summary["double"]], [4, 2, 1]);
}

#[test]
fn every_screen_is_reached_by_mouse_alone() {
    let sandbox = sandbox();
    let mut pty = start(&sandbox, "");
    for (button, screen) in [
        ("Settings", "Question marks"),
        ("Esc Back", "Beginner"),
        ("More", "Help"),
        ("Help", "How to play"),
        ("Esc Back", "Beginner"),
        ("All levels", "Gold"),
    ] {
        pty.click_on(button);
        pty.expect(screen);
    }
    pty.click_on("Gold");
    pty.click_on("Flag mode");
    pty.expect("now flags");
    pty.click((30, 9), 0);
    pty.expect("♥ 19");
    pty.click_on("Pause");
    pty.expect("Paused");
    pty.click_on("Menu");
    pty.expect("Continue");
    pty.click_on("Quit");
    assert_eq!(pty.wait(), 0);
    assert!(sandbox.read("home/settings.ron").contains(r#"last_level: "Gold""#));
}

#[test]
fn the_arrows_move_among_the_cards_as_they_are_drawn() {
    let sandbox = sandbox();
    let mut pty = start(&sandbox, "");
    // All levels opens at Beginner. Over the card beside that is Gold.
    pty.send("\x1b[F\r");
    pty.expect("Gold");
    pty.send("\x1b[C\x1b[A\r");
    pty.expect("♥ 20");
}

#[test]
fn shift_with_an_arrow_leaps() {
    let (sandbox, board) = (sandbox(), Topology::new(9, 9).unwrap());
    let mut player = AtTerminal::start(&sandbox, "--size 9x9 --mines 10", &board);
    player.pty.send("\x1b[H\x1b[1;2Cf");
    let flag = player.pty.expect("⚑");
    let (left, row) = player.place(Coord::new(5, 4));
    assert_eq!(flag, (left + 1, row));
}

#[test]
fn no_click_of_a_burst_is_lost() {
    let mut player = small_game(&sandbox());
    player.open(Coord::new(0, 0));
    (0..300).for_each(|_| player.flag(Coord::new(3, 3)));
    player.pty.send("\x1b[<0;0;0M\x1b[<0;0;0m");
    assert_eq!(player.pty.quit()["right"], 300);
}

#[test]
fn a_share_code_that_comes_as_keys_opens_its_board() {
    let sandbox = sandbox();
    let mut pty = start(&sandbox, "--json");
    // As commands, its `q` would quit.
    pty.send("love1uo5i2flqsveye6ncacanema\r");
    pty.expect("Flag mode");
    assert_eq!(pty.quit()["state"], "playing");
}

#[test]
fn a_double_click_on_a_paused_board_only_resumes_it() {
    let mut player = small_game(&sandbox());
    player.open(Coord::new(0, 0));
    player.pty.send("p");
    player.pty.expect("Paused");
    let heart = Coord::new(3, 0);
    player.open(heart);
    player.open(heart);
    player.pty.expect_gone("Paused");
    assert_eq!(player.pty.quit()["state"], "playing");
}

#[test]
fn the_terminal_is_restored_however_the_game_ends() {
    let endings: [fn(&mut Pty); 3] =
        [|pty| pty.send("q"), |pty| pty.send("\x03"), |pty| signal(pty.id(), "TERM")];
    for end in endings {
        let sandbox = sandbox();
        let mut pty = start(&sandbox, "--level Expert");
        end(&mut pty);
        pty.wait();
        pty.expect_restored();
        pty.expect("Expert: not started.");
    }
}

#[test]
fn ctrl_z_stops_the_whole_job_and_the_game_comes_back() {
    let sandbox = sandbox();
    // The subshell stands for a launcher, such as a script. The shell waits for that, not the game.
    let script = "set -m; (\"$0\" --level Expert; true); \
                  for time in 1 2; do echo \"prompt $time\"; read line; fg; done";
    let mut pty = Pty::start(sandbox.script(script));
    pty.expect("More");
    for (prompt, keys, counter) in [("prompt 1", "f\x1a", "♥ 98"), ("prompt 2", "lf\x1a", "♥ 97")]
    {
        pty.send(keys);
        pty.expect(prompt);
        pty.expect_restored();
        pty.send("\r");
        pty.expect(counter);
    }
}

#[test]
fn with_no_shell_to_continue_it_the_game_goes_on_after_ctrl_z() {
    // The first is how `ssh -t` and `xterm -e` start it, and the second how `$(...)` does.
    for script in
        ["exec \"$0\" --level Expert", "set -m; trap '' TSTP; \"$0\" --level Expert; true"]
    {
        let sandbox = sandbox();
        let mut pty = Pty::start(sandbox.script(script));
        pty.expect("More");
        pty.send("f\x1a");
        pty.expect("♥ 98");
        pty.send("lf");
        pty.expect("♥ 97");
    }
}

#[test]
fn a_hang_up_ends_the_process() {
    let sandbox = sandbox();
    // When the shell that leads the terminal dies, the game gets the hang-up. The subshell
    // outlives both, and notes that the game has ended.
    let script = "(trap : HUP; \"$0\" --level Gold; touch ended); true";
    let mut pty = Pty::start(sandbox.script(script));
    pty.expect("More");
    signal(pty.id(), "KILL");
    pty.wait();
    eventually(|| sandbox.path("ended").exists().then_some(())).expect("the game ends");
    assert!(sandbox.read("home/settings.ron").contains("Gold"));
}

#[test]
fn expert_fits_then_scrolls_then_gives_up_then_comes_back() {
    let sandbox = sandbox().with("NO_COLOR", "1");
    let mut pty = start(&sandbox, "--level Expert");
    let cells_shown = |pty: &Pty, wanted: fn(usize) -> bool| {
        pty.until("the cells", |screen| {
            wanted(screen.contents().matches("[]").count()).then_some(())
        });
    };
    cells_shown(&pty, |count| count == 480);
    pty.resize(20, 8);
    cells_shown(&pty, |count| (1..80).contains(&count));
    pty.send(&format!("{}{}f", "l".repeat(30), "j".repeat(16)));
    pty.expect("⚑");
    pty.resize(1, 1);
    pty.expect("!");
    pty.resize(12, 4);
    pty.expect("Too small");
    pty.resize(80, 24);
    cells_shown(&pty, |count| count == 479);
}

#[test]
fn only_what_the_terminal_has_is_used() {
    let written = |sandbox: Sandbox| {
        let mut pty = start(&sandbox, "--board small.txt");
        pty.send("hhkk jjllfkkl ");
        pty.expect("You lost");
        pty.written()
    };
    let codes = |text: &str| -> Vec<u32> {
        let styles = text.split("\x1b[").filter_map(|rest| Some(rest.split_once('m')?.0));
        let styles = styles.filter(|style| style.chars().all(|c| c.is_ascii_digit() || c == ';'));
        styles.flat_map(|style| style.split(';').filter_map(|code| code.parse().ok())).collect()
    };
    assert!(codes(&written(sandbox())).contains(&48));
    assert!(codes(&written(sandbox().with("NO_COLOR", "1"))).iter().all(|&code| code < 30));
    let sixteen = codes(&written(sandbox().with("TERM", "xterm")));
    assert!(sixteen.contains(&40) && !sixteen.contains(&48));

    let plain = sandbox();
    plain.write("home/settings.ron", "(ascii: true)");
    assert!(written(plain).is_ascii());
}

#[test]
fn the_menu_follows_the_levels_file() {
    let sandbox = sandbox();
    let level = |name: &str| format!("(name: \"{name}\", width: 5, height: 5, mines: 3),\n");
    sandbox.write("levels.ron", format!("[{}]", level("First")));
    let mut pty = start(&sandbox, "");
    sandbox.write("levels.ron", format!("[{}{}]", level("First"), level("Second")));
    pty.expect("Second");
    sandbox.write("levels.ron", format!("[{}(nmae: 1)]", level("First")));
    pty.expect(r#"did you mean "name""#);
    pty.expect("Second");
    let many: String = (1..=1000).map(|number| level(&format!("Level {number}"))).collect();
    sandbox.write("levels.ron", format!("[{many}]"));
    pty.expect("Level 1");
    pty.click_on("All levels");
    pty.expect("Level 9");
    pty.send("\x1b[F");
    pty.expect("Level 1000");
}

#[test]
fn a_custom_level_is_checked_saved_and_played() {
    let sandbox = sandbox();
    let mut pty = start(&sandbox, "");
    pty.send(&format!("c5{DOWN}4{DOWN}20"));
    pty.expect("use at most 19");
    pty.send("\x7f");
    pty.click_on("Hexagons");
    pty.click_on("Name");
    pty.type_text("quick \"q\"\r");
    pty.expect("Added quick");
    pty.send("\r");
    pty.expect("♥ 2");
    let levels = sandbox.read("home/levels.ron");
    assert!(levels.contains(r#"(name: "quick \"q\"", "#), "{levels}");
    let end = "width: 5, height: 4, mines: 2, grid: Hex),\n\n    BuiltIn,\n]\n";
    assert!(levels.ends_with(end), "{levels}");
}

#[test]
fn a_key_is_rebound_unless_it_is_taken() {
    let sandbox = sandbox();
    let mut pty = start(&sandbox, "");
    pty.send("s");
    pty.click_on("Key bindings");
    pty.expect("Move up");
    pty.send(&DOWN.repeat(16));
    pty.click_on("Flag mode");
    pty.send("p");
    pty.expect(r#"p is already the key for "Pause""#);
    pty.send("\r;");
    pty.send("q");
    pty.wait();
    start(&sandbox, "--level Gold").expect("; Flag mode");
}

#[test]
fn it_speaks_chinese_by_locale() {
    let sandbox = sandbox().with("LANG", "zh_CN.UTF-8");
    let mut pty = Pty::start(sandbox.command(""));
    pty.click_on("中级");
    pty.expect("插旗模式");
}
