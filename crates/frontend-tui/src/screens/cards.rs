//! Cards in lines, under their headings.

use std::ops::Range;

use view::{
    CardStyle, Page, RowKind, View,
    layout::{Area, card_lines, wrap},
};

use super::frame::{Frame, is_roomy};
use crate::{
    canvas::{Canvas, Hit, Jump, width_of},
    widgets::{card, scroller::Scroller},
};

const WIDEST_PAGE: i32 = 143;
/// The width of a page that has only a few cards.
const WIDEST_SHORT_PAGE: i32 = 95;
const WIDEST_QUESTION: i32 = 89;
/// The least distance from one card's left edge to the next one's.
const NARROWEST_PITCH: i32 = 26;
/// At this height or more, the last line is kept for the "more below" mark.
const ROWS_FOR_FOOT: i32 = 12;

/// Draws the page, and returns how many cards go on a line.
pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    style: CardStyle,
    scroller: &mut Scroller,
) -> usize {
    let paints = canvas.paints;
    let screen = canvas.area();
    // A few answers to one question stand in a square in the middle.
    let is_question = style == CardStyle::Choices;
    let widest = match style {
        CardStyle::Home => WIDEST_SHORT_PAGE,
        CardStyle::Levels => WIDEST_PAGE,
        CardStyle::Choices => WIDEST_QUESTION,
    };
    let mut frame = Frame::draw(canvas, view, widest);
    frame.message(canvas, &view.message, if is_question { 0 } else { 3 });
    let mut room = frame.room;
    let most_columns = style.most_columns() as i32;
    let columns = (room.width / NARROWEST_PITCH).clamp(1, most_columns);
    let lines = card_lines(page, columns as usize);
    let card_height = match is_question {
        _ if room.height < 4 => 3,
        true if room.height >= 14 => {
            let width = column_of(room, 0, columns).width - 4;
            let lines = page.rows.iter().map(|row| wrap(&row.detail, width, width_of).len());
            4 + lines.max().unwrap_or(0) as i32
        }
        false if is_roomy(screen) => 6,
        _ => 4,
    };

    let mut places: Vec<Range<i32>> = Vec::new();
    for line in &lines {
        let is_heading = page.rows[line.start].is_heading();
        let has_gap = if is_heading { is_roomy(screen) } else { is_question && card_height > 4 };
        let top = places.last().map_or(0, |above| above.end + i32::from(has_gap));
        places.push(top..top + if is_heading { 1 } else { card_height });
    }
    let height = places.last().map_or(0, |place| place.end);
    if style != CardStyle::Levels {
        room = room.centred(room.width, height);
    }
    let foot = room.cut_bottom((height > room.height && room.height >= ROWS_FOR_FOOT).into());
    let focused = lines.iter().position(|line| line.contains(&page.focus)).map_or(0..0, |at| {
        let is_under_heading = at > 0 && page.rows[lines[at - 1].start].is_heading();
        let top = places[at - usize::from(is_under_heading)].start;
        top.max(places[at].end - room.height).min(places[at].start)..places[at].end
    });

    scroller.show(canvas, room, height, focused, |canvas, whole| {
        for (line, place) in lines.iter().zip(&places) {
            let area = Area { y: whole.y + place.start, height: place.end - place.start, ..whole };
            if !canvas.shows(area) {
                continue;
            }
            for (column, index) in (0..).zip(line.clone()) {
                let row = &page.rows[index];
                if let RowKind::Card(card) = &row.kind {
                    let is_filled = card.is_primary || style == CardStyle::Home;
                    let slots = if is_filled { line.len() as i32 } else { columns };
                    let spot = column_of(area, column, slots);
                    card::draw(canvas, row, card, spot, index == page.focus);
                } else if area.bottom() < room.bottom() {
                    // A heading is left off the last row, where it would seem to belong to the message.
                    canvas.text(area.inset(1, 0), &row.label, paints.accent().bold());
                }
            }
        }
    });
    let seen = scroller.top() + room.height;
    let below = lines.iter().zip(&places).filter(|(_, place)| place.end > seen);
    let below = below.flat_map(|(line, _)| &page.rows[line.clone()]);
    let count = below.filter(|row| !row.is_heading()).count();
    if count > 0 {
        let sign = format!("{} +{count}", paints.glyphs.either('▼', 'v'));
        canvas.text_centred(foot, &sign, paints.accent().bold());
        let next = (seen + room.height / 2) as f32 / height as f32;
        canvas.claim(foot, Hit::Jump(Jump::Page(next.min(1.0))));
    }
    columns as usize
}

/// Returns the area of one of the equal `columns` that fill a line.
fn column_of(line: Area, column: i32, columns: i32) -> Area {
    let gap = i32::from(line.width >= columns * (NARROWEST_PITCH + 1));
    let edge = |column: i32| line.x + column * (line.width + gap) / columns;
    Area { x: edge(column), width: edge(column + 1) - edge(column) - gap, ..line }
}
