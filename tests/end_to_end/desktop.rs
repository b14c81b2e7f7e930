//! The window among the rest of a Linux desktop: a window manager, layouts and input methods.

use engine::{Coord, Topology};
use harness::{Display, Gui, InputMethod, Place, Sandbox, eventually};

use crate::{
    players::{AtWindow, Player, expect_200_instant_clicks_seen},
    sandbox,
};

const SMALL_GAME: &str = "--frontend pixel --json --board small.txt";
/// From the menu to the box for a new level's name.
const TO_NAME_BOX: &str = "cjjjjjjjjjjjj";
/// What the log says in place of each character that is typed into a box.
const TYPED: &str = "a character for a box";

fn set_layout(display: &Display, sandbox: &Sandbox, layout: &str) {
    let mut command = sandbox.other("setxkbmap");
    display.host(&mut command).arg(layout);
    Sandbox::finish(command, "").success();
}

/// Saves the level whose name is being typed, and waits for that name in the file.
#[track_caller]
fn expect_level_named(gui: &Gui<'_>, sandbox: &Sandbox, name: &str) {
    gui.keys("\n");
    eventually(|| sandbox.path("home/levels.ron").exists().then_some(())).expect("levels.ron");
    let levels = sandbox.run("levels --json").json();
    assert_eq!(levels[0]["name"], name);
}

#[test]
fn the_window_manager_is_told_what_it_needs() {
    let sandbox = sandbox().logging();
    let Some(display) = Display::with_openbox(&sandbox) else { return };
    let gui = display.open(sandbox.command("--frontend pixel --json --lang zh --level Gold"));
    let numbers = |name| {
        let bytes = gui.property(name);
        Vec::from_iter(bytes.as_chunks().0.iter().map(|&number| u32::from_ne_bytes(number)))
    };
    assert_eq!(gui.property("WM_CLASS"), b"lovesweeper\0lovesweeper\0");
    assert_eq!(numbers("WM_NORMAL_HINTS")[5..7], [400, 320]);
    let icon = numbers("_NET_WM_ICON");
    assert_eq!((icon[0], icon[1], icon[2] >> 24, icon[2 + 8 * 16 + 8]), (16, 16, 0, 0xFFD8_1B54));

    assert_eq!(gui.property("_NET_WM_NAME"), "黄金 - lovesweeper".as_bytes());
    gui.keys(".");
    sandbox.expect_logged("Key(", 1);
    // By the time that the next key is taken, the sheet has been drawn.
    gui.keys("j");
    sandbox.expect_logged("Key(", 2);
    assert_eq!(gui.property("_NET_WM_NAME"), "黄金 - lovesweeper".as_bytes(), "under a sheet");
    gui.keys("\x1b\x1b");
    eventually(|| (gui.property("_NET_WM_NAME") == b"lovesweeper").then_some(())).unwrap();
    gui.press(&[Place::Alt, Place::F4]);
    assert_eq!(gui.exit_summary()["state"], "ready");
}

#[test]
fn under_a_window_manager_all_of_200_instant_clicks_are_seen() {
    let sandbox = sandbox().logging();
    let Some(display) = Display::with_openbox(&sandbox) else { return };
    expect_200_instant_clicks_seen(&display, &sandbox);
}

#[test]
fn another_window_takes_the_focus_and_gives_it_back() {
    let sandbox = sandbox().logging();
    let Some(display) = Display::with_openbox(&sandbox) else { return };
    let game = display.open(sandbox.command(SMALL_GAME));
    // It must not write to this log, where its own focus would pass for the game's.
    let elsewhere = crate::sandbox();
    let other = display.open(elsewhere.command("--frontend pixel --json"));
    sandbox.expect_logged("Focus(false)", 1);
    let regained = sandbox.read("log.txt").matches("Focus(true)").count() + 1;
    other.quit();
    sandbox.expect_logged("Focus(true)", regained);
    assert_eq!(game.quit()["state"], "ready");
}

/// Resizes and maximises a window, and expects both in later runs. `sandbox` must be logging.
pub(crate) fn expect_maximising_remembered(display: &Display, sandbox: &Sandbox) {
    let open = || display.open(sandbox.command("--frontend pixel --json"));
    let is_maximised = |gui: &Gui<'_>| (gui.size().0 > 1300).then_some(());
    let is_ordinary = |gui: &Gui<'_>| (gui.size() == (700, 500)).then_some(());

    let gui = open();
    gui.resize(700, 500);
    sandbox.expect_logged("WindowSize(700, 500)", 1);
    gui.set_maximised(true);
    sandbox.expect_logged("WindowMaximised(true)", 1);
    gui.quit();

    let gui = open();
    eventually(|| is_maximised(&gui)).expect("a maximised window");
    sandbox.expect_logged("WindowMaximised(true)", 2);
    gui.set_maximised(false);
    eventually(|| is_ordinary(&gui)).expect("the size from before it was maximised");
    sandbox.expect_logged("WindowSize(700, 500)", 2);
    gui.quit();

    assert!(sandbox.read("home/settings.ron").contains("window_maximised: false"));
    assert_eq!(open().size(), (700, 500));
}

#[test]
fn a_maximised_window_opens_so_again_and_keeps_its_ordinary_size() {
    let sandbox = sandbox().logging();
    let Some(display) = Display::with_openbox(&sandbox) else { return };
    expect_maximising_remembered(&display, &sandbox);
}

