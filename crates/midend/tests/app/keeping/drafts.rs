//! No slip, kill or second copy costs the player a level, or the draft of one.

use std::io::read_to_string;

use lovesweeper_midend::{Abilities, Input, Key, host::Host};

use crate::player::Player;

const FILE: &str = "home/levels.ron";
const TEA: &str = r#"[BuiltIn, (name: "Tea", width: 6, height: 6, mines: 5)] // mine"#;

impl Player {
    pub(super) fn open_the_editor(&mut self) {
        let abilities = Abilities { edits_text: true, ..Abilities::default() };
        self.app.set_abilities(abilities);
        self.send(Input::Key(Key::Function(3)));
    }

    pub(super) fn type_text(&mut self, text: &str) {
        let handle = self.app.view().document.unwrap().handle;
        self.send(Input::Text(handle, text.into()));
    }

    pub(super) fn press_labelled(&mut self, label: &str) {
        let buttons = self.app.view().buttons;
        self.press(buttons.iter().find(|button| button.label == label).expect(label).handle);
    }
}

fn with_draft(text: &str) -> Player {
    let mut player = Player::at_menu();
    player.open_the_editor();
    player.type_text(text);
    player
}

/// Another copy of the game, which knows only what is in the files, as after a kill.
fn another_copy(player: &Player) -> Player {
    Player::on(player.host.clone())
}

fn text_in_editor(player: &Player) -> String {
    player.app.view().document.unwrap().text.into()
}

fn text_in_another_editor(player: &Player) -> String {
    let mut other = another_copy(player);
    other.open_the_editor();
    text_in_editor(&other)
}

fn levels_file(player: &Player) -> String {
    read_to_string(player.host.storage().read(FILE.as_ref()).unwrap()).unwrap()
}

/// The level is called `17x9/10`.
fn add_a_level_in_custom(player: &mut Player) {
    player.keys("c17");
    player.choose("Add to the menu");
    player.sees("Added");
}

#[test]
fn a_draft_outlasts_a_kill_until_it_is_saved() {
    let mut player = another_copy(&with_draft(TEA));
    player.open_the_editor();
    assert_eq!(text_in_editor(&player), TEA);

    player.press_labelled("Save");
    player.host.storage().replace(FILE.as_ref(), b"[BuiltIn]").unwrap();
    assert_eq!(text_in_another_editor(&player), "[BuiltIn]");
}

#[test]
fn discarding_asks_and_the_harmless_answer_has_the_focus() {
    let mut player = with_draft(TEA);
    player.press_labelled("Discard changes");
    player.sees("Discard your changes?");
    player.keys("\n");
    assert_eq!(text_in_editor(&player), TEA);

    player.press_labelled("Discard changes");
    player.choose("Yes, discard them");
    assert!(!text_in_editor(&player).contains("Tea"));
    assert!(!text_in_another_editor(&player).contains("Tea"));
}

#[test]
fn a_draft_keeps_a_level_that_was_added_while_it_waited() {
    let mut player = with_draft(TEA);
    player.keys("<");
    add_a_level_in_custom(&mut player);
    player.open_the_editor();
    assert!(text_in_editor(&player).contains("17x9/10"));

    player.press_labelled("Save");
    player.row("Tea");
    player.row("17x9/10");
}

#[test]
fn a_draft_keeps_a_level_that_another_copy_adds_while_it_is_open() {
    let mut player = with_draft(TEA);
    add_a_level_in_custom(&mut another_copy(&player));
    player.press_labelled("Save");
    player.row("Tea");
    player.row("17x9/10");
    assert!(levels_file(&player).ends_with("// mine"));
}

#[test]
fn a_clash_is_not_settled_unasked_however_often_save_is_pressed() {
    let mut player = with_draft(TEA);
    let theirs = TEA.replace("mines: 5", "mines: 7");
    player.host.storage().replace(FILE.as_ref(), theirs.as_bytes()).unwrap();
    for _ in 0..2 {
        player.press_labelled("Save");
        player.sees("changed elsewhere");
        player.keys("\n");
        assert_eq!(levels_file(&player), theirs);
    }

    player.press_labelled("Save");
    player.choose("Yes, keep only mine");
    assert_eq!(levels_file(&player), TEA);
}

#[test]
fn two_copies_each_keep_their_draft() {
    let mut first = with_draft(TEA);
    let mut second = another_copy(&first);
    second.open_the_editor();
    second.type_text(&TEA.replace("Tea", "Supper"));
    first.type_text(&TEA.replace("Tea", "Brunch"));

    let mut later = another_copy(&first);
    for _ in 0..2 {
        later.open_the_editor();
        later.press_labelled("Save");
    }
    later.row("Supper");
    later.row("Brunch");
}

#[test]
fn the_custom_form_outlasts_a_kill_and_a_visit_to_another_level_s_form() {
    let mut player = Player::at_menu();
    player.keys("c17<\t\tc5");

    let mut later = another_copy(&player);
    later.keys("c");
    later.sees("Width 17");
    later.choose("Add to the menu");

    let mut later = another_copy(&player);
    later.keys("c");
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
    player.host.storage().replace(FILE.as_ref(), theirs.as_bytes()).unwrap();
    player.wait(1);
    player.sees("already called");
    player.keys("c");
    player.sees("Width 17");
}
