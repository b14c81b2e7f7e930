//! Where each input goes: to the screen on top, or to an action that every screen has.

use engine::{Button, Cell};
use replay::Spot;
use session::{Command, RaceStep};
use view::{Action, Handle, Input, Key, Meaning, Request, Target};

use super::{
    help::Help,
    more::More,
    move_games, race,
    records::Records,
    settings::Settings,
    shell::{InputContext, ListScreen, Next, Pointer, ScreenEvent, Tool, Touch},
    stack::Stack,
};
use crate::profile::{Keymap, settings::CELL_SIZES};

/// The command of a key, or `None` for a key that has none and for any other input.
pub(super) fn action_of(input: &Input, keys: &Keymap) -> Option<Action> {
    match *input {
        Input::Key(key) => keys.action(key),
        Input::NonLatinKey { typed, latin } => {
            keys.bound_to(Key::Char(typed)).or_else(|| keys.action(Key::Char(latin)))
        }
        _ => None,
    }
}

pub(super) fn route(input: Input, stack: &mut Stack, cx: &mut InputContext<'_>) {
    match &input {
        Input::Hover(target) if *target == cx.input().over => return,
        Input::PointerAt(..) => {}
        // The clipboard and a box may hold anything, and logs are sent to strangers.
        Input::Paste(text) => log::debug!("Paste of {} bytes", text.len()),
        Input::Text(_, text) => log::debug!("Text of {} bytes", text.len()),
        Input::Key(Key::Char(_)) | Input::NonLatinKey { .. }
            if stack.top().is_typing(cx.viewing()) =>
        {
            log::debug!("Key(a character for a box)");
        }
        Input::File { text, .. } => log::debug!("File of {} bytes", text.len()),
        input => log::debug!("{input:?}"),
    }
    let action = action_of(&input, &cx.context.profile.settings().keys);
    match input {
        Input::Aim(..) | Input::FingerAim(..) | Input::Repeat(_) => {
            unreachable!("the gate keeps these to itself")
        }
        Input::WindowSize(width, height) => {
            cx.context.profile.remember(|settings| {
                settings.window_width = width;
                settings.window_height = height;
            });
            return;
        }
        Input::WindowMaximised(is_maximised) => {
            cx.context.profile.remember(|settings| settings.window_maximised = is_maximised);
            return;
        }
        Input::PointerAt(x, y) => {
            send(ScreenEvent::Pointer(Pointer::At(Spot { x, y })), stack, cx);
            return;
        }
        Input::CardColumns(columns) => {
            cx.set_card_columns(columns);
            return;
        }
        Input::FittedCellSize(size) => {
            cx.set_fitted_cell_size(size);
            return;
        }
        Input::CellSize(size) => {
            let size = size.clamp(*CELL_SIZES.start(), *CELL_SIZES.end());
            cx.context.change_settings(|settings| settings.look.cell_size = Some(size));
        }
        Input::Key(key) => press_key(key, action, stack, cx),
        Input::NonLatinKey { typed, .. } => press_key(Key::Char(typed), action, stack, cx),
        Input::Paste(text) => send(ScreenEvent::Paste(&text), stack, cx),
        Input::Text(handle, text) => send(ScreenEvent::SetText(handle, &text), stack, cx),
        Input::FocusRow(Handle(Meaning::Row(row))) => send(ScreenEvent::FocusRow(row), stack, cx),
        Input::FocusRow(_) => {}
        Input::File { name, text } => move_games::take_file(&name, Some(text), cx),
        Input::FileTooLarge(name) => move_games::take_file(&name, None, cx),
        Input::Tap(cell) => touch(Touch::Tap, cell, stack, cx),
        Input::Hold(cell) => touch(Touch::Hold, cell, stack, cx),
        Input::Copied(copied) => {
            let next = cx.report_copy(copied);
            follow(next, stack, cx);
        }
        Input::Hover(target) => hover(target, stack, cx),
        Input::Press(button, target) => press(button, target, stack, cx),
        Input::Release(button, target) => release(button, target, stack, cx),
        Input::Focus(has_focus) => set_focus(has_focus, cx),
        Input::Connected(is_connected) => {
            cx.input().is_disconnected = !is_connected;
            set_focus(is_connected, cx);
        }
    }
    cx.redraw();
}

/// A game that the player has looked away from stays paused until they resume it.
fn set_focus(has_focus: bool, cx: &mut InputContext<'_>) {
    cx.input().is_away = !has_focus;
    if !has_focus && cx.context.session.may_pause_by_itself() {
        cx.send(Command::Pause);
    }
}

fn press_key(key: Key, action: Option<Action>, stack: &mut Stack, cx: &mut InputContext<'_>) {
    cx.dismiss_notice();
    cx.input().is_away = false;
    cx.input().tool = Some(Tool::Keys);
    match (stack.top_mut().handle(ScreenEvent::Key(key, action), cx), action) {
        (Next::Unhandled, Some(action)) => perform(action, stack, cx),
        (next, _) => follow(next, stack, cx),
    }
}

