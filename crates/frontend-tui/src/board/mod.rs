//! The board, and all that is drawn on it and around it.

pub(crate) mod gauges;
pub(crate) mod minimap;
mod overlays;
mod placement;
mod rulers;

use engine::Cell;
use midend::{
    Target,
    layout::{Area, Axis, Viewport},
    view::{BoardView, Cursor},
};
pub(crate) use placement::Placement;

use crate::{
    canvas::{Canvas, Hit, Jump},
    cells::{CellLooks, CellSize},
    paints::Paints,
    widgets::bars,
};

/// Cells that stay in sight around the one that is followed.
const LOOK_AHEAD: i32 = 2;

/// What is kept from one frame to the next.
pub(crate) struct BoardMemory {
    pub(crate) looks: CellLooks,
    pub(crate) viewport: Viewport,
    /// Of the board in the last frame.
    pub(crate) placement: Option<Placement>,
    followed: Option<Cell>,
}

impl BoardMemory {
    pub(crate) fn new(paints: Paints) -> Self {
        let looks = CellLooks::new(paints);
        Self { looks, viewport: Viewport::default(), placement: None, followed: None }
    }
}

/// The columns and rows that the whole board takes, with its rulers if it has them.
pub(crate) fn extent(board: &BoardView<'_>, size: CellSize, has_rulers: bool) -> (i32, i32) {
    let (columns, rows) = board.size();
    let is_hex = (0..rows.min(2)).any(|row| board.is_shifted(row));
    let overhang = if is_hex { size.width / 2 } else { 0 };
    let (left, top) = if has_rulers { rulers::thickness(board) } else { (0, 0) };
    (left + size.width * columns as i32 + overhang, top + size.height * rows as i32)
}

/// Draws as much of the board as fits in `area`.
pub(crate) fn draw(
    canvas: &mut Canvas,
    board: &BoardView<'_>,
    size: CellSize,
    mut area: Area,
    memory: &mut BoardMemory,
) {
    let has_rulers = canvas.paints.look.rulers;
    let (left, top) = if has_rulers { rulers::thickness(board) } else { (0, 0) };
    area.cut_left(left);
    area.cut_top(top);
    let (width, height) = extent(board, size, false);
    let too_wide = width + i32::from(height > area.height) > area.width;
    let across_bar = area.cut_bottom((too_wide && area.height > 2).into());
    let down_bar = area.cut_right((height > area.height).into());
    let window = area.centred(width, height);

    memory.viewport.resize((width, height), window);
    follow(board, size, window, memory);
    let viewport = memory.viewport;
    let placement = Placement::new(board, size, window, viewport.offset());
    memory.placement = Some(placement);

    cells(canvas, board, placement, &mut memory.looks);
    if has_rulers {
        rulers::draw(canvas, board, placement);
    }
    for (axis, track, scroll) in [
        (Axis::Across, Area { x: window.x, width: window.width, ..across_bar }, viewport.across),
        (Axis::Down, Area { x: window.right(), ..down_bar }, viewport.down),
    ] {
        bars::scroll_bar(canvas, track, axis, scroll, |along| Jump::Board(axis, along));
    }
    overlays::trail(canvas, board, placement);
    overlays::cover(canvas, board, window);
}

/// A step scrolls as little as it must, and a leap out of sight lands in the middle.
fn follow(board: &BoardView<'_>, size: CellSize, window: Area, memory: &mut BoardMemory) {
    let part = board.follow.map(|cell| {
        let (column, row) = board.place_of(cell);
        let spot = Area::new(size.width * column as i32, size.height * row as i32, size.width, 1);
        spot.inset(-LOOK_AHEAD * size.width, -LOOK_AHEAD)
    });
    let (viewport, (width, height)) = (&mut memory.viewport, extent(board, size, false));
    let (x, y) = viewport.offset();
    if let Some(part) = part.filter(|_| memory.followed != board.follow) {
        let seen = part.overlap(Area { x, y, ..window });
        if seen.width == 0 {
            viewport.jump(Axis::Across, (part.x + part.width / 2) as f32 / width as f32);
        }
        if seen.height == 0 {
            viewport.jump(Axis::Down, (part.y + part.height / 2) as f32 / height as f32);
        }
    }
    viewport.follow(part);
    memory.followed = board.follow;
}

/// Draws a whole board that takes no clicks, from the top left of `area`.
pub(crate) fn picture(
    canvas: &mut Canvas,
    board: &BoardView<'_>,
    size: CellSize,
    area: Area,
    looks: &mut CellLooks,
) {
    cells(canvas, board, Placement::new(board, size, area, (0, 0)), looks);
    canvas.claim(area, Hit::NOTHING);
}

fn cells(canvas: &mut Canvas, board: &BoardView<'_>, placement: Placement, looks: &mut CellLooks) {
    let size = placement.size;
    let pointed_at = board.trail.last().map(|&point| placement.locate(point));
    for row in placement.rows() {
        for column in placement.columns() {
            let spot = placement.spot(column, row);
            let Some((cell, mut face)) = board.face(column as usize, row as usize) else {
                continue;
            };
            if spot.overlap(placement.window) != spot {
                continue;
            }
            if pointed_at.is_some_and(|(x, y)| spot.contains(x, y)) {
                face.cursor = Some(Cursor::Keys);
            }
            for (index, &look) in (0..).zip(looks.get(face, size)) {
                canvas.put(spot.x + index % size.width, spot.y + index / size.width, look);
            }
            canvas.claim(spot, Hit::Target(Target::Cell(cell)));
        }
    }
}
