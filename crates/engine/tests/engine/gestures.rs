use lovesweeper_engine::{Button, Game, GestureRules, Gestures, Signal};

use crate::{cell, game, picture};

const CHORDED: &str = "001F/0122/12HH/HHHH";
const UNCHORDED: &str = "001F/012H/12HH/HHHH";

/// Plays words such as `3,1 L l`: a cell moves the pointer, a capital presses a button, and a
/// small letter releases it. `-` leaves the board and `...` waits.
fn perform(rules: GestureRules, script: &str) -> (Game, Gestures) {
    let (mut game, mut gestures) = (game("...*/..../..*./.*.."), Gestures::new(rules));
    let (mut at, mut time_ms) = (None, 0);
    for word in script.split(' ') {
        let signal = match word {
            "L" => Signal::Press(Button::Left),
            "R" => Signal::Press(Button::Right),
            "M" => Signal::Press(Button::Middle),
            "l" => Signal::Release(Button::Left),
            "r" => Signal::Release(Button::Right),
            "m" => Signal::Release(Button::Middle),
            "mode" => Signal::ToggleFlagMode,
            "..." => {
                time_ms += 1000;
                continue;
            }
            place => {
                at = (place != "-").then(|| cell(&game, place));
                Signal::Motion
            }
        };
        gestures.apply(&mut game, signal, at, time_ms);
    }
    (game, gestures)
}

#[track_caller]
fn check(rules: GestureRules, script: &str, expected: &str, clicks: [u32; 3]) {
    let (game, gestures) = perform(rules, &format!("1,1 L l {script}"));
    let counted = gestures.clicks();
    assert_eq!(picture(&game), expected);
    assert_eq!([counted.left, counted.right, counted.double], clicks);
}

#[test]
fn both_buttons_chord_in_any_order() {
    for rules in [GestureRules::CLASSIC, GestureRules::default()] {
        for order in ["L R l r", "L R r l", "R L l r", "R L r l", "M m"] {
            check(rules, &format!("4,1 R r 3,1 {order}"), CHORDED, [1, 1, 1]);
        }
    }
}

#[test]
fn the_one_and_a_half_click_is_a_flag_and_a_chord() {
    check(GestureRules::CLASSIC, "4,1 R 3,1 L l r", CHORDED, [1, 1, 1]);
}

#[test]
fn a_click_on_a_number_chords_only_where_the_rules_say() {
    check(GestureRules::default(), "4,1 R r 3,1 L l", CHORDED, [1, 1, 1]);
    check(GestureRules::CLASSIC, "4,1 R r 3,1 L l L l", UNCHORDED, [3, 1, 0]);
}

#[test]
fn a_double_click_is_one_chord() {
    let mut rules = GestureRules::default();
    check(rules, "4,1 R r 3,1 L l L l", CHORDED, [1, 1, 1]);
    rules.single_click_chords = false;
    check(rules, "4,1 R r 3,1 L l L l", CHORDED, [1, 1, 1]);
    check(rules, "4,1 R r 3,1 L l ... L l", UNCHORDED, [3, 1, 0]);
}

#[test]
fn a_double_click_on_a_covered_cell_only_opens_it() {
    let opened = "001H/012H/12FH/HHH1";
    check(GestureRules::default(), "3,3 R r 4,4 L l L l", opened, [2, 1, 0]);
}

#[test]
fn gestures_that_are_switched_off_do_not_chord() {
    let mut rules = GestureRules::CLASSIC;
    (rules.both_buttons_chord, rules.middle_click_chords) = (false, false);
    check(rules, "4,1 R r 3,1 M m L R l r", UNCHORDED, [2, 2, 0]);
}

#[test]
fn flag_mode_flags_and_chords_with_the_main_button() {
    check(GestureRules::CLASSIC, "mode 4,1 L l 3,1 L l", CHORDED, [1, 1, 1]);
}

#[test]
fn a_release_acts_where_it_happens() {
    check(GestureRules::default(), "4,1 L - l", "001H/012H/12HH/HHHH", [2, 0, 0]);
    check(GestureRules::default(), "4,1 L 4,4 l", "001H/012H/12HH/HHH1", [2, 0, 0]);
}

#[test]
fn held_buttons_press_cells_under_the_pointer() {
    let pressed = |script, at| {
        let (game, gestures) = perform(GestureRules::default(), script);
        gestures.pressed(game.position(), cell(&game, at)).len()
    };
    assert_eq!(pressed("1,1 L l 4,4 L", "4,3"), 1);
    assert_eq!(pressed("1,1 L l 3,1 L", "3,1"), 2);
    assert_eq!(pressed("1,1 L l 4,4 M", "4,4"), 4);
    assert_eq!(pressed("1,1 L l", "4,4"), 0);
}

#[test]
fn clicks_before_the_start_count_only_while_they_leave_a_mark() {
    assert_eq!(perform(GestureRules::CLASSIC, "4,1 R r R r").1.clicks().total(), 0);
    assert_eq!(perform(GestureRules::CLASSIC, "4,1 R r").1.clicks().total(), 1);
}
