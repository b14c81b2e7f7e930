//! A panel's items: one under another, or with its figures side by side.

use std::slice;

use view::{Item, Rgb, Tone, layout::Area};

use super::{column, shape};
use crate::paint::{Align, BODY, Canvas, Font, SMALL};

const FACT_HEIGHT: i32 = 26;
/// The height of a figure under its label, when figures stand side by side.
const TILE_HEIGHT: i32 = 42;
const LEAST_TILE_WIDTH: i32 = 52;
const MOST_TILES: usize = 4;

fn note_font(canvas: &Canvas) -> Font {
    canvas.font(14)
}

fn item_height(canvas: &Canvas, item: &Item, width: i32) -> i32 {
    canvas.px(match item {
        Item::Note(line) => {
            let text = canvas.paragraphs_height(slice::from_ref(line), width, note_font(canvas));
            return text + canvas.px(6);
        }
        Item::Heading(_) => 28,
        Item::Fact { .. } => FACT_HEIGHT,
        Item::Meter { .. } => FACT_HEIGHT + 12,
        Item::Preview(_) => 180,
    })
}

pub(crate) fn height<'a>(
    canvas: &Canvas,
    items: impl IntoIterator<Item = &'a Item>,
    width: i32,
) -> i32 {
    items.into_iter().map(|item| item_height(canvas, item, width)).sum()
}

/// Draws as many items as fit, and takes their room off the top of `area`.
pub(crate) fn draw<'a>(
    canvas: &mut Canvas,
    items: impl IntoIterator<Item = &'a Item>,
    area: &mut Area,
) {
    for item in items {
        let height = item_height(canvas, item, area.width);
        if height <= area.height || matches!(item, Item::Note(_)) {
            draw_item(canvas, item, area.cut_top(height));
        }
    }
}

fn draw_item(canvas: &mut Canvas, item: &Item, mut area: Area) {
    let palette = canvas.palette;
    match item {
        Item::Heading(line) => {
            let font = canvas.fitted(&line.text, canvas.bold(18), area.width);
            canvas.text(area, &line.text, font, palette.tone(line.tone));
        }
        Item::Note(line) => {
            area.cut_top(canvas.px(4));
            canvas.paragraphs(area, slice::from_ref(line), note_font(canvas), Align::Left);
        }
        Item::Fact { label, value } => fact(canvas, label, value, palette.dim, area),
        Item::Meter { label, value, filled, tone } => {
            let (ink, bar) = meter_colours(canvas, *tone);
            fact(canvas, label, value, ink, area.cut_top(canvas.px(FACT_HEIGHT)));
            canvas.bar(area.cut_top(canvas.px(6)), *filled, (bar, canvas.track()));
        }
        Item::Preview(board) => {
            area.cut_bottom(canvas.px(12));
            shape::draw(canvas, board, area, (palette.covered(), palette.accent));
        }
    }
}

/// Returns the colours of a meter's label and of its bar.
fn meter_colours(canvas: &Canvas, tone: Tone) -> (Rgb, Rgb) {
    let palette = &canvas.palette;
    match tone {
        Tone::Plain => (palette.dim, palette.accent),
        _ => (palette.tone(tone), palette.tone(tone)),
    }
}

fn fact(canvas: &mut Canvas, label: &str, value: &str, ink: Rgb, mut area: Area) {
    canvas.text_right(&mut area, value, canvas.bold(BODY), canvas.palette.text);
    area.cut_right(canvas.px(6));
    canvas.text(area, label, canvas.fitted(label, canvas.font(14), area.width), ink);
}

fn is_figure(item: &&Item) -> bool {
    matches!(item, Item::Fact { .. } | Item::Meter { .. })
}

fn is_text(item: &&Item) -> bool {
    matches!(item, Item::Heading(_) | Item::Note(_))
}

/// The figures side by side, each under its label, and then the text. Pictures are left out.
pub(crate) struct Strip<'a> {
    items: &'a [Item],
    columns: usize,
    lines: usize,
    line_height: i32,
    pub(crate) height: i32,
}

impl<'a> Strip<'a> {
    pub(crate) fn new(canvas: &Canvas, items: &'a [Item], width: i32) -> Self {
        let count = items.iter().filter(is_figure).count();
        let fitting = (width / canvas.px(LEAST_TILE_WIDTH)).clamp(1, MOST_TILES as i32) as usize;
        let lines = count.div_ceil(fitting.max((width / canvas.px(96)) as usize));
        let has_bars = items.iter().any(|item| matches!(item, Item::Meter { .. }));
        let line_height = canvas.px(TILE_HEIGHT + if has_bars { 6 } else { 0 });
        let height =
            lines as i32 * line_height + height(canvas, items.iter().filter(is_text), width);
        Self { items, columns: count.div_ceil(lines.max(1)), lines, line_height, height }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, mut area: Area) {
        let mut figures = self.items.iter().filter(is_figure);
        for _ in 0..self.lines.min((area.height / self.line_height) as usize) {
            let line = area.cut_top(self.line_height);
            for (index, item) in figures.by_ref().take(self.columns).enumerate() {
                let gap = canvas.px(if line.width < canvas.px(240) { 4 } else { 12 });
                tile(canvas, item, column(line, self.columns, gap, index));
            }
        }
        let texts = || self.items.iter().filter(is_text);
        // A note is worth more than its heading.
        let is_tight = height(canvas, texts(), area.width) > area.height;
        let skipped = is_tight && matches!(self.items, [Item::Heading(_), Item::Note(_), ..]);
        draw(canvas, texts().skip(skipped.into()), &mut area);
    }
}

fn tile(canvas: &mut Canvas, item: &Item, mut area: Area) {
    let (label, value, meter) = match item {
        Item::Fact { label, value } => (label, value, None),
        Item::Meter { label, value, filled, tone } => (label, value, Some((*filled, *tone))),
        _ => return,
    };
    let (ink, bar) = meter_colours(canvas, meter.map_or(Tone::Plain, |(_, tone)| tone));
    let font = canvas.fitted(label, canvas.font(SMALL), area.width);
    canvas.text(area.cut_top(canvas.px(18)), label, font, ink);
    let size = if area.width < canvas.px(64) { BODY } else { 17 };
    let font = canvas.fitted(value, canvas.bold(size), area.width);
    canvas.text(area.cut_top(canvas.px(23)), value, font, canvas.palette.text);
    if let Some((filled, _)) = meter {
        canvas.bar(area.cut_top(canvas.px(4)), filled, (bar, canvas.track()));
    }
}
