//! Sharing a board, with a clipboard and without one.

use player::Player;
use view::{Abilities, Copied, Input};

fn lost() -> Player {
    let mut player = Player::begun();
    player.app.set_abilities(Abilities { confirms_copy: true, ..Abilities::default() });
    player.click(3);
    player
}

fn share(player: &mut Player, outcome: Copied) -> &mut Player {
    player.keys(".").choose("Share").send(Input::Copied(outcome))
}

#[test]
fn a_copy_is_told_in_one_line_that_does_not_hold_the_code() {
    let mut player = lost();
    share(&mut player, Copied::Yes).sees("Code copied.");
    player.sees_no("love1");
}

#[test]
fn with_no_clipboard_the_code_has_a_page_of_its_own() {
    let mut player = lost();
    share(&mut player, Copied::No).sees("love1");
    player.keys("<").sees("You lost");
    player.sees_no("love1");
}

#[test]
fn a_terminal_that_cannot_confirm_a_copy_shows_the_code_at_the_second_try() {
    let mut player = lost();
    share(&mut player, Copied::Unconfirmed).sees_no("love1");
    share(&mut player, Copied::Unconfirmed).sees("love1");
}