#[test]
fn letters_give_their_commands_in_any_alphabet() {
    for layout in ["ru", "gr", "il", "th", "ru,us"] {
        let sandbox = sandbox();
        let Some(display) = Display::start() else { return };
        let gui = display.open(sandbox.command(SMALL_GAME));
        gui.keys("hhkk jjllf");
        set_layout(&display, &sandbox, layout);
        gui.press(&[Place::F]);
        gui.press(&[Place::Shift, Place::F]);
        gui.press(&[Place::Q]);
        assert_eq!(gui.exit_summary()["right"], 3, "{layout}");
    }
}

#[test]
fn a_name_is_typed_in_the_layout_s_own_letters() {
    for (layout, keys, name) in [
        ("ru", &[&[Place::Shift, Place::F][..], &[Place::Q]][..], "Ай"),
        ("de", &[&[Place::Equals], &[Place::Shift, Place::E], &[Place::AltGr, Place::Eight]], "É["),
    ] {
        let sandbox = sandbox().logging();
        let Some(display) = Display::start() else { return };
        let gui = display.open(sandbox.command("--frontend pixel"));
        gui.keys(TO_NAME_BOX);
        sandbox.expect_logged("Key(", TO_NAME_BOX.len());
        set_layout(&display, &sandbox, layout);
        keys.iter().for_each(|keys| gui.press(keys));
        expect_level_named(&gui, &sandbox, name);
    }
}

#[test]
fn the_desktop_s_shortcuts_do_nothing_and_the_keypad_moves() {
    let sandbox = sandbox().logging();
    let Some(display) = Display::start() else { return };
    let gui = display.open(sandbox.command(SMALL_GAME));
    for modifier in [Place::Alt, Place::Super, Place::Control] {
        gui.press(&[modifier, Place::F]);
    }
    gui.press(&[Place::KeypadRight]);
    gui.press(&[Place::Shift, Place::Tab]);
    gui.press(&[Place::Shift, Place::Left]);
    assert_eq!(gui.quit()["right"], 0);
    sandbox.expect_logged("Key(Right)", 1);
    sandbox.expect_logged("Key(BackTab)", 1);
    sandbox.expect_logged("Key(ShiftLeft)", 1);
}

#[test]
fn a_code_is_copied_from_one_window_and_pasted_into_another() {
    let sandbox = sandbox().logging();
    let Some(display) = Display::start() else { return };
    let first = display.open(sandbox.command(SMALL_GAME));
    first.keys(" y");
    sandbox.expect_logged("Copied(Yes)", 1);
    let second = display.open(sandbox.command("--frontend pixel --json"));
    // From the menu to the race's question, and to its third answer.
    second.keys("vll\n");
    second.press(&[Place::Control, Place::V]);
    second.keys("\n");
    let summary = second.quit();
    assert!(matches!(summary["state"].as_str(), Some("ready" | "playing")), "{summary}");
}

#[test]
fn an_input_method_that_is_named_but_not_running_is_done_without() {
    let sandbox = sandbox().with("XMODIFIERS", "@im=ibus");
    let Some(display) = Display::start() else { return };
    let gui = display.open(sandbox.command("--frontend pixel"));
    gui.keys(&format!("{TO_NAME_BOX}plain"));
    expect_level_named(&gui, &sandbox, "plain");
}

type Start = fn(&Display, &Sandbox) -> Option<InputMethod>;

fn play_and_type_chinese(start: Start) {
    let sandbox = sandbox().logging();
    let Some(display) = Display::with_openbox(&sandbox) else { return };
    let Some(input_method) = start(&display, &sandbox) else { return };

    // Though it is set to Chinese, each `m` switches flag mode before the click that follows it.
    let gui = display.open(input_method.serve(sandbox.command(SMALL_GAME)));
    let mut player = AtWindow::at(gui, &Topology::new(4, 4).unwrap());
    player.open(Coord::new(0, 0));
    for round in 1..=20 {
        // Openbox holds each click for a moment, in which a later key could pass it.
        sandbox.expect_logged("Release(Left", round);
        player.gui.keys(if round == 1 { "m" } else { "mm" });
        player.open(Coord::new(3, 0));
    }
    assert_eq!(player.gui.quit()["state"], "playing");

    let gui = display.open(input_method.serve(sandbox.command("--frontend pixel")));
    gui.keys(TO_NAME_BOX);
    sandbox.expect_logged("the input method has the keys", 1);
    // A key that it gives back is still known to be a repeat.
    gui.key(Place::Left, true);
    sandbox.expect_logged("a held key repeats", 1);
    gui.key(Place::Left, false);
    let earlier = sandbox.read("log.txt").matches(TYPED).count();
    let expect_name = |name: &str| sandbox.expect_logged(TYPED, earlier + name.chars().count());
    gui.keys("zhonghuarenmingongheguozhonghuarenmingongheguo ");
    expect_name("中华人民共和国中华人民共和国");

    // When it dies, letters are typed as they are. When it is back, it gets the very next one.
    drop(input_method);
    eventually(|| {
        (!display.is_owned("@server=ibus") && !display.is_owned("@server=fcitx")).then_some(())
    });
    gui.keys("x");
    expect_name("中华人民共和国中华人民共和国x");
    let _input_method = start(&display, &sandbox);
    gui.keys("shijie ");
    expect_name("中华人民共和国中华人民共和国x世界");
    expect_level_named(&gui, &sandbox, "中华人民共和国中华人民共和国x世界");
}

#[test]
fn with_ibus_keys_keep_their_order_and_chinese_is_typed() {
    play_and_type_chinese(InputMethod::ibus);
}

#[test]
fn with_fcitx_keys_keep_their_order_and_chinese_is_typed() {
    play_and_type_chinese(InputMethod::fcitx);
}
