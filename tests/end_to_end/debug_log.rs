use harness::Pty;

use crate::sandbox;

#[test]
fn it_has_the_device_the_inputs_and_the_errors_but_not_the_clipboard() {
    let sandbox = sandbox().logging();
    sandbox.write("home/playing", "a file, where a folder is needed");
    let mut pty = Pty::start(sandbox.command("--json --board small.txt"));
    pty.expect("Quit");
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
