//! A draft of the levels file, combined with what has happened to the file meanwhile.

use lovesweeper_levels::Shelf;

/// Each word is a line: `BuiltIn`, a comment, a level's one-letter name and its mines, or such a
/// name, `<`, its base, and its lives. The level `s` is shipped.
fn file(words: &str) -> String {
    let line = |word: &str| match word.split_at(1) {
        ("/", _) => format!("    {word}\n"),
        (_, "uiltIn") => "    BuiltIn,\n".to_owned(),
        (name, rest) if let Some(rest) = rest.strip_prefix('<') => {
            let (base, lives) = rest.split_at(1);
            format!("    (name: {name:?}, base: {base:?}, lives: {lives}),\n")
        }
        (name, mines) => format!("    (name: {name:?}, width: 9, height: 9, mines: {mines}),\n"),
    };
    format!("[\n{}]\n", String::from_iter(words.split(' ').map(line)))
}

#[track_caller]
fn check([original, draft, current]: [&str; 3], expected: Option<&str>) {
    let shelf = Shelf::new("unused.ron".into(), "[(name: 's', width: 9, height: 9, mines: 9)]");
    assert_eq!(shelf.merge(&file(original), &file(draft), &file(current)), expected.map(file));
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

#[test]
fn a_level_keeps_its_base_and_follows_it() {
    check(["a1", "a2", "a1 b<a2"], Some("a2 b<a2"));
    check(["a1 b<a2", "a1 b<a3", "a5 b<a2"], Some("a5 b<a3"));
    check(["BuiltIn", "a1 BuiltIn", "b<s2 BuiltIn"], Some("a1 b<s2 BuiltIn"));
    // The base has been renamed.
    check(["a1 b<a2", "a1 b<a2 d1", "c1 b<c2"], Some("c1 b<c2 d1"));
}

#[test]
fn a_level_never_loses_its_base_or_gets_another() {
    check(["a1 c1", "a1 c1 b<a2", "c1"], None);
    check(["s1 c1", "s1 c1 b<s2", "c1"], None);
    check(["c1", "c1 b<s2", "s1 c1"], None);
}

#[test]
fn a_level_that_replaces_a_shipped_one_in_the_same_file_is_a_level_of_its_own() {
    check(["a1 s9", "a2 s9", "s1 a1 s9"], Some("s1 a2 s9"));
    check(["s1 a1 s9", "s1 a2 s9", "s3 a1 s9"], Some("s3 a2 s9"));
    check(["s1 a1 s9", "s1 a2 s9", "a1 s9"], Some("a2 s9"));
}
