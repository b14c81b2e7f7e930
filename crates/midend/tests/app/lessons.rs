//! The lessons, on a screen and by ear.

use std::rc::Rc;

use engine::{Cell, State, Tile};
use lovesweeper_midend::{
    Abilities, App, Input, Language,
    host::{Host, MemoryHost},
    view::{Body, Mark},
};
use player::Player;

use crate::dialogue::{app_on, transcript};

const INVITATION: &str = "two-minute lesson";
/// No scene takes more moves than this, so a test that goes on longer is stuck.
const MOST_TURNS: usize = 30;

fn offers(player: &Player, label: &str) -> bool {
    player.controls().iter().any(|control| control == label)
}

/// Steps through a hint, and does as it says.
fn follow_hint(player: &mut Player) {
    player.keys("e");
    while offers(player, "Next") {
        player.keys("e");
    }
    let (board, cell) = (player.board(), player.cursor().unwrap());
    let (column, row) = board.place_of(cell);
    let is_mine = board.face(column, row).unwrap().1.mark == Some(Mark::Mine);
    player.keys(if is_mine { "f" } else { " " });
    if player.text().contains("try opening them all") {
        player.click(12);
    }
}

#[test]
fn a_first_run_offers_the_first_lesson_and_enter_still_plays() {
    let mut player = Player::at_menu();
    player.sees(INVITATION);
    player.keys("\n");
    assert_eq!(player.state(), State::Ready);
    player.keys("<");
    player.sees(INVITATION);
    player.keys("\n <");
    player.sees_no(INVITATION);

    let mut player = Player::at_menu();
    player.keys("z");
    player.sees("First steps");
    player.keys("<");
    player.sees("Play Easy");
    player.keys("z");
    player.sees("0 of 17 done");
}

