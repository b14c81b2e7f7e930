//! `levels.ron` as people write it.

use std::{fs, path::PathBuf};

use engine::{Grid, Rules, Start, Topology};
use lovesweeper_levels::{Error, Level, LevelList, Problem, Shelf, Source, parse};

const BUILT_IN: &str = "// built in\n[\n    (name: \"One\", width: 3, height: 3, mines: 1),\n]\n";

fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "fixtures", name].iter().collect()
}

fn load(path: PathBuf) -> Result<LevelList, Error> {
    Shelf::new(path, BUILT_IN).load()
}

fn new_level(name: &str) -> Level {
    let board = Topology::new(5, 4).unwrap().with_grid(Grid::Hex, true).unwrap();
    let board = board.with_holes(|at| at.column == at.row).unwrap();
    let rules = Rules::new(board, 3).unwrap().with_start(Start::Safe).with_last_flag_ends(true);
    Level::new(name, rules).unwrap()
}

#[track_caller]
fn check_refused(entry: &str, expected: &str) {
    let message = parse("my.ron", &format!("[\n{entry}\n]")).unwrap_err().to_string();
    assert!(message.starts_with("my.ron:2:") && message.contains(expected), "{message}");
}

#[test]
fn every_way_of_saving_reads_the_same() {
    let plain = load(fixture("same/plain.ron")).unwrap().levels;
    assert_eq!((plain[0].title("zh"), plain[1].name()), ("青铜", "Café"));
    for file in fs::read_dir(fixture("same")).unwrap() {
        assert_eq!(load(file.unwrap().path()).unwrap().levels, plain);
    }
}

#[test]
fn what_is_plainly_meant_is_accepted() {
    for name in ["curly-quotes", "full-width-comma", "hash-comment"] {
        let list = load(fixture(&format!("refused/{name}.ron"))).unwrap();
        assert_eq!(list.levels[1].name(), "Mine", "{name}");
    }
    let clean =
        parse("", r#"[(name: "A", width: 16, height: 9, mines: 5, grid: Hex, wrap: false)]"#);
    let typed = "【（name：'A'，width: １６,\u{a0}height: 9.0, mines: \"5\", grid: hex, wrap: False）】 // end\r";
    assert_eq!(parse("", typed).unwrap(), clean.unwrap());
}

#[test]
fn mistakes_are_shown_on_their_line() {
    for (name, advice) in [
        ("decimal-width", "`width` must be a whole number"),
        ("escape-in-name", "plain text"),
        ("misspelt-field", "did you mean `height`?"),
        ("same-name-twice", "already called \"bronze\""),
        ("too-many-mines", "use at most 80"),
        ("too-wide", "from 1 to 1000"),
    ] {
        let message = load(fixture(&format!("refused/{name}.ron"))).unwrap_err().to_string();
        assert!(message.contains(&format!("{name}.ron:3:")), "{message}");
        assert!(message.contains(advice) && message.contains("3 |     (name: "), "{message}");
    }
}

#[test]
fn each_rule_of_the_format_is_checked() {
    let level = |fields: &str| format!(r#"(name: "A", mines: 1, {fields})"#);
    check_refused(&level("width: 3"), "`height` is missing");
    check_refused(&level("width: 3 height: 3"), "comma is missing");
    check_refused(&level("width: 3, width: 3"), "given twice");
    check_refused(&level("width: 1.000, height: 3"), "whole number");
    check_refused(&level("width: 2, height: 3, wrap: true"), "3 or more");
    check_refused(&level("width: 3, height: 3, wrap: true, grid: Hex"), "even height");
    check_refused(&level("width: 3, height: 3, start: Lucky"), "Opening, Safe, Any");
    check_refused(&level(r##"shape: ["#x"]"##), "'x' has no meaning");
    check_refused(&level(r#"shape: [".."]"#), "no cells");
    check_refused(&level(r###"shape: ["##"], width: 3"###), "the shape is 2x1");
    check_refused(&level(r#"width: 3, height: 3, names: {"zh": "a", "zh": "b"}"#), "twice");
    check_refused(r#"(name: "A, width: 3, height: 3, mines: 1)"#, "never closed");
    check_refused(r#"(name: "A", width: 3, height: 3, mines: 0)"#, "at least 1 mine");
    check_refused(r#"(name: "A", width: 3, height: 3, mines: 1"#, "expected )");
    check_refused(&format!("{0}\n{0}", level("width: 3, height: 3")), "comma is missing");
    assert_eq!(parse("", "// nothing").unwrap_err().problem, Problem::NoLevels);
}

#[test]
fn short_rows_of_a_shape_are_padded() {
    let levels = parse("", r####"[(name: "A", mines: 1, shape: [" #", "###"])]"####).unwrap();
    assert_eq!(levels[0].shape().unwrap(), [".#.", "###"]);
}

#[test]
fn adding_a_level_keeps_every_other_byte() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("levels.ron");
    let saved_files =
        fs::read_dir(fixture("same")).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    let odd_files = [r#"[(name:"A",width:3,height:3,mines:1） /* ] */】 // ]"#.into()];
    for before in saved_files.chain(odd_files) {
        fs::write(&path, &before).unwrap();
        let mut expected = load(path.clone()).unwrap().levels;
        expected.push(new_level(r#"新 "level" \ )]"#));
        Shelf::new(path.clone(), BUILT_IN).add(expected.last().unwrap()).unwrap();

        assert_eq!(load(path.clone()).unwrap().levels, expected);
        let mut after = fs::read(&path).unwrap().into_iter();
        assert!(before.iter().all(|&byte| after.any(|kept| kept == byte)));
    }
}

#[test]
fn adding_to_the_built_in_levels_makes_the_players_own_copy() {
    let folder = tempfile::tempdir().unwrap();
    let own = folder.path().join("new/levels.ron");
    let shelf = Shelf::new(own.clone(), BUILT_IN);
    assert!(matches!(shelf.add(&new_level("ONE")).unwrap_err().problem, Problem::NameTaken(_)));
    assert_eq!(shelf.source(), Source::BuiltIn);
    shelf.add(&new_level("Two")).unwrap();
    assert!(fs::read_to_string(own).unwrap().starts_with(BUILT_IN.trim_end_matches("]\n")));
    assert_eq!(shelf.load().unwrap().levels.len(), 2);
}

#[test]
fn a_chosen_file_that_is_missing_is_an_error() {
    let shelf = Shelf::new("own.ron".into(), BUILT_IN).with_chosen(Some("missing.ron".into()));
    assert!(shelf.load().unwrap_err().to_string().starts_with("missing.ron: "));
}
