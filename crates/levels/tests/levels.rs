//! `levels.ron` as people write it.

use std::{fs, path::PathBuf};

use engine::{Grid, Rules, Start, Topology};
use lovesweeper_levels::{Error, Level, LevelList, Problem, Shelf, Source, parse};

const BUILT_IN: &str = "// built in\n[\n    (name: \"One\", width: 3, height: 3, mines: 1),\n]\n";
const LATER: &str = r#"[
    (name: "One", names: {"zh": "一"}, width: 3, height: 3, mines: 1),
    (name: "New", width: 4, height: 4, mines: 1),
]"#;

fn names(list: &LevelList) -> Vec<&str> {
    list.levels.iter().map(Level::name).collect()
}

/// Loads a file of `entries`, in which `@` stands for a size and a count of mines.
fn load_entries(entries: &str) -> LevelList {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("levels.ron");
    fs::write(&path, format!("[{}]", entries.replace('@', "width: 5, height: 5, mines: 2")))
        .unwrap();
    Shelf::new(path, LATER).load().unwrap()
}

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
    for entry in [r#"(name = "A")"#, r#"(name "A")"#, r#"(no_guess=true)"#, r#"(name＝"A")"#] {
        check_refused(entry, "write a colon");
    }
    for fields in ["width = 3", "width 3", r#"names: {"zh" = "a"}"#, r#"names: {"zh" => "a"}"#] {
        check_refused(&level(fields), "write a colon");
    }
    for entry in [r#"("name": "A")"#, r#"( “name” : "A")"#, &level(r#""width": 3"#)] {
        check_refused(entry, "drop the quotes");
    }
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
fn adding_to_the_built_in_levels_makes_a_file_that_follows_them() {
    let folder = tempfile::tempdir().unwrap();
    let own = folder.path().join("new/levels.ron");
    let shelf = Shelf::new(own.clone(), BUILT_IN);
    assert!(matches!(shelf.add(&new_level("ONE")).unwrap_err().problem, Problem::NameTaken(_)));
    assert_eq!(shelf.source(), Source::BuiltIn);
    shelf.add(&new_level("Two")).unwrap();
    shelf.add(&new_level("Three")).unwrap();
    let text = fs::read_to_string(&own).unwrap();
    assert!(
        text.starts_with("// built in\n[\n    // Your own levels go here.\n    (name: \"Two\"")
    );
    assert!(text.ends_with("),\n\n    BuiltIn,\n]\n"));
    assert_eq!(names(&shelf.load().unwrap()), ["Two", "Three", "One"]);
    assert_eq!(names(&Shelf::new(own, LATER).load().unwrap()), ["Two", "Three", "One", "New"]);
}

#[test]
fn a_chosen_file_that_is_missing_is_an_error() {
    let shelf = Shelf::new("own.ron".into(), BUILT_IN).with_chosen(Some("missing.ron".into()));
    assert!(shelf.load().unwrap_err().to_string().starts_with("missing.ron: "));
}

#[test]
fn built_in_stands_for_the_shipped_levels_and_a_namesake_takes_one_s_place() {
    assert_eq!(names(&load_entries("builtin")), ["One", "New"]);
    let list = load_entries(r#"(name: "A", @), BuiltIn, (name: "B", @), (name: "ONE", @)"#);
    assert_eq!(names(&list), ["A", "ONE", "New", "B"]);
    let own: Vec<bool> = list.levels.iter().map(|level| list.is_own(level)).collect();
    assert_eq!(own, [true, true, false, true]);
    assert_eq!(names(&load_entries(r#"BuiltIn, (name: "New", names: {"zh": "一"}, @)"#)), ["New"]);
    check_refused("BuiltIn, BuiltIn", "`BuiltIn` is given twice");
    check_refused("BuiltIn\n(name: \"A\")", "comma is missing after BuiltIn");
    check_refused("BuiltIn, my own levels", "put // before them");
    check_refused("BuiltIn, 我的\n(name: \"A\")", "put // before them");
    check_refused("BiultIn", "either BuiltIn, or a level");
}

#[test]
fn the_levels_of_a_group_stand_together() {
    let list = load_entries(
        r#"(name: "A", group: "G", @), BuiltIn, (name: "B", group: "G", @), (name: "C", group: "", @)"#,
    );
    assert_eq!(names(&list), ["A", "B", "One", "New", "C"]);
    assert_eq!(Vec::from_iter((0..6).filter(|&index| list.starts_a_group(index))), [0, 2]);
}

#[test]
fn a_density_is_rounded_to_the_nearest_mine() {
    for (fields, mines) in [
        ("width: 20, height: 12, density: 18.5", 44),
        ("width: 20, height: 25, density: 2.3", 12),
        ("width: 10, height: 10, density: 20 %", 20),
        ("width: 10, height: 10, density: ２０％", 20),
        (r####"shape: ["#.", "###"], density: "50%""####, 2),
    ] {
        let levels = parse("", &format!(r#"[(name: "5%", {fields})]"#)).unwrap();
        assert_eq!((levels[0].name(), levels[0].rules().mines()), ("5%", mines), "{fields}");
    }
}

#[test]
fn a_mistake_is_answered_with_the_field_that_it_is_about() {
    for (fields, advice) in [
        ("mines: 20%", "write `density: 20` in its place"),
        ("mines: 12,5 %, wrap: true", "write `density: 12.5`"),
        (r#"mines: "20%""#, "write `density: 20`"),
        ("hearts: 20%", "write `density: 20`"),
        ("hearts: 20", "no field `hearts`: did you mean `mines`?"),
        ("Bombs: 20", "did you mean `mines`?"),
        ("mines: 2, rows: 9", "did you mean `height`?"),
        ("mines: 20 hearts", "`mines` must be a whole number"),
        ("mines: 1,000", "`mines` must be a whole number"),
        ("mines: 1/5", "`mines` must be a whole number"),
        ("mines: , wrap: true", "`mines` must be a whole number"),
        ("density: 18,5", "`density` must be written like 18.5"),
        ("density: NaN", "`density` must be written like 18.5"),
        ("density: 0.2", "did you mean `density: 20`?"),
        ("density: 0", "from 1 to 80 mines"),
        ("density: 100", "from 1 to 80 mines"),
        ("density: -5", "from 1 to 80 mines"),
        ("density: 5, mines: 5", "remove one"),
        ("wrap: true", "`mines` is missing"),
        ("mines: 2, group: My own", r#"`group` must be written like "Mine", in quotes"#),
        ("mines: 2, start: Safe cell", "`start: Safe cell` cannot be read"),
        (r#"mines: 2, groups: {"zh": "我的"}"#, "`group` is missing"),
        (r#"mines: 2, description: "\u{1b}[2J""#, "one line of plain text"),
    ] {
        check_refused(&format!(r#"(name: "A, (b): c", width: 9, height: 9, {fields})"#), advice);
    }
    check_refused(r#"(name: "A", width: 30x16, mines: 9)"#, "`width` must be a whole number");
}

#[test]
fn a_size_is_shown_as_the_two_fields_that_it_takes() {
    for size in [r#""30x16""#, "30x16", "'30 × 16'", "(30, 16)", "[30, 16]", "30*16", "Large"] {
        check_refused(&format!("(name: 'A', size: {size}, mines: 9)"), "`width: 30, height: 16`");
    }
    check_refused("(name: 'A', Size: 9, mines: 10)", "`width: 9, height: 9`");
    check_refused("(name: 'A', size: '20X12')", "`width: 20, height: 12`");
}
