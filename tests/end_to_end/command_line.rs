mod encodings;

use std::fs;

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
        "group": "Flag them all", "groups": {"zh": "插旗定胜负"}, "description": null, "descriptions": {},
        "grade": null, "puzzle": null, "needs_guess": null, "warnings": [], "guesses": "Chance", "lives": 1,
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
    for arguments in ["levels", "--frontend text --level Gold", "generate --level Gold"] {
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
fn editing_makes_a_file_and_checks_it() {
    let sandbox = sandbox().with("EDITOR", "sh edit.sh");
    sandbox.write("edit.sh", r#"sed 's/^]/(name: "Platinum", width: 5, height: 5, mines: 5)]/' "$1" > edited && mv edited "$1""#);
    let listed = sandbox.run("levels edit").success();
    assert!(listed.contains("Gold") && listed.contains("Platinum"));
    assert!(!sandbox.read("home/levels.ron").contains("Gold"));
    sandbox.write("edit.sh", r#"echo oops >> "$1""#);
    sandbox.run("levels edit").fails_with(1, "home/levels.ron:");
}

#[test]
fn a_seed_gives_the_same_boards() {
    let boards = |seed| {
        sandbox().run(&format!("generate --level expert --count 3 --json --seed {seed}")).json()
    };
    assert_eq!(boards(u64::MAX), boards(u64::MAX));
    assert_ne!(boards(1)[0]["rows"], boards(2)[0]["rows"]);
    assert_ne!(boards(1)[0]["rows"], boards(1)[1]["rows"]);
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
        ("--levels missing.ron --frontend text", 1, "missing.ron"),
        ("--wrap", 2, "need --level"),
        ("--level Gold --grid hex --wrap", 2, "even height"),
        ("--size 2x9 --mines 1 --wrap", 2, "3 or more"),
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

#[test]
fn a_broken_levels_file_stops_nothing_else() {
    let sandbox = sandbox();
    sandbox.write("levels.ron", "[(name: \"A\", widht: 9)]");
    let play = |arguments: &str, lines: &str| {
        let outcome = sandbox.feed(&format!("--frontend text {arguments}"), lines);
        outcome.fails_with(0, "did you mean `width`?");
        outcome.out
    };
    let menu = play("", "");
    assert!(!menu.contains("did you mean") && menu.contains("Bronze"), "said only once: {menu}");
    assert!(play("", "levels").contains("did you mean `width`?"));
    play("--size 9x9 --mines 3", "");
    play("--board small.txt", "open 1,1");
    assert!(play("--resume --json", "").contains("001H"));
    sandbox.run("generate --size 9x9 --mines 3").success();
    assert_eq!(sandbox.run("levels default").success(), include_str!("../../levels.ron"));
}

#[test]
fn groups_and_descriptions_are_listed() {
    let sandbox = sandbox();
    let file = r#"[(name: "Tram ride", group: "Mine", groups: {"zh": "我的"}, description: "Short",
        descriptions: {"zh-CN": "很短"}, width: 20, height: 12, density: 18.5), BuiltIn]"#;
    sandbox.write("levels.ron", file);
    let listed = sandbox.run("levels").success();
    let expected = "Mine:\nTram ride: 20x12, 44 hearts, 18.3%\n  Short\nFlag them all:\nBronze";
    assert!(listed.contains(expected), "{listed}");
    let listed = sandbox.run("levels --lang zh").success();
    assert!(listed.contains("我的：") && listed.contains("很短"), "{listed}");
    let level = &sandbox.run("levels --json").json()[0];
    assert_eq!((&level["group"], &level["groups"]), (&json!("Mine"), &json!({"zh": "我的"})));
    assert_eq!(level["description"], "Short");
}

#[test]
fn a_word_that_lacks_its_option_is_given_it() {
    let sandbox = sandbox();
    sandbox.write("game.avf", &harness::replays()[0].1);
    sandbox.write("own.ron", only("Tram ride"));
    for (arguments, meant) in [
        ("expert", "--level Expert"),
        ("黄金 --no-guess", "--level Gold"),
        ("generate beginner", "--level Beginner"),
        ("race host expert", "--level Expert"),
        ("--levels own.ron 'tram ride'", "--level \"Tram ride\""),
        ("30x16 --mines 99", "--size 30x16"),
        ("window", "--frontend window"),
        ("small.txt", "--board small.txt"),
        ("love1uo5i2flqsveye6ncacanema", "--board love1uo5i2flqsveye6ncacanema"),
        ("game.avf", "watch game.avf"),
    ] {
        sandbox.run(arguments).fails_with(2, &format!("Did you mean {meant}?"));
    }
    sandbox.run("expert --lang zh").fails_with(2, "是想写 --level Expert 吗");
    sandbox.run("exprt").fails_with(2, "'export'");
    sandbox.run("records expert").fails_with(2, "unexpected argument 'expert'");
}

#[test]
fn a_frontend_may_be_named_as_the_readme_names_it() {
    let sandbox = sandbox();
    for (word, name) in [("terminal", "tui"), ("Window", "pixel"), ("窗口", "pixel")] {
        let complaint = sandbox.run(&format!("--frontend {name}")).err;
        sandbox.run(&format!("--frontend {word}")).fails_with(1, &complaint);
    }
    let sandbox = sandbox.logging();
    sandbox.run("--frontend browser levels").success();
    sandbox.expect_logged(r#"frontend: Some("web")"#, 1);
}

#[test]
fn a_line_that_is_too_long_is_called_so() {
    let lines = format!("s{}\nopen 1,1", " ".repeat(1 << 16));
    let replies = sandbox().feed("--frontend text --json --board small.txt", lines).json();
    assert_eq!(replies[1]["error"], "That line is too long. A command can have at most 64 KiB.");
    assert_eq!(replies[2]["rows"][0], "001H");
}

#[test]
fn what_is_imported_from_stdin_counts_as_it_does_from_its_file() {
    for file in [
        "tests/fixtures/bundle-2.games",
        "tests/fixtures/release-58fd92c/mine.games",
        "tests/fixtures/release-58fd92c/home/games/mk2d8pcz4.game",
        "tests/fixtures/release-58fd92c/home/playing/r247rtbsc.game",
        "tests/fixtures/release-58fd92c/home/practice.txt",
        "tests/fixtures/release-58fd92c/home/levels.ron",
        "tests/fixtures/release-58fd92c/home/settings.ron",
        "crates/replay/tests/fixtures/pasted/two-games.evfs",
    ] {
        let path = fs::canonicalize(file).unwrap();
        let from_file = sandbox().run(&format!("import --json '{}'", path.display())).json();
        let from_stdin = sandbox().feed("import --json -", fs::read(path).unwrap()).json();
        assert_eq!(from_stdin, from_file, "{file}");
        let mut counts = from_stdin[0].as_object().unwrap().values();
        assert!(counts.any(|count| count.as_u64() > Some(0)), "nothing came from {file}");
    }
}

#[test]
fn the_grid_and_the_edges_can_be_chosen() {
    let boards = |level: &str| sandbox().run(&format!("generate --seed 1 {level}")).success();
    assert_eq!(boards("--size 16x12 --mines 30 --grid hex"), boards("--level Honeycomb"));
    assert_eq!(boards("--size 16x12 --mines 32 --wrap"), boards("--level Doughnut"));
    assert_eq!(boards("--level Honeycomb --grid Square"), boards("--size 16x12 --mines 30"));
    assert_ne!(boards("--level Honeycomb --wrap"), boards("--level Honeycomb"));
}

#[test]
fn errors_speak_of_what_the_theme_draws() {
    let sandbox = sandbox();
    sandbox.write("bad.txt", "*.\n.Z");
    for (theme, english, chinese) in [("", "heart", "爱心"), ("theme: Classic", "mine", "地雷")]
    {
        sandbox.write("home/settings.ron", format!("({theme})"));
        sandbox.run("--size 3x3 --mines 9").fails_with(2, &format!("so many {english}s"));
        sandbox.run("--board bad.txt").fails_with(1, &format!("* for a {english}"));
        sandbox.run("--board bad.txt --lang zh").fails_with(1, &format!("* 表示{chinese}"));
    }
}
