//! Rows one under another, with those that belong together on one card.

use std::ops::Range;

use view::{Page, Row, layout::Area};

use super::{
    GAP, PADDING, placed,
    row::{self, Surface},
};
use crate::paint::Canvas;

/// Some of a page's rows, measured.
pub(crate) struct Rows<'a> {
    rows: &'a [Row],
    /// The row with the focus, counted from the first of these rows.
    focus: Option<usize>,
    surface: Surface,
    /// The area of each row, measured from the top left of the first.
    areas: Vec<Area>,
}

fn stands_alone(row: &Row) -> bool {
    row.is_button() || row.is_heading()
}

/// Rows that are only read share no card with those that do something.
fn belong_together(one: &Row, next: &Row) -> bool {
    !stands_alone(one) && !stands_alone(next) && one.is_text() == next.is_text()
}

impl<'a> Rows<'a> {
    pub(crate) fn all(canvas: &Canvas, page: &'a Page, width: i32, surface: Surface) -> Self {
        Self::some(canvas, page, 0..page.rows.len(), width, surface)
    }

    pub(crate) fn some(
        canvas: &Canvas,
        page: &'a Page,
        range: Range<usize>,
        width: i32,
        surface: Surface,
    ) -> Self {
        let focus = range.contains(&page.focus).then(|| page.focus - range.start);
        let rows = page.rows.get(range).unwrap_or_default();
        let mut areas = Vec::new();
        let mut y = 0;
        for (index, row) in rows.iter().enumerate() {
            let before = index.checked_sub(1).map(|before| &rows[before]);
            if before.is_some_and(|before| !before.is_heading() && !belong_together(before, row)) {
                y += canvas.px(if surface == Surface::List { GAP } else { GAP / 2 });
            }
            let height = row::height(canvas, row, width, surface);
            areas.push(Area::new(0, y, width, height));
            y += height;
        }
        Self { rows, focus, surface, areas }
    }

    pub(crate) fn height(&self) -> i32 {
        self.areas.last().map_or(0, |area| area.bottom())
    }

    /// The row with the focus, and any heading over it, if these rows start so far `down`.
    pub(crate) fn focus(&self, down: i32) -> Option<Area> {
        let focus = self.focus?;
        let is_headed = focus > 0 && self.rows[focus - 1].is_heading();
        let top = self.areas[focus - usize::from(is_headed)].y;
        Some(Area::new(0, down + top, 0, self.areas[focus].bottom() - top))
    }

    /// Whether this is a heading with too little of its first row in sight to be read.
    fn is_stranded(&self, canvas: &Canvas, index: usize, whole: Area) -> bool {
        let is_hidden =
            |&next: &Area| !canvas.shows(placed(next, whole).cut_bottom(next.height / 3));
        self.rows[index].is_heading() && self.areas.get(index + 1).is_some_and(is_hidden)
    }

    /// Draws the rows from the top left of `whole`.
    pub(crate) fn draw(&self, canvas: &mut Canvas, whole: Area) {
        let mut first = 0;
        for group in self.rows.chunk_by(belong_together) {
            let areas = &self.areas[first..first + group.len()];
            let has_card = self.surface == Surface::List && !stands_alone(&group[0]);
            if has_card {
                let height = areas[areas.len() - 1].bottom() - areas[0].y;
                canvas.card(placed(Area { height, ..areas[0] }, whole));
            }
            for (index, (row, &area)) in (first..).zip(group.iter().zip(areas)) {
                let area = placed(area, whole);
                if !canvas.shows(area) || self.is_stranded(canvas, index, whole) {
                    continue;
                }
                if has_card && index > first {
                    canvas.rule(area.inset(canvas.px(PADDING), 0));
                }
                row::draw(canvas, row, area, self.focus == Some(index), self.surface);
            }
            first += group.len();
        }
    }
}
