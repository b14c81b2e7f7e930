//! A board with its gauges, controls and result. The board's room follows from the window alone,
//! and from no message or button, so it never moves under the pointer.

use view::{BoardView, Body, View, layout::Area};

use super::frame::{self, TITLE_HEIGHT};
use crate::{
    board::{self, BoardPane, FIT, Framing, Sizing},
    paint::{Align, BODY, Canvas, Pane, SMALL},
    widgets::{
        GAP, PADDING,
        button::{self, Form},
        chart, column, gauges, headline,
        panel::{self, Strip},
    },
};

const MESSAGE_LINES: i32 = 3;
const SLOTS: usize = 4;
const SLOT_GAP: i32 = 8;
/// The height of what lies under an upright board.
const LOWER_HEIGHT: i32 = 272;
/// A board that is too tall for its room leaves only this much under it.
const LEAST_LOWER_HEIGHT: i32 = 226;
/// The height of the result under a board that is too tall.
const LEAST_RESULT_HEIGHT: i32 = 96;
const TIMELINE_HEIGHT: i32 = 28;
/// A chart with less height than this is left out.
const LEAST_CHART_HEIGHT: i32 = 52;

struct Game<'a> {
    view: &'a View<'a>,
    board: &'a BoardView<'a>,
    pane: &'a mut BoardPane,
    sizing: Sizing,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    board: &BoardView<'_>,
    pane: &mut BoardPane,
    screen_scale: f32,
) {
    let fixed = |size| Sizing::Fixed((f32::from(size) * screen_scale).round() as i32);
    let mut game = Game { view, board, pane, sizing: view.look.cell_size.map_or(FIT, fixed) };
    let window = canvas.window();
    if frame::is_upright(canvas) {
        game.upright(canvas, window.inset(canvas.px(GAP), canvas.px(GAP)));
    } else {
        let margin = if frame::is_narrow(canvas) { GAP } else { 16 };
        game.wide(canvas, window.inset(canvas.px(margin), canvas.px(GAP)));
    }
}

/// Draws the words that cover a board. This is apart from [`draw`], since a sheet takes their
/// place.
pub(super) fn draw_cover(canvas: &mut Canvas, view: &View<'_>, pane: &BoardPane) {
    if let Body::Board(board) = &view.body {
        board::draw_cover(canvas, board, pane.area());
    }
}

