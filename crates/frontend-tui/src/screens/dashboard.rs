//! The records: a chart, with figures around it. What does not fit is scrolled to.

use view::{
    Page, View,
    layout::{Area, wrap},
};

use super::frame::{Frame, is_roomy};
use crate::{
    canvas::{Canvas, width_of},
    widgets::{chart, headline, panel, row, rows::Rows, scroller::Scroller, section},
};

const WIDEST_PAGE: i32 = 150;
const CHOOSER_WIDTH: i32 = 36;
const PLACEHOLDER_WIDTH: i32 = 50;
/// The width of the headline and the panel, when they stand beside the chart.
const SUMMARY_WIDTH: i32 = 28;
/// The width of the column that a wide terminal has for the headline, the panel and the rows.
const SIDE_WIDTH: i32 = 34;
const NARROWEST_SECTION: i32 = 34;
const FEWEST_CHART_ROWS: i32 = 9;
const MOST_CHART_ROWS: i32 = 26;
const GAP: i32 = 3;

/// Where each part goes, from the top left of the page.
struct Plan {
    summary: Area,
    chart: Area,
    sections: Vec<Area>,
    rows: Area,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    choosers: usize,
    scroller: &mut Scroller,
) {
    let mut frame = Frame::draw(canvas, view, WIDEST_PAGE);
    frame.message(canvas, &view.message, 1);
    frame.gap();
    for (index, chooser) in page.rows[..choosers].iter().enumerate() {
        let line = frame.room.cut_top(1);
        row::draw(canvas, chooser, line.centred(CHOOSER_WIDTH, 1), index == page.focus);
    }
    frame.gap();

    let room = frame.room;
    let glyphs = canvas.paints.glyphs;
    let digit_rows = if is_roomy(canvas.area()) { 5 } else { 3 };
    // The figure has a caption, and gaps around its digits.
    let figure_rows = digit_rows + 2 + i32::from(digit_rows > 3);
    let notes = view.headline.as_ref().map_or(0, |headline| headline.notes.len());
    let summary_rows = figure_rows + (notes + view.panel.len()) as i32;
    let plan = Plan::new(view, room, summary_rows);
    let rows = Rows::new(&page.rows[choosers..], Area { height: i32::MAX, ..plan.rows }, glyphs);
    let parts = plan.sections.iter().chain([&plan.summary, &plan.chart]);
    let figures_end = parts.map(|part| part.bottom()).max().unwrap_or(0);
    let focus = page.focus.checked_sub(choosers);
    let focused = focus.map_or(0..figures_end, |index| {
        let lines = rows.lines_of(index);
        plan.rows.y + lines.start..plan.rows.y + lines.end
    });

    let height = figures_end.max(plan.rows.y + rows.height());
    scroller.show(canvas, room, height, focused, |canvas, whole| {
        let place = |part: Area| Area { x: whole.x + part.x, y: whole.y + part.y, ..part };
        let mut summary = place(plan.summary);
        if let Some(headline) = &view.headline {
            headline::draw(canvas, headline, &mut summary, digit_rows);
        }
        summary.cut_top((summary.height > view.panel.len() as i32).into());
        panel::draw(canvas, &view.panel, &mut summary);
        if let Some(chart) = &view.chart {
            chart::large(canvas, chart, place(plan.chart));
        }
        for (section, &area) in view.sections.iter().zip(&plan.sections) {
            section::draw(canvas, section, place(area));
        }
        rows.draw(canvas, place(plan.rows), focus);
    });
}

impl Plan {
    fn new(view: &View<'_>, room: Area, summary_rows: i32) -> Self {
        let mut rest = Area::new(1, 0, room.width - 2, i32::MAX / 2);
        let has_column = rest.width >= SIDE_WIDTH + 2 * (NARROWEST_SECTION + GAP);
        let mut column = rest.cut_left(if has_column { SIDE_WIDTH + GAP } else { 0 });
        column.cut_right(GAP);

        let abreast = ((rest.width + GAP) / (NARROWEST_SECTION + GAP)).clamp(1, 2);
        let width = (rest.width + GAP) / abreast - GAP;
        let lines = Vec::from_iter(view.sections.chunks(abreast as usize).map(|line| {
            (line.len(), line.iter().map(|one| section::height(one, width)).max().unwrap_or(0))
        }));
        // Under the sections, the first of the rows shows that there are more.
        let below = lines.iter().map(|(_, height)| height + 1).sum::<i32>();
        let left = room.height - below - if has_column { 0 } else { 2 };
        let chart_rows =
            if view.chart.is_some() { left.clamp(FEWEST_CHART_ROWS, MOST_CHART_ROWS) } else { 0 };

        let (summary, chart) = if has_column {
            (column.cut_top(summary_rows + 1), rest.cut_top(chart_rows))
        } else if rest.width >= 2 * SUMMARY_WIDTH + GAP {
            let mut top = rest.cut_top(chart_rows.max(summary_rows));
            let summary = top.cut_left(SUMMARY_WIDTH);
            top.cut_left(GAP);
            (summary, top)
        } else {
            let summary = rest.cut_top(summary_rows);
            rest.cut_top((chart_rows > 0).into());
            (summary, rest.cut_top(chart_rows))
        };
        let mut sections = Vec::new();
        for (count, height) in lines {
            rest.cut_top((rest.y > 0).into());
            let mut line = rest.cut_top(height);
            for _ in 0..count {
                sections.push(line.cut_left(width));
                line.cut_left(GAP);
            }
        }
        rest.cut_top(1);
        let rows = if has_column { column } else { rest.cut_left(width) };
        Self { summary, chart, sections, rows: rows.inset(-1, 0) }
    }
}

/// Draws the rows and the message together in the middle, in place of figures.
pub(super) fn placeholder(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    scroller: &mut Scroller,
) {
    let room = Frame::draw(canvas, view, WIDEST_PAGE).room;
    let paints = canvas.paints;
    let width = room.width.min(PLACEHOLDER_WIDTH);
    let lines = Vec::from_iter(view.message.iter().flat_map(|paragraph| {
        wrap(&paragraph.text, width, width_of).into_iter().map(|line| (line, paragraph.tone))
    }));
    let height = (page.rows.len() + 1 + lines.len()) as i32;
    scroller.show(canvas, room.centred(width, height), height, 0..height, |canvas, mut area| {
        for (index, row) in page.rows.iter().enumerate() {
            if row.is_text() {
                canvas.text_centred(area.cut_top(1), &row.label, paints.accent().bold());
            } else {
                row::draw(canvas, row, area.cut_top(1), index == page.focus);
            }
        }
        area.cut_top(1);
        for (line, tone) in lines {
            canvas.text_centred(area.cut_top(1), line, paints.tone(tone));
        }
    });
}
