use harness::Sandbox;
use serde_json::json;

use crate::sandbox;

fn only(name: &str) -> String {
    format!("[(name: \"{name}\", width: 5, height: 4, mines: 3)]")
}

#[test]
fn the_shipped_levels_are_listed() {
    let levels = sandbox().run("levels --json").json();
    let bronze = json!({
        "name": "Bronze", "names": {"zh": "青铜"}, "width": 9, "height": 9, "mines": 10, "start": "Opening",
        "no_guess": false, "last_flag_ends": true, "shape": null, "grid": "Square", "wrap": false,
    });
    assert_eq!(levels[0], bronze);
    assert!(sandbox().run("--lang zh levels").success().contains("黄金 (Gold)：12x9"));
}

#[test]
fn the_nearest_levels_file_is_the_whole_list() {
    let sandbox = sandbox();
    for (file, arguments) in
        [("home/levels.ron", ""), ("levels.ron", ""), ("other.ron", "--levels other.ron")]
    {
        sandbox.write(file, only(file));
        let outcome = sandbox.run(&format!("levels --json {arguments}"));
        assert!(outcome.err.contains(file));
        assert_eq!(outcome.json().iter().map(|level| &level["name"]).collect::<Vec<_>>(), [file]);
    }
}

#[test]
fn a_broken_levels_file_stops_every_command_that_needs_it() {
    let sandbox = sandbox();
    sandbox.write("levels.ron", "[\n(name: \"A\", widht: 9, height: 9, mines: 10)]");
    for arguments in ["levels", "--frontend text", "generate --size 9x9 --mines 3"] {
        sandbox
            .run(arguments)
            .fails_with(1, "levels.ron:2:13: there is no field `widht`: did you mean `width`?");
    }
    sandbox.run("levels --lang zh").fails_with(1, "是想写 `width` 吗");
}

#[test]
fn broken_settings_are_reported_and_left_alone() {
    let sandbox = sandbox();
    sandbox.write("home/settings.ron", "(theme: Pink)");
    sandbox.run("--frontend text --level Gold").fails_with(0, "settings.ron:1:9");
    assert_eq!(sandbox.read("home/settings.ron"), "(theme: Pink)");
}

#[test]
fn editing_makes_a_copy_and_checks_it() {
    let sandbox = sandbox().with("EDITOR", "sh edit.sh");
    sandbox.write("edit.sh", r#"sed s/Gold/Platinum/ "$1" > edited && mv edited "$1""#);
    assert!(sandbox.run("levels edit").success().contains("Platinum"));
    sandbox.write("edit.sh", r#"echo oops >> "$1""#);
    sandbox.run("levels edit").fails_with(1, "home/levels.ron:");
}

#[test]
fn a_seed_gives_the_same_boards() {
    let boards = |seed| {
        sandbox().run(&format!("generate --level expert --count 3 --json --seed {seed}")).json()
    };
    assert_eq!(boards(u64::MAX), boards(u64::MAX));
    assert_ne!(boards(1)[0], boards(1)[1]);
    assert_eq!(boards(1)[2]["rows"].to_string().matches('*').count(), 99);
}

#[test]
fn mistakes_are_named_and_have_their_exit_status() {
    let sandbox = sandbox();
    sandbox.write("ragged.txt", "..*\n..\n");
    for (arguments, status, complaint) in [
        ("--level nope", 1, "the levels are Bronze, Gold, Beginner"),
        ("--board missing.txt", 1, "missing.txt"),
        ("--board ragged.txt", 1, "ragged.txt: line 2"),
        ("--levels missing.ron levels", 1, "missing.ron"),
        ("--frontend tui", 1, "no terminal"),
        ("--size 9x9", 2, "--mines"),
        ("--size 1001x9 --mines 1", 2, "from 1 to 1000"),
        ("--size 9x9 --mines 81", 2, "at most 80"),
        ("--level Gold levels", 2, "before a subcommand"),
        ("--level Gold --board small.txt", 2, "cannot be used with"),
        ("generate", 2, "--level"),
        ("generate --level Heart --first 1,1", 2, "not a cell"),
    ] {
        sandbox.run(arguments).fails_with(status, complaint);
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let sandbox = sandbox();
    let script = "(\"$0\" generate --level Expert --count 100000; echo status $? >&2) | head -1";
    assert_eq!(Sandbox::finish(sandbox.script(script), "").err, "status 0\n");
}

#[test]
fn it_speaks_the_first_of_the_player_s_languages_that_it_knows() {
    let levels = |languages| sandbox().with("LANGUAGE", languages).run("levels").success();
    assert!(levels("de:zh_CN").contains("黄金"));
    assert!(levels("de:en:zh_CN").contains("Gold"));
}
