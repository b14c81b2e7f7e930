//! The whole of a board that scrolls, in small.

use view::{BoardView, MapDot, Minimap, layout::Area};

use super::BoardPane;
use crate::paint::{BLACK, Canvas, Grip, Pane};

const PADDING: i32 = 6;

impl BoardPane {
    /// The largest that the minimap can be in `room`, with its card.
    pub(crate) fn minimap_size(&self, canvas: &Canvas, room: Area) -> (i32, i32) {
        let padding = canvas.px(PADDING);
        let (inside, (width, height)) = (room.inset(padding, padding), self.extent);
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
        let (palette, padding) = (canvas.palette, canvas.px(PADDING));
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

    /// Draws the marked cells as dots in their own colours, large enough to see however small a cell is there.
    fn draw_marks(&self, canvas: &mut Canvas, board: &BoardView<'_>, map: Area) {
        let cells = board.position.topology();
        let (across, down) =
            (map.width as f32 / cells.width() as f32, map.height as f32 / cells.height() as f32);
        let width = across.min(down).max(5.0 * canvas.scale);
        // All the rims come first, so that none lies over a neighbour's colour.
        for is_rim in [true, false] {
            for one in self.marked.iter().filter(|one| one.face.mark.is_some()) {
                let at = cells.coord(one.cell);
                let middle = (
                    map.x as f32 + (at.column as f32 + 0.5) * across,
                    map.y as f32 + (at.row as f32 + 0.5) * down,
                );
                let (width, colour) = match is_rim {
                    true => (width + 2.0 * canvas.scale, BLACK),
                    false => (width, canvas.palette.paint(one.face).1),
                };
                canvas.picture.line(middle, middle, width, colour);
            }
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
    let (covered, open, flagged) = (palette.covered(), palette.open(), palette.flagged().1);
    canvas.picture.fill_with(area, |x, y| match map.dot(columns[x as usize], rows[y as usize]) {
        MapDot::Hole => palette.card,
        MapDot::Covered => covered,
        MapDot::Open => open,
        MapDot::Flag => flagged,
        MapDot::Mine => palette.mine,
    });
}
