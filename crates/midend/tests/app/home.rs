//! Which levels Home offers, and what its big button does.

use std::rc::Rc;

use engine::{Cell, Tile};
use lovesweeper_midend::{
    Language,
    view::{RowKind, Tone},
};
use player::{Player, SMALL, Setup};

const LUNCH: &str = r#"(name: "Lunch", width: 8, height: 8, mines: 10)"#;

fn newcomer() -> Player {
    Player::new(Rc::default(), Setup::shipped(Language::English))
}

fn with_file(text: &str) -> Player {
    let player = newcomer();
    player.write("levels.ron", text);
    let mut player = player.restart();
    player.settle();
    player
}

fn levels(player: &Player) -> Vec<String> {
    player.page().rows[1..=3].iter().map(|row| row.label.clone()).collect()
}

fn big_button(player: &Player) -> String {
    player.page().rows[0].label.clone()
}

/// Plays a game to its end, and comes back to Home.
fn play(player: &mut Player, level: &str) {
    player.wait(5).start_level(level).keys(" ").blunder().keys("<");
}

#[test]
fn a_newcomer_has_a_game_that_needs_no_luck_three_levels_and_no_warning() {
    let mut player = newcomer();
    assert_eq!(big_button(&player), "Play Easy");
    assert_eq!(levels(&player), ["Beginner", "Intermediate", "Expert"]);
    for row in player.page().rows {
        let RowKind::Card(card) = row.kind else { panic!("{} is no card", row.label) };
        assert!(card.badges.iter().all(|badge| badge.tone != Tone::Bad));
    }
    assert!(player.app.view().message.is_empty());
    assert_eq!(player.controls().len(), 4);
    assert!(player.keys(".").page().rows.len() <= 7);
}

#[test]
fn the_first_game_is_chosen_by_its_rules() {
    let file = r#"[
        (name: "Tiny", width: 5, height: 5, mines: 3),
        (name: "Crowded", width: 4, height: 4, mines: 6, no_guess: true),
        (name: "Tricky", width: 6, height: 6, mines: 7, grade: Hard),
        (name: "Flags", width: 6, height: 6, mines: 4, no_guess: true, last_flag_ends: true),
        (name: "Bees", width: 6, height: 6, mines: 4, no_guess: true, grid: Hex),
        (name: "Easy", width: 30, height: 16, mines: 60, no_guess: true),
        (name: "Gentle", width: 8, height: 8, mines: 8, no_guess: true),
    ]"#;
    assert_eq!(big_button(&with_file(file)), "Play Gentle");
}

