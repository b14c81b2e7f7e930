//! Rows, one under another.

use std::ops::Range;

use view::{Row, RowKind, layout::Area};

use super::{row, scroller::Scroller};
use crate::{canvas::Canvas, glyphs::Glyphs};

/// Where there are blank lines.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spacing {
    Everywhere,
    /// Blank lines go above a heading, around the primary row, and between text and a link.
    BetweenGroups,
    Nowhere,
}

pub(crate) struct Rows<'a> {
    rows: &'a [Row],
    /// The lines that each row takes.
    lines: Vec<Range<i32>>,
}

impl<'a> Rows<'a> {
    /// Lays the rows out with blank lines between groups, unless leaving those out would spare
    /// scrolling or the room is very low.
    pub(crate) fn new(rows: &'a [Row], room: Area, glyphs: Glyphs) -> Self {
        let spaced = |spacing| Self::spaced(rows, room.width, spacing, glyphs);
        let grouped = spaced(Spacing::BetweenGroups);
        let packed = spaced(Spacing::Nowhere);
        let is_cramped = packed.height() <= room.height || room.height < 10;
        if grouped.height() > room.height && is_cramped { packed } else { grouped }
    }

    /// Lays the rows out with a blank line between every two.
    pub(crate) fn airy(rows: &'a [Row], width: i32, glyphs: Glyphs) -> Self {
        Self::spaced(rows, width, Spacing::Everywhere, glyphs)
    }

    fn spaced(rows: &'a [Row], width: i32, spacing: Spacing, glyphs: Glyphs) -> Self {
        let mut lines: Vec<Range<i32>> = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let start = lines.last().map_or(0, |above| {
                let before = &rows[index - 1];
                let starts_group = row.is_heading()
                    || (row.is_primary() || before.is_primary())
                    || (before.is_text() && matches!(row.kind, RowKind::Link { .. }));
                let has_gap = spacing == Spacing::Everywhere
                    || (spacing == Spacing::BetweenGroups && starts_group);
                above.end + i32::from(has_gap)
            });
            lines.push(start..start + row::height(row, width, glyphs));
        }
        Self { rows, lines }
    }

    pub(crate) fn height(&self) -> i32 {
        self.lines.last().map_or(0, |lines| lines.end)
    }

    /// The lines of a row, and of its heading if it is the first under one.
    pub(crate) fn lines_of(&self, index: usize) -> Range<i32> {
        let Some(own) = self.lines.get(index) else { return 0..0 };
        let heading = index.checked_sub(1).filter(|&at| self.rows[at].is_heading());
        heading.map_or(own.start, |at| self.lines[at].start)..own.end
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Area, focus: Option<usize>) {
        for (index, (row, lines)) in self.rows.iter().zip(&self.lines).enumerate() {
            let spot = Area { y: area.y + lines.start, height: lines.end - lines.start, ..area };
            if canvas.shows(spot) {
                row::draw(canvas, row, spot, focus == Some(index));
            }
        }
    }

    /// Draws the rows that fit in `window`, scrolled so that the focus is in sight.
    pub(crate) fn show(
        &self,
        canvas: &mut Canvas,
        window: Area,
        focus: usize,
        scroller: &mut Scroller,
    ) {
        let mut focused = self.lines_of(focus);
        if focused.end - focused.start > window.height {
            focused = self.lines.get(focus).cloned().unwrap_or_default();
        }
        scroller.show(canvas, window, self.height(), focused, |canvas, page| {
            self.draw(canvas, page, Some(focus));
        });
    }
}
