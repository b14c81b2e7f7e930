//! A month of daily boards, with the streak beside it or under it.

use view::{
    Calendar, Page, Row, Tone, View,
    layout::{Area, Viewport},
};

use super::frame;
use crate::{
    paint::{Canvas, SMALL},
    widgets::{
        GAP, PADDING, column, headline, panel::Strip, row::Surface, rows::Rows, scrolling::Scrolled,
    },
};

const PAGE_WIDTH: i32 = 860;
const SIDE_WIDTH: i32 = 230;
const HEADLINE_SIZE: i32 = 40;
const HEADS_HEIGHT: i32 = 28;
const DAY_GAP: i32 = 4;
const LOWEST_WEEK: i32 = 30;
const TALLEST_WEEK: i32 = 68;
/// A day that is this tall has its mark under its number, and not beside it.
const STACKED_DAY: i32 = 42;
const MARK: i32 = 16;

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    calendar: &Calendar,
    viewport: &mut Viewport,
) {
    let mut room = frame::draw(canvas, view, PAGE_WIDTH);
    frame::steady_footer(canvas, view, &mut room, 3);
    let gap = canvas.px(GAP);

    let has_side = !frame::is_upright(canvas) && room.width >= canvas.px(SIDE_WIDTH + 300);
    if has_side {
        let side = room.cut_right(canvas.px(SIDE_WIDTH));
        room.cut_right(gap);
        canvas.within(side, |canvas| Streak::new(canvas, view, side.width).draw(canvas, side));
    }
    let streak = (!has_side).then(|| Streak::new(canvas, view, room.width));
    let under = streak.as_ref().map_or(0, |streak| gap + streak.height);

    let chooser = Rows::some(canvas, page, 0..1, room.width, Surface::List);
    chooser.draw(canvas, room.cut_top(chooser.height()));
    let heads = room.cut_top(canvas.px(HEADS_HEIGHT));
    let day_gap = canvas.px(DAY_GAP);
    for (index, name) in calendar.weekdays.iter().enumerate() {
        let spot = column(heads, Calendar::COLUMNS, day_gap, index);
        canvas.text_centred(spot, name, canvas.bold(SMALL), canvas.palette.dim);
    }

    // Every month has the same room, so that nothing moves as the months go by.
    let weeks = Calendar::MOST_WEEKS as i32;
    let pitch =
        ((room.height - under) / weeks).clamp(canvas.px(LOWEST_WEEK), canvas.px(TALLEST_WEEK));
    let spot = |whole: Area, day: usize| {
        let (weekday, week) = calendar.place(day);
        let line = Area { y: whole.y + week as i32 * pitch, height: pitch - day_gap, ..whole };
        column(line, Calendar::COLUMNS, day_gap, weekday)
    };
    let focus = spot(Area::default(), page.focus.max(1));
    let scrolled =
        Scrolled::page(canvas, room, weeks * pitch + under, Some(Area { x: 0, ..focus }));
    scrolled.draw(canvas, viewport, |canvas, mut whole| {
        for (number, row) in page.rows.iter().enumerate().skip(1) {
            let is_today = calendar.today == Some(number);
            day(canvas, row, number, spot(whole, number), number == page.focus, is_today);
        }
        if let Some(streak) = &streak {
            whole.cut_top(weeks * pitch + gap);
            streak.draw(canvas, whole);
        }
    });
}

fn day(canvas: &mut Canvas, row: &Row, number: usize, area: Area, has_focus: bool, is_today: bool) {
    let palette = canvas.palette;
    let mut ink = palette.tone(row.tone);
    if !row.is_text() {
        let is_invitation = is_today && row.icon.is_none();
        let paper = match row.tone {
            _ if is_invitation => palette.accent,
            Tone::Good | Tone::Bad => palette.card.mix(ink, 0.12),
            Tone::Plain | Tone::Dim => palette.card,
        };
        if is_invitation {
            ink = palette.background;
        }
        canvas.slab(area, if row.hovered { paper.mix(palette.text, 0.1) } else { paper });
        match (has_focus, is_today) {
            (true, _) => canvas.ring(area, 2, palette.text),
            (false, true) => canvas.ring(area, 2, palette.accent),
            (false, false) => canvas.ring(area, 1, palette.edge),
        }
        canvas.control(area, row.handle);
    }

    let font = if row.is_text() { canvas.font(16) } else { canvas.bold(16) };
    let number = number.to_string();
    let mut inside = area;
    if let Some(icon) = row.icon {
        let mark = canvas.px(MARK);
        let spot = if area.height >= canvas.px(STACKED_DAY) {
            inside = area.centred(area.width, font.line_height() + mark);
            inside.cut_bottom(mark)
        } else {
            inside = area.centred(canvas.width(&number, font) + mark, area.height);
            inside.cut_right(mark)
        };
        canvas.sign(spot, icon, MARK, ink);
    }
    canvas.text_centred(inside, &number, font, ink);
}

/// The card with the headline and the panel, measured for one width.
struct Streak<'a> {
    view: &'a View<'a>,
    strip: Strip<'a>,
    headline_height: i32,
    height: i32,
}

impl<'a> Streak<'a> {
    fn new(canvas: &Canvas, view: &'a View<'a>, width: i32) -> Self {
        let strip = Strip::new(canvas, &view.panel, width - 2 * canvas.px(PADDING));
        let measure = |streak| headline::height(canvas, streak, HEADLINE_SIZE);
        let headline_height = view.headline.as_ref().map_or(0, measure);
        let height = headline_height + strip.height + canvas.px(GAP);
        Self { view, strip, headline_height, height }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Area) {
        let mut card = area.cut_top(self.height);
        canvas.card(card);
        if let Some(streak) = &self.view.headline {
            headline::draw(canvas, streak, card.cut_top(self.headline_height), HEADLINE_SIZE);
        }
        self.strip.draw(canvas, card.inset(canvas.px(PADDING), 0));
    }
}
