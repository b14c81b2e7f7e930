//! `grade` and `puzzle`, and every way of getting them wrong.

use engine::{Board, Grade, Rules};
use lovesweeper_levels::{Error, parse};

fn rules(fields: &str) -> Result<Rules, Error> {
    Ok(parse("my.ron", &format!("[\n(name: 'A', {fields})\n]"))?[0].rules().clone())
}

#[test]
fn a_grade_implies_no_guessing() {
    for fields in ["grade: Evil", "grade: 'evil', no_guess: true", "grade: EVIL, start: Any"] {
        let rules = rules(&format!("width: 9, height: 9, mines: 10, {fields}")).unwrap();
        assert_eq!((rules.grade(), rules.no_guess()), (Some(Grade::Evil), true), "{fields}");
    }
}

#[test]
fn a_puzzle_is_the_board_that_was_drawn() {
    let drawn: Board = "# puzzle hex wrap\no-*\n-.o\n*..\n.--".parse().unwrap();
    for rows in ["'o.*', ' #o', '*##', '#'", "'Ｏ.＊', '　＃ｏ', '*##', '#..'"] {
        let rules = rules(&format!("puzzle: [{rows}], grid: Hex, wrap: true")).unwrap();
        assert_eq!(rules.puzzle(), Some(&drawn.layout));
    }
}

#[test]
fn each_mistake_is_named_on_its_line() {
    for (fields, expected) in [
        ("puzzle: ['o1*', '###']", "'1' has no meaning in a puzzle"),
        ("puzzle: ['0#*']", "the letter o"),
        ("puzzle: 'o#*'", "`puzzle` must be written like"),
        ("puzzle: []", "at least one mine (*)"),
        ("puzzle: ['...']", "at least one mine (*)"),
        ("puzzle: ['o##']", "at least one mine (*)"),
        ("puzzle: ['oo*']", "one covered safe cell (#)"),
        ("puzzle: ['o#*'], width: 4", "the puzzle is 3x1"),
        ("puzzle: ['o#*'], wrap: true", "3"),
        ("puzzle: ['o#*'], mines: 1", "`mines` does not apply"),
        ("puzzle: ['o#*'], density: 30", "`density` does not apply"),
        ("puzzle: ['o#*'], shape: ['###']", "`shape` does not apply"),
        ("puzzle: ['o#*'], start: Safe", "`start` does not apply"),
        ("puzzle: ['o#*'], no_guess: true", "`no_guess` does not apply"),
        ("puzzle: ['o#*'], grade: Easy", "`grade` does not apply"),
        ("layout: ['o#*']", "did you mean `puzzle`?"),
        ("width: 9, height: 9, mines: 9, grade: Expert", "Easy, Medium, Hard"),
        ("width: 9, height: 9, mines: 9, difficulty: Hard", "did you mean `grade`?"),
        ("width: 9, height: 9, mines: 9, grade: Hard, no_guess: false", "remove `no_guess`"),
    ] {
        let message = rules(fields).unwrap_err().to_string();
        assert!(message.starts_with("my.ron:2:") && message.contains(expected), "{message}");
    }
}
