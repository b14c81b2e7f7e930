//! What only a page offers: the editor for `levels.ron`, and Move games.

use std::rc::Rc;

use lovesweeper_midend::{
    Abilities, Key, Language,
    host::{Host, MemoryHost},
    view::Fault,
};
use player::{Player, Setup};

const FILE: &str = "home/levels.ron";
const GOOD: &str = r#"[BuiltIn, (name: "Commute", width: 6, height: 6, mines: 5)]"#;
const BAD: &str = "[\n    (name: \"Commute\", widht: 6),\n]";

pub(crate) fn in_a_page(mut player: Player) -> Player {
    let abilities = Abilities { edits_text: true, moves_files: true, ..Abilities::default() };
    player.app.set_abilities(abilities);
    player
}

fn open_editor(player: &mut Player) {
    player.key(Key::Function(3));
}

fn fault_shown(player: &Player) -> Option<Fault> {
    player.app.view().document.unwrap().fault
}

fn levels_file(player: &Player) -> Option<String> {
    std::io::read_to_string(player.host.storage().read(FILE.as_ref()).ok()?).ok()
}

#[test]
fn a_level_that_is_typed_is_checked_saved_and_offered() {
    let mut player = in_a_page(Player::at_menu());
    open_editor(&mut player);
    assert!(player.app.view().document.unwrap().text.contains("BuiltIn"));
    player.edit(BAD);
    let fault = fault_shown(&player).unwrap();
    assert!(fault.text.contains("levels.ron:2:23: ") && fault.text.contains("width"), "{fault:?}");
    assert_eq!(fault.place, Some((2, 23)));

    player.edit(GOOD);
    player.sees("No mistakes: 3 levels.");
    assert_eq!((fault_shown(&player), levels_file(&player)), (None, None));
    player.press_button("Save");
    player.row("Commute");
    assert_eq!(levels_file(&player).unwrap(), GOOD);
}

#[test]
fn nothing_that_was_typed_is_lost() {
    let mut player = in_a_page(Player::at_menu());
    open_editor(&mut player);
    player.edit(BAD);
    player.keys("<");
    player.sees("not saved");
    open_editor(&mut player);
    assert_eq!(player.app.view().document.unwrap().text, BAD);

    player.press_button("Save");
    player.sees("cannot be played until");
    let mut player = in_a_page(player.restart());
    player.row("Easy");
    open_editor(&mut player);
    player.edit("");
    let edition = player.app.view().document.unwrap().edition;
    player.press_button("Discard changes");
    player.choose("Yes, discard them");
    let document = player.app.view().document.unwrap();
    assert!(document.text == BAD && document.edition != edition);
}

#[test]
fn other_frontends_are_offered_neither() {
    let mut player = Player::at_menu();
    open_editor(&mut player);
    player.key(Key::Function(4));
    player.keys(".");
    player.sees("Help");
    assert!(!player.text().contains("Edit levels") && !player.text().contains("Move games"));
}

#[test]
fn a_file_in_an_old_encoding_is_mended_without_a_command_line_and_is_kept() {
    let old = b"[BuiltIn,\n(name: \"D\xe9but\", width: 6, height: 6, mines: 5)]";
    let host = Rc::new(MemoryHost::default().sealed());
    host.storage().replace(FILE.as_ref(), old).unwrap();
    let bytes_of = |file: &str| host.storage().read_whole(file.as_ref()).unwrap().unwrap();
    let mut player = in_a_page(Player::on(host.clone()));
    player.sees("line 2 is not UTF-8 text: in Edit levels, type again");

    open_editor(&mut player);
    player.sees("Type them again");
    let mended = player.app.view().document.unwrap().text.replace('\u{fffd}', "é");
    player.edit(&mended);
    player.press_button("Save");
    player.sees("Replace the unreadable file?");
    assert_eq!(bytes_of(FILE), old);

    player.choose("Yes, replace it");
    player.row("Début");
    assert_eq!(bytes_of("home/levels.ron.bak"), old);
}

#[test]
fn the_notes_of_the_built_in_levels_are_in_the_players_language() {
    let setup = Setup::shipped(Language::Chinese);
    let mut player = in_a_page(Player::new(Rc::new(MemoryHost::default()), setup));
    open_editor(&mut player);
    let view = player.app.view();
    let shown = view.document.as_ref().unwrap().text.to_owned();
    assert_eq!(view.subtitle, "", "nothing has been changed yet");
    let (notes, _) = shown.split_once("\n[").unwrap();
    assert!(notes.contains("关卡") && notes.lines().all(|line| line.starts_with("//")), "{notes}");

    let english = include_str!("../../../../levels.ron").split_once("\n[").unwrap().0;
    let fields = english.lines().filter_map(|line| Some(line.split_once(": ")?.0));
    for field in fields {
        assert!(notes.contains(field.trim_start_matches(['/', ' ', '('])), "no note on {field}");
    }

    let edited = shown.replacen("\n[", "\n[(name: \"Bus\", width: 6, height: 6, mines: 5),", 1);
    player.edit(&edited).press_button("保存");
    assert_eq!(levels_file(&player).unwrap(), edited);
}