#[test]
fn the_offer_names_the_button_if_its_key_was_taken() {
    Player::with_settings(r#"(keys: {"flag": ["z"]})"#)
        .sees("Choose Learn for a two-minute lesson");
}

#[test]
fn the_first_lesson_opens_flags_and_chords_and_then_leads_to_a_game() {
    let mut player = Player::at_menu();
    player.keys("z");
    player.click(1);
    player.keys("\n");
    player.right_click(10);
    player.keys("\n");
    player.click(6);
    player.sees("try opening them all");
    assert_eq!(player.tile(6), Tile::Covered);
    player.click(12);
    player.sees("One move opened four cells");
    player.keys("\n");
    while offers(&player, "Hint") {
        follow_hint(&mut player);
    }
    assert_eq!(player.controls(), ["Play", "Next lesson", "More"]);
    player.keys("\n");
    assert_eq!((player.state(), player.app.view().title), (State::Ready, "Easy".into()));
    player.keys("<").sees("All levels");

    let mut player = player.restart();
    player.sees_no(INVITATION);
    player.keys("z");
    player.sees("1 of 17 done");
    player.sees("Lesson 2");
}

#[test]
fn only_a_provable_move_sticks_and_any_other_is_told_why() {
    let mut player = Player::at_menu();
    player.keys("z");
    player.right_click(1);
    player.sees("No, that cell is safe.");
    assert_eq!(player.tile(1), Tile::Covered);
    assert!(!player.board().marked().is_empty());

    player.right_click(0);
    player.sees("That flag is right");
    assert_eq!(player.tile(0), Tile::Flag);

    // This cell is safe, but nothing on the board shows that.
    player.click(7);
    player.sees("could be a heart");
    assert_eq!(player.tile(7), Tile::Mine);
    player.keys("r");
    assert_eq!(player.tile(7), Tile::Covered);
    player.sees("A number counts");
}

#[test]
fn fingers_are_told_their_own_gestures() {
    for (settings, opens, flags) in [("()", "Tap", "Hold"), ("(tap_flags: true)", "Hold", "Tap")] {
        let touch = |gesture, index| match gesture {
            "Tap" => Input::Tap(Cell::new(index)),
            _ => Input::Hold(Cell::new(index)),
        };
        let mut player = Player::with_settings(settings);
        let abilities = Abilities { touch: true, ..Abilities::default() };
        player.app.set_abilities(abilities);
        player.sees("Tap Learn");
        player.keys("z");
        player.sees(&format!("safe to open. {opens} it."));
        player.send(touch(opens, 1));
        player.keys("n");
        player.sees(&format!("{flags} a cell"));
        player.send(touch(flags, 10));
        assert_eq!(player.tile(10), Tile::Flag);
    }
}

#[test]
fn a_hint_leaves_the_task_in_sight_on_any_device() {
    for touch in [false, true] {
        let mut player = Player::at_menu();
        player.app.set_abilities(Abilities { touch, ..Abilities::default() });
        player.keys("ze").sees("The whole task: A number counts");
    }
}

#[test]
fn a_mouse_is_told_to_click_and_a_keyboard_to_press() {
    let mut player = Player::at_menu();
    player.keys("z").sees("press Space");
    player.click(9).sees("Click it.");
    player.sees_no("press Space");
}

#[test]
fn the_first_lesson_says_that_corners_touch_and_that_a_heart_loses() {
    let mut player = Player::at_menu();
    player.keys("z").sees("corners too");
    player.click(1).sees("Open a heart, and you lose");
}

#[test]
fn every_lesson_is_played_through_on_a_screen() {
    let mut player = Player::at_menu();
    player.keys("z");
    while matches!(player.app.view().body, Body::Board(_)) {
        for turn in 0.. {
            assert!(turn < MOST_TURNS, "stuck at {}", player.text());
            assert!(!player.text().contains(['{', '}']), "{}", player.text());
            if !offers(&player, "Hint") {
                break;
            }
            follow_hint(&mut player);
        }
        player.keys("n");
    }
    player.sees("That was the last lesson");
    player.keys("z");
    player.sees("17 of 17 done");
    player.sees("Drill: 1-1");
}

#[test]
fn every_lesson_is_played_through_by_ear_in_chinese() {
    let host = Rc::new(MemoryHost::default());
    let mut app = app_on(&host, Language::Chinese);
    let ask = |app: &mut App, line: &str| {
        let answer = app.converse(line, host.now()).unwrap();
        assert!(!answer.sentences.concat().contains(['{', '}']), "{answer:?}");
        answer
    };
    ask(&mut app, "课程 1");
    while app.board().is_some() {
        for turn in 0.. {
            assert!(turn < MOST_TURNS, "stuck at {:?}", app.board());
            let Some(advice) = ask(&mut app, "提示").hint else { break };
            let verb = if advice.kind == Mark::Mine { "插旗" } else { "翻开" };
            let answer = ask(&mut app, &format!("{verb} {}", advice.cell));
            if answer.sentences[0].contains("试试一起翻开") {
                ask(&mut app, "双击 3,3");
            }
        }
        let (state, ..) = app.board().unwrap();
        assert_eq!(state, State::Won);
        ask(&mut app, "下一题");
    }
    assert!(ask(&mut app, "学习").sentences[0].contains("已学 17 课"));
}

#[test]
fn a_lesson_and_a_drill_by_ear() {
    let lines = "lesson 99; lesson; f 2,1; 4,2; 1,2; hint; odds; help; 2,1; 3,1; next; f 3,3; next; \
        c 2,4; 2,2; c 3,3; lesson 6; status; f 5,2; show; 2,2; lesson 16; 1,1; 5,1; 1,2; stop; \
        lessons; drill nope; drill 12; hint; next; drills; mistakes; level tiny";
    for language in [Language::English, Language::Chinese] {
        let said = transcript(language, App::learn, lines);
        insta::assert_snapshot!(format!("by_ear_{}", language.tag()), said);
    }
}

#[test]
fn a_game_waits_while_a_lesson_is_taken_by_ear() {
    let mut player = Player::begun();
    let game = player.position().clone();
    for line in ["lesson 1", "open 2,1", "new", "resume"] {
        player.app.converse(line, player.host.now()).unwrap();
        player.wait(if line == "resume" { 0 } else { 60 });
    }
    assert_eq!(*player.position(), game);
    assert_eq!(player.app.close().time_ms, 0);
}

#[test]
fn a_hint_for_the_chord_leads_to_a_chord() {
    let mut player = Player::at_menu();
    player.keys("zn");
    player.wait(2);
    player.keys("neee");
    player.sees("Open them all at once.");
    player.keys(" ");
    player.sees("One move opened four cells.");
}

#[test]
fn the_chord_s_moral_counts_the_cells_that_the_last_move_opened() {
    let mut player = Player::at_menu();
    player.keys("zn");
    player.wait(2);
    player.keys("n");
    // The 1 below the marked one opens one of the four.
    player.click(17);
    player.click(12);
    player.sees("One move opened three cells.");
}

#[test]
fn a_lesson_is_not_done_if_a_board_was_skipped() {
    let mut player = Player::at_menu();
    player.keys("z");
    for _ in 0..3 {
        player.wait(2);
        player.keys("n");
    }
    while offers(&player, "Hint") {
        follow_hint(&mut player);
    }
    player.sees("isn't ticked off yet");

    // The skips of one lesson do not count against the next.
    for _ in 0..2 {
        player.keys("n");
        while offers(&player, "Hint") {
            follow_hint(&mut player);
        }
    }
    player.keys("<z");
    player.sees("1 of 17 done");
    player.sees("Lesson 1: First steps");
}