impl Game<'_> {
    /// The panel and the controls stand in a column at the right.
    fn wide(&mut self, canvas: &mut Canvas, mut area: Area) {
        let gap = canvas.px(GAP);
        let slot_gap = canvas.px(SLOT_GAP);
        let mut side = area.cut_right((area.width / 4).clamp(canvas.px(168), canvas.px(224)));
        area.cut_right(gap);
        let mut top = area.cut_top(canvas.px(TITLE_HEIGHT));
        area.cut_top(gap);
        let message =
            area.cut_bottom(MESSAGE_LINES * canvas.font(BODY).line_height() + canvas.px(4));
        let below = self.draw_board(canvas, area);
        self.message(canvas, Area { y: below, height: message.bottom() - below, ..message });

        let width = canvas.px(gauges::width(self.board));
        let is_roomy = top.width >= width + canvas.px(600);
        let gauges = if is_roomy {
            top.centred(width, top.height)
        } else {
            let mut line = top;
            line.cut_right(width.min(top.width - canvas.px(48)))
        };
        gauges::draw(canvas, self.board, self.view.pause_button(), gauges);
        frame::title(canvas, self.view, top.cut_left(gauges.x - top.x - slot_gap), is_roomy);

        if side.height >= canvas.px(600) {
            self.controls(canvas, &mut side, 1, Form::Full);
        } else {
            self.controls(canvas, &mut side, 2, Form::Stacked);
        }
        if self.pane.scrolls() {
            let share = if self.view.headline.is_some() { 4 } else { 2 };
            let most = Area { height: side.height / share, ..side };
            let (_, height) = self.pane.minimap_size(canvas, most);
            let card = side.cut_bottom(height);
            self.pane.draw_minimap(canvas, self.board, card, Pane::Board);
            side.cut_bottom(slot_gap);
        }
        self.column_of_figures(canvas, side);
    }

    /// The panel and the controls lie under the board.
    fn upright(&mut self, canvas: &mut Canvas, mut area: Area) {
        let gap = canvas.px(SLOT_GAP);
        let mut top = area.cut_top(canvas.px(TITLE_HEIGHT + SLOT_GAP + gauges::HEIGHT));
        area.cut_top(gap);
        let lower_height = |units| (area.height * 2 / 5).min(canvas.px(units));
        let usual = lower_height(LOWER_HEIGHT);
        let least = lower_height(LEAST_LOWER_HEIGHT);
        let room = Area { height: area.height - usual, ..area };
        let is_tight = board::is_too_tall(canvas, self.board, room, self.framing());
        let mut lower = area.cut_bottom(if is_tight { least } else { usual });
        let below = self.draw_board(canvas, area);

        if self.pane.scrolls() {
            let most = Area { width: top.width * 3 / 10, ..top };
            let (width, _) = self.pane.minimap_size(canvas, most);
            let card = top.cut_right(width);
            self.pane.draw_minimap(canvas, self.board, card, Pane::Board);
            top.cut_right(gap);
        }
        frame::title(canvas, self.view, top.cut_top(canvas.px(TITLE_HEIGHT)), false);
        let gauges = top.cut_bottom(canvas.px(gauges::HEIGHT));
        gauges::draw(
            canvas,
            self.board,
            self.view.pause_button(),
            gauges.centred(canvas.px(376), gauges.height),
        );

        self.controls(canvas, &mut lower, SLOTS, Form::Stacked);
        let most = match is_tight {
            true => canvas.px(LEAST_RESULT_HEIGHT),
            false => (lower.height * 2 / 3).max(canvas.px(92)),
        };
        let mut rest = Area { y: below, height: lower.bottom() - below, ..lower };
        self.strip_of_figures(canvas, &mut rest, most, is_tight);
        self.message(canvas, rest);
    }

    fn framing(&self) -> Framing {
        Framing { pane: Pane::Board, sizing: self.sizing, has_rulers: self.view.look.rulers }
    }

    /// Draws the board, with its timeline if it has one. Returns where the room under them begins.
    fn draw_board(&mut self, canvas: &mut Canvas, mut room: Area) -> i32 {
        let timeline = self.board.timeline.as_ref();
        let strip = room.cut_bottom(timeline.map_or(0, |_| canvas.px(TIMELINE_HEIGHT)));
        let cells = self.pane.draw(canvas, self.board, room, self.framing());
        let bottom =
            if self.pane.scrolls() { cells.bottom() + canvas.px(GAP) } else { cells.bottom() };
        let strip = Area { y: bottom.min(room.bottom()), ..strip };
        if let Some(timeline) = timeline {
            let strip = strip.centred(cells.width.max(canvas.px(360)), strip.height);
            gauges::timeline(canvas, timeline, Area { y: strip.y + canvas.px(4), ..strip });
        }
        strip.bottom()
    }

    fn message(&self, canvas: &mut Canvas, mut area: Area) {
        area.cut_top(canvas.px(if area.height > canvas.px(80) { 10 } else { 4 }));
        let font = canvas.font(if frame::is_narrow(canvas) { 14 } else { BODY });
        canvas.paragraphs(area, &self.view.message, font, Align::Centre);
    }

    /// Draws the controls at the bottom of `area`, so many `columns` to a line. A line with fewer
    /// controls shares its width among them.
    fn controls(&self, canvas: &mut Canvas, area: &mut Area, columns: usize, form: Form) {
        let controls = Vec::from_iter(self.view.controls());
        let gap = canvas.px(SLOT_GAP);
        let lines = controls.chunks(columns);
        let height = canvas.px(if form == Form::Stacked { button::STACKED_HEIGHT } else { 44 });
        let mut block = area.cut_bottom(lines.len() as i32 * (height + gap));
        for line in lines {
            let spot = block.cut_top(height + gap).cut_bottom(height);
            for (index, control) in line.iter().enumerate() {
                button::draw(canvas, control, column(spot, line.len(), gap, index), form);
            }
        }
    }

    /// Draws the headline, the panel and the chart, from the top of `area`.
    fn column_of_figures(&self, canvas: &mut Canvas, mut area: Area) {
        let view = self.view;
        let padding = canvas.px(PADDING);
        let margin = canvas.px(10);
        if let Some(headline) = &view.headline {
            let size = if area.width < canvas.px(200) { 36 } else { 52 };
            let card = area.cut_top(headline::wrapped_height(canvas, headline, area.width, size));
            headline::card(canvas, headline, card, size);
            area.cut_top(canvas.px(SLOT_GAP));
        }
        let panel = panel::height(canvas, &view.panel, area.width - 2 * padding);
        let spare = area.height - panel - 2 * margin;
        let chart = view.chart.as_ref().filter(|_| spare >= canvas.px(LEAST_CHART_HEIGHT + 14));
        let height = panel + chart.map_or(0, |_| spare.min(canvas.px(260)));
        if height == 0 || area.height < canvas.px(48) {
            return;
        }
        let card = area.cut_top(height + 2 * margin);
        canvas.card(card);
        let mut inside = card.inset(padding, margin);
        panel::draw(canvas, &view.panel, &mut inside);
        if let Some(chart) = chart {
            inside.cut_top(canvas.px(6));
            canvas.rule(inside.cut_top(canvas.px(8)));
            chart::draw(canvas, chart, inside);
        }
    }

    /// Draws the headline beside the panel and the chart, at `most` so high, and takes their room
    /// off `area`. A headline comes before the message, and a panel with no headline after it.
    fn strip_of_figures(&self, canvas: &mut Canvas, area: &mut Area, most: i32, is_tight: bool) {
        let view = self.view;
        let gap = canvas.px(SLOT_GAP);
        let padding = canvas.px(GAP);
        area.cut_top(if view.headline.is_some() { canvas.px(4) } else { 0 });
        let mut card = match &view.headline {
            Some(headline) if view.panel.is_empty() && view.chart.is_none() => {
                let size = if is_tight { 30 } else { 44 };
                let height = headline::wrapped_height(canvas, headline, area.width, size).min(most);
                headline::card(canvas, headline, area.cut_top(height), size);
                return;
            }
            Some(headline) => {
                let both = area.cut_top(most);
                headline::card(
                    canvas,
                    headline,
                    column(both, 2, gap, 0),
                    if is_tight { 30 } else { 38 },
                );
                column(both, 2, gap, 1)
            }
            None if view.panel.is_empty() => return,
            None => {
                let strip = Strip::new(canvas, &view.panel, area.width - 2 * padding);
                area.cut_bottom((strip.height + 2 * gap).min(most))
            }
        };
        canvas.card(card);
        card = card.inset(padding, gap);
        // A low headline has room for one note, so the next goes under the figures.
        if is_tight
            && let Some(headline) = &view.headline
            && let Some(note) = headline.notes.get(1)
        {
            let font = canvas.font(SMALL);
            let line = card.cut_bottom(font.line_height());
            canvas.paragraphs(line, std::slice::from_ref(note), font, Align::Left);
        }
        let strip = Strip::new(canvas, &view.panel, card.width);
        let spare = card.height - strip.height;
        match view.chart.as_ref().filter(|_| spare >= canvas.px(LEAST_CHART_HEIGHT)) {
            Some(chart) => {
                strip.draw(canvas, card.cut_top(strip.height));
                chart::draw(canvas, chart, card.inset(0, canvas.px(2)));
            }
            None if panel::height(canvas, &view.panel, card.width) <= card.height
                && view.headline.is_some() =>
            {
                let height = panel::height(canvas, &view.panel, card.width);
                panel::draw(canvas, &view.panel, &mut card.centred(card.width, height));
            }
            None => strip.draw(canvas, card.centred(card.width, strip.height)),
        }
    }
}
