//! What is legal, but cannot be meant.

use engine::{Rules, Start, Topology};
use lovesweeper_levels::{Oddity, Shelf, Warning};

const SHIPPED: &str = include_str!("../../../levels.ron");

fn warnings(text: &str) -> Vec<Warning> {
    Shelf::new("unused.ron".into(), SHIPPED).check_text(text).unwrap().warnings
}

#[track_caller]
fn check(fields: &str, expected: &[Oddity]) {
    let warnings = warnings(&format!("[(name: 'A', {fields})]"));
    assert_eq!(Vec::from_iter(warnings.into_iter().map(|warning| warning.oddity)), expected);
}

#[test]
fn a_density_under_one_is_doubted_unless_it_has_a_percent_sign() {
    let doubt = |written: &str, meant: &str, mines| Oddity::DensityAsFraction {
        written: written.into(),
        meant: meant.into(),
        mines,
    };
    check("width: 30, height: 16, density: 0.2", &[doubt("0.2", "20", 1)]);
    check("width: 100, height: 100, density: '.07'", &[doubt("0.07", "7", 7)]);
    for density in ["0.2%", "0.2 ％", "'0.2%'", "1", "20"] {
        check(&format!("width: 30, height: 16, density: {density}"), &[]);
    }
}

#[test]
fn a_start_that_is_written_must_be_one_that_boards_get() {
    let small = |fields: &str| format!("width: 5, height: 5, {fields}");
    check(&small("mines: 3, start: Any, no_guess: true"), &[Oddity::StartOverruled(Start::Any)]);
    check(&small("mines: 3, start: Safe, grade: Easy"), &[Oddity::StartOverruled(Start::Safe)]);
    check(&small("mines: 17, start: Opening"), &[Oddity::NoRoomForOpening { most: 16 }]);
    check(&small("mines: 18, start: Opening, grid: Hex"), &[]);
    check(&small("mines: 16, start: Opening"), &[]);
    check(&small("mines: 17"), &[]);
}

#[test]
fn guesses_and_lives_must_be_able_to_matter() {
    let small = |fields: &str| format!("width: 5, height: 5, {fields}");
    check(&small("mines: 3, guesses: Fair, grade: Easy"), &[Oddity::FairWithoutGuessing]);
    check(&small("mines: 3, lives: 3"), &[Oddity::TooManyLives { lives: 3, mines: 3 }]);
    check(&small("mines: 3, lives: 2, guesses: Fair"), &[]);
    check(&small("mines: 1, lives: 1"), &[]);

    let rules = Rules::new(Topology::new(5, 5).unwrap(), 3).unwrap().with_lives(9).unwrap();
    assert_eq!(Oddity::of_rules(&rules), [Oddity::TooManyLives { lives: 9, mines: 3 }]);
}

#[test]
fn a_warning_has_its_level_and_the_line_of_its_field() {
    let text = "[\nBuiltIn,\n(name: 'A', width: 5, height: 5, mines: 2,\nlives: 2),\n]";
    let oddity = Oddity::TooManyLives { lives: 2, mines: 2 };
    let expected = [Warning { level: "A".into(), line: 4, oddity }];
    for line_end in ["\n", "\r\n", "\r"] {
        assert_eq!(warnings(&text.replace('\n', line_end)), expected);
    }
}

#[test]
fn the_shipped_file_has_none() {
    assert_eq!(warnings(SHIPPED), []);
}
