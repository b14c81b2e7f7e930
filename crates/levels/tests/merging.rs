//! A draft of the levels file, combined with what has happened to the file meanwhile.

use lovesweeper_levels::merge;

/// Each word is a line: `BuiltIn`, a comment, or a level's one-letter name and its mines.
fn file(words: &str) -> String {
    let line = |word: &str| match word.split_at(1) {
        ("/", _) => format!("    {word}\n"),
        (_, "uiltIn") => "    BuiltIn,\n".to_owned(),
        (name, mines) => format!("    (name: {name:?}, width: 9, height: 9, mines: {mines}),\n"),
    };
    format!("[\n{}]\n", String::from_iter(words.split(' ').map(line)))
}

#[track_caller]
fn check([original, draft, current]: [&str; 3], expected: Option<&str>) {
    assert_eq!(merge(&file(original), &file(draft), &file(current)), expected.map(file));
}

#[test]
fn changes_to_different_levels_are_all_kept() {
    check(["a1", "a1 b1 //mine", "a1 c1"], Some("a1 b1 //mine c1"));
    check(["a1 b1", "a2 b1", "a1 b2"], Some("a2 b2"));
    check(["a1 b1 c1", "b1 c1", "a1 b1"], Some("b1"));
    check(["a1", "a1 b1", "a1 b1 c1"], Some("a1 b1 c1"));
}

#[test]
fn a_level_that_one_side_changed_outlasts_its_removal_by_the_other() {
    check(["a1 b1", "a1 b2", "a1"], Some("a1 b2"));
    check(["a1 b1", "a1", "a1 b2"], Some("a1 b2"));
}

#[test]
fn a_draft_with_a_mistake_is_taken_only_if_the_file_is_as_it_was() {
    check(["a1", "a0", "a1"], Some("a0"));
    check(["a1", "a0", "a1 b1"], None);
}

#[test]
fn nothing_is_merged_at_the_cost_of_a_change() {
    check(["a1", "a2", "a3"], None);
    check(["a1", "a1 b1", "a1 b2"], None);
    check(["a1", "a2", "a1 b0"], None);
    check(["a1", "a2", "a1 //theirs"], None);
    check(["a1", "a2", "a1 BuiltIn"], None);
    check(["a1 b1", "a2 b1", "b1 a1"], None);
}
