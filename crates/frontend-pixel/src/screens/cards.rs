//! The menu, and a question with a card for each answer.

use view::{
    CardStyle, Page, Row, RowKind, View,
    layout::{Area, Viewport, card_lines},
};

use super::frame;
use crate::{
    paint::Canvas,
    widgets::{GAP, card, column, placed, row, scrolling::Scrolled},
};

const LEAST_LEVEL_WIDTH: i32 = 262;
const LEAST_CHOICE_WIDTH: i32 = 330;
const HOME_WIDTH: i32 = 900;
const CHOICES_WIDTH: i32 = 860;
const TALL_CHOICE: i32 = 250;

/// Draws the page, and returns how many cards go on a line.
pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    style: CardStyle,
    viewport: &mut Viewport,
) -> usize {
    let (width, least) = match style {
        CardStyle::Home => (HOME_WIDTH, LEAST_LEVEL_WIDTH),
        CardStyle::Levels => (frame::FULL_WIDTH, LEAST_LEVEL_WIDTH),
        CardStyle::Choices => (CHOICES_WIDTH, LEAST_CHOICE_WIDTH),
    };
    let mut room = frame::draw(canvas, view, width);
    if !view.message.is_empty() {
        frame::steady_footer(canvas, view, &mut room, if frame::is_narrow(canvas) { 3 } else { 2 });
    }
    let gap = canvas.px(GAP);
    let columns = ((room.width + gap) / (canvas.px(least) + gap)).max(1) as usize;
    let columns = columns.min(style.most_columns());
    let areas = lay_out(canvas, page, style, room, columns);
    let height = areas.last().map_or(0, |area| area.bottom());
    let focus = areas.get(page.focus).map(|area| {
        let heading = canvas.px(32);
        Area { y: area.y - heading, height: area.height + heading, ..*area }
    });

    Scrolled::page(canvas, room, height, focus).draw(canvas, viewport, |canvas, whole| {
        for (index, (row, &area)) in page.rows.iter().zip(&areas).enumerate() {
            let area = placed(area, whole);
            let has_focus = index == page.focus;
            if !canvas.shows(area) {
                continue;
            }
            let RowKind::Card(card) = &row.kind else {
                row::heading(canvas, &row.label, area);
                continue;
            };
            match style {
                _ if card.is_primary => card::primary(canvas, row, card, area, has_focus),
                CardStyle::Home | CardStyle::Levels => {
                    card::level(canvas, row, card, area, has_focus)
                }
                CardStyle::Choices => card::choice(canvas, row, area, has_focus),
            }
        }
    });
    columns
}

/// The area of each row, from the top left of the first.
fn lay_out(
    canvas: &Canvas,
    page: &Page,
    style: CardStyle,
    room: Area,
    columns: usize,
) -> Vec<Area> {
    let has_height = room.height >= canvas.px(2 * TALL_CHOICE + GAP);
    let is_roomy = has_height && columns >= style.most_columns();
    let mut areas = Vec::new();
    let mut y = 0;
    for line in card_lines(page, columns) {
        let first = &page.rows[line.start];
        let (height, after) = heights(first, line.start, style, is_roomy);
        let whole = Area::new(0, y, room.width, canvas.px(height));
        if first.is_primary() || first.is_heading() {
            areas.push(whole);
        } else {
            let slots = if style == CardStyle::Home { line.len() } else { columns };
            areas.extend((0..line.len()).map(|index| column(whole, slots, canvas.px(GAP), index)));
        }
        y = whole.bottom() + canvas.px(after);
    }
    areas
}

/// Returns the height of a line that starts with the row at `place`, and that of the space after it.
fn heights(row: &Row, place: usize, style: CardStyle, is_roomy: bool) -> (i32, i32) {
    match style {
        _ if row.is_heading() => (30, 0),
        CardStyle::Home if is_roomy && row.is_primary() => (124, GAP),
        // The levels follow the big button, and their pictures take the height that is to spare.
        CardStyle::Home if is_roomy && place == 1 => (TALL_CHOICE, GAP),
        CardStyle::Home if is_roomy => (104, GAP),
        _ if row.is_primary() => (96, 8),
        CardStyle::Home | CardStyle::Levels => (84, 8),
        CardStyle::Choices if is_roomy => (TALL_CHOICE, GAP),
        CardStyle::Choices => (96, GAP),
    }
}
