//! Lists of rows.

use midend::{
    layout::{Area, Axis, Viewport, tail},
    view::{Control, Page, Row, Tone},
};

use crate::canvas::{Canvas, width_of};

const STEPPER_WIDTH: i32 = 16;

impl Canvas {
    pub(crate) fn page(&mut self, page: &Page, mut area: Area, viewport: &mut Viewport) {
        let bar = area.cut_right(1);
        viewport.resize((0, page.rows.len() as i32), area);
        viewport.follow_row(page.focus, 1);
        let rows = page.rows.iter().enumerate().skip(viewport.offset().1 as usize);
        for (index, row) in rows.take(area.height as usize) {
            self.row(row, area.cut_top(1), index == page.focus);
        }
        self.scroll_bar(bar, Axis::Down, viewport.down);
    }

    fn row(&mut self, row: &Row, mut area: Area, focused: bool) {
        let paints = self.paints;
        let (style, value_style) = match row.control {
            Control::Heading => (paints.accent().bold(), paints.tone(Tone::Dim)),
            _ if focused => (paints.highlight(), paints.highlight()),
            Control::Link => (paints.plain(), paints.tone(Tone::Dim)),
            _ => (paints.plain(), paints.plain()),
        };
        self.rule(area, " ", style);
        if row.control != Control::Heading {
            self.claim(area, row.handle);
            area.cut_left(1);
        }
        area.cut_left(1);
        area.cut_right(1);

        let value = format!("{}{}", row.value, if row.caret { "_" } else { "" });
        match row.control {
            Control::Heading | Control::Text | Control::Link => {
                let room = (area.width - width_of(&row.label) - 1).max(area.width / 2);
                self.text(area.cut_right(width_of(&value).min(room)), &value, value_style);
            }
            Control::Switch(on) => {
                _ = self.text(area.cut_right(3), if on { "[x]" } else { "[ ]" }, style)
            }
            Control::Stepper { less, more } => {
                let arrow = self.text(area.cut_right(2), " >", style.bold());
                self.claim(arrow, more);
                let room = area.cut_right(width_of(&value).max(STEPPER_WIDTH.min(area.width / 2)));
                self.text(room.centred(width_of(&value), 1), &value, style);
                let arrow = self.text(area.cut_right(2), "< ", style.bold());
                self.claim(arrow, less);
            }
            Control::Entry => {
                let room = area.cut_right(area.width * 3 / 5);
                self.rule(room, " ", style.underlined());
                self.text(room, tail(&value, room.width, width_of), style.underlined());
            }
        }
        area.cut_right(1);
        self.text(area, &row.label, style);
    }
}
