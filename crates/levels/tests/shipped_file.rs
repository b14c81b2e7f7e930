//! Levels that are added to the shipped `levels.ron`, as in a copy of the source.

use std::{fs, sync::LazyLock};

use lovesweeper_levels::{Level, LevelList, Problem, Shelf, shipped_text};

const OWN_MARK: &str = "    // Your own levels go here.\n";

static SHIPPED: LazyLock<String> =
    LazyLock::new(|| shipped_text(include_str!("../../../levels.ron")));

fn load(built_in: &str, text: &str) -> Result<LevelList, Problem> {
    let shelf = Shelf::new("unused.ron".into(), built_in.to_owned().leak());
    shelf.check_text(text).map_err(|error| error.problem)
}

fn names(list: &LevelList) -> Vec<&str> {
    list.levels.iter().map(Level::name).collect()
}

fn at_the_top(entries: &str) -> String {
    SHIPPED.replace(OWN_MARK, &format!("{OWN_MARK}{entries}\n"))
}

#[test]
fn a_namesake_takes_a_shipped_level_s_place_even_once_the_file_is_built_in() {
    let hard = "(name: 'Hard', base: 'Hard', group: 'From Easy to Evil', mines: 80),";
    let at_the_end = SHIPPED.replace("Puzzles,\n", &format!("Puzzles,\n{hard}\n"));
    let shipped = load(&SHIPPED, &SHIPPED).unwrap();
    for text in [at_the_top(hard), at_the_end] {
        for list in [load(&SHIPPED, &text), load(&text, &text), load(&text, "[BuiltIn]")] {
            let list = list.unwrap();
            assert_eq!(names(&list), names(&shipped));
            let rules = list.find("Hard").unwrap().rules();
            assert_eq!((rules.topology().width(), rules.mines()), (24, 80));
        }
    }
    let twice = at_the_top(&hard.repeat(2));
    assert_eq!(load(&SHIPPED, &twice), Err(Problem::NameTaken("Hard".into())));
}

#[test]
fn a_level_at_the_top_comes_first_and_may_start_from_one_below() {
    let text = at_the_top("(name: 'Kind', base: 'Expert', lives: 3),");
    for built_in in [&SHIPPED, &text] {
        let list = load(built_in, &text).unwrap();
        assert_eq!((list.levels[0].name(), list.levels[0].rules().mines()), ("Kind", 99));
    }
}

#[test]
fn a_new_level_goes_where_the_file_says_that_own_levels_go() {
    let entry = |name| format!("    (name: {name:?}, width: 9, height: 9, mines: 10),\n");
    let older_file = format!("[\n    BuiltIn,\n{OWN_MARK}]\n");
    for before in [&SHIPPED, &older_file] {
        for line_end in ["\n", "\r\n"] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("levels.ron");
            fs::write(&path, before.replace('\n', line_end)).unwrap();
            let shelf = Shelf::new(path.clone(), &SHIPPED);
            let rules = shelf.load().unwrap().find("Beginner").unwrap().rules().clone();
            for name in ["A", "B"] {
                shelf.add(&Level::new(name, rules.clone()).unwrap()).unwrap();
            }
            let after = before.replace(OWN_MARK, &[OWN_MARK, &entry("A"), &entry("B")].concat());
            assert_eq!(fs::read_to_string(path).unwrap(), after.replace('\n', line_end));
        }
    }
}

#[test]
fn built_in_includes_the_puzzles_once() {
    let all = load(&SHIPPED, &SHIPPED).unwrap().levels;
    let puzzles = load(&SHIPPED, "[puzzles]").unwrap().levels;
    assert!(puzzles.len() == 8 && all.ends_with(&puzzles));
    assert_eq!(load(&SHIPPED, "[BuiltIn]").unwrap().levels, all);
    let first = load(&SHIPPED, "[Puzzles, BuiltIn]").unwrap().levels;
    assert!(first.starts_with(&puzzles) && first.len() == all.len());
}

#[test]
fn the_notes_fit_a_phone_and_their_examples_load() {
    let notes = Vec::from_iter(SHIPPED.lines().map_while(|line| line.strip_prefix("//")));
    assert!(notes.iter().all(|line| line.chars().count() <= 34));
    let examples = notes.split(|line| line.is_empty()).nth(1).unwrap().concat();
    assert_eq!(names(&load(&SHIPPED, &format!("[{examples}]")).unwrap()), ["Mine", "Kind"]);
}
