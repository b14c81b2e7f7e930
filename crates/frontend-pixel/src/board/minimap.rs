//! The minimap: a small picture of the whole of a board that scrolls.

use view::{BoardView, MapDot, Minimap, layout::Area};

use super::{BoardPane, Marked};
use crate::paint::{BLACK, Canvas, Grip, Pane};

const PADDING: i32 = 6;

impl BoardPane {
    /// Returns the largest size that the minimap can have in `room`, with its card.
    pub(crate) fn minimap_size(&self, canvas: &Canvas, room: Area) -> (i32, i32) {
        let padding = canvas.px(PADDING);
        let inside = room.inset(padding, padding);
        let (width, height) = self.extent;
        let zoom = (inside.width as f32 / width as f32).min(inside.height as f32 / height as f32);
        // A board of one row or column still needs something to click.
        let side = |length: i32| ((length as f32 * zoom) as i32).max(2 * padding) + 2 * padding;
        (side(width), side(height))
    }

    pub(crate) fn draw_minimap(
        &self,
        canvas: &mut Canvas,
        board: &BoardView<'_>,
        card: Area,
        pane: Pane,
    ) {
        let palette = canvas.palette;
        let padding = canvas.px(PADDING);
        let (width, height) = self.minimap_size(canvas, card);
        let map = card.centred(width, height).inset(padding, padding);
        if map.width == 0 || map.height == 0 {
            return;
        }
        canvas.card(card);

        draw_dots(canvas, board, map);

        let least = canvas.px(11);
        let across = self.viewport.across.thumb(map.width, least).unwrap_or(0..map.width);
        let down = self.viewport.down.thumb(map.height, least).unwrap_or(0..map.height);
        let frame = Area::new(
            map.x + across.start,
            map.y + down.start,
            across.len() as i32,
            down.len() as i32,
        );
        let line = canvas.px(2);
        canvas.picture.outline(frame, line, line + line / 2, palette.background);
        canvas.picture.outline(frame, line, line, palette.text);
        self.draw_marks(canvas, board, map);
        canvas.grips.push((map, Grip::Minimap(pane)));
    }

    /// Draws the marked cells as dots in their own colours, large enough to see on any board.
    fn draw_marks(&self, canvas: &mut Canvas, board: &BoardView<'_>, map: Area) {
        let cells = board.position.topology();
        let across = map.width as f32 / cells.width() as f32;
        let down = map.height as f32 / cells.height() as f32;
        let width = across.min(down).max(5.0 * canvas.scale);
        let middle = |marked: &Marked| {
            let at = cells.coord(marked.cell);
            let x = map.x as f32 + (at.column as f32 + 0.5) * across;
            let y = map.y as f32 + (at.row as f32 + 0.5) * down;
            (x, y)
        };
        let dots = self.marked.iter().filter(|marked| marked.face.mark.is_some());
        // All the rims come first, so that none lies over a neighbour's colour.
        for marked in dots.clone() {
            canvas.picture.dot(middle(marked), width + 2.0 * canvas.scale, BLACK);
        }
        for marked in dots {
            let (_, colour) = canvas.palette.paint(marked.face);
            canvas.picture.dot(middle(marked), width, colour);
        }
    }
}

/// Draws the minimap's dots, stretched over `area`.
fn draw_dots(canvas: &mut Canvas, board: &BoardView<'_>, area: Area) {
    let map = Minimap::new(board, area.width as usize, area.height as usize);
    let dots_under = |pixels: i32, dots: usize| {
        let pixels = pixels as usize;
        Vec::from_iter((0..pixels).map(|pixel| (2 * pixel + 1) * dots / (2 * pixels)))
    };
    let columns = dots_under(area.width, map.width());
    let rows = dots_under(area.height, map.height());

    let palette = canvas.palette;
    let covered = palette.covered();
    let open = palette.open();
    let (_, flagged) = palette.flagged();
    canvas.picture.fill_with(area, |x, y| match map.dot(columns[x as usize], rows[y as usize]) {
        MapDot::Hole => palette.card,
        MapDot::Covered => covered,
        MapDot::Open => open,
        MapDot::Flag => flagged,
        MapDot::Mine => palette.mine,
    });
}
