//! Buttons, tabs, and the caps that show their keys.

use view::{Button, ButtonKind, Icon, Palette, Rgb, layout::Area};

use super::column;
use crate::paint::{BODY, Canvas, SMALL};

pub(crate) const HEIGHT: i32 = 40;
/// The height of a button whose icon is over its label.
pub(crate) const STACKED_HEIGHT: i32 = 56;
/// The width of an icon and the space between it and its label.
pub(crate) const ICON_ROOM: i32 = ICON + SPACE;
const ICON: i32 = 20;
const SIDE: i32 = 12;
const SPACE: i32 = 8;

/// How much of a button there is room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// The icon, the label and the key, in a line.
    Full,
    /// The icon and the label, in a line.
    Labelled,
    /// The icon over the label.
    Stacked,
    Icon,
}

/// The colour of a filled button, or of the primary card.
pub(crate) fn filled(palette: &Palette, is_hovered: bool) -> Rgb {
    if is_hovered { palette.accent.mix(palette.text, 0.22) } else { palette.accent }
}

pub(crate) fn width(canvas: &Canvas, button: &Button, form: Form) -> i32 {
    if form == Form::Icon && button.icon.is_some() {
        return canvas.px(HEIGHT);
    }
    let icon = if button.icon.is_some() { canvas.px(ICON_ROOM) } else { 0 };
    let key = if form == Form::Full { key_width(canvas, &button.key) } else { 0 };
    icon + canvas.width(&button.label, canvas.bold(BODY)) + key + 2 * canvas.px(SIDE) + 1
}

pub(crate) fn draw(canvas: &mut Canvas, button: &Button, area: Area, form: Form) {
    let palette = canvas.palette;
    let is_filled = button.on || button.kind == ButtonKind::Primary;
    let is_bare = matches!(button.kind, ButtonKind::Quiet | ButtonKind::Back);
    let (paper, ink, icon_ink) = match (is_filled, button.hovered) {
        (true, _) => (filled(&palette, button.hovered), palette.background, palette.background),
        (false, true) => (palette.surface, palette.text, palette.accent),
        (false, false) if is_bare => (palette.background, palette.dim, palette.dim),
        (false, false) => (palette.card, palette.text, palette.accent),
    };
    canvas.slab(area, paper);
    if !is_filled && button.kind != ButtonKind::Quiet {
        canvas.ring(area, 1, if button.hovered { palette.accent } else { palette.edge });
    }
    canvas.control(area, button.handle);

    match (form, button.icon) {
        (Form::Icon, Some(icon)) => canvas.sign(area, icon, ICON, icon_ink),
        (Form::Stacked, Some(icon)) => {
            let mut inside = area.centred(area.width - canvas.px(6), canvas.px(44));
            canvas.sign(inside.cut_top(canvas.px(26)), icon, ICON + 2, icon_ink);
            let mut font = canvas.fitted(&button.label, canvas.bold(SMALL), inside.width);
            font.bold = canvas.width(&button.label, font) <= inside.width;
            canvas.text_centred(inside, &button.label, font, ink);
        }
        (_, icon) => {
            let natural = width(canvas, button, form);
            let spot = if form == Form::Full { area } else { area.centred(natural, area.height) };
            let mut inside = spot.inset(canvas.px(SIDE), 0);
            if form == Form::Full && natural <= area.width {
                let key_ink = if is_filled { ink } else { palette.dim };
                key(canvas, &mut inside, &button.key, (key_ink, paper));
            }
            if let Some(icon) = icon {
                labelled_icon(canvas, &mut inside, icon, icon_ink);
            }
            let font = canvas.fitted(&button.label, canvas.bold(BODY), inside.width);
            canvas.text(inside, &button.label, font, ink);
        }
    }
}

/// Draws an icon at the left of `area`, and takes its room off.
pub(crate) fn labelled_icon(canvas: &mut Canvas, area: &mut Area, icon: Icon, ink: Rgb) {
    canvas.sign(area.cut_left(canvas.px(ICON_ROOM)).cut_left(canvas.px(ICON)), icon, ICON, ink);
}

/// Returns the width of a key's cap, with the space before it.
pub(crate) fn key_width(canvas: &Canvas, name: &str) -> i32 {
    if name.is_empty() {
        return 0;
    }
    (canvas.width(name, canvas.font(12)) + canvas.px(12)).max(canvas.px(22)) + canvas.px(SPACE)
}

/// Draws a key's cap at the right of `area`, and takes its room off.
pub(crate) fn key(canvas: &mut Canvas, area: &mut Area, name: &str, (ink, paper): (Rgb, Rgb)) {
    if name.is_empty() {
        return;
    }
    let mut spot = area.cut_right(key_width(canvas, name));
    spot.cut_left(canvas.px(SPACE));
    let cap = spot.centred(spot.width, canvas.px(22));
    canvas.slab(cap, paper.mix(ink, 0.13));
    canvas.text_centred(cap, name, canvas.font(12), ink);
}

/// Draws tabs side by side in one track, with the one on show filled.
pub(crate) fn tabs(canvas: &mut Canvas, tabs: &[&Button], area: Area) {
    let palette = canvas.palette;
    let inset = canvas.px(3);
    canvas.card(area);
    for (index, tab) in tabs.iter().enumerate() {
        let spot = column(area, tabs.len(), 0, index);
        if tab.on || tab.hovered {
            canvas.slab(
                spot.inset(inset, inset),
                if tab.on { palette.accent } else { palette.surface },
            );
        }
        let ink = if tab.on { palette.background } else { palette.text };
        canvas.text_centred(spot, &tab.label, canvas.bold(BODY), ink);
        canvas.control(spot, tab.handle);
    }
}
