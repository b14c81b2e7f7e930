//! What follows an edit of the levels file: the menu's selection, and the boards that New deals.

use lovesweeper_midend::{Abilities, Launch, host::Host};
use player::{PACK, Player};

const MINE: &str = r#"[(name: "Other", width: 5, height: 5, mines: 3),
    (name: "Mine", width: 9, height: 9, mines: 30)]"#;

fn at_menu() -> Player {
    Player::with_file("levels.ron", MINE)
}

/// Saves the file as an outside editor would, with `rules` in place of Mine's hearts.
fn edit<'a>(player: &'a mut Player, rules: &str) -> &'a mut Player {
    player.wait(1).write("levels.ron", &MINE.replace("mines: 30", rules));
    player.wait(1)
}

fn mines(player: &Player) -> usize {
    player.position().mines()
}

fn wraps(player: &Player) -> bool {
    player.position().topology().wraps()
}

#[test]
fn new_deals_the_level_as_it_now_is_and_the_game_under_way_keeps_its_rules() {
    let mut player = at_menu();
    player.choose("Mine").click(40).keys("<");
    edit(&mut player, "mines: 31").choose("Continue Mine");
    assert_eq!(mines(&player), 30);
    assert_eq!(mines(player.keys("n")), 31);
    assert_eq!(mines(player.keys("<")), 30);

    // The menu is not on show for this edit, and Retry keeps the link to the level.
    edit(&mut player, "mines: 32");
    assert_eq!(mines(player.keys("r")), 30);
    assert_eq!(mines(player.keys("n")), 32);
}

#[test]
fn new_follows_the_level_by_ear() {
    let mut player = at_menu();
    player.say("level Mine").unwrap();
    let answer = edit(&mut player, "mines: 31").say("new").unwrap();
    assert!(answer.contains("with 31 hearts"), "{answer}");
}

#[test]
fn new_follows_the_level_in_the_solver_s_show() {
    let mut player = at_menu();
    player.open_all_levels().keys("$a");
    assert_eq!(edit(&mut player, "mines: 31").keys("n").board().position.mines(), 31);
}

#[test]
fn a_variant_follows_its_level() {
    let mut player = at_menu();
    player.open_all_levels().keys("$!").click(40);
    edit(&mut player, "mines: 31").keys("n").still_sees("Mine + fair guesses");
    assert_eq!(mines(&player), 31);
    player.click(40).keys("<");
    player.still_sees("Continue Mine + fair guesses");
}

#[test]
fn a_game_of_an_earlier_run_follows_its_level() {
    for rules in ["mines: 31", "mines: 30, wrap: true", "mines: 30, lives: 2"] {
        let mut player = at_menu();
        edit(player.choose("Mine").click(40), rules);
        let mut player = player.restart();
        player.choose("Continue Mine").keys("n");
        let has_followed = mines(&player) == 31 || wraps(&player) || player.board().lives.is_some();
        assert!(has_followed, "{rules}");
    }
}

#[test]
fn rules_from_flags_or_a_code_stay_as_they_are() {
    let mut player = at_menu();
    let level = player.app.levels().find("Mine").unwrap().clone();
    let rules = level.rules().clone().with_grid(engine::Grid::Square, true).unwrap();
    player.launch(Launch::Level(level.with_rules(rules).unwrap())).click(40);
    let mut player = player.restart();
    assert!(wraps(player.choose("Continue Mine").keys("n")));
    edit(&mut player, "mines: 31").keys("n");
    assert!(wraps(&player) && mines(&player) == 30);

    let mut player = at_menu();
    player.choose("Mine").click(40).blunder();
    let code = player.app.close().code.unwrap();
    let mut friend = at_menu();
    friend.paste(&code);
    assert_eq!(friend.app.view().title, "Mine");
    assert_eq!(mines(edit(&mut friend, "mines: 31").keys("n")), 30);
}

#[test]
fn a_level_that_is_broken_or_gone_goes_on_as_it_was() {
    let mut player = at_menu();
    player.choose("Mine");
    edit(&mut player, "mines: 3000").keys("n").sees("a mistake in the levels file");
    assert_eq!(mines(&player), 30);
    player.write("levels.ron", PACK);
    player.wait(2).keys("n").sees_no("mistake");
    assert_eq!(mines(&player), 30);
}

#[test]
fn retry_takes_a_puzzle_as_it_now_is() {
    let mut player = Player::with_file("levels.ron", PACK);
    player.start_level("Step").wait(1);
    player.write("levels.ron", &PACK.replace(r##""#*#"]"##, r##""*#*"]"##));
    assert_eq!(mines(player.keys("r")), 2);
}

#[test]
fn a_level_that_is_saved_outside_is_selected_and_scrolled_to() {
    let mut player = at_menu();
    assert_eq!(player.settle().selected(), "Play Other");
    assert_eq!(edit(&mut player, "mines: 31").selected(), "Mine");

    // The player may have scrolled away from a card that is selected already.
    let before = player.app.view().id;
    assert_ne!(edit(&mut player, "mines: 32").app.view().id, before);

    let added = r#"mines: 33), (name: "Third", width: 4, height: 4, mines: 2"#;
    assert_eq!(edit(&mut player, added).selected(), "Third");
    player.keys("^");
    assert_eq!(edit(&mut player, &format!("/* a note */ {added}")).selected(), "Play Other");
}

#[test]
fn a_puzzle_that_is_saved_is_selected_in_its_pack() {
    let mut player = Player::with_file("levels.ron", PACK);
    player.wait(1).write("levels.ron", &PACK.replace("Wall", "Fence"));
    assert_eq!(player.wait(1).selected(), "2. Fence");
    player.write("levels.ron", &PACK.replace("Wall", "Fence").replace("mines: 10", "mines: 9"));
    assert_eq!(player.wait(1).selected(), "Lunch");
}

#[test]
fn a_level_that_is_saved_in_the_editor_is_selected() {
    let mut player = at_menu();
    player.app.set_abilities(Abilities { edits_text: true, ..Abilities::default() });
    player.keys(".").choose("Edit levels").edit(&MINE.replace("30", "20")).press_button("Save");
    assert_eq!(player.selected(), "Mine");
}

#[test]
fn a_level_that_is_saved_is_named_by_ear() {
    let mut player = at_menu();
    player.app.greet(player.host.now());
    let list = edit(&mut player, "mines: 31").say("levels").unwrap();
    assert!(list.ends_with("You have just saved Mine."), "{list}");
}
