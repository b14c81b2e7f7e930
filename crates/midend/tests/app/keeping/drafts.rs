//! No slip, kill or second copy costs the player a level, or the draft of one.

use lovesweeper_midend::{Abilities, Key};
use player::Player;

const TEA: &str = r#"[BuiltIn, (name: "Tea", width: 6, height: 6, mines: 5)] // mine"#;

pub(super) fn open_the_editor(player: &mut Player) {
    let abilities = Abilities { edits_text: true, ..Abilities::default() };
    player.app.set_abilities(abilities);
    player.key(Key::Function(3));
}

fn with_draft(text: &str) -> Player {
    let mut player = Player::at_menu();
    open_the_editor(&mut player);
    player.edit(text);
    player
}

fn text_in_editor(player: &Player) -> String {
    player.app.view().document.unwrap().text.into()
}

fn text_in_another_editor(player: &Player) -> String {
    let mut other = player.other_copy();
    open_the_editor(&mut other);
    text_in_editor(&other)
}

/// Adds a level called `17x9/10` through the Custom form.
fn add_a_level_in_custom(player: &mut Player) {
    player.keys("c17");
    player.choose("Add to the menu");
    player.sees("Added");
}

#[test]
fn a_draft_outlasts_a_kill_until_it_is_saved() {
    let mut player = with_draft(TEA).other_copy();
    open_the_editor(&mut player);
    assert_eq!(text_in_editor(&player), TEA);

    player.press_button("Save");
    player.write("levels.ron", "[BuiltIn]");
    assert_eq!(text_in_another_editor(&player), "[BuiltIn]");
}

#[test]
fn discarding_asks_and_the_harmless_answer_has_the_focus() {
    let mut player = with_draft(TEA);
    player.press_button("Discard changes");
    player.sees("Discard your changes?");
    player.keys("\n");
    assert_eq!(text_in_editor(&player), TEA);

    player.press_button("Discard changes");
    player.choose("Yes, discard them");
    assert!(!text_in_editor(&player).contains("Tea"));
    assert!(!text_in_another_editor(&player).contains("Tea"));
}

#[test]
fn a_draft_keeps_a_level_that_was_added_while_it_waited() {
    let mut player = with_draft(TEA);
    player.keys("<");
    add_a_level_in_custom(&mut player);
    open_the_editor(&mut player);
    assert!(text_in_editor(&player).contains("17x9/10"));

    player.press_button("Save");
    player.row("Tea");
    player.row("17x9/10");
}

#[test]
fn a_draft_keeps_a_level_that_another_copy_adds_while_it_is_open() {
    let mut player = with_draft(TEA);
    add_a_level_in_custom(&mut player.other_copy());
    player.press_button("Save");
    player.row("Tea");
    player.row("17x9/10");
    assert!(player.read("levels.ron").ends_with("// mine"));
}

#[test]
fn a_clash_is_not_settled_unasked_however_often_save_is_pressed() {
    let mut player = with_draft(TEA);
    let theirs = TEA.replace("mines: 5", "mines: 7");
    player.write("levels.ron", &theirs);
    for _ in 0..2 {
        player.press_button("Save");
        player.sees("changed elsewhere");
        player.keys("\n");
        assert_eq!(player.read("levels.ron"), theirs);
    }

    player.press_button("Save");
    player.choose("Yes, keep only mine");
    assert_eq!(player.read("levels.ron"), TEA);
}

#[test]
fn two_copies_each_keep_their_draft() {
    let mut first = with_draft(TEA);
    let mut second = first.other_copy();
    open_the_editor(&mut second);
    second.edit(&TEA.replace("Tea", "Supper"));
    first.edit(&TEA.replace("Tea", "Brunch"));

    let mut later = first.other_copy();
    for _ in 0..2 {
        open_the_editor(&mut later);
        later.press_button("Save");
    }
    later.row("Supper");
    later.row("Brunch");
}

#[test]
fn the_custom_form_outlasts_a_kill_and_a_visit_to_another_level_s_form() {
    let mut player = Player::at_menu();
    player.keys("c17<\t\tc5");

    let mut later = player.other_copy();
    later.keys("c");
    later.sees("Width 17");
    later.choose("Add to the menu");

    let mut later = player.other_copy();
    // The level that was added now stands before the one that the form started from.
    later.keys("\t\tc");
    later.sees("Width 9");
}

#[test]
fn a_level_that_is_refused_after_its_form_has_closed_is_not_dropped_in_silence() {
    let mut player = Player::at_menu();
    player.keys("c17");
    player.host.files().fail_writes(0..usize::MAX);
    player.choose("Add to the menu");
    player.keys("<");

    player.host.files().fail_writes(0..0);
    let theirs = TEA.replace("Tea", "17x9/10");
    player.write("levels.ron", &theirs);
    player.wait(1);
    player.sees("already called");
    player.keys("^c");
    player.sees("Width 17");
}
