//! `guesses` and `lives`, every way of getting them wrong, and the names of a level's variants.

use engine::{Guesses, Lives, Rules, Start};
use lovesweeper_levels::{Error, LevelList, Shelf, Twist, VariantName, name_of_rules, parse};

const SMALL: &str = "width: 9, height: 9, mines: 10";
const PUZZLE: &str = "puzzle: ['o#*']";

/// Reads a level that has `fields` at the start of the file's third line.
fn rules(board: &str, fields: &str) -> Result<Rules, Error> {
    let text = format!("[\n(name: 'A', {board},\n{fields})\n]");
    Ok(parse("my.ron", &text)?[0].rules().clone())
}

fn shipped() -> LevelList {
    Shelf::new("unused.ron".into(), include_str!("../../../levels.ron")).built_in().unwrap()
}

#[test]
fn the_fields_are_read_as_people_write_them() {
    for (fields, guesses, lives) in [
        ("", Guesses::Chance, 1),
        ("guesses: Chance, lives: 1, start: Any", Guesses::Chance, 1),
        ("guesses: fair, lives: '3', start: Safe, no_guess: false", Guesses::Fair, 3),
        ("lives: 99.0", Guesses::Chance, 99),
        ("guesses: 'STRICT', lives: 1, no_guess: true, start: Opening", Guesses::Strict, 1),
    ] {
        let rules = rules(SMALL, fields).unwrap();
        assert_eq!((rules.guesses(), rules.lives().get()), (guesses, lives), "{fields}");
    }
    let strict = rules(SMALL, "guesses: Strict").unwrap();
    assert_eq!((strict.no_guess(), strict.start()), (true, Start::Opening));
    assert_eq!(rules(PUZZLE, "lives: 2, guesses: Chance").unwrap().lives().get(), 2);
    assert!(rules("width: 100, height: 100, mines: 9", "guesses: Fair").is_ok());
}

#[test]
fn each_mistake_is_named_at_its_line_and_column() {
    for (board, fields, column, expected) in [
        (SMALL, "guesses: Fare", 10, "Chance, Fair, Strict"),
        (SMALL, "guesses: true", 10, "Chance, Fair, Strict"),
        (SMALL, "gueses: Fair", 1, "did you mean `guesses`?"),
        (SMALL, "fair: true", 1, "did you mean `guesses`?"),
        (SMALL, "life: 3", 1, "did you mean `lives`?"),
        (SMALL, "lives: 0", 8, "from 1 to 99"),
        (SMALL, "lives: 100", 8, "from 1 to 99"),
        (SMALL, "lives: -1", 8, "whole number"),
        (SMALL, "lives: 2.5", 8, "whole number"),
        (SMALL, "lives: 2, guesses: Strict", 8, "cannot go with several lives"),
        (SMALL, "no_guess: false, guesses: Strict", 11, "remove `no_guess` or `guesses`"),
        (SMALL, "start: Safe, guesses: Strict", 8, "leave the start out"),
        (SMALL, "start: Any, guesses: Fair", 8, "Safe or Opening"),
        (PUZZLE, "guesses: Fair", 10, "a puzzle cannot have"),
        ("width: 101, height: 100, mines: 9", "guesses: Fair", 10, "this one has 10100"),
    ] {
        let message = rules(board, fields).unwrap_err().to_string();
        let place = format!("my.ron:3:{column}:");
        assert!(message.starts_with(&place) && message.contains(expected), "{message}");
    }
}

#[test]
fn a_draft_gains_the_guesses_and_lives_that_the_file_gained() {
    let file = |fields: &str, comment: &str| format!("[(name: 'A', {SMALL}{fields})]{comment}");
    let added = ", guesses: Fair, lives: 3";
    let merged = Shelf::new("unused.ron".into(), "[Puzzles]").merge(
        &file("", ""),
        &file("", " // mine"),
        &file(added, ""),
    );
    assert_eq!(merged, Some(file(added, " // mine")));
}

#[test]
fn a_fair_variant_is_an_ordinary_board_under_a_name_of_its_own() {
    let list = shipped();
    for (name, expected) in [
        ("Beginner", "Beginner + fair guesses"),
        ("Easy", "Beginner + fair guesses"),
        ("Classic Expert", "Classic Expert + fair guesses"),
        ("Heart", "Heart + fair guesses"),
        ("Espresso", "Espresso + fair guesses"),
        ("Expert", "Fair Expert"),
        ("Evil", "Fair Expert"),
        ("Fair Expert", "Fair Expert"),
    ] {
        let level = list.find(name).unwrap();
        let fair = list.fair_variant(level).unwrap();
        let rules = fair.rules();
        assert_eq!(
            (fair.name(), rules.guesses(), rules.no_guess()),
            (expected, Guesses::Fair, false)
        );
        assert_eq!(rules.topology(), level.rules().topology());
        assert_eq!(rules.mines(), level.rules().mines());
    }
}

#[test]
fn a_variant_s_name_has_one_twist_of_each_kind_and_is_never_too_long() {
    let list = shipped();
    let beginner = list.find("Beginner").unwrap();
    let with_lives = |level: &lovesweeper_levels::Level, lives| {
        list.variant(level, level.rules().clone().with_lives(lives).unwrap()).unwrap()
    };
    assert_eq!(with_lives(&with_lives(beginner, 3), 5).name(), "Beginner + 5 lives");
    let long = beginner.renamed(&"x".repeat(100)).unwrap();
    assert_eq!(with_lives(&long, 3).name(), "9x9/10 + 3 lives");
}

#[test]
fn a_name_is_taken_apart_only_where_it_was_put_together() {
    let name = name_of_rules(&rules(SMALL, "guesses: Fair, lives: 3").unwrap());
    assert_eq!(name, "9x9/10 + fair guesses + 3 lives");
    let twists = vec![Twist::Guesses(Guesses::Fair), Twist::Lives(Lives::try_from(3).unwrap())];
    assert_eq!(VariantName::parse(&name), VariantName { base: "9x9/10", twists });

    for name in ["Salt + pepper", "Cat + 900 lives", "A + 1 lives", "A + 03 lives", "fair guesses"]
    {
        assert_eq!(VariantName::parse(name), VariantName { base: name, twists: Vec::new() });
    }
}
