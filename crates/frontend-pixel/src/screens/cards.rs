//! The menu, and a question with a card for each answer.

use view::{
    Control, Page, Row, View,
    layout::{Area, Viewport, card_lines},
};

use super::frame;
use crate::{
    paint::Canvas,
    widgets::{GAP, card, column, placed, row, scrolling::Scrolled},
};

const LEAST_LEVEL_WIDTH: i32 = 262;
const LEAST_CHOICE_WIDTH: i32 = 330;
const CHOICES_WIDTH: i32 = 860;
const TALL_CHOICE: i32 = 250;

/// Draws the page, and returns how many cards go on a line.
pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    viewport: &mut Viewport,
) -> usize {
    let has_levels = page.rows.iter().any(|row| row.shape.is_some());
    let (width, least) = match has_levels {
        true => (frame::FULL_WIDTH, LEAST_LEVEL_WIDTH),
        false => (CHOICES_WIDTH, LEAST_CHOICE_WIDTH),
    };
    let mut room = frame::draw(canvas, view, width);
    if !view.message.is_empty() {
        frame::steady_footer(canvas, view, &mut room, if frame::is_narrow(canvas) { 3 } else { 2 });
    }
    let gap = canvas.px(GAP);
    let columns = ((room.width + gap) / (canvas.px(least) + gap)).max(1) as usize;
    let areas = lay_out(canvas, page, room, columns);
    let height = areas.last().map_or(0, |area| area.bottom());
    let focus = areas.get(page.focus).map(|area| {
        let heading = canvas.px(32);
        Area { y: area.y - heading, height: area.height + heading, ..*area }
    });

    Scrolled::page(canvas, room, height, focus).draw(canvas, viewport, |canvas, whole| {
        for (index, (row, &area)) in page.rows.iter().zip(&areas).enumerate() {
            let area = placed(area, whole);
            let has_focus = index == page.focus;
            match row.control {
                _ if !canvas.shows(area) => {}
                Control::Heading => row::heading(canvas, &row.label, area),
                _ if row.is_primary => card::primary(canvas, row, area, has_focus),
                _ if row.shape.is_some() => card::level(canvas, row, area, has_focus),
                _ => card::choice(canvas, row, area, has_focus),
            }
        }
    });
    columns
}

/// The area of each row, from the top left of the first.
fn lay_out(canvas: &Canvas, page: &Page, room: Area, columns: usize) -> Vec<Area> {
    let is_roomy = columns > 1 && room.height >= canvas.px(2 * TALL_CHOICE + GAP);
    let mut areas = Vec::new();
    let mut y = 0;
    for line in card_lines(page, columns) {
        let first = &page.rows[line.start];
        let (height, after) = heights(first, is_roomy);
        let whole = Area::new(0, y, room.width, canvas.px(height));
        if first.is_primary || first.control == Control::Heading {
            areas.push(whole);
        } else {
            areas
                .extend((0..line.len()).map(|index| column(whole, columns, canvas.px(GAP), index)));
        }
        y = whole.bottom() + canvas.px(after);
    }
    areas
}

/// Returns the height of a line that starts with this row, and that of the space after it.
fn heights(row: &Row, is_roomy: bool) -> (i32, i32) {
    match row.control {
        Control::Heading => (30, 0),
        _ if row.is_primary => (96, 8),
        _ if row.shape.is_some() => (84, 8),
        _ if is_roomy => (TALL_CHOICE, GAP),
        _ => (96, GAP),
    }
}
