//! This module draws the board, and all that lies on it and around it.

pub(crate) mod gauges;
pub(crate) mod minimap;
mod overlays;
mod placement;
mod rulers;

use engine::Cell;
pub(crate) use placement::Placement;
use view::{
    BoardView, Cursor, HintFrame, Target,
    layout::{Area, Axis, Viewport},
};

use crate::{
    canvas::{Canvas, Hit, Jump},
    cells::{CellLooks, CellSize},
    paints::Paints,
    widgets::bars,
};

/// At least this many cells stay in sight around the one that is followed. In a large window, the
/// margin grows to a quarter of the window.
const LOOK_AHEAD: i32 = 2;

/// What the board keeps from one frame to the next.
pub(crate) struct BoardMemory {
    pub(crate) looks: CellLooks,
    pub(crate) viewport: Viewport,
    /// Where the board was in the last frame, if that had one.
    pub(crate) placement: Option<Placement>,
    followed: Option<Cell>,
    /// The columns and rows of the last board. A change in them means that the board is a new one.
    extent: (i32, i32),
}

impl BoardMemory {
    pub(crate) fn new(paints: Paints) -> Self {
        let looks = CellLooks::new(paints);
        Self {
            looks,
            viewport: Viewport::default(),
            placement: None,
            followed: None,
            extent: (0, 0),
        }
    }
}

/// Returns the columns and rows that the whole board takes, with its rulers if it has them.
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
    frame_marks(board, size, window, &mut memory.viewport);
    let viewport = memory.viewport;
    let placement = Placement::new(board, size, window, viewport.offset());
    memory.placement = Some(placement);

    cells(canvas, board, placement, &mut memory.looks);
    if has_rulers {
        rulers::draw(canvas, board, placement);
    }
    let across_track = Area { x: window.x, width: window.width, ..across_bar };
    bars::scroll_bar(canvas, across_track, Axis::Across, viewport.across, |along| {
        Jump::Board(Axis::Across, along)
    });
    let down_track = Area { x: window.right(), ..down_bar };
    bars::scroll_bar(canvas, down_track, Axis::Down, viewport.down, |along| {
        Jump::Board(Axis::Down, along)
    });
    overlays::trail(canvas, board, placement);
    overlays::cover(canvas, board, window);
}

/// Keeps the followed cell in sight. After a small step, the board scrolls as little as it must. On a
/// new board, or after a leap out of sight, the cell is put in the middle.
fn follow(board: &BoardView<'_>, size: CellSize, window: Area, memory: &mut BoardMemory) {
    let spot = board.follow.map(|cell| {
        let (column, row) = board.place_of(cell);
        Area::new(size.width * column as i32, size.height * row as i32, size.width, 1)
    });
    let viewport = &mut memory.viewport;
    let (width, height) = extent(board, size, false);
    let is_new = memory.extent != (width, height);
    if is_new || (spot.is_some() && memory.followed != board.follow) {
        let spot = spot.unwrap_or(Area::new(width / 2, height / 2, 0, 0));
        let (x, y) = viewport.offset();
        let seen = spot.inset(-size.width, -1).overlap(Area { x, y, ..window });
        if is_new || seen.width == 0 {
            viewport.jump(Axis::Across, spot.x as f32 / width as f32);
        }
        if is_new || seen.height == 0 {
            viewport.jump(Axis::Down, spot.y as f32 / height as f32);
        }
    }
    let across = (window.width / size.width / 4).max(LOOK_AHEAD) * size.width;
    let down = (window.height / 4).max(LOOK_AHEAD);
    viewport.follow(spot.map(|spot| spot.inset(-across, -down)));
    memory.followed = board.follow;
    memory.extent = (width, height);
}

/// Brings the cells that the message points at into sight. A board that scrolls has the smallest
/// cells already, so there is no smaller size to try.
fn frame_marks(board: &BoardView<'_>, size: CellSize, window: Area, viewport: &mut Viewport) {
    let fits = |size: CellSize, cells| {
        let area = size.area_of(cells);
        area.width <= window.width && area.height <= window.height
    };
    let frame = HintFrame::of(board).map(|frame| {
        let (_, cells) = frame.choose(size, [], fits);
        (frame.id, size.area_of(cells))
    });
    viewport.frame(frame, (size.width, size.height));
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
