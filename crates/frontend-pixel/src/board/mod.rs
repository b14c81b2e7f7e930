//! Draws a board in the room that it is given: fitting, zooming and panning.

mod lattice;
mod marks;
mod minimap;
mod motion;
mod overlays;
mod pointing;
mod rulers;
mod tiles;

use std::collections::HashMap;

use lattice::Lattice;
use marks::Marked;
pub(crate) use overlays::draw_cover;
use pointing::Place;
use tiles::{Layer, Tiles};
use view::{
    BoardView, HintFrame,
    layout::{Area, Axis, Viewport},
};

use crate::{
    paint::{Canvas, Pane, middle},
    widgets::scrolling,
};

/// The width of a cell, in units of the design, on a board that has to scroll.
const WHEN_SCROLLING: i32 = 30;
/// The cells of a board that scrolls may be this narrow, if it then scrolls only one way.
const LEAST_WHEN_SCROLLING: i32 = 22;
/// Each step of zoom multiplies the width of a cell by this.
const ZOOM_STEP: f32 = 1.25;

/// How large a board's cells are to be.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sizing {
    /// Each cell is this many pixels wide.
    Fixed(i32),
    /// The cells are as wide as fits, within these units of the design. A board that does not fit
    /// at `least` scrolls.
    Fit { least: i32, most: i32 },
}

/// The sizing of a game whose player has chosen no cell size.
pub(crate) const FIT: Sizing = Sizing::Fit { least: 15, most: 66 };

/// How a screen wants its board drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Framing {
    pub(crate) pane: Pane,
    pub(crate) sizing: Sizing,
    pub(crate) has_rulers: bool,
}

/// A point that a zoom must leave over the same place on the board.
#[derive(Clone, Copy, Debug)]
struct Anchor {
    pixel: (i32, i32),
    /// The place under that pixel, in cells from the board's top left corner.
    place: (f32, f32),
}

/// A board as it was last drawn, with its scrolling and the pictures of its cells.
#[derive(Debug, Default)]
pub(crate) struct BoardPane {
    pub(crate) viewport: Viewport,
    tiles: Tiles,
    lattice: Lattice,
    /// The board's columns and rows, including the margin.
    size: (usize, usize),
    /// How many cells of a wrapped board are repeated beyond each edge.
    margin: usize,
    /// The whole board's width and height, in pixels.
    extent: (i32, i32),
    anchor: Option<Anchor>,
    /// The part of the window that shows the board.
    area: Area,
    /// The places in sight, and one more on each side.
    places: Vec<Place>,
    /// The marked cells, which are kept only for a board that scrolls.
    marked: Vec<Marked>,
    /// What the message pointed at.
    frame: Option<HintFrame>,
    /// The id of the frame over which the player has zoomed.
    overruled: Option<u32>,
    /// For each size of board that has been shown, the place that was last in the middle.
    middles: HashMap<(usize, usize), (f32, f32)>,
    /// The width of a cell at which the board fills its room, in pixels.
    fitted: i32,
}

