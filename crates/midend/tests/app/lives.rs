//! A game with several lives: what is shown of a lost one, and how its mine counts afterwards.

use engine::{State, Tile};
use lovesweeper_midend::view::{Abilities, CueKind, Mark, MotionKind, Odds, Request};
use player::{Player, SMALL};

fn begin(mut player: Player) -> Player {
    player.start_board_under(SMALL, |rules| rules.with_lives(3).unwrap()).click(0).wait(2);
    player
}

fn begun() -> Player {
    begin(Player::at_menu())
}

fn lives_left(player: &Player) -> Option<usize> {
    player.board().lives.map(|lives| lives.left)
}

/// Returns the cell that each running break began in.
fn breaks(player: &Player) -> Vec<usize> {
    let motions = player.board().motions.into_iter();
    motions.filter(|it| it.kind == MotionKind::Break).map(|it| it.origin.index()).collect()
}

#[test]
fn only_a_game_with_several_lives_counts_them() {
    assert_eq!(lives_left(&Player::begun()), None);
    assert_eq!(lives_left(&begun()), Some(3));
}

#[test]
fn a_lost_life_is_told_at_once_and_its_reason_lasts_until_the_next_move() {
    let mut player = begun();
    player.holds_jobs = true;
    player.click(10).sees("Ouch, a heart broke! 2 lives left.");
    assert_eq!((lives_left(&player), player.board().counter), (Some(2), 2));

    player.holds_jobs = false;
    player.keys("l").sees("This 1 showed where it was.");
    assert_eq!(player.marked(Mark::Clue), [5]);

    player.click(11).sees_no("Ouch");
    assert!(player.marked(Mark::Clue).is_empty());
    assert_eq!(player.drawn_as(Tile::Exploded), [10]);
}

#[test]
fn a_chord_that_costs_a_life_crosses_out_its_own_wrong_flag_alone() {
    let mut player = begun();
    player.right_click(15).right_click(7).click(2).sees("The crossed-out flag was wrong");
    assert_eq!(player.drawn_as(Tile::WrongFlag), [7]);
    player.right_click(7);
    assert_eq!(player.tile(7), Tile::Covered);
}

#[test]
fn each_life_breaks_where_it_was_lost_and_has_a_cue_of_its_own() {
    let mut player = begun();
    player.app.set_abilities(Abilities { cues: true, ..Abilities::default() });
    for (mine, cue) in [(3, CueKind::LostLife), (10, CueKind::LostLife), (13, CueKind::Loss)] {
        player.wait(2).click(mine);
        assert_eq!(breaks(&player), [mine]);
        let requests = player.app.take_requests();
        assert!(matches!(requests[..], [Request::Cue(made)] if made.kind == cue), "{requests:?}");
    }
    player.sees("You used up all 3 lives.");
}

#[test]
fn hints_and_odds_take_the_mine_as_known() {
    let mut player = begun();
    player.keys("o").click(3);
    let (_, beside) = player.faces()[7];
    assert_eq!(beside.odds, Some(Odds::Safe));
    player.keys("oee").sees("already has its heart");
}

#[test]
fn the_aids_of_the_keyboard_take_the_mine_as_a_flag() {
    let settings = "(cursor_moves_on: true, dim_finished: true, numbers_flag: true)";
    let mut player = begin(Player::with_settings(settings));
    player.keys("jjll ");
    assert_eq!(player.tile(10), Tile::Exploded);
    assert!(matches!(player.tile(player.cursor().unwrap().index()), Tile::Open(1..)));
    let (_, one) = player.faces()[5];
    assert!(one.finished);

    // The 2 in cell 9 then has only the mine that went off and cell 13 around it.
    player.click(12).click(14).tap(9);
    assert_eq!((player.tile(10), player.tile(13)), (Tile::Exploded, Tile::Flag));
}

#[test]
fn the_result_and_the_review_tell_of_the_lives_that_were_lost() {
    let mut player = begun();
    player.click(10).win(100).sees("You lost one of your 3 lives.");
    assert_eq!(player.drawn_as(Tile::Exploded), [10]);
    player.keys("wj").sees("That cost a life.");
    player.still_sees("Lives lost 1");
    player.keys("b");
    assert_eq!(lives_left(&player), Some(3));
    player.wait(9);
    assert_eq!(lives_left(&player), Some(2));
}

#[test]
fn the_drill_of_a_loss_has_flags_on_the_mines_that_went_off_earlier() {
    let mut player = begun();
    player.click(3).click(13).click(10);
    assert_eq!(player.state(), State::Lost);
    player.keys("<z\n");
    assert_eq!(player.drawn_as(Tile::Flag), [3, 13]);
    assert_eq!(player.board().counter, player.board().position.mines() as i64 - 2);
    player.right_click(10).sees("Right 1 of 1");
}
