//! Boards pasted into the race form's code box.

use player::{Player, SMALL};

fn paste(text: &str) -> Player {
    let mut player = Player::at_menu();
    player.keys("vjj\n").paste(text).keys("\n");
    player
}

#[test]
fn a_board_is_played_in_whichever_notation_it_is_pasted() {
    for text in [
        include_str!("../../../replay/tests/fixtures/pasted/boards/comment.txt"),
        include_str!("../../../replay/tests/fixtures/pasted/boards/cr-only.txt"),
        include_str!("../../../replay/tests/fixtures/pasted/boards/emoji.txt"),
        include_str!("../../../replay/tests/fixtures/pasted/boards/meta.board"),
        include_str!("../../../replay/tests/fixtures/pasted/boards/ptt-url.txt"),
        include_str!("../../../replay/tests/fixtures/pasted/boards/tatham.sav"),
    ] {
        let mut player = paste(text);
        player.click(15);
        let rows = player.position().rows();
        assert_eq!(rows[2..], ["002HH", "002HH"], "{text}");
    }
}

#[test]
fn a_paste_that_does_not_fit_is_not_played_as_a_smaller_board() {
    let row = format!("*{}\n", ".".repeat(598));
    paste(&row.repeat(600)).sees("Line 500");
}

#[test]
fn a_stray_number_is_not_a_board() {
    paste("101").sees("not a share code");
}

#[test]
fn the_menu_plays_what_is_pasted_on_it() {
    let mut player = Player::at_menu();
    player.paste("nonsense");
    player.sees("not a share code");
    player.paste(SMALL);
    assert_eq!(player.board().size(), (4, 4));
}

#[test]
fn empty_fields_at_the_end_of_a_pasted_range_are_not_lost() {
    paste("*\t1\n1\t1\n\t\n").sees("empty fields");
}
