//! The gate: double taps, held keys and pasted keys act only on what the player has seen.

use engine::{Button, Cell, State, Tile};
use lovesweeper_midend::{Abilities, Input, Key, Target, host::Host, view::Handle};
use player::Player;

use crate::drills::{answer_rightly, drilling};

/// The heart in the small board's top right corner.
const HEART: Target = Target::Cell(Cell::new(3));
const SPOT: (i32, i32) = (200, 300);
const ELSEWHERE: (i32, i32) = (200, 100);

/// How a frontend reports a held key.
#[derive(Clone, Copy, Debug)]
enum Keyboard {
    /// A window, which tells a repeat from a press.
    Window,
    /// A terminal, whose first repeat comes after this many milliseconds.
    Terminal(u64),
}

const KEYBOARDS: [Keyboard; 4] =
    [Keyboard::Window, Keyboard::Terminal(250), Keyboard::Terminal(660), Keyboard::Terminal(1000)];

fn tap_at(player: &mut Player, (x, y): (i32, i32), target: Target) {
    player.send(Input::FingerAim(x, y));
    player.click_on(Button::Left, target);
}

fn control(player: &Player, label: &str) -> Handle {
    player.button(label).unwrap_or_else(|| player.row(label).handle)
}

fn using(mut player: Player, keyboard: Keyboard) -> Player {
    let tells_repeats = matches!(keyboard, Keyboard::Window);
    let abilities =
        Abilities { tells_repeats, pastes_as_keys: !tells_repeats, ..Abilities::default() };
    player.app.set_abilities(abilities);
    player
}

/// Holds the key down until it has repeated 15 times.
fn hold_key(player: &mut Player, key: Key, keyboard: Keyboard) {
    let (repeat, delay) = match keyboard {
        Keyboard::Window => (Input::Repeat(key), 660),
        Keyboard::Terminal(delay) => (Input::Key(key), delay),
    };
    player.key(key);
    player.wait_ms(5);
    player.wait_ms(delay - 5);
    for _ in 0..15 {
        player.send(repeat.clone());
        player.wait_ms(40);
    }
    player.wait(2);
}

#[test]
fn the_second_half_of_a_double_tap_never_reaches_a_board_that_the_first_brought_up() {
    let ways_to_the_board = [
        ("<", Some("Continue 4x4/3")),
        (".", Some("Close")),
        (".", Some("Odds")),
        ("", Some("Pause")),
        ("p", Some("Resume")),
        ("?", Some("Back")),
        ("p", None),
    ];
    for (keys, label) in ways_to_the_board {
        for gap in [0, 80, 250, 400] {
            let mut player = Player::begun();
            player.keys(keys);
            let first = label.map_or(HEART, |label| Target::Control(control(&player, label)));
            tap_at(&mut player, SPOT, first);
            let cover = player.board().cover;
            // A third tap is no better aimed than the second.
            for drift in [15, -20] {
                player.wait_ms(gap);
                tap_at(&mut player, (SPOT.0 + drift, SPOT.1), HEART);
            }
            assert_eq!(
                (player.state(), player.board().cover),
                (State::Playing, cover),
                "{label:?}"
            );
        }
    }
}

#[test]
fn a_tap_that_is_elsewhere_or_later_or_after_a_key_is_the_players_own() {
    for (spot, gap, keys) in [(ELSEWHERE, 0, ""), (SPOT, 500, ""), (SPOT, 0, "j")] {
        let mut player = Player::begun();
        player.keys(".");
        let target = Target::Control(control(&player, "Close"));
        tap_at(&mut player, SPOT, target);
        player.wait_ms(gap);
        player.keys(keys);
        tap_at(&mut player, spot, HEART);
        assert_eq!(player.state(), State::Lost);
    }
}

#[test]
fn a_screen_that_was_slow_to_come_is_guarded_from_when_it_came() {
    let mut player = Player::begun();
    player.keys(".");
    let close = Target::Control(control(&player, "Close"));
    for input in [
        Input::FingerAim(SPOT.0, SPOT.1),
        Input::Press(Button::Left, close),
        Input::Release(Button::Left, close),
    ] {
        player.app.handle(input, player.host.now());
    }
    player.wait_ms(2000);
    assert_eq!(player.board().cover, None);
    tap_at(&mut player, SPOT, HEART);
    assert_eq!(player.state(), State::Playing);
}

#[test]
fn two_hundred_instant_taps_on_one_cell_are_all_seen() {
    let mut player = Player::begun();
    for _ in 0..200 {
        player.send(Input::FingerAim(SPOT.0, SPOT.1));
        player.send(Input::Hold(Cell::new(3)));
    }
    assert_eq!(player.app.close().clicks.right, 200);
}

#[test]
fn a_button_that_changes_takes_only_the_first_half_of_a_double_tap() {
    let mut player = Player::begun();
    for label in ["Flag mode", "Hint"] {
        let button = Target::Control(control(&player, label));
        tap_at(&mut player, SPOT, button);
        player.wait_ms(250);
        tap_at(&mut player, SPOT, button);
        player.wait(1);
    }
    player.still_sees("Look at the marked 1.");
    tap_at(&mut player, ELSEWHERE, HEART);
    assert_eq!(player.tile(3), Tile::Flag);
}

