//! The menu's groups, and the form that adds, changes and removes levels.

use lovesweeper_midend::{Input, Key, view::Body};
use player::Player;

const KEY: &str =
    r####"(name: "Key", group: "Mine", description: "Odd", mines: 2, shape: ["###", "#.#"]),"####;

fn with_file(text: &str) -> Player {
    Player::with_file("levels.ron", text)
}

fn with_key() -> Player {
    with_file(&format!("[\n{KEY}\nBuiltIn,\n]"))
}

/// Moves the focus to the row with this label.
#[track_caller]
fn go_to(player: &mut Player, label: &str) {
    player.key(Key::Home);
    for _ in 0..20 {
        if matches!(player.app.view().body, Body::Page(page) if page.rows[page.focus].label == label)
        {
            return;
        }
        player.keys("\t");
    }
    panic!("no row {label:?} in:\n{}", player.text());
}

#[track_caller]
fn choose(player: &mut Player, label: &str) {
    go_to(player, label);
    player.keys("\n");
}

#[test]
fn groups_are_headings_and_the_description_is_in_the_panel() {
    let mut player = with_key();
    let page = player.open_all_levels().page();
    let headings = page.rows.iter().filter(|row| row.is_heading());
    assert_eq!(Vec::from_iter(headings.map(|row| &*row.label)), ["Mine", "Other levels"]);
    player.sees("Odd");
}

#[test]
fn the_menu_opens_on_the_last_level_played() {
    let mut player = with_key();
    choose(&mut player, "Tiny");
    player.restart().sees("Play Tiny again");
}

#[test]
fn a_broken_file_leaves_the_built_in_levels_until_it_is_mended() {
    let mut player = with_file("[oops");
    player.sees("\nlevels.ron, line 1: ");
    player.sees("Tiny");
    player.keys("c");
    choose(&mut player, "Add to the menu");
    assert_eq!(player.read("levels.ron"), "[oops");

    player.keys("<");
    player.write("levels.ron", &format!("[{KEY}]"));
    player.wait(1);
    player.sees("Key");
    player.sees_no("line 1");
}

#[test]
fn the_form_starts_from_the_selected_level_and_keeps_a_draft_of_that_one() {
    let mut player = Player::at_menu();
    player.keys("c7<c");
    player.sees("Width 7\nHeight 9");
    player.sees_no("Remove");
    player.keys("<\t\tc");
    player.sees("Width 2\nHeight 1");
}

#[test]
fn a_change_keeps_what_the_form_does_not_show() {
    let mut player = with_key();
    let before = player.read("levels.ron");
    player.keys("c\t3");
    choose(&mut player, "Save the changes");
    player.sees("Changed Key");
    player.sees("Key 3x2, 3 hearts");
    assert_eq!(player.read("levels.ron"), before.replace("mines: 2", "mines: 3"));
}

#[test]
fn a_new_name_and_enter_rename_the_level() {
    let mut player = with_key();
    let before = player.read("levels.ron");
    player.keys("c");
    go_to(&mut player, "Name");
    player.keys("s\n");
    assert_eq!(player.read("levels.ron"), before.replace("Key", "Keys"));
}

#[test]
fn a_copy_stands_beside_its_original() {
    let mut player = with_key();
    player.keys("c");
    go_to(&mut player, "Name");
    player.keys("s\t\t\n");
    let levels = &player.app.levels().levels;
    assert_eq!((levels[0].name(), levels[1].name()), ("Key", "Keys"));
    assert_eq!(levels[0].rules(), levels[1].rules());
}

#[test]
fn removing_asks_first() {
    let mut player = with_key();
    player.keys("c");
    choose(&mut player, "Remove from the menu");
    player.sees("Remove Key?");
    player.keys("\n");
    assert!(player.read("levels.ron").contains(KEY));

    player.keys("\n");
    choose(&mut player, "Yes, remove it");
    player.sees("Removed Key");
    assert_eq!(player.read("levels.ron"), "[\nBuiltIn,\n]");
}

/// As in a copy of the source, the shipped level is written out in the file in use.
const SHIPPED: &str = r#"[(name: "Easy", width: 9, height: 9, mines: 10, no_guess: true)]"#;

#[test]
fn a_shipped_level_that_is_saved_under_a_new_name_stays_unless_the_player_says_otherwise() {
    let mut player = with_file(SHIPPED);
    player.keys("c7");
    player.send(Input::Text(player.row("Name").handle, "Lunch".into()));
    choose(&mut player, "Save the changes");
    player.sees("Replace Easy?");
    player.keys("\n");
    player.sees("Added Lunch");
    player.sees("Easy 9x9");
    player.sees("Lunch 7x9");
}

#[test]
fn a_shipped_level_is_changed_only_when_the_player_says_so() {
    let mut player = with_file(SHIPPED);
    player.keys("c7");
    choose(&mut player, "Save the changes");
    player.keys("\n");
    assert_eq!(player.read("levels.ron"), SHIPPED);

    choose(&mut player, "Save the changes");
    choose(&mut player, "Yes, replace it");
    assert_eq!(player.read("levels.ron"), SHIPPED.replace("width: 9", "width: 7"));
}

#[test]
fn tab_and_shift_tab_go_from_number_to_number_and_typing_replaces_each() {
    let mut player = Player::at_menu();
    player.keys("c20\t12\t40");
    player.sees("Width 20\nHeight 12\nHearts 40");

    player.key(Key::BackTab);
    player.keys("15");
    player.send(Input::FocusRow(player.row("Width").handle));
    player.keys("q３0");
    player.sees("Width 30\nHeight 15\nHearts 40");
}

#[test]
fn what_is_not_a_whole_number_is_refused_however_it_gets_into_the_box() {
    let ways: [fn(&mut Player, &str); 3] = [
        |player, text| _ = player.keys(text),
        |player, text| _ = player.paste(text),
        |player, text| _ = player.send(Input::Text(player.row("Hearts").handle, text.into())),
    ];
    for text in ["12.5", "1,5", "-5", ".5", "1e1", "1 2", "20%", "4x4", "1\t2", "1\r\n2"] {
        // Tab and Enter are not typed into a box.
        for enter in &ways[usize::from(text.contains(char::is_control))..] {
            let mut player = Player::at_menu();
            player.keys("c\t\t");
            enter(&mut player, text);
            player.keys("\n");
            assert_eq!(player.row("Hearts").value, text.replace("\r\n", " ").replace('\t', " "));
            player.still_sees("Hearts needs a whole number.");
        }
    }
}
