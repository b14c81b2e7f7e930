//! The side panel.

use engine::{Grid, Topology};
use midend::{
    layout::{Area, Thumbnail, wrap},
    view::{Item, Rgb, Tone},
};

use crate::canvas::Canvas;

const PADDING: i32 = 14;
const LINE: i32 = 23;

impl Canvas {
    /// Draws a card as tall as its items, at the top of `area`.
    pub(crate) fn panel(&mut self, items: &[Item], mut area: Area) {
        if items.is_empty() {
            return;
        }
        let padding = self.px(PADDING);
        let heights: Vec<_> =
            items.iter().map(|item| self.height_of(item, area.width - 2 * padding)).collect();
        let card = area.cut_top(heights.iter().sum::<i32>() + 2 * padding);
        self.card(card, self.palette.surface);
        let mut inside = card.inset(padding, padding);
        for (item, height) in items.iter().zip(heights) {
            self.item(item, inside.cut_top(height));
        }
    }

    fn height_of(&mut self, item: &Item, width: i32) -> i32 {
        let font = self.font(15);
        let units = match item {
            Item::Heading(_) => 34,
            Item::Note(line) => {
                wrap(&line.text, width, |text| self.fonts.width(text, font)).len() as i32 * LINE + 8
            }
            Item::Fact { .. } => LINE + 1,
            Item::Meter { .. } => LINE + 14,
            Item::Preview(_) => 190,
            Item::Chart(_) => 110,
        };
        self.px(units)
    }

    fn item(&mut self, item: &Item, mut area: Area) {
        let (palette, font) = (self.palette, self.font(15));
        match item {
            Item::Heading(line) => self.text(
                area.cut_top(self.px(28)),
                &line.text,
                self.bold(21),
                palette.tone(line.tone),
            ),
            Item::Note(line) => {
                area.cut_top(self.px(6));
                for text in wrap(&line.text, area.width, |text| self.fonts.width(text, font)) {
                    self.text(area.cut_top(self.px(LINE)), text, font, palette.tone(line.tone));
                }
            }
            Item::Fact { label, value } => self.fact(label, value, palette.dim, area),
            Item::Meter { label, value, filled, tone } => {
                self.fact(label, value, palette.tone(*tone), area.cut_top(self.px(LINE)));
                let mut bar = area.cut_top(self.px(8));
                self.pill(bar, palette.background);
                let colour =
                    if *tone == Tone::Plain { palette.accent } else { palette.tone(*tone) };
                self.pill(bar.cut_left((filled * bar.width as f32) as i32), colour);
            }
            Item::Preview(board) => self.preview(board, area.cut_top(area.height - self.px(12))),
            Item::Chart(bars) => self.chart(bars, area.inset(0, self.px(6))),
        }
    }

    fn fact(&mut self, label: &str, value: &str, ink: Rgb, mut area: Area) {
        self.text_right(&mut area, value, self.bold(15), self.palette.text);
        area.cut_right(self.px(6));
        self.text(area, label, self.font(15), ink);
    }

    fn preview(&mut self, board: &Topology, area: Area) {
        let thumbnail = Thumbnail::new(board, area.width / 4, area.height / 4);
        let (columns, rows) = (thumbnail.width(), thumbnail.height());
        let side = (area.width / (columns + 1)).min(area.height / rows).min(self.px(18));
        let area = area.centred(columns * side, rows * side);
        let is_hex = board.grid() == Grid::Hex;
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let shift = if is_hex { (y % 2 * 2 - 1) * side / 4 } else { 0 };
            let dot = Area::new(area.x + x * side + shift, area.y + y * side, side - 1, side - 1);
            let on_rim = x == 0 || y == 0 || x == columns - 1 || y == rows - 1;
            let colour =
                if board.wraps() && on_rim { self.palette.accent } else { self.palette.covered() };
            if thumbnail.has(x, y) {
                self.picture.fill_rounded(dot, if is_hex { side } else { side / 5 }, colour);
            }
        }
    }

    fn chart(&mut self, bars: &[f32], mut area: Area) {
        let shown = &bars[bars.len().saturating_sub((area.width / 4) as usize)..];
        let width = (area.width / shown.len().max(1) as i32).min(self.px(22));
        for bar in shown {
            let column = area
                .cut_left(width)
                .inset(1, 0)
                .cut_bottom(((bar * area.height as f32) as i32).max(2));
            self.picture.fill_rounded(column, 2, self.palette.accent);
        }
    }
}