#[test]
fn the_costly_answer_under_a_slow_second_tap_waits_until_it_can_have_been_read() {
    let mut player = Player::at_menu();
    player.keys("\n <");
    let target = Target::Control(control(&player, "Easy"));
    tap_at(&mut player, SPOT, target);
    let deal = Target::Control(control(&player, "Start a new game"));
    player.wait_ms(600);
    tap_at(&mut player, SPOT, deal);
    player.still_sees("You have an unfinished game on this level.");
    player.wait_ms(600);
    tap_at(&mut player, SPOT, deal);
    assert_eq!(player.state(), State::Ready);
}

#[test]
fn next_tapped_twice_skips_no_drill() {
    let mut player = drilling("1-2");
    answer_rightly(&mut player);
    let target = Target::Control(control(&player, "Next"));
    tap_at(&mut player, SPOT, target);
    player.wait_ms(120);
    let target = Target::Control(control(&player, "Skip"));
    tap_at(&mut player, SPOT, target);
    player.still_sees("Right 1 of 1");
}

#[test]
fn a_key_that_is_struck_twice_opens_nothing_on_the_board_that_it_brought_up() {
    for (away, key) in [("p", " "), ("<", "\n"), (".j", "\n")] {
        for (gap, state) in [(0, State::Playing), (200, State::Playing), (2000, State::Lost)] {
            let mut player = Player::begun();
            player.keys("lll");
            player.keys(away);
            player.keys(key);
            player.wait_ms(gap);
            player.keys(key);
            player.wait(1);
            assert_eq!(player.state(), state, "{away:?}, {gap} ms");
        }
    }
}

#[test]
fn a_held_key_does_not_dismiss_the_result() {
    for keyboard in KEYBOARDS {
        let mut player = Player::begun();
        player.keys("lll");
        let mut player = using(player, keyboard);
        hold_key(&mut player, Key::Enter, keyboard);
        assert_eq!(player.state(), State::Lost, "{keyboard:?}");
        hold_key(&mut player, Key::Enter, keyboard);
        assert_eq!(player.state(), State::Ready, "{keyboard:?}");
    }
}

#[test]
fn a_held_key_moves_the_cursor_and_types_but_runs_its_command_once() {
    for keyboard in [Keyboard::Window, Keyboard::Terminal(500), Keyboard::Terminal(660)] {
        let mut player = using(Player::begun(), keyboard);
        hold_key(&mut player, Key::Char('l'), keyboard);
        assert_eq!(player.cursor(), Some(Cell::new(3)));
        hold_key(&mut player, Key::Char('f'), keyboard);
        assert_eq!(player.app.close().clicks.right, 1, "{keyboard:?}");

        // The repeats of the key that opens a screen are not typed into its box.
        let mut player = using(Player::with_settings(r#"(keys: {"custom": ["5"]})"#), keyboard);
        hold_key(&mut player, Key::Char('5'), keyboard);
        assert_eq!(player.row("Width").value, "9", "{keyboard:?}");
        hold_key(&mut player, Key::Char('7'), keyboard);
        assert!(player.row("Width").value.starts_with("777"), "{keyboard:?}");
    }
}

#[test]
fn a_terminal_hears_every_press_of_a_key_at_any_pace_of_a_finger() {
    for gap in [0, 120, 200, 350, 500, 900, 1500] {
        let mut player = using(Player::begun(), Keyboard::Terminal(660));
        player.keys("lll");
        for _ in 0..7 {
            player.wait_ms(gap);
            player.keys("f");
        }
        player.wait(1);
        assert_eq!(player.app.close().clicks.right, 7, "{gap} ms apart");
    }
}

#[test]
fn a_burst_of_keys_is_a_paste_unless_it_is_only_play() {
    let mut finished = Player::begun();
    finished.click(3);
    let code = finished.app.close().code.unwrap();

    let mut player = using(Player::at_menu(), Keyboard::Terminal(660));
    // A console hands a long paste over in pieces.
    for piece in [&code[..10], &code[10..], "\n"] {
        player.keys(piece);
        player.wait_ms(10);
    }
    player.wait(1);
    assert_eq!(player.app.view().title, "4x4/3");

    player.keys("quit now, please");
    player.wait(1);
    assert!(!player.app.is_done());
    assert_eq!(player.cursor(), Some(Cell::new(0)));

    player.keys("jjkklllf");
    player.wait(1);
    assert_eq!(player.tile(3), Tile::Flag);
}

#[test]
fn a_slow_paste_is_whole_though_it_begins_like_a_move() {
    let mut player = using(Player::at_menu(), Keyboard::Terminal(660));
    for symbol in "love1uo5i2flqsveye6ncacanema".chars() {
        player.key(Key::Char(symbol));
        player.wait_ms(15);
    }
    player.wait(1);
    assert_eq!(player.state(), State::Playing);
}

#[test]
fn a_phrase_from_an_input_method_adds_to_a_box() {
    let mut player = Player::at_menu();
    player.keys("c");
    player.press(player.row("Name").handle);
    player.key(Key::Delete);
    let mut player = using(player, Keyboard::Terminal(660));
    for phrase in ["我的", "午休时间小棋盘"] {
        player.keys(phrase);
        player.wait(1);
    }
    assert_eq!(player.row("Name").value, "我的午休时间小棋盘");
}

#[test]
fn a_letter_in_a_number_runs_no_command() {
    let mut player = Player::at_menu();
    player.keys("c1q2");
    assert!(!player.app.is_done());
    assert_eq!(player.row("Width").value, "1q2");
}
