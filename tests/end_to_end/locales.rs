//! The locale chooses the language and the character set, in every frontend that prints.

use harness::{Pty, Sandbox};

use crate::sandbox;

/// Environments that must get English, in ASCII.
fn plain_locales() -> [Sandbox; 3] {
    [
        sandbox().with("LANG", "de_DE.ISO-8859-1"),
        sandbox().with("LANG", "zh_CN.GBK"),
        sandbox().with("LC_ALL", "C").with("LANG", "zh_CN.UTF-8").with("LANGUAGE", "zh"),
    ]
}

#[test]
fn the_command_line_and_the_text_frontend_write_english_in_ascii() {
    for sandbox in plain_locales() {
        let lines = "open 1,1\nhint\nodds\nshow\nopen 4,1\nreview\nlevels\nhelp";
        for (outcome, english) in [
            (sandbox.run("--help"), "Usage:"),
            (sandbox.run("levels"), "Gold"),
            (sandbox.run("--size 9x9 --mines 81"), "at most 80"),
            (sandbox.feed("--frontend text --board small.txt", lines), "Beginner"),
            (sandbox.run("history"), "4x4"),
        ] {
            let printed = outcome.out + &outcome.err;
            assert!(printed.contains(english) && printed.is_ascii(), "{printed}");
        }
    }
}

#[test]
fn the_terminal_is_sent_only_ascii_even_for_a_name_that_is_not() {
    for sandbox in plain_locales() {
        sandbox.write("levels.ron", r#"[(name: "Café 心", width: 4, height: 4, mines: 3)]"#);
        let mut pty = Pty::start(sandbox.command(""));
        pty.expect("Caf? ?");
        pty.send("\r");
        pty.expect("* 3");
        assert!(pty.written().is_ascii());
    }
}

#[test]
fn a_language_that_the_player_names_is_written_whatever_the_locale() {
    let sandbox = sandbox().with("LC_ALL", "C");
    assert!(sandbox.run("--lang zh levels").success().contains("黄金"));
    Pty::start(sandbox.command("--lang zh")).expect("中级");
}
