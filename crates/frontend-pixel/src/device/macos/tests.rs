//! The events that AppKit documents for each gesture, and what the window makes of them.

use appkit::{Event as NativeEvent, Flags, Location};
use engine::Button;
use view::{Input, Key};

use super::translator::Translator;
use crate::device::Event;

const PLAIN: Flags = Flags { shift: false, control: false, command: false };
const SHIFT: Flags = Flags { shift: true, ..PLAIN };
const CONTROL: Flags = Flags { control: true, ..PLAIN };
const COMMAND: Flags = Flags { command: true, ..PLAIN };

/// This is the pixel `HERE` in AppKit's coordinates, which count upwards.
const AT: Location = Location { x: 7.5, y: 592.0, content_height: 600.0 };
const HERE: (i32, i32) = (7, 8);

fn events(native: impl IntoIterator<Item = NativeEvent>) -> Vec<Event> {
    let mut translator = Translator::default();
    native.into_iter().flat_map(|event| translator.translate(event)).collect()
}

fn down(button: isize, flags: Flags) -> NativeEvent {
    NativeEvent::MouseDown { button, at: AT, flags }
}

fn up(button: isize) -> NativeEvent {
    NativeEvent::MouseUp { button, at: AT }
}

fn key(code: u16, characters: &str, flags: Flags) -> NativeEvent {
    NativeEvent::KeyDown { code, characters: characters.into(), is_repeat: false, flags }
}

fn focus(has_focus: bool) -> Event {
    Event::Input(Input::Focus(has_focus))
}

#[test]
fn every_click_within_one_frame_is_seen_with_each_of_the_three_buttons() {
    for (number, button) in [(0, Button::Left), (1, Button::Right), (2, Button::Middle)] {
        let clicks = events((0..200).flat_map(|_| [down(number, PLAIN), up(number)]));
        let click = [Event::Press(button, HERE), Event::Release(button, HERE)];
        assert_eq!(Vec::from_iter(clicks.chunks(2)), [&click; 200]);
    }
    assert_eq!(events([down(3, PLAIN), up(3)]), []);
}

#[test]
fn control_changes_a_click_and_command_does_not() {
    let release = Event::Release(Button::Left, HERE);
    assert_eq!(events([down(0, CONTROL), up(0)]), [Event::CtrlPress(HERE), release]);
    assert_eq!(events([down(0, COMMAND)]), [Event::Press(Button::Left, HERE)]);
}

#[test]
fn a_drag_keeps_its_button_outside_the_window() {
    let at = Location { x: -0.5, ..AT };
    let drag = [
        NativeEvent::MouseExited(at),
        NativeEvent::MouseDragged(at),
        NativeEvent::MouseUp { button: 0, at },
    ];
    assert_eq!(
        events([down(0, PLAIN)].into_iter().chain(drag))[1..],
        [Event::Motion((-1, 8)), Event::Motion((-1, 8)), Event::Release(Button::Left, (-1, 8))]
    );
}

#[test]
fn moving_or_resizing_the_window_leaves_no_button_down() {
    let at = Location { y: 610.0, ..AT };
    assert_eq!(events([NativeEvent::MouseDown { button: 0, at, flags: PLAIN }, up(0)]), []);
    assert_eq!(
        events([down(0, PLAIN), NativeEvent::MouseMoved(AT)])[1..],
        [Event::Release(Button::Left, (-1, -1)), Event::Motion(HERE)]
    );
}

#[test]
fn an_inactive_window_loses_the_focus_and_lets_go_of_its_buttons() {
    assert_eq!(
        events([
            down(1, PLAIN),
            NativeEvent::KeyWindow(false),
            up(1),
            NativeEvent::KeyWindow(true)
        ])[1..],
        [Event::Release(Button::Right, (-1, -1)), focus(false), focus(true)]
    );
}