impl BoardPane {
    /// Draws as much of the board as fits in `room`, and returns where it shows.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        board: &BoardView<'_>,
        mut room: Area,
        framing: Framing,
    ) -> Area {
        if framing.has_rulers {
            rulers::make_room(canvas, board, &mut room);
        }
        let bar = canvas.px(scrolling::BAR);
        self.fitted = choose_lattice(canvas, board, room, FIT).across;
        let usual = choose_lattice(canvas, board, room, framing.sizing);
        let frame = HintFrame::of(board);
        let chosen = frame.map(|frame| self.choose_for(frame, canvas, board, room, usual));
        let lattice = chosen.map_or(usual, |(lattice, _)| lattice);
        let extent = lattice.extent_of(board);
        let window = window_in(canvas, room, extent);
        let area = window.centred(extent.0, extent.1);
        self.lay_out(board, lattice, area);
        self.frame = frame;
        let part = frame.zip(chosen).map(|(frame, (_, cells))| (frame.id, lattice.area_of(cells)));
        self.pan(board, part);
        self.marked.clear();
        if self.scrolls() {
            self.marked = marks::marked(board);
            canvas.panes.push((window, framing.pane));
        }

        self.tiles.prepare(self.lattice, canvas.palette);
        canvas.within(area, |canvas| {
            self.draw_cells(canvas, board);
            self.draw_moving_cells(canvas, board);
            self.draw_trail(canvas, board);
        });
        if framing.has_rulers {
            self.draw_rulers(canvas, board);
        }
        let under = Area { y: area.bottom(), height: bar, ..area };
        let beside = Area { x: area.right(), width: bar, ..area };
        scrolling::bar(canvas, under, framing.pane, Axis::Across, self.viewport.across);
        scrolling::bar(canvas, beside, framing.pane, Axis::Down, self.viewport.down);
        self.draw_ghost(canvas, board);
        self.draw_flying_pieces(canvas, board);
        area
    }

    /// Returns where the board was last drawn.
    pub(crate) fn area(&self) -> Area {
        self.area
    }

    /// Returns whether all of a cell was in sight in the last drawing.
    #[cfg(test)]
    pub(crate) fn shows(&self, cell: engine::Cell) -> bool {
        self.places.iter().filter(|place| place.cell == Some(cell)).any(|place| {
            let (x, y) = place.corner;
            let tile = Area::new(x, y, self.lattice.across, self.lattice.tile_height());
            tile.overlap(self.area) == tile
        })
    }

    /// Returns the width of a cell in the last drawing, in pixels.
    #[cfg(test)]
    pub(crate) fn cell_width(&self) -> i32 {
        self.lattice.across
    }

    /// Returns whether some of the board is out of sight.
    pub(crate) fn scrolls(&self) -> bool {
        self.extent != (self.area.width, self.area.height)
    }

    /// Stops the board from taking clicks until it is drawn again.
    pub(crate) fn hide(&mut self) {
        self.places.clear();
    }

    /// Returns the width in pixels that cells should have after `steps` of zoom. The next drawing
    /// leaves in place what is at the point `around`, or else what is in the middle.
    pub(crate) fn zoom(&mut self, steps: i32, around: Option<(i32, i32)>) -> Option<f32> {
        if self.places.is_empty() || steps == 0 {
            return None;
        }
        let pixel = around.filter(|&(x, y)| self.area.contains(x, y)).unwrap_or(middle(self.area));
        self.anchor = Some(self.anchor_at(pixel));
        self.overruled = self.frame.map(|frame| frame.id);
        Some(self.lattice.across as f32 * ZOOM_STEP.powi(steps))
    }

    /// Returns the width in pixels that cells have at Fit, once a board has been drawn.
    pub(crate) fn fitted(&self) -> Option<i32> {
        (self.fitted > 0).then_some(self.fitted)
    }

    fn anchor_at(&self, pixel @ (x, y): (i32, i32)) -> Anchor {
        let (left, top) = self.origin();
        let column = (x - left) as f32 / self.lattice.across as f32;
        let row = (y - top) as f32 / self.lattice.down() as f32;
        Anchor { pixel, place: (column, row) }
    }

    /// Scrolls until an anchor's place is under its pixel, as nearly as the board's edges allow.
    fn scroll_to(&mut self, Anchor { pixel: (x, y), place: (column, row) }: Anchor) {
        let (left, top) = self.origin();
        let drift_x = left + (column * self.lattice.across as f32).round() as i32 - x;
        let drift_y = top + (row * self.lattice.down() as f32).round() as i32 - y;
        self.viewport.scroll((drift_x, drift_y));
    }

    /// Returns the pixel of the board's top left corner, which may be scrolled out of sight.
    fn origin(&self) -> (i32, i32) {
        let (left, top) = self.viewport.offset();
        (self.area.x - left, self.area.y - top)
    }

    /// Returns the pixel of the top left of the tile at a place.
    fn corner(&self, board: &BoardView<'_>, column: i32, row: i32) -> (i32, i32) {
        let (left, top) = self.origin();
        let across = self.lattice.across;
        let shift = if board.is_shifted(row.rem_euclid(2) as usize) { across / 2 } else { 0 };
        (left + column * across + shift, top + row * self.lattice.down())
    }

    /// Takes a lattice and an area for the board, and keeps the player's place as those change.
    fn lay_out(&mut self, board: &BoardView<'_>, lattice: Lattice, area: Area) {
        if (board.size(), lattice, area) == (self.size, self.lattice, self.area) {
            return;
        }
        let is_same_board = board.size() == self.size;
        // When a board grows back after a hint, the hint's cell stays under the pointer.
        let subject =
            self.frame.filter(|_| is_same_board && lattice != self.lattice).map(|frame| {
                let (x, y) = middle(self.lattice.area_of(frame.subject));
                let (left, top) = self.origin();
                (left + x, top + y)
            });
        let subject = subject.filter(|&(x, y)| self.area.contains(x, y));
        let at_subject = subject.map(|pixel| self.anchor_at(pixel));
        if self.scrolls() {
            self.middles.insert(self.size, self.anchor_at(middle(self.area)).place);
        } else {
            self.middles.remove(&self.size);
        }

        self.size = board.size();
        self.lattice = lattice;
        self.area = area;
        self.extent = lattice.extent_of(board);
        self.viewport.resize(self.extent, area);
        let (columns, rows) = self.size;
        let centre = (columns as f32 / 2.0, rows as f32 / 2.0);
        let place = self.middles.get(&self.size).copied().unwrap_or(centre);
        self.scroll_to(at_subject.unwrap_or(Anchor { pixel: middle(area), place }));
    }

    /// Scrolls to the cursor, to the `part` that a [`HintFrame`] has chosen, and to a zoom's anchor.
    /// Each of those overrules the one before.
    fn pan(&mut self, board: &BoardView<'_>, part: Option<(u32, Area)>) {
        let (across, down) = (self.lattice.across, self.lattice.down());
        self.margin = board.margin();
        // Two cells are kept in sight on each side of the one that is followed.
        self.viewport.follow(board.follow.map(|cell| {
            let (column, row) = board.place_of(cell);
            Area::new((column as i32 - 2) * across, (row as i32 - 2) * down, 5 * across, 5 * down)
        }));
        self.viewport.frame(part, (across, down));
        if let Some(anchor) = self.anchor.take() {
            self.scroll_to(anchor);
        }
    }

    fn draw_cells(&mut self, canvas: &mut Canvas, board: &BoardView<'_>) {
        let Self { area, lattice, .. } = *self;
        let (left, top) = self.viewport.offset();
        self.places.clear();
        // The extra place on each side is for hexagons that reach in, and is the edge for hit-testing.
        for row in top / lattice.down() - 1..=(top + area.height) / lattice.down() + 1 {
            for column in left / lattice.across - 1..=(left + area.width) / lattice.across + 1 {
                let corner = self.corner(board, column, row);
                let place = usize::try_from(column).ok().zip(usize::try_from(row).ok());
                let seen = place.and_then(|(column, row)| board.face(column, row));
                if let Some((_, face)) = seen {
                    self.tiles.paste(canvas, face, Layer::Whole, corner);
                }
                self.places.push(Place { corner, cell: seen.map(|(cell, _)| cell) });
            }
        }
    }
}

