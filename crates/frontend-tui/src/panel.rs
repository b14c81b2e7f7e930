//! The side panel.

use engine::Topology;
use midend::{
    layout::{Area, Thumbnail, wrap},
    view::{Item, Tone},
};

use crate::canvas::{Canvas, width_of};

const PREVIEW_ROWS: i32 = 8;
const CHART_ROWS: i32 = 5;

/// What a preview must leave for the items around it.
fn rows_of_text(items: &[Item], width: i32) -> i32 {
    let rows = |item: &Item| match item {
        Item::Note(line) => 1 + wrap(&line.text, width, width_of).len() as i32,
        _ => 1,
    };
    items.iter().map(rows).sum::<i32>() - 1
}

impl Canvas {
    pub(crate) fn panel(&mut self, items: &[Item], mut area: Area) {
        let paints = self.paints;
        let mut after_note = false;
        for item in items {
            match item {
                Item::Heading(line) => {
                    _ = self.text(area.cut_top(1), &line.text, paints.tone(line.tone).bold())
                }
                Item::Note(line) => {
                    area.cut_top(after_note.into());
                    for text in wrap(&line.text, area.width, width_of) {
                        self.text(area.cut_top(1), text, paints.tone(line.tone));
                    }
                }
                Item::Fact { label, value } => self.fact(label, value, Tone::Dim, area.cut_top(1)),
                Item::Meter { label, value, filled, tone } => {
                    self.fact(label, value, *tone, area.cut_top(1));
                    let mut bar = area.cut_top(1);
                    let done = bar.cut_left((filled * bar.width as f32) as i32);
                    for (part, (symbol, style)) in
                        [(done, paints.bar(true)), (bar, paints.bar(false))]
                    {
                        self.rule(part, symbol, style);
                    }
                }
                Item::Preview(board) => {
                    self.preview(
                        board,
                        area.cut_top(
                            PREVIEW_ROWS
                                .min(area.height / 2)
                                .min((area.height - rows_of_text(items, area.width)).max(3)),
                        ),
                    );
                    area.cut_top(1);
                }
                Item::Chart(bars) => self.chart(bars, area.cut_top(CHART_ROWS)),
            }
            after_note = matches!(item, Item::Note(_));
        }
    }

    fn fact(&mut self, label: &str, value: &str, tone: Tone, mut area: Area) {
        area.width -= self.text_right(area, value, self.paints.plain().bold()).width + 1;
        self.text(area, label, self.paints.tone(tone));
    }

    /// Two cells to a character, one above the other.
    fn preview(&mut self, board: &Topology, area: Area) {
        let thumbnail = Thumbnail::new(board, area.width, 2 * area.height);
        let mut area = area.centred(thumbnail.width(), (thumbnail.height() + 1) / 2);
        for y in 0..area.height {
            let symbol = |x| match (thumbnail.has(x, 2 * y), thumbnail.has(x, 2 * y + 1)) {
                (false, false) => ' ',
                _ if self.paints.look.ascii => '#',
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
            };
            let line: String = (0..area.width).map(symbol).collect();
            self.text(area.cut_top(1), &line, self.paints.accent());
        }
    }

    fn chart(&mut self, bars: &[f32], mut area: Area) {
        let shades: Vec<_> =
            if self.paints.look.ascii { " ...::::#" } else { " ▁▂▃▄▅▆▇█" }.chars().collect();
        let shown = &bars[bars.len().saturating_sub(area.width as usize)..];
        let height = area.height;
        for row in (0..height).rev() {
            let eighths =
                |bar: f32| ((bar * height as f32 - row as f32) * 8.0).ceil().clamp(0.0, 8.0);
            let line: String = shown.iter().map(|&bar| shades[eighths(bar) as usize]).collect();
            self.text(area.cut_top(1), &line, self.paints.accent());
        }
    }
}
