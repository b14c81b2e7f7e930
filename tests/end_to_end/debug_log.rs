use std::{fs, io::Write, net::TcpStream, os::unix::fs::PermissionsExt};

use harness::{Pty, Sandbox, Talk};

use crate::sandbox;

#[test]
fn it_has_the_device_the_inputs_and_the_errors_but_not_the_clipboard() {
    let sandbox = sandbox().logging();
    sandbox.write("home/playing", "a file, where a folder is needed");
    let mut pty = Pty::start(sandbox.command("--json --board small.txt"));
    pty.expect("Flag mode");
    pty.send("f\x1b[200~a secret\x1b[201~");
    pty.send("q");
    pty.wait();
    let log = sandbox.read("log.txt");
    for wanted in ["depth: Indexed", "(80, 24)", "Key(Char('f'))", "Paste of 8 bytes", "Not saving"]
    {
        assert!(log.contains(wanted), "no {wanted:?} in:\n{log}");
    }
    assert!(!log.contains("secret"));
}

#[test]
fn it_is_added_to_and_is_safe_to_show() {
    let sandbox = sandbox().logging();
    sandbox.write("levels.ron", "[(name: \"A\",\n wdith: 1)]");
    (0..2).for_each(|_| sandbox.run("--level \x1b[2J").fails_with(1, "wdith"));
    let log = sandbox.read("log.txt");
    assert_eq!(log.matches("ERROR").count(), 2);
    assert!(log.lines().all(|line| line.starts_with(|first: char| first.is_ascii_digit())));
    assert!(!log.contains('\x1b'));
}

#[test]
fn one_that_cannot_be_written_is_reported_and_done_without() {
    let outcome = sandbox().with("LOVESWEEPER_LOG", "no/such/folder").run("levels");
    outcome.fails_with(0, "LOVESWEEPER_LOG: no/such/folder");
}

#[test]
fn only_its_owner_can_read_it() {
    let sandbox = sandbox().logging();
    let path = sandbox.path("log.txt");
    // The first run makes the file, and the second finds one that anyone can read.
    for _ in 0..2 {
        sandbox.run("levels").success();
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
        fs::set_permissions(&path, fs::Permissions::from_mode(0o666)).unwrap();
    }
}

/// Every room code in these tests has `qzx` in it.
#[track_caller]
fn expect_no_room_code(sandbox: &Sandbox) {
    let log = sandbox.read("log.txt");
    // The sandbox's folder has a random name, which may happen to hold the code's letters.
    let log = log.replace(&*sandbox.path("").to_string_lossy(), "");
    assert!(!log.to_lowercase().contains("qzx"), "{log}");
}

#[test]
fn it_has_no_room_code_however_that_was_given() {
    let sandbox = sandbox().logging();
    let hosting = "race host --level Beginner --listen 127.0.0.1:0 --room 'k7 qzx'";
    let script = format!("exec \"$0\" {hosting} --frontend text --json 2> invitation");
    let mut host = Talk::start(sandbox.script(&script));
    host.hear();
    let invitation = sandbox.read("invitation");
    let address = invitation.split(' ').find(|word| word.starts_with("127.")).unwrap();

    for line in invitation.lines().chain(["k7qzx", "level k7qzx"]) {
        assert!(host.ask(line)["error"].is_string(), "{line}");
    }
    for (arguments, status) in [
        (format!("{address} --room K7QZX"), 0),
        (format!("{address} --room=k7qzx"), 0),
        (format!("{address} --room k8qzx"), 1),
        (format!("{address} --rom k7qzx"), 2),
        (format!("{address} k7qzx"), 2),
        (format!("http://{address}/K7QZX/"), 0),
        (format!("http://{address}/K7QZX/ --room k8qzx"), 1),
        (address.into(), 2),
        (format!("'{address} --room K7QZX' --room k7qzx"), 0),
    ] {
        let outcome = sandbox.run(&format!("race join {arguments} --frontend text"));
        assert_eq!(outcome.code, Some(status), "{arguments}: {outcome:?}");
    }
    let mut garbled = TcpStream::connect(address).unwrap();
    writeln!(garbled, r#"{{"type":"hello","version":"K7QZX"}}"#).unwrap();
    sandbox.expect_logged("Data error", 1);
    host.finish();

    sandbox.expect_logged("Beginner", 1);
    expect_no_room_code(&sandbox);
}

#[test]
fn it_has_no_room_code_that_was_typed_into_the_wrong_box() {
    let sandbox = sandbox().logging();
    let mut terminal = Pty::start(sandbox.command("--json"));
    terminal.click_on("v Race");
    terminal.click_on("Join a race");
    // The colon makes this no address without any name being looked up.
    for (row, text) in [("Address", "qzx:"), ("Room code", "qzx7")] {
        terminal.click_on(row);
        for (typed, letter) in text.char_indices() {
            terminal.send(&letter.to_string());
            terminal.expect(&text[..=typed]);
        }
    }
    terminal.send("\r");
    sandbox.expect_logged("That is not an address", 1);
    let log = sandbox.read("log.txt");
    assert!(!log.contains("Char('z')"), "{log}");
    expect_no_room_code(&sandbox);
}