#[test]
fn keys_and_clicks_are_plain_again_after_a_modifier_came_up_elsewhere() {
    for flags in [COMMAND, CONTROL, SHIFT] {
        let away = [
            key(0x7E, "\u{f700}", flags),
            NativeEvent::KeyWindow(false),
            NativeEvent::KeyWindow(true),
        ];
        let back = [key(0x03, "f", PLAIN), key(0x7E, "\u{f700}", PLAIN), down(0, PLAIN)];
        let plain =
            [Event::key(Key::Char('f')), Event::key(Key::Up), Event::Press(Button::Left, HERE)];
        assert!(events(away.into_iter().chain(back)).ends_with(&plain), "{flags:?}");
    }
}

#[test]
fn each_key_comes_once_and_option_types() {
    for (code, characters, flags, wanted) in [
        (0x24, "\r", PLAIN, Key::Enter),
        (0x4C, "\x03", PLAIN, Key::Enter),
        (0x33, "\x7f", PLAIN, Key::Backspace),
        (0x30, "\x19", SHIFT, Key::BackTab),
        (0x7E, "\u{f700}", SHIFT, Key::ShiftUp),
        (0x78, "\u{f705}", PLAIN, Key::Function(2)),
        (0x31, " ", PLAIN, Key::Char(' ')),
        // Option with 5, in the German layout.
        (0x17, "[", PLAIN, Key::Char('[')),
    ] {
        assert_eq!(events([key(code, characters, flags)]), [Event::key(wanted)]);
    }
    assert_eq!(events([key(0x69, "\u{f710}", PLAIN), key(0x18, "", PLAIN)]), [], "F13, a dead key");
}

#[test]
fn a_letter_of_another_alphabet_comes_with_the_latin_one_of_its_key() {
    for (code, typed, latin) in
        [(0x03, 'а', 'f'), (0x0C, 'й', 'q'), (0x1F, 'щ', 'o'), (0x28, 'л', 'k'), (0x2E, 'ь', 'm')]
    {
        let wanted = Event::Input(Input::NonLatinKey { typed, latin });
        assert_eq!(events([key(code, &typed.to_string(), PLAIN)]), [wanted]);
    }
}

#[test]
fn command_v_pastes_and_other_shortcuts_type_nothing() {
    assert_eq!(events([key(0x09, "v", COMMAND)]), [Event::Paste]);
    assert_eq!(events([key(0x2F, "v", COMMAND)]), [Event::Paste], "on Dvorak");
    assert_eq!(events([key(0x03, "f", COMMAND), key(0x03, "\x06", CONTROL)]), []);
}

#[test]
fn a_held_key_repeats_and_a_held_shortcut_does_not() {
    let held = |code, characters: &str, flags| {
        events([NativeEvent::KeyDown {
            code,
            characters: characters.into(),
            is_repeat: true,
            flags,
        }])
    };
    assert_eq!(held(0x2D, "n", PLAIN), [Event::Input(Input::Repeat(Key::Char('n')))]);
    assert_eq!(held(0x24, "\r", PLAIN), [Event::Input(Input::Repeat(Key::Enter))]);
    assert_eq!(held(0x09, "v", COMMAND), []);
}

#[test]
fn a_wheel_turns_by_notches_and_a_touchpad_by_parts_of_one() {
    let scroll = |delta, is_precise, flags| {
        events([NativeEvent::ScrollWheel { delta, is_precise, at: AT, flags }])
    };
    assert_eq!(scroll((0.0, -0.1), false, PLAIN), [Event::Scroll(0.0, 1.0)]);
    assert_eq!(scroll((0.0, 6.0), false, PLAIN), [Event::Scroll(0.0, -1.0)]);
    assert_eq!(scroll((-45.0, 22.5), true, PLAIN), [Event::Scroll(0.5, -0.25)]);
    assert_eq!(scroll((0.0, 1.0), false, COMMAND), [Event::Zoom(1.0, HERE)]);
}
