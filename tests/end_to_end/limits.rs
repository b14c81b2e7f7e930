//! Each limit of `docs/limits.md` that a file or an argument can break, just past its edge,
//! with 400 MB of memory and 20 seconds of processor time.

use harness::{Outcome, Sandbox};

use crate::sandbox;

fn capped(arguments: &str, file: impl AsRef<[u8]>) -> Outcome {
    let sandbox = sandbox();
    sandbox.write(if arguments.contains("SETTINGS") { "home/settings.ron" } else { "input" }, file);
    run_within(&sandbox, 400, 20, &arguments.replace("SETTINGS", ""))
}

/// Only Linux can cap the memory. macOS refuses a limit below what a process has already reserved.
fn run_within(sandbox: &Sandbox, megabytes: u32, seconds: u32, arguments: &str) -> Outcome {
    let mut script = format!("ulimit -t {seconds} && exec \"$0\" {arguments}");
    if cfg!(target_os = "linux") {
        script = format!("ulimit -d {} && {script}", megabytes * 1000);
    }
    Sandbox::finish(sandbox.script(&script), "")
}

fn levels(count: usize, level: impl Fn(usize) -> String) -> String {
    format!("[{}]", Vec::from_iter((0..count).map(level)).join(",\n"))
}

fn padded(text: &str, length: usize) -> String {
    text.to_owned() + &" ".repeat(length - text.len())
}

#[test]
fn levels_files() {
    let check = |file: String| capped("levels --levels input", file);
    let named = |name: String| format!("(name: \"{name}\", width: 1000, height: 1000, mines: 1)");
    check(levels(1000, |number| named(number.to_string()))).success();
    check(levels(1001, |number| named(number.to_string()))).fails_with(1, "1000");
    check(levels(1, |_| named("心".repeat(100)))).success();
    check(levels(1, |_| named("心".repeat(101)))).fails_with(1, "100");
    check(padded(&levels(1, |_| named("A".into())), 4 << 20)).success();
    check(padded(&levels(1, |_| named("A".into())), (4 << 20) + 1)).fails_with(1, "4 MiB");
    let sparse = |number| {
        format!(
            "(name: \"{number}\", mines: 1, shape: [\"{}\"{}])",
            "#".repeat(1000),
            ", \"#\"".repeat(999)
        )
    };
    check(levels(17, sparse)).fails_with(1, "shapes");
    check("[".repeat(100_000)).fails_with(1, "input");
}

#[test]
fn settings_files() {
    // The Classic theme says "mines" for "hearts", which shows that the file was read.
    let listed = capped("levels SETTINGS", padded("(theme: Classic)", 1 << 20)).success();
    assert!(listed.contains("10 mines"), "{listed}");
    capped("levels SETTINGS", padded("()", (1 << 20) + 1)).fails_with(0, "1 MiB");
}

#[test]
fn boards_and_positions() {
    capped("generate --size 1001x1 --mines 1", "").fails_with(2, "1000");
    capped("--frontend text --board input", "*".repeat(1000) + ".").fails_with(1, "1000");
    capped("--frontend text --board input", ".\n".repeat(1001)).fails_with(1, "1000");
    capped("solve input", "1000000x1000000x1\nH").fails_with(1, "1000");
    assert!(capped("generate --size 100x100 --mines 1 --json", "").json()[0]["code"].is_string());
    assert!(capped("generate --size 137x73 --mines 1 --json", "").json()[0]["code"].is_null());
}

#[test]
fn input_files() {
    for command in ["review input", "solve input", "--frontend text --board input"] {
        capped(command, vec![b' '; (64 << 20) + 1]).fails_with(1, "64 MiB");
    }
    capped("review /dev/zero", "").fails_with(1, "64 MiB");
    let restless = "Width: 2\nHeight: 1\nBoard:\n0*\n".to_owned()
        + &"0 mv (1 1)\n".repeat(replay::MAX_EVENTS + 1);
    let sandbox = sandbox();
    sandbox.write("input", restless);
    // Four million lines take a debug build longer.
    run_within(&sandbox, 400, 120, "review input").fails_with(1, "4000000 events");
}

#[test]
fn a_saved_game() {
    let sandbox = sandbox();
    sandbox.write("home/games/huge.game", "");
    std::fs::File::create(sandbox.path("home/games/huge.game"))
        .unwrap()
        .set_len((256 << 20) + 1)
        .unwrap();
    run_within(&sandbox, 100, 20, "review huge").fails_with(1, "256 MiB");
}

#[test]
fn a_typed_line() {
    let replies =
        capped("--frontend text --json < input", padded("levels", (64 << 10) + 1) + "x\nlevels")
            .json();
    assert!(replies.len() == 3 && replies[2]["levels"].is_array());
}

#[test]
fn races() {
    let host = |arguments: &str| {
        capped(&format!("race host --frontend text --listen 127.0.0.1:0 {arguments}"), "")
    };
    host("--size 100x100 --mines 1").success();
    host("--size 137x73 --mines 1").fails_with(1, "10000 cells");
    host("--level Expert --players 9").fails_with(2, "8");
    host(&format!("--level Expert --room {}", "x".repeat(65))).fails_with(2, "64");
}
