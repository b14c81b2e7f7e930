//! The outline of a board.

use engine::Topology;
use ratatui_core::style::Style;
use view::layout::{Area, Thumbnail};

use super::dots::Dots;
use crate::{canvas::Canvas, glyphs::Glyphs};

pub(super) struct Shape<'a> {
    thumbnail: Thumbnail<'a>,
    dots: Dots,
}

impl<'a> Shape<'a> {
    /// Makes an outline in as many dots as the terminal can put in `room`.
    pub(super) fn fine(board: &'a Topology, room: Area, glyphs: Glyphs) -> Self {
        Self::new(board, room, Dots::finest(glyphs, '#'))
    }

    fn new(board: &'a Topology, room: Area, dots: Dots) -> Self {
        let (across, down) = dots.count();
        Self { thumbnail: Thumbnail::new(board, across * room.width, down * room.height), dots }
    }

    fn rows(&self) -> i32 {
        let (_, down) = self.dots.count();
        (self.thumbnail.height() + down - 1) / down
    }

    /// Draws the outline in the middle of `area`.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Area, style: Style) {
        let (across, down) = self.dots.count();
        let left = (across * area.width - self.thumbnail.width()) / 2;
        let top = (down * area.height - self.thumbnail.height()) / 2;
        let has = |x: i32, y: i32| x >= left && y >= top && self.thumbnail.has(x - left, y - top);
        for y in 0..area.height {
            for x in 0..area.width {
                canvas.put(area.x + x, area.y + y, (self.dots.character(x, y, has), style));
            }
        }
    }
}

/// Draws a board at the top of `room` so that its cells can be told apart: chequered where there
/// are colours enough, and else dotted. Returns the rows that it took.
pub(super) fn preview(canvas: &mut Canvas, board: &Topology, room: Area) -> i32 {
    let paints = canvas.paints;
    if !paints.has_theme() || !paints.glyphs.has_blocks() {
        let shape = Shape::fine(board, room, paints.glyphs);
        shape.draw(canvas, Area { height: shape.rows(), ..room }, paints.covered());
        return shape.rows();
    }
    let shape = Shape::new(board, room, Dots::HalfBlocks);
    let left = room.centred(shape.thumbnail.width(), 1).x;
    let tint = |x: i32, y: i32| shape.thumbnail.has(x, y).then_some((x + y) as usize % 2);
    for y in 0..shape.rows() {
        for x in 0..shape.thumbnail.width() {
            let style = paints.covered_pair([tint(x, 2 * y), tint(x, 2 * y + 1)]);
            canvas.put(left + x, room.y + y, ('▀', style));
        }
    }
    shape.rows()
}
