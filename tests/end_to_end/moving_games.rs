//! All of a player's games as one file: `export all`, and `import`.

use std::fs;

use harness::Sandbox;
use serde_json::{Value, json};

use crate::sandbox;

const TEXT: &str = "--frontend text --json";

/// The games of the first release's fixture, as version 1 of the format has them.
const BUNDLE: &str = "tests/fixtures/bundle-1.games";
/// The last release to write version 1 wrote this, with practice in it.
const RELEASED_BUNDLE: &str = "tests/fixtures/release-58fd92c/mine.games";
/// An export of [`with_everything`].
const BUNDLE_2: &str = "tests/fixtures/bundle-2.games";

fn import(file: impl AsRef<[u8]>) -> (Sandbox, harness::Outcome) {
    let sandbox = sandbox();
    // A phone's browser may add to the name.
    sandbox.write("mine.games.txt", file);
    let outcome = sandbox.run("import mine.games.txt --json");
    (sandbox, outcome)
}

fn added(outcome: &harness::Outcome) -> Value {
    serde_json::from_str::<Value>(&outcome.out).unwrap()["added"].clone()
}

fn counts(outcome: &harness::Outcome) -> [u64; 4] {
    assert_eq!(outcome.code, Some(0), "{}", outcome.err);
    let tally: Value = serde_json::from_str(&outcome.out).unwrap();
    ["added", "skipped", "unfinished", "levels"].map(|field| tally[field].as_u64().unwrap())
}

