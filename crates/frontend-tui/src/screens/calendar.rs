//! A month of daily boards, with the streak beside it.

use view::{Calendar, Icon, Page, Row, Tone, View, layout::Area};

use super::frame::{Frame, is_roomy};
use crate::{
    canvas::Canvas,
    glyphs::Glyphs,
    paints::Paper,
    widgets::{headline, panel, row, scroller::Scroller},
};

const COLUMNS: i32 = Calendar::COLUMNS as i32;
const WEEKS: i32 = Calendar::MOST_WEEKS as i32;
/// The width of a day's column, with the gap after it.
const DAY_WIDTH: i32 = 7;
/// A narrower column has no room for a gap beside the day's number and mark.
const NARROWEST_WITH_GAP: i32 = 5;
const CHOOSER_WIDTH: i32 = 34;
const SIDE_WIDTH: i32 = 26;
/// The rows that the month's name and the weekdays take, with a blank one under each.
const HEAD_ROWS: i32 = 4;

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    calendar: &Calendar,
    scroller: &mut Scroller,
) {
    let mut frame = Frame::draw(canvas, view, COLUMNS * DAY_WIDTH + SIDE_WIDTH);
    frame.gap();
    if is_roomy(canvas.area()) {
        let height = HEAD_ROWS + 2 * WEEKS;
        frame.centre(canvas, &view.message, height);
        if !frame.message_under(canvas, &view.message, height) {
            frame.message(canvas, &view.message, 3);
        }
    } else {
        frame.message(canvas, &view.message, 3);
    }

    let mut room = frame.room;
    if room.width >= COLUMNS * NARROWEST_WITH_GAP + SIDE_WIDTH {
        let mut side = room.cut_right(SIDE_WIDTH);
        side.cut_left(2);
        if let Some(streak) = &view.headline {
            headline::draw(canvas, streak, &mut side, 3);
            side.cut_top(1);
        }
        panel::draw(canvas, &view.panel, &mut side);
    } else if let Some(streak) = view.headline.as_ref().filter(|_| room.height > WEEKS + 2) {
        let style = canvas.paints.accent().bold();
        canvas.text_centred(room.cut_top(1), &headline::in_short(streak), style);
    }
    month(canvas, page, calendar, room, scroller);
}

fn month(
    canvas: &mut Canvas,
    page: &Page,
    calendar: &Calendar,
    room: Area,
    scroller: &mut Scroller,
) {
    let width = (room.width / COLUMNS).min(DAY_WIDTH);
    let gap = i32::from(width >= NARROWEST_WITH_GAP);
    // Each line has a blank one under it, if there is room.
    let pitch = if room.height >= HEAD_ROWS + 2 * WEEKS - 1 { 2 } else { 1 };
    let spot = |area: Area, (column, line): (usize, usize)| {
        Area::new(area.x + column as i32 * width, area.y + line as i32 * pitch, width - gap, 1)
    };

    let mut room = room.centred(COLUMNS * width, room.height);
    let chooser = room.cut_top(pitch).cut_top(1).centred(CHOOSER_WIDTH, 1);
    // The month's name matters more than its label, and tells by itself what the row is.
    let mut stepper = page.rows[0].clone();
    if row::width(&stepper, canvas.paints.glyphs) > chooser.width {
        stepper.label.clear();
    }
    row::draw(canvas, &stepper, chooser, page.focus == 0);
    let heads = room.cut_top(pitch);
    for (column, name) in calendar.weekdays.iter().enumerate() {
        canvas.text_centred(spot(heads, (column, 0)), name, canvas.paints.dim().bold());
    }

    let line_of = |day: usize| calendar.place(day).1 as i32 * pitch;
    let height = line_of(page.rows.len() - 1) + 1;
    let focused = line_of(page.focus.max(1));
    scroller.show(canvas, room, height, focused..focused + 1, |canvas, weeks| {
        for (number, row) in page.rows.iter().enumerate().skip(1) {
            let area = spot(weeks, calendar.place(number));
            day(canvas, row, number, area, number == page.focus, calendar.today == Some(number));
        }
    });
}

fn day(canvas: &mut Canvas, row: &Row, number: usize, area: Area, has_focus: bool, is_today: bool) {
    let paints = canvas.paints;
    let paper = match row.is_text() {
        true => Paper::Page,
        false if has_focus => Paper::Lit,
        false => Paper::Raised,
    };
    let mut style = paints.tone_on(paper, row.tone);
    canvas.clear(area, style);
    canvas.claim(area, row.handle);
    if is_today && row.tone == Tone::Plain {
        style = paints.accent_on(paper);
    }
    if is_today {
        style = style.bold();
    }
    if is_today || row.hovered {
        style = style.underlined();
    }

    let mut text = area.centred(4, 1);
    canvas.text_right(text.cut_left(2), &number.to_string(), style);
    // The mark tells how the day went on a terminal with no colours.
    if let Some(icon) = row.icon {
        let style = paints.tone_on(paper, row.tone).bold();
        canvas.text_right(text, &mark(icon, paints.glyphs).to_string(), style);
    }
}

fn mark(icon: Icon, glyphs: Glyphs) -> char {
    glyphs.icon(icon).unwrap_or(match icon {
        Icon::Tick => '+',
        Icon::Quit => 'x',
        Icon::Hint => '?',
        Icon::Clock => '~',
        _ => '=',
    })
}
