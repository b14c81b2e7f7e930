//! Real disks that are read-only, full or unable to sync, and that then recover.

use std::{
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    process::Command,
};

use harness::{Sandbox, Talk, eventually};

use super::{TEXT, column};
use crate::{sandbox, school::LESSON};

const NOBODY: u32 = 65534;

/// Permissions do not hold root back, so root runs a copy of the program as another user.
fn without_privileges(sandbox: &Sandbox, arguments: &str) -> Command {
    if fs::metadata(sandbox.path("")).unwrap().uid() != 0 {
        return sandbox.command(arguments);
    }
    let copy = sandbox.path("lovesweeper");
    if !copy.exists() {
        // A file that this process has just written cannot run while another test is forking.
        let mut copying = sandbox.other("cp");
        copying.arg(sandbox.program()).arg(&copy);
        Sandbox::finish(copying, "").success();
        fs::set_permissions(sandbox.path(""), Permissions::from_mode(0o777)).unwrap();
    }
    let mut command = sandbox.other(copy);
    command.args(arguments.split(' ')).uid(NOBODY).gid(NOBODY);
    command
}

fn saved_game(sandbox: &Sandbox) -> String {
    Sandbox::finish(sandbox.script("cat home/playing/*.game"), "").success()
}

fn change_permissions(sandbox: &Sandbox, mode: &str) {
    Sandbox::finish(sandbox.script(&format!("chmod -R {mode} home")), "").success();
}

#[test]
fn a_game_that_was_resumed_on_a_read_only_disk_catches_up_once_it_is_writable() {
    let sandbox = sandbox();
    let start = without_privileges(&sandbox, &format!("{TEXT} --board small.txt"));
    Sandbox::finish(start, "open 1,1").success();

    change_permissions(&sandbox, "a-w");
    let mut game = Talk::start(without_privileges(&sandbox, &format!("{TEXT} --resume")));
    game.hear();
    let before = saved_game(&sandbox);
    assert_eq!(game.ask("open 4,2")["state"], "playing");
    assert_eq!(saved_game(&sandbox), before, "the disk is not read-only");

    change_permissions(&sandbox, "u+w");
    game.say("open 4,3 3,4 4,4 1,4");
    game.finish();
    assert_eq!(column(&sandbox, "state"), ["won"]);
}

#[test]
fn a_lesson_is_saved_as_soon_as_it_can_be_though_the_game_is_then_killed() {
    let sandbox = sandbox();
    sandbox.write("home", "a file in the way");
    let mut game = Talk::start(sandbox.command(&format!("learn {TEXT}")));
    game.hear();
    let last_answer = LESSON.lines().map(|line| game.ask(line)).last().unwrap();
    assert_eq!(last_answer["state"], "won");

    fs::remove_file(sandbox.path("home")).unwrap();
    eventually(|| sandbox.path("home/practice.txt").exists().then_some(())).expect("a retry");
    game.kill();
    assert!(sandbox.feed("learn --frontend text", "").success().contains("1 of 17 done"));
}

#[test]
fn leaving_with_a_lesson_unsaved_is_a_failure_and_leaves_no_stray_file() {
    let sandbox = sandbox();
    let learn = sandbox.script("ulimit -f 0; exec \"$0\" learn --frontend text");
    Sandbox::finish(learn, LESSON).fails_with(1, "Not saving");
    assert_eq!(fs::read_dir(sandbox.path("home")).unwrap().count(), 0);
}

/// A sandbox in which the C library answers every sync with the error of this name.
#[cfg(target_os = "linux")]
fn with_syncs_answering(error: &str) -> Sandbox {
    let sandbox = sandbox();
    let refusal = |call| format!("int {call}(int file) {{ errno = {error}; return -1; }}\n");
    let source = ["#include <errno.h>\n".into(), refusal("fsync"), refusal("fdatasync")];
    sandbox.write("sync.c", source.concat());
    Sandbox::finish(sandbox.script("cc -shared -fPIC sync.c -o sync.so"), "").success();

    let library = sandbox.path("sync.so").display().to_string();
    sandbox.with("LD_PRELOAD", &library)
}

#[test]
#[cfg(target_os = "linux")]
fn a_disk_that_cannot_sync_saves_but_one_that_fails_to_is_reported() {
    let lines = format!("open 1,1\nopen 4,1\n{LESSON}");
    let play = |sandbox: &Sandbox| sandbox.feed("--frontend text --board small.txt", &lines);

    let network_share = with_syncs_answering("ENOTSUP");
    assert!(!play(&network_share).success().contains("Not saving"));
    assert_eq!(column(&network_share, "state"), ["lost"]);
    assert!(network_share.read("home/practice.txt").contains("one-two-one"));

    play(&with_syncs_answering("EIO")).fails_with(1, "Not saving");
}