/// Returns what is left of `room` beside the scroll bars that a board of this size needs.
fn window_in(canvas: &Canvas, mut room: Area, (width, height): (i32, i32)) -> Area {
    let bar = canvas.px(scrolling::BAR);
    if width > room.width || height > room.height {
        room.cut_bottom(if width > room.width - bar { bar } else { 0 });
        room.cut_right(if height > room.height { bar } else { 0 });
    }
    room
}

/// Returns whether the board would scroll up and down in `room`.
pub(crate) fn is_too_tall(
    canvas: &Canvas,
    board: &BoardView<'_>,
    mut room: Area,
    framing: Framing,
) -> bool {
    if framing.has_rulers {
        rulers::make_room(canvas, board, &mut room);
    }
    choose_lattice(canvas, board, room, framing.sizing).height_of(board) > room.height
}

fn choose_lattice(canvas: &Canvas, board: &BoardView<'_>, room: Area, sizing: Sizing) -> Lattice {
    let of_width = |across| Lattice::new(board.position.topology().grid(), across);
    let (least, most) = match sizing {
        Sizing::Fixed(across) => return of_width(across),
        Sizing::Fit { least, most } => (least, most),
    };
    let between = |least, most| (canvas.px(least)..=canvas.px(most)).map(of_width);
    let fits = |lattice: &Lattice| {
        lattice.width_of(board) <= room.width && lattice.height_of(board) <= room.height
    };
    if let Some(lattice) = between(least, most).rfind(fits) {
        return lattice;
    }

    let bar = canvas.px(scrolling::BAR);
    let fits_one_way = |lattice: &Lattice| {
        lattice.width_of(board) <= room.width - bar || lattice.height_of(board) <= room.height - bar
    };
    if let Some(lattice) = between(LEAST_WHEN_SCROLLING, WHEN_SCROLLING).rfind(fits_one_way) {
        return lattice;
    }

    // A small room still shows a dozen cells each way, if they are then large enough to hit.
    let twelfth = room.width.min(room.height) / 12;
    of_width(twelfth.clamp(canvas.px(LEAST_WHEN_SCROLLING), canvas.px(WHEN_SCROLLING)))
}
