//! The terminal as a device: what it sends, what it answers, and what it can copy.

use harness::{Display, Pty, Sandbox, Service, eventually, signal};

use crate::sandbox;

const SMALL_GAME: &str = "--json --board small.txt";

/// A game whose clock is running.
fn begun(sandbox: &Sandbox) -> Pty {
    let mut pty = Pty::start(sandbox.command(SMALL_GAME));
    pty.expect("More");
    pty.send("hhkk ");
    // Until these keys have been played, any more would join them and be taken for a paste.
    pty.until("an opening", |screen| {
        let text = screen.contents();
        (text.contains("Cleared") && !text.contains(" 0%")).then_some(())
    });
    pty
}

#[test]
fn no_unknown_or_unfinished_sequence_stalls_the_clock_a_resize_or_a_signal() {
    let sequences = [
        "\x1b[E",           // Keypad 5, with NumLock off
        "\x1b[<128;10;10M", // A mouse's Back button
        "\x1b[",            // Alt+[
        "\x1bO",
        "\x1b[200~a paste that never ends",
        "\x1b]11;rgb:ff",
    ];
    let games = sequences.map(|sequence| {
        let sandbox = sandbox();
        let mut pty = begun(&sandbox);
        pty.send(sequence);
        (pty, sandbox)
    });
    for (mut pty, _sandbox) in games {
        pty.expect_gone(" 0 s");
        pty.resize(12, 4);
        pty.expect("Too small");
        signal(pty.id(), "TERM");
        assert_eq!(pty.wait(), 0);
        pty.expect_restored();
    }
}

#[test]
fn a_click_after_a_broken_sequence_is_still_a_click() {
    let sandbox = sandbox();
    let mut pty = begun(&sandbox);
    pty.send("\x1b[");
    pty.click_on("Flag mode");
    pty.expect("now flags");
}

#[test]
fn keys_that_come_together_share_their_frames() {
    let sandbox = sandbox();
    let mut pty = begun(&sandbox);
    pty.send(&format!("jjll{}", "f".repeat(300)));
    pty.click_on("More");
    pty.expect("Settings");
    // Drawn one by one, they would show the flag 150 times.
    assert!(pty.written().matches('⚑').count() < 75);
    assert_eq!(pty.quit()["right"], 300);
}

#[test]
fn a_white_terminal_gets_the_light_shade_however_late_it_answers() {
    let expect_background = |pty: &Pty, wanted: &str| {
        let background =
            |screen: &harness::Screen| format!("{:?}", screen.cell(1, 0).unwrap().bgcolor());
        pty.until(wanted, |screen| (background(screen) == wanted).then_some(()));
    };
    let sandbox = sandbox();
    let mut pty = begun(&sandbox);
    expect_background(&pty, "Idx(233)");
    pty.answer_background("ffff/ffff/ffff");
    expect_background(&pty, "Idx(231)");
    let summary = pty.quit();
    assert_eq!((&summary["state"], &summary["right"]), (&"playing".into(), &0.into()));

    sandbox.write("home/settings.ron", "(shade: Dark)");
    let mut pty = Pty::start(sandbox.command(SMALL_GAME));
    pty.answer_background("ff/ff/ff");
    pty.send("f");
    pty.expect("♥ 2");
    expect_background(&pty, "Idx(233)");
}

#[test]
fn cyrillic_and_greek_letters_give_their_keys_commands() {
    let sandbox = sandbox();
    let mut pty = begun(&sandbox);
    pty.type_text("ооддаφАй");
    assert_eq!(pty.wait(), 0);
    pty.expect("\"right\":3");
}

/// Loses the small game, and asks for its code to be copied.
fn lose_and_copy(pty: &mut Pty) {
    pty.expect("More");
    pty.send(" y");
}

#[test]
fn with_no_clipboard_it_does_not_claim_to_have_copied() {
    let sandbox = sandbox();
    let mut pty = Pty::start(sandbox.command(SMALL_GAME));
    lose_and_copy(&mut pty);
    pty.expect("Asked the terminal to copy");
    pty.send("y");
    pty.expect("love1");
    assert!(pty.written().contains("\x1b]52;c;") && !pty.written().contains("copied"));
}

#[test]
fn on_a_desktop_it_copies_to_the_clipboard() {
    let Some(display) = Display::start() else { return };
    let sandbox = sandbox();
    let mut command = sandbox.command(SMALL_GAME);
    display.host(&mut command);
    let mut pty = Pty::start(command);
    lose_and_copy(&mut pty);
    pty.expect("Code copied");
    assert!(display.is_owned("CLIPBOARD"));
}

#[test]
fn in_tmux_it_copies_to_the_paste_buffer() {
    let sandbox = sandbox();
    let tmux = |arguments: &[&str]| {
        let mut command = sandbox.other("tmux");
        command.args(["-f", "/dev/null", "-S"]).arg(sandbox.path("tmux")).args(arguments);
        command
    };
    let Some(_server) = Service::start(&mut tmux(&["-D"]), "tmux") else { return };
    eventually(|| sandbox.path("tmux").exists().then_some(())).expect("tmux");
    let program = sandbox.program().to_str().unwrap();
    let mut pty = Pty::start(tmux(&["new-session", program, "--board", "small.txt"]));
    lose_and_copy(&mut pty);
    pty.expect("Copied to tmux");
    assert!(Sandbox::finish(tmux(&["show-buffer"]), "").success().starts_with("love1"));
}
