//! The records: a headline, a chart and sections of figures, with rows that lead on.

use view::{
    Icon, Page, View,
    layout::{Area, Viewport},
};

use super::frame;
use crate::{
    paint::{Align, BODY, Canvas},
    widgets::{
        GAP, PADDING, chart, column, headline, panel::Strip, row::Surface, rows::Rows,
        scrolling::Scrolled, section,
    },
};

const SIDE_WIDTH: i32 = 290;
const HEADLINE_SIZE: i32 = 40;
const HEADLINE_WIDTH: i32 = 220;
/// The height of the title of a dashboard that has no figures.
const TITLE_HEIGHT: i32 = 40;
const LEAST_CHART_HEIGHT: i32 = 220;
/// With this much width, the parts stand two to a line.
const ROOMY: i32 = 600;

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    choosers: usize,
    viewport: &mut Viewport,
) {
    let mut room = frame::draw(canvas, view, frame::FULL_WIDTH);
    frame::footer(canvas, view, &mut room);
    let gap = canvas.px(GAP);

    let mut main = room;
    let side = main.cut_left(canvas.px(SIDE_WIDTH));
    main.cut_left(canvas.px(16));
    let figures = Figures::new(canvas, view, main.width);
    if figures.is_roomy && figures.height() <= main.height {
        figures.draw(canvas, main);
        let rows = Rows::all(canvas, page, side.width, Surface::List);
        let scrolled = Scrolled::page(canvas, side, rows.height(), rows.focus(0));
        return scrolled.draw(canvas, viewport, |canvas, whole| rows.draw(canvas, whole));
    }

    // In one column, the choosers stay in sight and the rest scrolls.
    let first = Rows::some(canvas, page, 0..choosers, room.width, Surface::List);
    first.draw(canvas, room.cut_top(first.height() + gap));
    let figures = Figures::new(canvas, view, room.width);
    let rest = Rows::some(canvas, page, choosers..page.rows.len(), room.width, Surface::List);
    let top = figures.height() + gap;
    let focus = rest.focus(top).or(Some(Area::default()));
    Scrolled::page(canvas, room, top + rest.height(), focus).draw(
        canvas,
        viewport,
        |canvas, mut whole| {
            figures.draw(canvas, whole.cut_top(top).cut_top(top - gap));
            rest.draw(canvas, whole);
        },
    );
}

/// Draws the rows and the message under a picture, in place of figures.
pub(super) fn placeholder(canvas: &mut Canvas, view: &View<'_>, page: &Page) {
    let room = frame::draw(canvas, view, frame::FULL_WIDTH);
    let palette = canvas.palette;
    let gap = canvas.px(GAP);
    let font = canvas.font(BODY);
    let width = canvas.px(460).min(room.width);
    let title = page.rows.first().filter(|row| row.is_text());
    let title_height = title.map_or(0, |_| canvas.px(TITLE_HEIGHT));
    let links = usize::from(title.is_some())..page.rows.len();
    let rows = Rows::some(canvas, page, links, width, Surface::List);
    let words = canvas.paragraphs_height(&view.message, width, font) + gap;
    let height = title_height + words + rows.height();
    let picture = canvas.px(112).min(room.height - height);
    let mut area = room.centred(width, picture + height + room.height / 6);
    let disc = area.cut_top(picture).centred(canvas.px(96), canvas.px(96));
    if disc.width == disc.height {
        canvas.pill(disc, palette.surface);
        canvas.sign(disc, Icon::Records, 52, palette.accent);
    }
    if let Some(title) = title {
        let font = canvas.fitted(&title.label, canvas.bold(20), width);
        canvas.text_centred(area.cut_top(title_height), &title.label, font, palette.text);
    }
    canvas.paragraphs(area.cut_top(words), &view.message, font, Align::Centre);
    rows.draw(canvas, area);
}

/// Everything on the dashboard but its rows, measured for one width.
struct Figures<'a> {
    view: &'a View<'a>,
    is_roomy: bool,
    gap: i32,
    strip: Strip<'a>,
    /// The height of the headline alone.
    headline: i32,
    /// The height of the card with the headline and the panel.
    summary: i32,
    /// The least height of the chart, with its gap.
    chart: i32,
    /// The height of each line of sections.
    sections: Vec<i32>,
}

impl<'a> Figures<'a> {
    fn new(canvas: &Canvas, view: &'a View<'a>, width: i32) -> Self {
        let is_roomy = width >= canvas.px(ROOMY);
        let gap = canvas.px(GAP);
        let padding = canvas.px(PADDING);
        let beside = if is_roomy { canvas.px(HEADLINE_WIDTH) } else { 0 };
        let strip = Strip::new(canvas, &view.panel, width - beside - 2 * padding);
        let headline = view.headline.as_ref();
        let headline =
            headline.map_or(0, |headline| headline::height(canvas, headline, HEADLINE_SIZE));
        let summary = match is_roomy {
            true => headline.max(strip.height + 2 * gap),
            false => headline + strip.height + gap,
        };
        let chart = view.chart.as_ref().map_or(0, |_| canvas.px(LEAST_CHART_HEIGHT) + gap);
        let section_width = if is_roomy { (width - gap) / 2 } else { width };
        let lines = view.sections.chunks(if is_roomy { 2 } else { 1 }).map(|line| {
            let heights = line.iter().map(|one| section::height(canvas, one, section_width));
            heights.max().unwrap_or(0)
        });
        Self { view, is_roomy, gap, strip, headline, summary, chart, sections: lines.collect() }
    }

    fn height(&self) -> i32 {
        self.summary + self.chart + self.sections.iter().map(|line| line + self.gap).sum::<i32>()
    }

    /// Draws the figures. The chart takes any height that is to spare.
    fn draw(&self, canvas: &mut Canvas, mut area: Area) {
        let view = self.view;
        let gap = self.gap;
        let padding = canvas.px(PADDING);
        let spare = area.height - self.height();
        self.draw_summary(canvas, area.cut_top(self.summary));
        if let Some(chart) = &view.chart {
            area.cut_top(gap);
            let card = area.cut_top(self.chart - gap + spare);
            canvas.card(card);
            chart::draw(canvas, chart, card.inset(padding, gap));
        }
        for (line, &height) in
            view.sections.chunks(if self.is_roomy { 2 } else { 1 }).zip(&self.sections)
        {
            area.cut_top(gap);
            let strip = area.cut_top(height);
            for (index, one) in line.iter().enumerate() {
                section::draw(canvas, one, column(strip, line.len(), gap, index));
            }
        }
    }

    fn draw_summary(&self, canvas: &mut Canvas, mut card: Area) {
        canvas.card(card);
        let spot = match self.is_roomy {
            true => card.cut_left(canvas.px(HEADLINE_WIDTH)),
            false => card.cut_top(self.headline),
        };
        if let Some(headline) = &self.view.headline {
            headline::draw(canvas, headline, spot, HEADLINE_SIZE);
        }
        let facts = card.inset(canvas.px(PADDING), 0);
        let height = if self.is_roomy { self.strip.height } else { facts.height };
        self.strip.draw(canvas, facts.centred(facts.width, height));
    }
}
