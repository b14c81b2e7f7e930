//! `base`: what it gives, its mistakes, and changes to a file that has it.

use std::sync::Arc;

use engine::Rules;
use files::Memory;
use lovesweeper_levels::{Level, Shelf};

const SHIPPED: &str = "[
    (name: 'Expert', names: {'zh': '高级'}, group: 'Classic', width: 30, height: 16, mines: 99),
    (name: 'Strict', width: 7, height: 7, mines: 14, grade: Evil, guesses: Strict),
    (name: 'Kind', width: 8, height: 8, mines: 9, start: Safe, guesses: Fair, lives: 3,
        last_flag_ends: true, grid: Hex, wrap: true),
    (name: 'Shape', shape: ['.###', '####', '####'], mines: 2, no_guess: true),
    (name: 'Puzzle', puzzle: ['oo#', 'oo*', 'oo#'], lives: 2),
]";

/// Entries that have a base. Some repeat what it gives, or turn it off with `None`.
const BASED: [&str; 16] = [
    "base: 'Expert'",
    "base: 'Expert', width: 30, mines: 99, start: Opening, no_guess: false, lives: 1",
    "base: 'Expert', density: 10, start: Any",
    "base: 'Dense', width: 10, mines: 20",
    "base: 'Dense', width: 20",
    "base: 'Strict', grade: Evil, guesses: Strict, no_guess: true",
    "base: 'Strict', grade: None",
    "base: 'Strict', no_guess: false",
    "base: 'Kind', guesses: Fair, start: Safe",
    "base: 'Kind', lives: None, wrap: false, puzzle: ['o#*']",
    "base: 'Shape'",
    "base: 'Shape', shape: ['.###', '####', '####'], mines: 2",
    "base: 'Shape', shape: None",
    "base: 'Puzzle', grid: Hex",
    "base: 'Puzzle', puzzle: ['oo#', 'oo*', 'oo#']",
    "base: 'Puzzle', width: 5, height: 5",
];

const DENSE: &str = "(name: 'Dense', width: 10, height: 10, density: 20)";

fn shelf(entries: &str) -> Shelf {
    let shelf = Shelf::new("levels.ron".into(), SHIPPED).with_storage(Arc::new(Memory::default()));
    shelf.write_text(&format!("[{entries}]")).unwrap();
    shelf
}

/// Returns a shelf whose level `A` has `fields`.
fn shelf_with(fields: &str) -> Shelf {
    shelf(&format!("{DENSE}, (name: 'A', {fields})"))
}

#[track_caller]
fn level(shelf: &Shelf, name: &str) -> Level {
    shelf.load().unwrap().find(name).unwrap().clone()
}

#[track_caller]
fn rules(fields: &str) -> Rules {
    level(&shelf_with(fields), "A").rules().clone()
}

#[track_caller]
fn check(based: &str, in_full: &str) {
    assert_eq!(rules(based), rules(in_full));
}

#[track_caller]
fn check_refused(entries: &str, expected: &str) {
    let message = shelf(entries).load().unwrap_err().to_string();
    assert!(message.starts_with("levels.ron:1:") && message.contains(expected), "{message}");
}

#[test]
fn a_base_gives_every_rule_that_is_left_out_and_nothing_else() {
    check("base: 'expert', guesses: Fair", "width: 30, height: 16, mines: 99, guesses: Fair");
    check("base: '高级', height: 20", "width: 30, height: 20, mines: 99");
    let shipped = shelf("").built_in().unwrap();
    for base in &shipped.levels {
        let list = shelf_with(&format!("base: '{}'", base.name())).load().unwrap();
        assert_eq!(list.levels[1], Level::new("A", base.rules().clone()).unwrap());
    }
    let repeats = shelf_with("base: 'Expert', mines: 99, start: Opening");
    assert_eq!(repeats.load().unwrap().warnings, []);
}

