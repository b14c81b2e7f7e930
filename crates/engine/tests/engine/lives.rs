//! Several lives, what a loss keeps hidden, and the rules that cannot go together.

use lovesweeper_engine::{Effect, Game, Guesses, Rules, RulesError, Start, State, Topology};

use crate::{game, picture, rules::play};

fn with_lives(picture: &str, lives: usize, last_flag_ends: bool) -> Game {
    let layout = game(picture).layout().unwrap().clone();
    let rules = layout.rules().with_last_flag_ends(last_flag_ends);
    let mut game = Game::new(rules.with_lives(lives).unwrap());
    game.lay(layout);
    game
}

fn rules(side: usize) -> Rules {
    Rules::new(Topology::new(side, side).unwrap(), 10).unwrap()
}

#[test]
fn a_mine_costs_a_life_and_then_counts_as_a_flag() {
    let mut game = with_lives("*../.../..*", 2, false);
    assert_eq!(play(&mut game, "o2,1 o1,1"), Effect::LostLife);
    assert_eq!((game.lives_left(), game.mines_left(), game.state()), (1, 1, State::Playing));
    assert_eq!(play(&mut game, "o1,1"), Effect::Nothing);
    assert_eq!(play(&mut game, "f1,1"), Effect::Nothing);

    play(&mut game, "c2,1 c1,2");
    assert_eq!((picture(&game).as_str(), game.state()), ("X10/121/01F", State::Won));
}

#[test]
fn the_last_life_loses_and_each_mine_of_a_chord_costs_one() {
    let chord = "o2,2 f2,1 f2,3 c2,2";
    let mut game = with_lives("*.*./..../...*", 3, false);
    assert_eq!(play(&mut game, chord), Effect::LostLife);
    assert_eq!(game.lives_left(), 1);

    let mut game = with_lives("*.*./..../...*", 2, false);
    assert_eq!(play(&mut game, chord), Effect::Exploded);
    assert_eq!((game.lives_left(), game.state()), (0, State::Lost));
}

#[test]
fn the_last_flag_counts_a_mine_that_went_off_as_flagged() {
    let mut game = with_lives("*..*.", 2, true);
    play(&mut game, "o1,1 f4,1");
    assert_eq!((picture(&game).as_str(), game.state()), ("XHHFH", State::Won));
}

#[test]
fn an_unspoiled_loss_shows_only_the_fatal_mine() {
    let mut game = with_lives("*.../..../...*", 1, false);
    play(&mut game, "o2,2 f2,1 c2,2");
    assert_eq!(picture(&game), "Xx00/1111/001*");
    assert_eq!(game.unspoiled().rows().join("/"), "XFHH/H1HH/HHHH");
}

#[test]
fn strict_guesses_imply_no_guessing_and_fair_ones_a_safe_start() {
    let strict = rules(9).with_guesses(Guesses::Strict).unwrap();
    assert!(strict.no_guess());
    assert_eq!(strict.with_no_guess(false), rules(9));
    let fair = rules(9).with_start(Start::Any).with_guesses(Guesses::Fair).unwrap();
    assert_eq!(fair.start(), Start::Safe);
}

#[test]
fn rules_that_cannot_work_are_refused() {
    let strict = rules(9).with_guesses(Guesses::Strict).unwrap();
    assert_eq!(strict.with_lives(2), Err(RulesError::StrictWithLives));
    assert_eq!(rules(9).with_lives(0), Err(RulesError::Lives(0)));
    assert_eq!(rules(9).with_lives(100), Err(RulesError::Lives(100)));
    assert!(rules(100).with_guesses(Guesses::Fair).is_ok());
    let too_large = RulesError::TooLargeToJudge { cells: 10_201 };
    assert_eq!(rules(101).with_guesses(Guesses::Fair), Err(too_large));
    let puzzle = Rules::of_puzzle(game("*..").layout().unwrap().clone());
    assert_eq!(puzzle.with_guesses(Guesses::Fair), Err(RulesError::GuessesInPuzzle));
}
