//! What every page has round it: the way back, the title, the buttons and the message.

use view::{Button, ButtonKind, Line, Tone, View, layout::Area};

use crate::{
    paint::{Align, Canvas, Font, SMALL},
    widgets::{
        GAP,
        button::{self, Form},
        column,
    },
};

/// The most that a page takes of a wide window.
pub(super) const FULL_WIDTH: i32 = 1152;
pub(super) const TITLE_HEIGHT: i32 = 44;
/// A window with less width than this has one column, as a phone does.
const NARROW: i32 = 720;
const BUTTON_GAP: i32 = 8;

pub(super) fn is_narrow(canvas: &Canvas) -> bool {
    canvas.window().width < canvas.px(NARROW)
}

/// Returns whether the window is laid out from top to bottom. One that is nearly square does better
/// with a column at its side, if it is wide enough.
pub(super) fn is_upright(canvas: &Canvas) -> bool {
    let Area { width, height, .. } = canvas.window();
    height > if width < canvas.px(560) { width } else { width * 6 / 5 }
}

/// Draws the title and the buttons of a page of at most so many units in `width`, and returns the
/// room that is left.
pub(super) fn draw(canvas: &mut Canvas, view: &View<'_>, width: i32) -> Area {
    let is_narrow = is_narrow(canvas);
    let gap = canvas.px(GAP);
    let margin = if is_narrow { gap } else { 2 * gap };
    let window = canvas.window().inset(margin, gap);
    let mut area = window.centred(canvas.px(width), window.height);
    let mut top = area.cut_top(canvas.px(TITLE_HEIGHT));
    area.cut_top(gap);

    let controls = Vec::from_iter(view.controls());
    let quiet = Vec::from_iter(view.buttons_of(ButtonKind::Quiet));
    let title_width = canvas.width(&view.title, title_font(canvas)).min(top.width / 2);
    let spare = top.width - title_width - canvas.px(if is_narrow { 56 } else { 120 });
    let quiet_width = line_width(canvas, &quiet, Form::Icon);
    if quiet_width <= spare {
        line_up(canvas, &quiet, &mut top, Form::Icon);
    }
    // A short window has no height to spare for a bar of buttons.
    let is_short = canvas.window().height < canvas.px(520);
    let forms: &[Form] = match (is_short, is_narrow) {
        (true, _) => &[Form::Full, Form::Labelled, Form::Icon],
        (false, true) => &[],
        (false, false) => &[Form::Full, Form::Labelled],
    };
    match forms.iter().find(|&&form| line_width(canvas, &controls, form) + quiet_width <= spare) {
        Some(&form) => line_up(canvas, &controls, &mut top, form),
        None if controls.is_empty() => {}
        None => bar(canvas, &controls, &mut area),
    }
    title(canvas, view, top, !is_narrow);

    let tabs = Vec::from_iter(view.buttons_of(ButtonKind::Tab));
    if !tabs.is_empty() {
        button::tabs(canvas, &tabs, area.cut_top(canvas.px(button::HEIGHT)));
        area.cut_top(gap);
    }
    area
}

fn line_width(canvas: &Canvas, buttons: &[&Button], form: Form) -> i32 {
    buttons.iter().map(|button| button::width(canvas, button, form) + canvas.px(BUTTON_GAP)).sum()
}

/// Draws buttons against the right of `area`, and takes their room off it.
fn line_up(canvas: &mut Canvas, buttons: &[&Button], area: &mut Area, form: Form) {
    for button in buttons.iter().rev() {
        let spot = area.cut_right(button::width(canvas, button, form));
        button::draw(canvas, button, spot.centred(spot.width, canvas.px(button::HEIGHT)), form);
        area.cut_right(canvas.px(BUTTON_GAP));
    }
}

/// Draws buttons along the bottom of `area`, and takes their room off it.
fn bar(canvas: &mut Canvas, buttons: &[&Button], area: &mut Area) {
    let (form, height) = match buttons.len() {
        ..=2 => (Form::Labelled, 46),
        _ => (Form::Stacked, button::STACKED_HEIGHT),
    };
    let bar = area.cut_bottom(canvas.px(height));
    let gap = canvas.px(BUTTON_GAP);
    for (index, button) in buttons.iter().enumerate() {
        button::draw(canvas, button, column(bar, buttons.len(), gap, index), form);
    }
    area.cut_bottom(gap);
}

fn title_font(canvas: &Canvas) -> Font {
    canvas.bold(if is_narrow(canvas) { 20 } else { 24 })
}

/// Draws the Back button or the game's emblem, and then the title. The button has a label only if
/// `names_way_back` is set.
pub(super) fn title(canvas: &mut Canvas, view: &View<'_>, mut area: Area, names_way_back: bool) {
    let palette = canvas.palette;
    if let Some(back) = view.buttons_of(ButtonKind::Back).next() {
        let form = if names_way_back { Form::Labelled } else { Form::Icon };
        let spot = area.cut_left(button::width(canvas, back, form));
        button::draw(canvas, back, spot.centred(spot.width, canvas.px(button::HEIGHT)), form);
    } else {
        canvas.emblem(area.cut_left(canvas.px(36)), None, 32);
    }
    area.cut_left(canvas.px(GAP));
    if area.width < canvas.px(60) {
        return;
    }
    let mut font = title_font(canvas);
    if !view.subtitle.is_empty() {
        canvas.text(
            area.cut_bottom(canvas.px(18)),
            &view.subtitle,
            canvas.font(SMALL),
            palette.dim,
        );
        font = canvas.bold(20);
    }
    canvas.text(area, &view.title, canvas.fitted(&view.title, font, area.width), palette.text);
}

pub(super) fn message_font(canvas: &Canvas) -> Font {
    canvas.font(14)
}

/// Returns the height of the message and the space over it, but no more than a third of `area`.
pub(super) fn message_height(canvas: &Canvas, view: &View<'_>, area: Area) -> i32 {
    let width = area.width - 2 * canvas.px(4);
    match canvas.paragraphs_height(&view.message, width, message_font(canvas)) {
        0 => 0,
        height => (height + canvas.px(8)).min(area.height / 3),
    }
}

pub(super) fn message(canvas: &mut Canvas, view: &View<'_>, mut area: Area, align: Align) {
    area.cut_top(canvas.px(8));
    canvas.paragraphs(area.inset(canvas.px(4), 0), &view.message, message_font(canvas), align);
}

/// Draws the message along the bottom of `area`, and takes its room off.
pub(super) fn footer(canvas: &mut Canvas, view: &View<'_>, area: &mut Area) {
    message(canvas, view, area.cut_bottom(message_height(canvas, view, *area)), Align::Left);
}

/// Draws a [`footer`] with room for so many `lines` whatever it says, so that nothing moves as the
/// message changes.
pub(super) fn steady_footer(canvas: &mut Canvas, view: &View<'_>, area: &mut Area, lines: i32) {
    let font = message_font(canvas);
    let width = area.width - 2 * canvas.px(4);
    // Trouble must be read in full, and does not change with the pointer.
    let is_trouble = |line: &&Line| line.tone == Tone::Bad;
    let trouble = Vec::from_iter(view.message.iter().filter(is_trouble).cloned());
    let usual = lines.min((area.height / 6 / font.line_height()).max(1)) * font.line_height();
    let height = usual + canvas.paragraphs_height(&trouble, width, font) + canvas.px(8);
    message(canvas, view, area.cut_bottom(height.min(area.height / 2)), Align::Left);
}