#[test]
fn a_density_follows_the_size_and_a_count_does_not() {
    check("base: 'Dense', width: 20", "width: 20, height: 10, mines: 40");
    check("base: 'Dense', mines: 7", "width: 10, height: 10, mines: 7");
    check("base: 'Expert', density: 10", "width: 30, height: 16, mines: 48");
    let chain = shelf(&format!(
        "{DENSE}, (name: 'B', base: 'Dense'), (name: 'C', base: 'B', width: 5),
        (name: 'D', base: 'B', mines: 7), (name: 'E', base: 'D', width: 5)"
    ));
    assert_eq!(["C", "E"].map(|name| level(&chain, name).rules().mines()), [10, 7]);
}

#[test]
fn a_board_of_one_s_own_replaces_the_base_s() {
    check("base: 'Dense', shape: ['####', '#']", "shape: ['####', '#'], mines: 1");
    check("base: 'Shape', width: 5, height: 4", "width: 5, height: 4, mines: 2, no_guess: true");
    check("base: 'Shape', shape: None", "width: 4, height: 3, mines: 2, no_guess: true");
    check("base: 'Strict', puzzle: ['o#*']", "puzzle: ['o#*']");
    check("base: 'Puzzle', width: 4, height: 4", "width: 4, height: 4, mines: 1, lives: 2");
    check("base: 'Puzzle', grid: Hex", "puzzle: ['oo#', 'oo*', 'oo#'], lives: 2, grid: Hex");
}

#[test]
fn a_rule_of_the_base_can_be_turned_off() {
    let small = |fields: &str| format!("width: 7, height: 7, mines: 14, {fields}");
    check("base: 'Strict', no_guess: false", &small(""));
    check("base: 'Strict', grade: None", &small("guesses: Strict"));
    check("base: 'Strict', guesses: Chance", &small("grade: Evil"));
    check("base: 'Strict', grade: none, guesses: Chance", &small("no_guess: true"));
    check("base: 'Strict', no_guess: false, guesses: Fair", &small("guesses: Fair"));
    check(
        "base: 'Kind', start: Opening, guesses: Chance, lives: 1, last_flag_ends: false,
            grid: Square, wrap: false",
        "width: 8, height: 8, mines: 9",
    );
    check(&small("grade: Some(Evil), shape: None"), &small("grade: Evil"));
}

#[test]
fn a_level_may_start_from_the_shipped_one_that_it_replaces() {
    let shelf = shelf(
        "(name: 'Early', base: 'Expert'), BuiltIn,
        (name: 'Expert', base: 'Expert', mines: 120), (name: 'Late', base: 'Expert')",
    );
    let mines = ["Early", "Expert", "Late"].map(|name| level(&shelf, name).rules().mines());
    assert_eq!(mines, [99, 120, 120]);
}

