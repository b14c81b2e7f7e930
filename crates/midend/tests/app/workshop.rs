//! What the game tells a level's author: the report in the form, and warnings wherever a level is shown.

use lovesweeper_midend::{Key, Language, view::Arrangement};
use player::{Player, Setup};

use crate::in_a_page::in_a_page;

const HOPELESS: &str = r#"[(name: "A", width: 5, height: 5, mines: 2, grade: Evil)]"#;
const SPARSE: &str = r#"[(name: "Sparse", width: 30, height: 16, density: 0.2)]"#;
const NO_BOARD: &str = "No Evil board was found, starting from the middle. It works with \"";

/// Opens the form on the first of `levels`, in a game that has the shipped levels too.
fn form_on(levels: &str, language: Language) -> Player {
    let mut player = Player::new(Default::default(), Setup::shipped(language));
    player.write("levels.ron", levels);
    player.wait(1).keys("c");
    assert_eq!(player.page().arrangement, Arrangement::List);
    player
}

fn form_with(fields: &str) -> Player {
    form_on(&format!("[(name: \"Mine\", {fields})]"), Language::English)
}

#[test]
fn the_form_reports_on_its_level_beside_the_nearest_shipped_one() {
    let mut player = form_with("width: 30, height: 16, mines: 170, no_guess: true");
    player.sees("Solver wins ...");
    player.wait(1).sees("Solver wins all");
    player.sees("Though more crowded, it takes easier logic than No-guess Expert.");
}

#[test]
fn a_change_cancels_the_report_and_keeps_the_places_of_its_figures() {
    let mut player = form_with("width: 9, height: 9, mines: 10");
    let items = player.app.view().panel.len();
    player.holds_jobs = true;
    player.wait(1).keys("↓↓");
    assert!(player.host.pending_jobs() > 0);
    player.keys("30");
    player.host.run_jobs();
    player.holds_jobs = false;
    player.settle().still_sees("Solver wins ...");

    player.wait(1).sees("It is harder to win than Beginner.");
    assert_eq!(player.app.view().panel.len(), items);
    assert!(!player.app.is_busy());
}

#[test]
fn the_form_warns_of_a_level_with_no_board_and_promises_nothing() {
    let mut player = form_with("width: 5, height: 5, mines: 2, guesses: Strict, grade: Evil");
    player.wait(1).still_sees("No Evil board was found, starting from the middle. Try 8 hearts.");
    player.sees_no("never have to guess");

    player.keys("↓↓8").wait(1).sees("never have to guess");
    player.sees_no("No Evil board");
}

#[test]
fn the_form_gives_the_file_s_warnings_until_the_rules_change() {
    let mut player = form_on(SPARSE, Language::English);
    player.still_sees("Did you mean \"density: 20\"?");
    player.keys("↓↓96").sees_no("density:");
}

#[test]
fn the_form_speaks_chinese_and_leaves_a_huge_board_untried() {
    form_on(HOPELESS, Language::Chinese).wait(1).still_sees("没找到地狱难度的棋盘。试试改成 8 颗");
    form_with("width: 1000, height: 1000, mines: 9").sees("too large to try out here");
}

#[test]
fn a_card_warns_of_a_level_with_no_board_and_promises_nothing() {
    let mut player = Player::with_file("levels.ron", HOPELESS);
    player.settle().still_sees(NO_BOARD);
    assert_eq!(player.open_all_levels().card("A").badges[0].text, "no board found");
    player.sees_no("never have to guess");
    player.sees_no("evil logic");

    player.write("levels.ron", &HOPELESS.replace("mines: 2", "mines:  8"));
    player.wait(1).sees("never have to guess");
    player.sees_no("No Evil board");
}

#[test]
fn a_card_warns_of_what_cannot_be_meant() {
    let player = Player::with_file("levels.ron", SPARSE);
    assert_eq!(player.card("Sparse").badges[0].text, "has a warning");
    player.still_sees("Did you mean \"density: 20\"?");
}

#[test]
fn a_puzzle_that_needs_a_guess_is_warned_of_on_its_card_in_its_sheet_and_in_the_editor() {
    let toss = r####"[(name: "Toss", puzzle: [".#oo*", "##oo#"])]"####;
    let mut player = Player::with_file("levels.ron", toss);
    assert_eq!(player.settle().card("Toss").badges[0].text, "has a warning");
    player.open_all_levels().press_button("More").still_sees("Toss: It needs a guess.");
    player.still_sees("5,2");

    let mut player = in_a_page(Player::at_menu());
    player.key(Key::Function(3)).edit(toss).sees("Toss: It needs a guess.");
}

#[test]
fn a_fraction_that_gives_no_mine_is_refused_with_its_percentage() {
    let levels = r#"[(name: "A", width: 9, height: 9, density: 0.15)]"#;
    Player::with_file("levels.ron", levels).sees("did you mean \"density: 15\"?");
}

#[test]
fn the_editor_warns_as_the_text_is_typed() {
    let mut player = in_a_page(Player::at_menu());
    player.key(Key::Function(3));
    player.edit(HOPELESS).sees(&format!("A: {NO_BOARD}"));
    player.sees_no("No mistakes");
    player.edit(SPARSE).sees("Sparse, line 1: \"density\" is in percent");

    let odd = |name| format!("(name: \"{name}\", width: 30, height: 16, density: 0.2),");
    player.edit(&format!("[{}]", String::from_iter(["A", "B", "C"].map(odd))));
    player.sees("There is 1 more warning.");
    player.edit("[BuiltIn]").sees("No mistakes");
}

#[test]
fn a_game_that_finds_no_board_names_a_change_that_works() {
    let mut player = Player::with_file("levels.ron", HOPELESS);
    player.start_level("A").click(12).sees("No Evil board was found. Try 8 hearts.");
    player.sees_no("evil logic");
}
