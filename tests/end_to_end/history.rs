//! `lovesweeper history`: its table, and the choosing and ordering of games.

use std::fs;

use harness::Sandbox;
use unicode_width::UnicodeWidthStr;

use crate::sandbox;

/// Seven games of five levels, whose figures never change.
fn with_past_games() -> Sandbox {
    let sandbox = sandbox().with("TZ", "UTC");
    for name in ["history.txt", "levels.ron"] {
        let file = fs::read(format!("tests/fixtures/release-0.1.0/home/{name}")).unwrap();
        sandbox.write(&format!("home/{name}"), file);
    }
    sandbox
}

/// The first two letters of each game's id, which are the same in a table, in CSV and in JSON.
#[track_caller]
fn listed(sandbox: &Sandbox, options: &str) -> String {
    let ids = |format: &str, heads: usize, before_id: usize| {
        let out = sandbox.run(&format!("history {options} {format}")).success();
        Vec::from_iter(out.lines().skip(heads).map(|line| &line[before_id..][..2])).join(" ")
    };
    let table = ids("", 1, 0);
    assert_eq!([ids("--csv", 1, 1), ids("--json", 0, r#"{"id":""#.len())], [&*table; 2]);
    table
}

#[test]
fn the_table_has_heads_and_straight_columns_in_both_languages() {
    let sandbox = with_past_games();
    let table = sandbox.run("history --limit 2").success();
    let expected = [
        "Id         Date              Level     Outcome    Seconds   3BV  3BV/s   IOE  Ranked",
        "cg4fhmtcg  2026-12-25 09:43  Doughnut  Lost         0.241  2/36   8.30  0.29  no",
        "vs5bjtgg7  2026-12-25 09:43  Heart     Abandoned    0.080  1/39  12.50  1.00  no",
    ];
    assert_eq!(Vec::from_iter(table.lines()), expected);

    let table = sandbox.run("history --lang zh").success();
    assert!(table.starts_with("编号") && table.contains("甜甜圈") && !table.contains("Beginner"));
    let before_last_column = |line: &str| line.rsplit_once(' ').unwrap().0.width();
    let widths = Vec::from_iter(table.lines().map(before_last_column));
    assert_eq!(widths, [widths[0]; 8], "{table}");
}

#[test]
fn games_are_filtered_sorted_and_limited() {
    let sandbox = with_past_games();
    for (options, ids) in [
        ("--level 初级", "fr zz jw"),
        ("--level 9X9/10", "tz"),
        ("--level Expert", ""),
        ("--outcome won,abandoned", "tz k8 zz vs"),
        ("--ranked --outcome lost", "fr"),
        ("--unranked --limit 3", "jw cg vs"),
        ("--limit 2 --reverse", "vs cg"),
        ("--sort time --limit 4", "k8 tz vs cg"),
        ("--sort speed --limit 3", "k8 tz vs"),
        ("--sort ioe --limit 4", "k8 tz vs zz"),
        ("--sort 3bv --limit 3", "tz k8 vs"),
    ] {
        assert_eq!(listed(&sandbox, options), ids, "{options}");
    }
    sandbox.run("history --level Expert").fails_with(0, "No game matches");
    sandbox.run("history --level nope").fails_with(1, "there is no level called");
}

#[test]
fn the_table_is_by_date_and_programs_still_get_the_order_of_ending() {
    let sandbox = sandbox();
    sandbox.feed("--frontend text --board small.txt", "1,1").success();
    sandbox.feed("--frontend text --size 2x1 --mines 1", "1,1").success();
    sandbox.feed("--frontend text --resume", "4,1").success();

    let table = sandbox.run("history").success();
    assert!(table.find("4x4/3").unwrap() < table.find("2x1/1").unwrap(), "{table}");
    assert_eq!(sandbox.run("history --json").json()[0]["level"], "2x1/1");
    assert_eq!(sandbox.run("history --json --sort date").json()[0]["level"], "4x4/3");
}

#[test]
fn csv_has_a_byte_order_mark_only_for_excel() {
    let sandbox = with_past_games();
    let plain = sandbox.run("history --csv").success();
    assert!(plain.starts_with(r#""id","#) && plain.contains("通勤"), "{plain}");
    for line in ["history --excel", "history --csv --excel"] {
        assert_eq!(sandbox.run(line).success(), format!("\u{feff}{plain}"));
    }
}

#[test]
fn games_keep_their_order_and_streak_on_moving_after_the_clock_was_set_back() {
    let from = sandbox();
    let released = "tests/fixtures/release-58fd92c/home";
    for file in fs::read_dir(format!("{released}/games")).unwrap().map(Result::unwrap) {
        let name = format!("home/games/{}", file.file_name().display());
        from.write(&name, fs::read(file.path()).unwrap());
    }
    // Each game is dated before the one that it follows, as if the clock had gone back every time.
    let index = fs::read_to_string(format!("{released}/history.txt")).unwrap();
    let mut lines = Vec::from_iter(index.lines());
    lines[1..].reverse();
    from.write("home/history.txt", lines.join("\n") + "\n");
    from.run("export all mine.games").success();
    let records = from.run("records --json").json();
    assert_eq!([&records[0]["streak"], &records[0]["best_streak"]], [0, 1]);
    assert_eq!(records[0]["mastery"], records[0]["won"]);

    for source in ["mine.games", "home"] {
        let to = sandbox();
        assert!(to.command("import").arg(from.path(source)).output().unwrap().status.success());
        assert_eq!(to.run("history --json").json(), from.run("history --json").json(), "{source}");
        assert_eq!(to.run("records --json").json(), records, "{source}");
    }
}

#[test]
fn a_flag_counts_even_if_it_was_taken_away_but_a_wasted_right_click_does_not() {
    let sandbox = sandbox();
    for moves in ["f 4,1\nf 4,1\n", "f 1,1\n"] {
        let lines = format!("1,1\n{moves}4,2 4,3 1,4 3,4 4,4\n");
        sandbox.feed("--frontend text --board small.txt", lines).success();
    }
    let games = sandbox.run("history --json").json();
    assert_eq!([&games[0]["no_flags"], &games[1]["no_flags"]], [false, true]);
    assert_eq!(sandbox.run("history --json --no-flags").json(), games[1..]);
}
