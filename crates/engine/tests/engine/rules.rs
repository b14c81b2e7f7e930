use lovesweeper_engine::{Effect, Game, Move, State, Targets};

use crate::{cell, game, picture};

const BOARD: &str = "...*/..../..*./.*..";

/// Plays moves such as `o1,1 f4,1 c2,2`.
pub(crate) fn play(game: &mut Game, moves: &str) -> Effect {
    let mut effect = Effect::Nothing;
    for (kind, at) in moves.split(' ').map(|word| word.split_at(1)) {
        let at = cell(game, at);
        effect = game.play(match kind {
            "o" => Move::Open(at),
            "f" => Move::Flag(at),
            "m" => Move::Mark(at),
            _ => Move::Chord(at),
        });
    }
    effect
}

#[track_caller]
fn check(mut game: Game, moves: &str, expected: &str, state: State) {
    play(&mut game, moves);
    assert_eq!((picture(&game).as_str(), game.state()), (expected, state));
}

fn last_flag_game() -> Game {
    let layout = game(BOARD).layout().unwrap().clone();
    let mut game = Game::new(layout.rules().with_last_flag_ends(true));
    game.lay(layout);
    game
}

#[test]
fn a_blank_floods_to_the_numbers() {
    check(game(BOARD), "o1,1", "001H/012H/12HH/HHHH", State::Playing);
}

#[test]
fn a_flag_stops_a_click_and_a_flood_and_the_game_can_still_be_won() {
    check(game("....*"), "f2,1 o2,1 o3,1", "HF01H", State::Playing);
    check(game("....*"), "f2,1 o3,1 f2,1 o2,1", "0001F", State::Won);
}

#[test]
fn thin_boards_count_nothing_across_an_edge() {
    check(game("*../.../..*"), "o3,1 o1,3", "F10/121/01F", State::Won);
    check(game("*/./././."), "o1,5", "F/1/0/0/0", State::Won);
}

#[test]
fn more_flags_than_mines_count_below_zero_and_win_nothing() {
    let mut game = game("*...");
    play(&mut game, "o2,1 f1,1 f3,1 f4,1");
    assert_eq!((game.mines_left(), game.state()), (-2, State::Playing));
    play(&mut game, "f3,1 f4,1");
    assert_eq!((game.mines_left(), game.state()), (0, State::Playing));
}

#[test]
fn a_chord_needs_matching_flags() {
    check(game(BOARD), "o1,1 c3,2", "001H/012H/12HH/HHHH", State::Playing);
    check(game(BOARD), "o1,1 f4,1 f3,3 c3,2", "001F/0122/12F1/HHHH", State::Playing);
}

#[test]
fn a_chord_beside_a_wrong_flag_loses_and_shows_both() {
    check(game(BOARD), "o1,1 f4,2 c3,1", "001X/012x/12*H/H*HH", State::Lost);
}

#[test]
fn nothing_moves_after_the_end() {
    check(game("*.."), "o1,1 o3,1 f2,1", "XHH", State::Lost);
}

#[test]
fn the_last_flag_wins_or_loses() {
    check(last_flag_game(), "o1,1 f4,1 f3,3 f2,4", "001F/012H/12FH/HFHH", State::Won);
    check(last_flag_game(), "o1,1 f4,1 f3,3 f1,4", "001F/012H/12FH/x*HH", State::Lost);
}

#[test]
fn the_last_flag_waits_for_an_open_cell() {
    let mut game = last_flag_game();
    assert_eq!(play(&mut game, "f4,1 f3,3 f2,4"), Effect::LastFlagRefused);
    check(game, "o1,1 f2,4", "001F/012H/12FH/HFHH", State::Won);
}

#[test]
fn a_question_mark_is_no_flag() {
    check(game("*.."), "m2,1 m2,1 o3,1", "F10", State::Won);
}

#[test]
fn bbbv_counts_openings_and_isolated_cells() {
    let mut game = game(BOARD);
    let targets = Targets::of(game.layout().unwrap());
    let bbbv = targets.bbbv();
    assert_eq!((bbbv.total, bbbv.openings, bbbv.islands), (6, 1, 2));
    play(&mut game, "o1,1 o4,4");
    assert_eq!(targets.solved(game.position()), 2);
}
