//! A board in its room: fitting, zooming and panning.

mod lattice;
mod marks;
mod minimap;
mod motion;
mod overlays;
mod pointing;
mod rulers;
mod tiles;

use lattice::Lattice;
use marks::Marked;
pub(crate) use overlays::draw_cover;
use pointing::Place;
use tiles::{Layer, Tiles};
use view::{
    BoardView,
    layout::{Area, Axis, Viewport},
};

use crate::{
    paint::{Canvas, Pane},
    widgets::scrolling,
};

/// The width of a cell, in units of the design, on a board that has to scroll.
const WHEN_SCROLLING: i32 = 30;
/// Its cells may be as small as this, if it then scrolls only one way.
const LEAST_WHEN_SCROLLING: i32 = 22;

/// How large a board's cells are to be.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sizing {
    /// So many pixels wide.
    Fixed(i32),
    /// As large as fits, in units of the design. A board that needs less than the `least` scrolls.
    Fit { least: i32, most: i32 },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Framing {
    pub(crate) pane: Pane,
    pub(crate) sizing: Sizing,
    pub(crate) has_rulers: bool,
}

#[derive(Debug, Default)]
pub(crate) struct BoardPane {
    pub(crate) viewport: Viewport,
    tiles: Tiles,
    lattice: Lattice,
    /// Columns and rows, with the margin, and that margin.
    size: (usize, usize),
    margin: usize,
    /// In pixels, of the whole board.
    extent: (i32, i32),
    /// A point on the screen, and the place on the board (in cells) that zooming keeps under it.
    anchor: Option<((i32, i32), (f32, f32))>,
    /// Where the board shows.
    area: Area,
    /// Those in sight, and one more on each side.
    places: Vec<Place>,
    /// Only a board that scrolls has any.
    marked: Vec<Marked>,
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
        self.lattice = choose_lattice(canvas, board, room, framing.sizing);
        self.extent = self.lattice.extent(board);
        let (width, height) = self.extent;
        if width > room.width || height > room.height {
            room.cut_bottom(if width > room.width - bar { bar } else { 0 });
            room.cut_right(if height > room.height { bar } else { 0 });
            canvas.panes.push((room, framing.pane));
        }
        self.area = room.centred(width, height);
        self.pan(board);
        self.reveal_marks(board);

