//! What lies over the cells: a replay's pointer, a ghost, a cover and a countdown.

use engine::Grid;
use view::{BoardView, Icon, layout::Area};

use super::BoardPane;
use crate::paint::{Canvas, Point, Sign};

impl BoardPane {
    /// Converts a point in cells, counted from the corner of the first cell, to pixels.
    fn on_screen(&self, board: &BoardView<'_>, (column, row): Point) -> Point {
        let (left, top) = self.origin();
        let lattice = self.lattice;
        let (column, row) = (column + self.margin as f32, row + self.margin as f32);
        let shift = if board.is_shifted(row as usize) { 0.5 } else { 0.0 };
        let tip = (lattice.tile_height() - lattice.down()) as f32 / 2.0;
        (
            left as f32 + (column + shift) * lattice.across as f32,
            top as f32 + row * lattice.down() as f32 + tip,
        )
    }

    /// Draws a replay's pointer, with a trail that thickens towards it.
    pub(super) fn draw_trail(&self, canvas: &mut Canvas, board: &BoardView<'_>) {
        let points = Vec::from_iter(board.trail.iter().map(|&at| self.on_screen(board, at)));
        let Some(&now) = points.last() else { return };
        let ink = canvas.palette.text;
        let paper = canvas.palette.background;
        let unit = canvas.scale;
        for (colour, extra) in [(paper, 2.5), (ink, 0.0)] {
            for (index, pair) in points.windows(2).enumerate() {
                let width = 3.5 + 3.0 * index as f32 / points.len() as f32 + extra;
                canvas.picture.line(pair[0], pair[1], width * unit, colour);
            }
        }
        canvas.picture.dot(now, 17.0 * unit, paper);
        canvas.picture.dot(now, 12.0 * unit, ink);
    }

    /// Draws the ghost as a badge on a corner of its cell, where it hides no number. The ring round
    /// that cell is part of the cell's tile.
    pub(super) fn draw_ghost(&self, canvas: &mut Canvas, board: &BoardView<'_>) {
        let Some((column, row)) = board.ghost.filter(|&(x, y)| x.min(y) >= 0.0) else { return };
        let (column, row) = (column as usize + self.margin, row as usize + self.margin);
        let has_ghost = board.face(column, row).is_some_and(|(_, face)| face.ghost);
        let (x, y) = self.corner(board, column as i32, row as i32);
        let lattice = self.lattice;
        let (across, height) = (lattice.across, lattice.tile_height());
        if !has_ghost || !self.area.contains(x + across / 2, y + height / 2) {
            return;
        }
        let at = (x + across, if lattice.grid == Grid::Hex { y + height / 4 } else { y });
        let side = (across * 2 / 3).min(canvas.px(26));
        canvas.sign_at(at, Sign::GhostBody, side, canvas.palette.card, 1.0);
        canvas.sign_at(at, Icon::Ghost.into(), side, canvas.palette.text, 1.0);
    }
}

/// Draws the countdown, or else the cover's words, over the middle of the `cells`.
pub(crate) fn draw_cover(canvas: &mut Canvas, board: &BoardView<'_>, cells: Area) {
    let palette = canvas.palette;
    // A board may be smaller than what covers it.
    let room = cells.inset(-canvas.px(80), -canvas.px(80)).overlap(canvas.window());
    let middle = |width: i32, height: i32| {
        let (x, y) = (cells.x + (cells.width - width) / 2, cells.y + (cells.height - height) / 2);
        Area::new(x, y, width, height).overlap(room)
    };
    if let Some(seconds) = board.countdown {
        let disc = middle(canvas.px(152), canvas.px(152));
        canvas.pill(disc, palette.card);
        canvas.picture.outline(disc, i32::MAX, canvas.px(6), palette.accent);
        canvas.text_centred(disc, &seconds.to_string(), canvas.bold(92), palette.accent);
    } else if let Some(cover) = &board.cover {
        let font = canvas.bold(26);
        let card = middle(canvas.width(cover, font) + canvas.px(72), canvas.px(76));
        canvas.card(card);
        canvas.text_centred(card, cover, font, palette.accent);
    }
}