/// A machine with a level, a setting, a win and an unfinished game.
fn with_everything() -> Sandbox {
    let sandbox = sandbox();
    sandbox
        .write("home/levels.ron", r#"[BuiltIn, (name: "Lunch", width: 7, height: 7, mines: 5)]"#);
    sandbox.write("home/settings.ron", "(theme: Classic)");
    sandbox.feed(&format!("{TEXT} --size 2x1 --mines 1"), "open 1,1").success();
    sandbox.feed(&format!("{TEXT} --board small.txt"), "open 1,1").success();
    sandbox
}

/// Checks for what [`with_everything`] made, and loses the unfinished game in doing so.
fn assert_has_everything(sandbox: &Sandbox) {
    assert!(sandbox.run("levels").success().contains("Lunch"));
    assert!(sandbox.read("home/settings.ron").contains("theme: Classic"));
    sandbox.feed(&format!("{TEXT} --resume"), "open 4,1").success();
    let history = sandbox.run("history --json").json();
    let count = |state: &str| history.iter().filter(|game| game["state"] == state).count();
    assert_eq!((history.len(), count("won"), count("lost")), (2, 1, 1));
}

#[test]
fn the_history_and_the_records_move_whole_and_only_once() {
    let from = sandbox();
    let released = fs::canonicalize("tests/fixtures/release-0.1.0/home/games").unwrap();
    from.run(&format!("import {}", released.display())).success();
    assert!(from.run("export all mine.games").err.contains("Saved 7 games as mine.games"));

    for file in [from.read("mine.games"), fs::read_to_string(BUNDLE).unwrap()] {
        let (to, outcome) = import(file);
        assert_eq!(added(&outcome), 7);
        for command in ["history --json", "records --json", "review last --json"] {
            assert_eq!(to.run(command).success(), from.run(command).success());
        }
        let again = to.run("import mine.games.txt --json").json();
        assert_eq!((&again[0]["added"], &again[0]["skipped"]), (&json!(0), &json!(7)));
    }
}

#[test]
fn a_file_that_windows_has_saved_again_reads_the_same() {
    let text = format!("\u{feff}{}", fs::read_to_string(BUNDLE).unwrap().replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for file in [text.into_bytes(), utf16] {
        let (_, outcome) = import(file);
        assert_eq!((outcome.code, added(&outcome)), (Some(0), json!(7)));
    }
}

#[test]
fn damage_costs_only_the_games_that_it_touches() {
    let text = fs::read_to_string(BUNDLE).unwrap();
    let third = text.match_indices("\n=== ").nth(2).unwrap().0;

    let (_, cut) = import(&text[..third + 60]);
    assert_eq!((cut.code, added(&cut)), (Some(1), json!(2)));
    assert!(cut.err.contains("mine.games.txt: the file is cut short"), "{}", cut.err);

    let line = text[..third].lines().count();
    let (_, spoilt) = import(format!("{}?{}", &text[..third], &text[third..]));
    assert_eq!((spoilt.code, added(&spoilt)), (Some(1), json!(6)));
    assert!(spoilt.err.contains(&format!("line {line} is damaged")), "{}", spoilt.err);
}

#[test]
fn a_newer_file_is_refused_and_an_unknown_part_is_passed_over() {
    let text = fs::read_to_string(BUNDLE).unwrap();
    let (_, newer) = import(text.replacen("games 1", "games 3", 1));
    assert_eq!(added(&newer), 0);
    assert!(newer.err.contains("from a newer lovesweeper"), "{}", newer.err);

    let (_, extended) = import(text.replace("=== end", "=== notes.txt\nHello\n=== end"));
    assert_eq!((extended.code, added(&extended)), (Some(0), json!(7)));
}

#[test]
fn all_goes_only_with_its_own_kind_of_file() {
    for arguments in ["export all mine.evf", "export last mine.games"] {
        sandbox().run(arguments).fails_with(2, "lovesweeper export all mine.games");
    }
}

#[test]
fn every_version_of_the_file_opens() {
    let released = fs::read(RELEASED_BUNDLE).unwrap();
    let games = String::from_utf8_lossy(&released).matches(".game\n").count();
    let (_, outcome) = import(released);
    assert_eq!((outcome.code, added(&outcome)), (Some(0), json!(games)));

    let (to, outcome) = import(fs::read(BUNDLE_2).unwrap());
    assert_eq!(counts(&outcome), [1, 0, 1, 1]);
    assert_has_everything(&to);
}

#[test]
fn levels_settings_and_unfinished_games_move_by_file_and_by_folder() {
    let from = with_everything();
    let saved = from.run("export all mine.games").err;
    assert!(saved.contains("Saved 1 game and 1 unfinished game as mine.games"), "{saved}");

    // On Linux, a home has two folders.
    let data = from.path("old/.local/share/lovesweeper");
    fs::create_dir_all(data.parent().unwrap()).unwrap();
    fs::create_dir_all(from.path("old/.config/lovesweeper")).unwrap();
    let linux = with_everything();
    fs::rename(linux.path("home"), &data).unwrap();
    for file in ["levels.ron", "settings.ron"] {
        fs::rename(data.join(file), from.path("old/.config/lovesweeper").join(file)).unwrap();
    }

    for source in [from.path("mine.games"), from.path("home"), data] {
        let to = sandbox();
        let import = || counts(&to.run(&format!("import --json {}", source.display())));
        assert_eq!(import(), [1, 0, 1, 1]);
        assert_eq!(import(), [0, 2, 0, 0]);
        assert_has_everything(&to);
        // The unfinished game has now been lost here.
        assert_eq!(import(), [0, 2, 0, 0]);
        to.run(&format!("{TEXT} --resume")).fails_with(1, "no unfinished game");
    }
}

#[test]
fn a_level_whose_name_is_taken_is_reported_and_is_no_failure() {
    let to = sandbox();
    to.write("home/levels.ron", r#"[(name: "lunch", width: 5, height: 5, mines: 3)]"#);
    to.write("mine.games", fs::read(BUNDLE_2).unwrap());
    assert!(to.run("import mine.games").success().contains("is taken here: Lunch."));
    assert_eq!(to.run("import mine.games --json").json()[0]["levels_left_out"], json!(["Lunch"]));
}

#[test]
fn a_game_that_was_exported_for_another_program_is_not_added_again() {
    let sandbox = with_everything();
    for file in ["last.evf", "last.rawvf"] {
        sandbox.run(&format!("export last {file}")).success();
        assert_eq!(counts(&sandbox.run(&format!("import --json {file}"))), [0, 1, 0, 0]);
    }
}

#[test]
fn two_imports_at_once_count_each_game_once() {
    const GAMES: usize = 128;
    let text = fs::read_to_string(BUNDLE).unwrap();
    let (_, game) = text.split("\n=== ").nth(1).unwrap().split_once('\n').unwrap();
    let id = |number: usize| format!("{number:09b}").replace('0', "b").replace('1', "c");
    let parts: String = (0..GAMES).map(|at| format!("=== {}.game\n{game}\n", id(at))).collect();
    let sandbox = sandbox();
    sandbox.write("many.games", format!("lovesweeper games 1\n{parts}=== end\n"));

    let import = || counts(&sandbox.run("import --json many.games"));
    let (one, other) = std::thread::scope(|scope| {
        let other = scope.spawn(import);
        (import(), other.join().unwrap())
    });
    assert_eq!([one[0] + other[0], one[1] + other[1]], [GAMES as u64; 2]);
    assert_eq!(sandbox.run("history --json").json().len(), GAMES);
}

#[test]
#[cfg(target_os = "linux")]
fn a_killed_export_leaves_nothing_beside_its_target() {
    let (sandbox, _) = import(fs::read(BUNDLE).unwrap());
    sandbox.write("out/mine.games", "an older backup");
    // The system kills a process as soon as it has written more than this limit allows.
    let script =
        format!("ulimit -c 0 -f 1; {} export all out/mine.games", sandbox.program().display());
    let mut shell = sandbox.other("bash");
    shell.args(["-c", &script]);
    assert_ne!(Sandbox::finish(shell, "").code, Some(0));

    assert_eq!(fs::read_dir(sandbox.path("out")).unwrap().count(), 1);
    assert_eq!(sandbox.read("out/mine.games"), "an older backup");
    sandbox.run("export all out/mine.games").success();
    assert!(sandbox.read("out/mine.games").ends_with("=== end\n"));
}
