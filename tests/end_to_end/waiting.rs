//! A long wait on a terminal shows that the program is at work, and can be stopped.

use harness::Pty;

use crate::sandbox;

/// Dealing this takes many seconds on any machine.
const VAST: &str = "--size 1000x1000 --mines 400000 --no-guess";

#[test]
fn a_command_shows_its_time_or_else_its_share() {
    let sandbox = sandbox();
    for (arguments, shown) in [
        (format!("generate {VAST}"), "so far. Ctrl+C stops it."),
        ("autoplay --level Expert --games 10000000".into(), "0%, "),
    ] {
        let mut pty = Pty::start(sandbox.command(&arguments));
        pty.expect(shown);
        pty.send("\x03");
        assert_ne!(pty.wait(), 0);
    }
}

#[test]
fn a_bar_in_chinese_keeps_to_one_line() {
    let sandbox = sandbox();
    let mut pty = Pty::start(sandbox.command("autoplay --level Expert --games 10000000 --lang zh"));
    // The spinner has this shape only after a few redraws.
    assert_eq!(pty.expect("\\ ").1, 0);
    pty.send("\x03");
    pty.wait();
}

#[test]
fn the_text_frontend_says_that_an_answer_is_coming() {
    let sandbox = sandbox();
    let mut pty = Pty::start(sandbox.command(&format!("--frontend text {VAST}")));
    pty.send("open 3,3\n");
    pty.expect("Still working.");
    pty.send("\x03");
    assert_ne!(pty.wait(), 0);
}
