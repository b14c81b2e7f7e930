//! What the screens say of fair and strict guesses.

use std::rc::Rc;

use engine::{Guesses, Rules, Seed, State, Tile, Topology};
use levels::Level;
use lovesweeper_midend::{Launch, view::Mark};
use player::{Player, SMALL, Setup, TWO_TOSSES};

fn fair(rules: Rules) -> Rules {
    rules.with_guesses(Guesses::Fair).unwrap()
}

fn strict(rules: Rules) -> Rules {
    rules.with_guesses(Guesses::Strict).unwrap()
}

fn begun(rows: &str, rules: fn(Rules) -> Rules, first: usize) -> Player {
    let mut player = Player::at_menu();
    player.start_board_under(rows, rules).click(first);
    player
}

#[test]
fn each_forced_guess_is_told_and_counted() {
    let mut player = begun(TWO_TOSSES, fair, 6);
    player.click(0).sees("Saved! You had to guess, so the hearts moved out of your way.");
    assert_eq!(player.board().cover, None);
    player.keys("j").sees_no("Saved!");

    // The rescue may have moved the other mine too.
    player.click(12).sees("You had to guess 2 times.");
    player.still_sees("You had to guess");
    player.keys("w").sees("Forced guesses 2");
}

#[test]
fn a_forced_guess_that_was_safe_anyway_is_no_rescue() {
    begun(TWO_TOSSES, fair, 6).click(1).sees("You had to guess there, so it was safe.");
}

#[test]
fn a_needless_guess_is_counted_whatever_came_of_it() {
    let mut player = begun(SMALL, fair, 0);
    player.click(7).sees_no("forced");
    player.win(100).sees("You guessed once when you didn't need to.");
    begun(SMALL, fair, 0).click(3).sees("You guessed once when you didn't need to.");
    begun(SMALL, fair, 0).win(100).sees("You never guessed.");
}

#[test]
fn a_fair_hint_names_no_risk() {
    let mut player = begun(TWO_TOSSES, fair, 6);
    player.keys("e").sees("any cell that could be safe will be");
    player.sees_no("%.");
    begun(TWO_TOSSES, |rules| rules, 6).keys("e").sees_no("could be safe");
}

#[test]
fn the_odds_are_called_a_risk_only_where_they_are_one() {
    let mut player = begun(TWO_TOSSES, fair, 6);
    player.keys("okkk").sees("any cell that could be safe will be");
    player.sees_no("risk");

    let mut player = begun(SMALL, fair, 0);
    player.keys("olll").sees("This cell's risk is 50%. Fair guesses make a true 50/50 safe.");

    let mut player = begun(SMALL, strict, 0);
    player.keys("olll").sees("any guess loses, however good the odds");
    player.sees_no("risk");
}

#[test]
fn the_solvers_show_names_no_risk_where_guesses_are_fair() {
    let levels = r#"[(name: "Dense", width: 5, height: 5, mines: 10, guesses: Fair)]"#;
    let mut player = Player::new(Rc::default(), Setup { levels, ..Setup::default() });
    player.app.set_seed(Seed(1));
    player.keys("a");
    let mut guesses = 0;
    for _ in 0..200 {
        player.sees_no("chance");
        guesses += usize::from(player.text().contains("any cell that could be safe will be"));
        player.keys("l");
    }
    assert!(guesses > 0);
    player.still_sees("The solver won");
}

#[test]
fn a_strict_loss_says_why_and_can_show_its_layout() {
    let mut player = begun(SMALL, strict, 0);
    player.click(7).sees("You guessed, and here any guess loses.");
    assert_eq!(player.text().matches("any guess loses").count(), 1);
    player.sees_no("risk");
    assert_eq!(player.marked(Mark::Safe).len(), 1);

    // Cell 3 was dealt a mine, but cannot have one if cell 7 does.
    player.keys(".").choose("Show all");
    assert_eq!(player.drawn_as(Tile::Mine).len(), 2);
    assert_eq!((player.tile(3), player.tile(7)), (Tile::Covered, Tile::Exploded));

    player.keys("u").win(100);
    assert_eq!(player.drawn_as(Tile::Mine), [3, 10, 13]);
}

#[test]
fn a_strict_chord_on_an_unproved_flag_loses_though_the_flag_was_right_as_dealt() {
    let mut player = begun(SMALL, strict, 0);
    player
        .right_click(3)
        .click(2)
        .sees("The crossed-out flag was a guess, and here any guess loses.");
    assert_eq!((player.state(), player.drawn_as(Tile::WrongFlag)), (State::Lost, vec![3]));
}

#[test]
fn the_result_counts_as_many_forced_guesses_as_were_told() {
    for seed in 0..10 {
        let rules = fair(Rules::new(Topology::new(6, 6).unwrap(), 12).unwrap());
        let mut player = Player::at_menu();
        player.app.set_seed(Seed(seed));
        player.launch(Launch::Level(Level::unnamed(rules).unwrap())).click(0);
        let mut told = 0;
        while player.state() == State::Playing {
            let analysis = solver::Solver::new().analyse(player.position()).unwrap();
            let (cell, _) = analysis.iter().min_by(|(_, a), (_, b)| a.total_cmp(b)).unwrap();
            player.wait(1).click(cell.index());
            let calls = ["You had to guess there", "Saved! You had to guess"];
            told += usize::from(calls.iter().any(|call| player.text().contains(call)));
        }
        assert_eq!(player.state(), State::Won);
        player.keys("w").sees(&format!("Forced guesses {told}\n"));
    }
}