/// Gives an event to the screen on top, and goes wherever that leads.
pub(super) fn send(event: ScreenEvent<'_>, stack: &mut Stack, cx: &mut InputContext<'_>) {
    let next = stack.top_mut().handle(event, cx);
    follow(next, stack, cx);
}

fn follow(next: Next, stack: &mut Stack, cx: &mut InputContext<'_>) {
    if let Next::Pick(action) = next {
        stack.follow(Next::Close, cx);
        perform(action, stack, cx);
    } else {
        stack.follow(next, cx);
    }
}

/// Carries out an action here if it works the same on every screen, or else on the screen on top.
fn perform(action: Action, stack: &mut Stack, cx: &mut InputContext<'_>) {
    let is_at_more = stack.top_is::<ListScreen<More>>();
    let next = match action {
        // The More sheet closes first, so that the player does not come back to it.
        Action::Help | Action::Settings | Action::Records | Action::Quit if is_at_more => {
            Next::Pick(action)
        }
        Action::More if is_at_more => Next::Close,
        Action::Quit | Action::Records if !cx.viewing().can(action) => Next::Stay,
        Action::Quit => race::attempt(RaceStep::Quit, cx),
        Action::ZoomIn | Action::ZoomOut => {
            cx.request(Request::Zoom(if action == Action::ZoomIn { 1 } else { -1 }));
            Next::Stay
        }
        Action::ZoomToFit if cx.viewing().can(action) => {
            cx.context.change_settings(|settings| settings.look.cell_size = None);
            cx.request(Request::Fit);
            Next::Stay
        }
        Action::Back => stack.top_mut().handle(ScreenEvent::Back, cx).or(Next::Close),
        Action::Help if stack.top_is::<ListScreen<Help>>() => Next::Close,
        Action::Help => Help::open(),
        Action::Settings => Next::open_list(Settings),
        Action::Records if !stack.top_is::<ListScreen<Records>>() => open_records(stack, cx),
        _ => stack.top_mut().handle(ScreenEvent::Action(action), cx),
    };
    follow(next, stack, cx);
}

/// The records stay shut while a race's layout is secret, because a lost game's review would show it.
fn open_records(stack: &Stack, cx: &mut InputContext<'_>) -> Next {
    if let Err(refusal) = cx.context.session.may_see_layout() {
        cx.refuse(refusal);
        return Next::Stay;
    }
    Records::open(stack.level_in_sight(cx.viewing()), cx.context)
}

fn hover(target: Target, stack: &mut Stack, cx: &mut InputContext<'_>) {
    if std::mem::replace(&mut cx.input().over, target) != target {
        send(ScreenEvent::Pointer(Pointer::Hover(target)), stack, cx);
    }
}

fn press(button: Button, target: Target, stack: &mut Stack, cx: &mut InputContext<'_>) {
    hover(target, stack, cx);
    cx.dismiss_notice();
    if button == Button::Left {
        cx.input().pressed = target.handle();
    }
    cx.input().tool = Some(Tool::Pointer);
    // The board was covered, so unless this click is on a control, it only brings the board back.
    let was_away = std::mem::take(&mut cx.input().is_away);
    if !was_away || target.handle().is_some() {
        send(ScreenEvent::Pointer(Pointer::Press { button, cell: target.cell() }), stack, cx);
    }
}

fn release(button: Button, target: Target, stack: &mut Stack, cx: &mut InputContext<'_>) {
    hover(target, stack, cx);
    send(ScreenEvent::Pointer(Pointer::Release { button, cell: target.cell() }), stack, cx);
    if button == Button::Left
        && let Some(pressed) = cx.input().pressed.take()
        && Some(pressed) == target.handle()
    {
        click(pressed, stack, cx);
    }
}

fn touch(touch: Touch, cell: Cell, stack: &mut Stack, cx: &mut InputContext<'_>) {
    cx.dismiss_notice();
    cx.input().tool = Some(Tool::Pointer);
    // The board was covered, so this touch only brings it back.
    if !std::mem::take(&mut cx.input().is_away) {
        send(ScreenEvent::Pointer(Pointer::Touch(touch, cell)), stack, cx);
    }
}

fn click(Handle(meaning): Handle, stack: &mut Stack, cx: &mut InputContext<'_>) {
    match meaning {
        Meaning::Action(action) => perform(action, stack, cx),
        Meaning::Document => {}
        Meaning::Paste => cx.request(Request::Paste),
        Meaning::Seek(step) => send(ScreenEvent::Seek(step), stack, cx),
        Meaning::Choice(place) => send(ScreenEvent::Choose(place), stack, cx),
        Meaning::Row(row) => send(ScreenEvent::ClickRow(row), stack, cx),
    }
}