#[test]
fn each_mistake_about_a_base_says_what_to_do() {
    let a = |fields: &str| format!("(name: 'A', {fields})");
    check_refused(&a("base: 'Exprt'"), r#"no level "Exprt" to start from: did you mean "Expert"?"#);
    check_refused(&format!("{DENSE}, {}", a("base: 'Dens'")), r#"did you mean "Dense"?"#);
    check_refused(&format!("{}, {DENSE}", a("base: 'dense'")), "comes later in the file");
    check_refused(&a("base: 'a'"), "in a circle");
    check_refused(&format!("{}, (name: 'B', base: 'A')", a("base: 'B'")), "in a circle");
    check_refused(&format!("{}, (name: 'B', base: 'B')", a("base: 'B'")), "comes later");
    check_refused(&a("base: Expert"), r#"written like "Expert", in quotes"#);
    check_refused(&a("extends: 'Expert'"), "did you mean `base`?");
    check_refused(
        &a("base: 'Expert', width: 5"),
        "gives 99 mines, and this board takes from 1 to 79",
    );
    check_refused(&a("base: 'Shape', width: 9"), "give both `width` and `height`");
    check_refused(&a("base: 'Puzzle', mines: 2"), "`mines` does not apply");
    check_refused(&a("base: 'Strict', lives: 2"), "cannot go with several lives");
    check_refused(&a("base: 'Kind', height: 7"), "even height");
}

#[test]
fn a_level_with_a_base_can_be_given_any_rules_and_keeps_its_base() {
    let all_rules = BASED.map(rules);
    for fields in BASED {
        for rules in &all_rules {
            let shelf = shelf_with(fields);
            let old = level(&shelf, "A");
            let new = old.with_rules(rules.clone()).unwrap();
            shelf.replace(&old, &new).unwrap_or_else(|error| panic!("{fields}: {error}"));
            let text = shelf.read_text().unwrap();
            assert!(level(&shelf, "A") == new && text.contains("base: '"), "{fields}: {text}");
        }
    }

    let shelf = shelf("(name: 'A', base: 'Strict', mines: 12)");
    let old = level(&shelf, "A");
    shelf.replace(&old, &old.with_rules(old.rules().clone().with_grade(None)).unwrap()).unwrap();
    assert_eq!(shelf.read_text().unwrap(), "[(name: 'A', base: 'Strict', mines: 12, grade: None)]");
}

#[test]
fn a_level_follows_the_rules_and_the_name_of_its_base() {
    let shelf = shelf_with("base: 'dense', lives: 2");
    let old = level(&shelf, "Dense");
    let new = old.with_rules(old.rules().clone().with_no_guess(true)).unwrap();
    shelf.replace(&old, &new.renamed("Thick").unwrap()).unwrap();
    assert!(shelf.read_text().unwrap().ends_with(r#"(name: 'A', base: "Thick", lives: 2)]"#));
    assert!(level(&shelf, "A").rules().no_guess());
}

#[test]
fn a_level_keeps_its_rules_when_its_base_is_removed() {
    for parent in BASED {
        for child in ["", "lives: 1", "grid: Square", "width: 12, height: 12, density: 15"] {
            let shelf = shelf(&format!(
                "{DENSE}, (name: 'A', {parent}), (name: 'B', base: 'A', {child}), (name: 'C', base: 'B')"
            ));
            let mut expected = shelf.load().unwrap().levels;
            shelf.remove(&expected.remove(1)).unwrap();
            assert_eq!(shelf.load().unwrap().levels, expected, "{parent}; {child}");
        }
    }
    for fields in BASED {
        let shelf = shelf(&format!(
            "{}, {DENSE}, (name: 'A', {fields})",
            SHIPPED.trim_matches(['[', ']', ',', '\n'])
        ));
        let mut levels = shelf.load().unwrap().levels;
        let last = levels.pop().unwrap();
        for base in levels {
            shelf.remove(&base).unwrap();
        }
        assert_eq!(shelf.load().unwrap().levels, [last], "{fields}");
    }
}

#[test]
fn a_level_keeps_its_rules_when_another_takes_the_name_of_its_base() {
    let shelf = shelf_with("base: 'Expert'");
    let before = level(&shelf, "A");
    let dense = level(&shelf, "Dense");
    shelf.replace(&dense, &dense.renamed("Expert").unwrap()).unwrap();
    assert_eq!(level(&shelf, "A"), before);
}

#[test]
fn an_adopted_level_keeps_its_base_only_where_that_gives_the_same_rules() {
    let entries = format!("{DENSE}, (name: 'A', base: 'Dense'), (name: 'B', base: 'Expert')");
    let foreign = shelf("").foreign_levels("theirs.ron", &format!("[{entries}]")).unwrap();
    for (own, bases) in
        [(DENSE.to_owned(), 2), (DENSE.replace("20", "30"), 1), ("BuiltIn".into(), 1)]
    {
        let shelf = shelf(&own);
        for arrival in &foreign[1..] {
            shelf.adopt(arrival).unwrap();
            assert_eq!(level(&shelf, arrival.level.name()), arrival.level);
        }
        assert_eq!(shelf.read_text().unwrap().matches("base:").count(), bases);
    }
}
