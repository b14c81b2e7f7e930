//! Fingers: taps and holds, and what the player hears and feels.

use std::time::Duration;

use engine::{State, Tile};
use lovesweeper_midend::{Abilities, CueKind, Input, Request};
use player::{Player, SMALL};

/// Starts a game on the small board with a touch screen, and taps its first cell.
fn on_a_phone(settings: &str) -> Player {
    let mut player = Player::with_settings(settings);
    let abilities = Abilities { touch: true, cues: true, ..Abilities::default() };
    player.app.set_abilities(abilities);
    player.start_board(SMALL);
    player.tap(0);
    player
}

fn cues(player: &mut Player) -> Vec<(CueKind, bool, bool)> {
    let cue = |request| match request {
        Request::Cue(cue) => (cue.kind, cue.sound, cue.buzz),
        other => panic!("{other:?}"),
    };
    player.app.take_requests().into_iter().map(cue).collect()
}

#[test]
fn a_hold_does_the_opposite_of_a_tap_whatever_the_settings() {
    for (settings, keys, tap_opens) in [
        ("()", "", true),
        ("()", "m", false),
        ("(tap_flags: true)", "", false),
        ("(tap_flags: true)", "m", true),
    ] {
        let mut player = on_a_phone(settings);
        assert_eq!(player.tile(0), Tile::Open(0), "the first tap opens for everyone");
        player.keys(keys);
        player.still_sees(if tap_opens {
            "Tap to open. Hold to flag."
        } else {
            "Tap to flag. Hold to open."
        });
        player.tap(12);
        player.hold(15);
        let tiles = [Tile::Open(1), Tile::Flag];
        let expected = if tap_opens { tiles } else { [tiles[1], tiles[0]] };
        assert_eq!([player.tile(12), player.tile(15)], expected, "{settings} {keys}");
    }
}

#[test]
fn a_tap_on_a_number_chords_and_may_flag() {
    let mut player = on_a_phone("(numbers_flag: true)");
    player.tap(5);
    assert_eq!((player.tile(10), player.board().counter), (Tile::Flag, 2));
    player.hold(3);
    player.tap(6);
    assert_eq!((player.tile(7), player.tile(11)), (Tile::Open(2), Tile::Open(1)));
    assert_eq!(player.cursor(), None);

    let mut player = on_a_phone("()");
    player.tap(5);
    assert_eq!(player.tile(10), Tile::Covered);
}

#[test]
fn a_touch_on_a_paused_board_only_resumes_it() {
    let mut player = on_a_phone("()");
    player.keys("p");
    player.tap(3);
    assert_eq!((player.state(), player.board().cover), (State::Playing, None));
}

#[test]
fn a_phone_that_wakes_stays_paused_and_its_first_touch_does_nothing() {
    let mut player = on_a_phone("()");
    player.send(Input::Focus(false));
    player.wait(60);
    // A page says so twice: once for its visibility, and once for its focus.
    player.send(Input::Focus(true));
    player.send(Input::Focus(true));
    player.tap(3);
    player.wait(5);
    assert_eq!(player.board().cover.as_deref(), Some("Paused"));
    player.tap(3);
    let board = player.board();
    assert_eq!((player.state(), board.cover, board.clock.as_str()), (State::Playing, None, "0 s"));
}

#[test]
fn a_finished_number_is_dimmed_only_on_request() {
    for (settings, dims) in [("()", false), ("(dim_finished: true)", true)] {
        let mut player = on_a_phone(settings);
        let is_dim = |player: &Player| player.board().face(1, 1).unwrap().1.finished;
        assert!(!is_dim(&player));
        player.hold(10);
        assert_eq!(is_dim(&player), dims);
    }
}

#[test]
fn each_move_has_its_cue_unless_it_is_muted() {
    let mut player = on_a_phone("(buzz: false)");
    player.hold(3);
    player.hold(3);
    player.tap(0);
    player.tap(12);
    player.tap(3);
    let kinds = [CueKind::Flood, CueKind::Flag, CueKind::Unflag, CueKind::Open, CueKind::Loss];
    assert_eq!(cues(&mut player), kinds.map(|kind| (kind, true, false)));

    let mut player = on_a_phone("(sound: false)");
    for safe in [7, 11, 12, 14, 15] {
        player.tap(safe);
    }
    assert_eq!(cues(&mut player).last(), Some(&(CueKind::Win, false, true)));
    assert_eq!(cues(&mut on_a_phone("(sound: false, buzz: false)")), []);
}

#[test]
fn the_hold_time_is_stepped_and_kept() {
    let mut player = on_a_phone(include_str!("../fixtures/settings-2.ron"));
    assert_eq!(player.app.hold_time(), Duration::from_millis(175));
    player.keys("s");
    player.choose("A hold takes");
    assert_eq!(player.restart().app.hold_time(), Duration::from_millis(200));
    Player::with_settings("(hold_ms: 20)").sees("100...1000");
}

#[test]
fn no_sentence_asks_a_finger_to_press_a_key() {
    let mut player = on_a_phone("()");
    let mut text = String::new();
    for keys in ["e", "e", "e", "p", "pn", "?", "l", "<<c", "<s"] {
        player.keys(keys);
        text += &player.text().to_lowercase();
    }
    assert!(text.contains("the marked cell") && text.contains("pinch"), "{text}");
    // These phrases speak of the figure that counts moves, however they are made.
    let text = text.replace("first click", "").replace("as a click", "");
    for word in ["press", "click", "enter", "arrows"] {
        assert!(!text.contains(word), "{word} in {text}");
    }
}