        let area = self.area;
        self.tiles.prepare(self.lattice, canvas.palette);
        canvas.within(area, |canvas| {
            self.draw_cells(canvas, board);
            self.move_cells(canvas, board);
            self.draw_trail(canvas, board);
        });
        if framing.has_rulers {
            self.draw_rulers(canvas, board);
        }
        let (under, beside) = (
            Area { y: area.bottom(), height: bar, ..area },
            Area { x: area.right(), width: bar, ..area },
        );
        scrolling::bar(canvas, under, framing.pane, Axis::Across, self.viewport.across);
        scrolling::bar(canvas, beside, framing.pane, Axis::Down, self.viewport.down);
        self.draw_ghost(canvas, board);
        self.scatter(canvas, board);
        area
    }

    /// Where it was last drawn.
    pub(crate) fn area(&self) -> Area {
        self.area
    }

    /// Whether some of the board is out of sight.
    pub(crate) fn scrolls(&self) -> bool {
        self.extent != (self.area.width, self.area.height)
    }

    /// It takes no clicks until it is drawn again.
    pub(crate) fn hide(&mut self) {
        self.places.clear();
    }

    /// The width that cells should have, in pixels, after so many `steps`. The next drawing keeps
    /// what is `around` a point still, or else what is in the middle.
    pub(crate) fn zoom(&mut self, steps: i32, around: Option<(i32, i32)>) -> Option<f32> {
        if self.places.is_empty() || steps == 0 {
            return None;
        }
        let (area, lattice, origin) = (self.area, self.lattice, self.origin());
        let middle = (area.x + area.width / 2, area.y + area.height / 2);
        let (x, y) = around.filter(|&(x, y)| area.contains(x, y)).unwrap_or(middle);
        let place = (
            (x - origin.0) as f32 / lattice.across as f32,
            (y - origin.1) as f32 / lattice.down() as f32,
        );
        self.anchor = Some(((x, y), place));
        Some(lattice.across as f32 * 1.25_f32.powi(steps))
    }

    /// Where the board's top left corner is on the screen, or would be.
    fn origin(&self) -> (i32, i32) {
        let (left, top) = self.viewport.offset();
        (self.area.x - left, self.area.y - top)
    }

    /// The top left of the tile at a place.
    fn corner(&self, board: &BoardView<'_>, column: i32, row: i32) -> (i32, i32) {
        let ((left, top), across) = (self.origin(), self.lattice.across);
        let shift = if board.is_shifted(row.rem_euclid(2) as usize) { across / 2 } else { 0 };
        (left + column * across + shift, top + row * self.lattice.down())
    }

    fn pan(&mut self, board: &BoardView<'_>) {
        let (across, down) = (self.lattice.across, self.lattice.down());
        self.viewport.resize(self.extent, self.area);
        self.margin = board.margin();
        if std::mem::replace(&mut self.size, board.size()) != self.size {
            self.viewport.jump(Axis::Across, 0.5);
            self.viewport.jump(Axis::Down, 0.5);
        }
        self.viewport.follow(board.follow.map(|cell| {
            let (column, row) = board.place_of(cell);
            Area::new((column as i32 - 2) * across, (row as i32 - 2) * down, 5 * across, 5 * down)
        }));
        if let Some(((x, y), (column, row))) = self.anchor.take() {
            let (left, top) = self.origin();
            let now = (left + (column * across as f32) as i32, top + (row * down as f32) as i32);
            self.viewport.scroll((now.0 - x, now.1 - y));
        }
    }

    fn draw_cells(&mut self, canvas: &mut Canvas, board: &BoardView<'_>) {
        let (area, lattice, (left, top)) = (self.area, self.lattice, self.viewport.offset());
        self.places.clear();
        // One more on each side, for hexagons that reach in, and as the edge for hit-testing.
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

/// Whether it would scroll up and down in `room`.
pub(crate) fn is_too_tall(
    canvas: &Canvas,
    board: &BoardView<'_>,
    mut room: Area,
    framing: Framing,
) -> bool {
    if framing.has_rulers {
        rulers::make_room(canvas, board, &mut room);
    }
    choose_lattice(canvas, board, room, framing.sizing).extent(board).1 > room.height
}

fn choose_lattice(canvas: &Canvas, board: &BoardView<'_>, room: Area, sizing: Sizing) -> Lattice {
    let of_width = |across| Lattice::new(board.position.topology().grid(), across);
    let (least, most) = match sizing {
        Sizing::Fixed(across) => return of_width(across),
        Sizing::Fit { least, most } => (least, most),
    };
    let between = |least, most| (canvas.px(least)..=canvas.px(most)).map(of_width);
    let fits = |lattice: &Lattice| {
        let (width, height) = lattice.extent(board);
        width <= room.width && height <= room.height
    };
    let fits_one_way = |lattice: &Lattice| {
        let ((width, height), bar) = (lattice.extent(board), canvas.px(scrolling::BAR));
        width <= room.width - bar || height <= room.height - bar
    };
    // A small room still shows a dozen cells each way, if they can be hit.
    let dozen = room.width.min(room.height) / 12;
    let scrolling = dozen.clamp(canvas.px(LEAST_WHEN_SCROLLING), canvas.px(WHEN_SCROLLING));
    between(least, most)
        .rfind(fits)
        .or_else(|| between(LEAST_WHEN_SCROLLING, WHEN_SCROLLING).rfind(fits_one_way))
        .unwrap_or(of_width(scrolling))
}
