//! Buttons, which never take more than one row, and say less where they must.

use view::{Button, ButtonKind, View, layout::Area};

use crate::{
    canvas::{Canvas, width_of},
    paints::Paper,
};

const SLOTS: i32 = 4;
const WIDEST_SLOT: i32 = 19;

/// Returns the width of a button's key and label, with a column on each side.
pub(crate) fn width(button: &Button) -> i32 {
    width_of(format!("{} {}", button.key, button.label).trim()) + 2
}

/// Draws a button's key and label if both fit, or else whichever does.
pub(crate) fn draw(canvas: &mut Canvas, button: &Button, area: Area) {
    let paints = canvas.paints;
    let paper = match button.kind {
        ButtonKind::Primary => Paper::Lit,
        _ if button.on || button.hovered => Paper::Lit,
        ButtonKind::Quiet => Paper::Page,
        _ => Paper::Raised,
    };
    let mut label_style = paints.plain_on(paper);
    if button.kind == ButtonKind::Quiet && paper == Paper::Page {
        label_style = paints.dim();
    } else if button.on || button.kind == ButtonKind::Primary {
        label_style = label_style.bold();
    }
    canvas.clear(area, label_style);
    canvas.claim(area, button.handle);
    if button.hovered && (button.on || button.kind == ButtonKind::Primary) {
        label_style = label_style.underlined();
    }
    let key = (&*button.key, paints.accent_on(paper).bold());
    let label = (&*button.label, label_style);
    if button.key.is_empty() {
        canvas.spans_centred(area, &[label]);
    } else if width(button) - 2 <= area.width {
        canvas.spans_centred(area, &[key, (" ", paints.plain_on(paper)), label]);
    } else if width_of(&button.label) <= area.width || width_of(&button.key) > area.width {
        canvas.spans_centred(area, &[label]);
    } else {
        canvas.spans_centred(area, &[key]);
    }
}

/// Draws a board's controls, in slots that depend on nothing but the `area`. However few they are,
/// the first is in the first slot and the last in the last.
pub(crate) fn slots(canvas: &mut Canvas, view: &View<'_>, area: Area) {
    let controls = Vec::from_iter(view.controls());
    let count = SLOTS.max(controls.len() as i32);
    let pitch = ((area.width + 1) / count).min(WIDEST_SLOT + 1);
    let area = area.centred(count * pitch - 1, 1);
    let gaps = (controls.len() as i32 - 1).max(1);
    for (place, button) in (0..).zip(controls) {
        let x = area.x + pitch * (count - 1) * place / gaps;
        draw(canvas, button, Area { x, width: pitch - 1, ..area });
    }
}

/// Draws a page's controls, and at the right its quiet buttons if there is room for them too.
pub(crate) fn row(canvas: &mut Canvas, view: &View<'_>, mut area: Area) {
    let controls = Vec::from_iter(view.controls());
    let quiet = Vec::from_iter(view.buttons_of(ButtonKind::Quiet));
    let spare = area.width - length(&controls) - 1;
    let margins = 2 * quiet.len() as i32;
    if !quiet.is_empty() && length(&quiet) - margins <= spare {
        side_by_side(canvas, &quiet, area.cut_right(length(&quiet).min(spare)));
    }
    side_by_side(canvas, &controls, area);
}

/// Returns the width of these buttons side by side.
pub(crate) fn length(buttons: &[&Button]) -> i32 {
    buttons.iter().map(|button| width(button) + 1).sum::<i32>() - 1
}

/// Draws buttons from the left. For lack of room they lose their margins, then their keys, and at
/// last share the room equally.
pub(crate) fn side_by_side(canvas: &mut Canvas, buttons: &[&Button], mut area: Area) {
    let widths: [fn(&Button) -> i32; 4] = [
        width,
        |button| width(button) - 2,
        |button| width_of(&button.label) + 2,
        |button| width_of(&button.label),
    ];
    let fits = |width: &fn(&Button) -> i32| {
        buttons.iter().map(|button| width(button) + 1).sum::<i32>() - 1 <= area.width
    };
    let width = widths.into_iter().find(fits);
    let share = (area.width + 1) / (buttons.len() as i32).max(1) - 1;
    for button in buttons {
        draw(canvas, button, area.cut_left(width.map_or(share, |width| width(button))));
        area.cut_left(1);
    }
}
