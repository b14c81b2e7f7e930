//! A game, being played or watched.

use view::{BoardView, Line, Tone, View, layout::Area};

use super::{
    board_layout::{BoardLayout, Wants},
    frame::is_roomy,
};
use crate::{
    board::{self, BoardMemory, gauges, minimap},
    canvas::Canvas,
    paints::Paper,
    widgets::{buttons, chart, header, headline, panel},
};

const SIDE_WIDTH: i32 = 20;
/// The lives lose their label before the title is left with fewer columns than this.
const LEAST_TITLE_WIDTH: i32 = 10;
const FEWEST_CHART_ROWS: i32 = 4;
const MOST_CHART_ROWS: i32 = 12;

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    board: &BoardView<'_>,
    memory: &mut BoardMemory,
) {
    let strip = board.timeline.is_some().into();
    let wants = Wants { side_width: SIDE_WIDTH, strip, strip_without_side: strip };
    let layout = BoardLayout::new(canvas, board, &wants).with_room_for(canvas, &view.message);
    board::draw(canvas, board, layout.size, layout.board, memory);
    buttons::slots(canvas, view, layout.buttons);
    let aside = match layout.side {
        Some(side) => {
            with_side(canvas, view, board, &layout, side, memory);
            None
        }
        None => without_side(canvas, view, board, &layout),
    };
    layout.message(canvas, &view.message, aside);
    if let Some(timeline) = &board.timeline {
        gauges::timeline(canvas, timeline, layout.strip);
    }
}

fn with_side(
    canvas: &mut Canvas,
    view: &View<'_>,
    board: &BoardView<'_>,
    layout: &BoardLayout,
    mut side: Area,
    memory: &BoardMemory,
) {
    match layout.header {
        Some(bar) => header::draw(canvas, view, bar),
        None => header::beside(canvas, view, &mut side),
    }
    if let Some(placement) = memory.placement.filter(|_| layout.scrolls) {
        let rows = side.height / if view.headline.is_some() { 3 } else { 2 };
        minimap::draw(canvas, board, placement, &mut side, rows);
    }
    draw_side(canvas, view, board, side);
}

fn draw_side(canvas: &mut Canvas, view: &View<'_>, board: &BoardView<'_>, mut side: Area) {
    let is_roomy = is_roomy(canvas.area());
    let mut under_large = side;
    let large = under_large.cut_top(gauges::LARGE_ROWS);
    let under_digits = under_large.cut_top(if board.lives.is_some() { 2 } else { 0 });
    let may_be_large = is_roomy && view.headline.is_none() && panel::fits(&view.panel, under_large);
    let row_for_lives = if may_be_large && gauges::large(canvas, board, large) {
        side = under_large;
        Area { height: 1, ..under_digits }
    } else {
        gauges::small(canvas, board, side.cut_top(1), Paper::Raised);
        side.cut_top(1)
    };
    if let Some(lives) = &board.lives {
        gauges::lives(canvas, lives, row_for_lives, Paper::Raised);
    }
    if let Some(headline) = &view.headline {
        let digit_rows = if is_roomy {
            5
        } else if side.height >= 9 {
            3
        } else {
            1
        };
        headline::draw(canvas, headline, &mut side, digit_rows);
        side.cut_top((side.height >= 9).into());
    }
    panel::draw(canvas, &view.panel, &mut side);
    side.cut_top((side.height > FEWEST_CHART_ROWS).into());
    if let Some(chart) = view.chart.as_ref().filter(|_| side.height >= FEWEST_CHART_ROWS) {
        chart::small(canvas, chart, side.cut_top(MOST_CHART_ROWS));
    }
}

/// Draws the bar of a screen that has no room for a side. The gauges go in the bar, and a headline
/// takes the title's place. Returns what must join the message: the panel's figures, and the
/// subtitle if the bar has no room for it.
fn without_side(
    canvas: &mut Canvas,
    view: &View<'_>,
    board: &BoardView<'_>,
    layout: &BoardLayout,
) -> Option<Line> {
    let mut words = Vec::new();
    let paints = canvas.paints;
    let paper = header::paper(view);
    let mut bar = layout.header.unwrap_or_default();

    if let Some(headline) = &view.headline {
        let title = headline::in_short(headline);
        if bar.width >= 56 {
            gauges::small(canvas, board, bar.cut_right(gauges::width(canvas, board)), paper);
        }
        let style = paints.tone_on(paper, headline.caption.tone).bold();
        let note = headline.notes.first().map_or("", |note| &note.text);
        header::titled(canvas, view, bar, (&title, style), note);
    } else {
        let width = gauges::width(canvas, board).min(bar.width - 3);
        gauges::small(canvas, board, bar.cut_right(width), paper);
        if let Some(lives) = &board.lives {
            let width = gauges::lives_width(lives, bar.width - LEAST_TITLE_WIDTH);
            gauges::lives(canvas, lives, bar.cut_right(width), paper);
        }
        let title = (&*view.title, paints.plain_on(paper).bold());
        if !header::titled(canvas, view, bar, title, &view.subtitle) {
            words.push(view.subtitle.clone());
        }
    }
    words.extend(panel::in_short(&view.panel).map(|figures| figures.text));
    (!words.is_empty()).then(|| Tone::Plain.line(words.join("   ")))
}