#[test]
fn the_file_says_which_levels_are_on_home() {
    let marked = r#"[(name: "Gold", base: "Gold", home: true), BuiltIn]"#;
    assert_eq!(levels(&with_file(marked)), ["Gold", "Beginner", "Intermediate"]);
    let unmarked = r#"[(name: "Beginner", base: "Beginner", home: false), BuiltIn]"#;
    assert_eq!(levels(&with_file(unmarked)), ["Bronze", "Intermediate", "Expert"]);
    with_file(r#"[(name: "A", base: "Gold", home: yes)]"#).still_sees("true");
}

#[test]
fn the_files_of_earlier_releases_keep_the_usual_levels_and_show_one_of_the_player_s_own() {
    let first = include_str!("../../../../tests/fixtures/release-0.1.0/home/levels.ron");
    assert_eq!(levels(&with_file(first)), ["Beginner", "Intermediate", "通勤 \"q\""]);
    assert_eq!(big_button(&with_file(first)), "Play Heart");
    let second = include_str!("../../../../tests/fixtures/release-58fd92c/home/levels.ron");
    assert_eq!(levels(&with_file(second)), ["Beginner", "Intermediate", "Corner"]);
    assert_eq!(big_button(&with_file(second)), "Play Easy");
}

#[test]
fn a_recent_level_takes_the_place_that_is_least_used_and_no_other_card_moves() {
    let mut player = newcomer();
    play(&mut player, "Easy");
    play(&mut player, "Easy");
    assert_eq!(big_button(&player), "Play Easy again");
    assert_eq!(levels(&player), ["Beginner", "Intermediate", "Expert"]);

    play(&mut player, "Expert");
    assert_eq!(levels(&player), ["Beginner", "Easy", "Expert"]);
    for level in ["Easy", "Beginner", "Expert"] {
        play(&mut player, level);
        assert_eq!(levels(&player), ["Beginner", "Easy", "Expert"]);
    }
    assert_eq!(levels(player.restart().settle()), ["Beginner", "Easy", "Expert"]);
}

#[test]
fn a_level_that_was_just_saved_is_selected_on_home() {
    let mut player = newcomer();
    for level in ["Expert", "Beginner", "Intermediate"] {
        play(&mut player, level);
    }
    player.write("levels.ron", &format!("[BuiltIn, {LUNCH}]"));
    assert_eq!(levels(player.wait(1)), ["Beginner", "Intermediate", "Lunch"]);
    assert_eq!(player.selected(), "Lunch");

    player
        .open_all_levels()
        .write("levels.ron", &format!("[BuiltIn, {}]", LUNCH.replace("10", "9")));
    assert_eq!(player.wait(1).selected(), "Lunch");
    assert_eq!(player.app.view().title, "All levels");
}

#[test]
fn a_parked_game_leaves_the_big_button_to_the_level_just_played() {
    type Park = fn(&mut Player) -> &mut Player;
    let parkings: [(Park, _); 2] = [
        (|player| player.start_level("Heartbreaker").keys(" "), "Heartbreaker"),
        (|player| player.start_board(SMALL).click(0), "4x4/3"),
    ];
    for (park, card) in parkings {
        let mut player = newcomer();
        park(&mut player).keys("<");
        play(&mut player, "Beginner");
        assert_eq!(big_button(&player), "Play Beginner again");

        let mut player = player.restart();
        assert_eq!(big_button(player.settle()), "Play Beginner again");
        player.choose(card).keys("<");
        assert_eq!(big_button(&player), format!("Continue {card}"));
    }
}

#[test]
fn no_two_shipped_cards_look_alike() {
    let mut player = newcomer();
    let mut looks = Vec::new();
    for row in player.open_all_levels().page().rows {
        let RowKind::Card(card) = row.kind else { continue };
        assert!(!card.badges.is_empty() || looks.iter().all(|(size, _)| *size != row.detail));
        assert!(!looks.contains(&(row.detail.clone(), card.badges.clone())), "{}", row.label);
        looks.push((row.detail, card.badges));
    }

    let mut pictures = Vec::new();
    for row in player.choose("Puzzles").page().rows {
        let RowKind::Card(card) = row.kind else { panic!("{} is no card", row.label) };
        assert!(!pictures.contains(&card.shape), "{}", row.label);
        pictures.push(card.shape);
    }
}

#[test]
fn a_mistake_in_the_file_has_quotation_marks_but_its_own_line_is_as_it_was_typed() {
    let player = with_file(r#"[(name: "`A`", width: 9, height: 9, mine: 10)]"#);
    player.still_sees(r#"did you mean "mines""#);
    player.still_sees("`A`");
}

#[test]
fn today_s_board_has_one_card_whatever_state_it_is_in() {
    let mut player = newcomer();
    let count = player.page().rows.len();
    player.settle().choose_row(4).still_sees("Daily 2026-02-14");
    let covered = player.drawn_as(Tile::Covered)[0];
    player.right_click(covered).keys("<");
    play(&mut player, "Beginner");
    assert_eq!(
        (big_button(&player).as_str(), player.page().rows.len()),
        ("Play Beginner again", count)
    );
    assert_eq!(player.choose_row(4).position().tile(Cell::new(covered)), Tile::Flag);
}
