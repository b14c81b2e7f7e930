//! Where the cells are: fitting, zooming, panning and hit-testing.

use engine::{Cell, Grid};
use midend::{
    layout::{Area, Axis, Viewport},
    view::BoardView,
};

use crate::{canvas::Canvas, tiles::Lattice};

/// Cell sizes, in units of the design. A board that does not fit at `SMALLEST_FIT` scrolls.
const SMALLEST_FIT: i32 = 16;
const WHEN_SCROLLING: i32 = 32;
const LARGEST_FIT: i32 = 60;
const ZOOM_RANGE: (i32, i32) = (8, 160);

#[derive(Debug, Default)]
pub(crate) struct BoardPane {
    pub(crate) viewport: Viewport,
    lattice: Lattice,
    /// The columns and rows of the board, and the size of cell that the player chose for it.
    size: (usize, usize),
    zoomed: Option<i32>,
    /// A point on the screen, and the place on the board (in cells) that zooming keeps under it.
    anchor: Option<((i32, i32), (f32, f32))>,
    /// Where the board shows.
    area: Area,
    /// The centre of each cell in sight.
    centres: Vec<(i32, i32, Option<Cell>)>,
}

fn extent(board: &BoardView<'_>, lattice: Lattice) -> (i32, i32) {
    let (columns, rows) = board.size();
    let overhang = i32::from((0..rows.min(2)).any(|row| board.is_shifted(row)));
    let width = columns as i32 * lattice.across + overhang * lattice.across / 2;
    (width, (rows as i32 - 1) * lattice.down() + lattice.tile_height())
}

impl BoardPane {
    /// Draws as much of the board as fits in `area`, and returns where it shows.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        board: &BoardView<'_>,
        mut area: Area,
    ) -> Area {
        self.choose_lattice(canvas, board, area);
        let (lattice, (width, height)) = (self.lattice, extent(board, self.lattice));
        let bar = if width > area.width || height > area.height { canvas.px(16) } else { 0 };
        area.cut_right(bar);
        area.cut_bottom(bar);
        self.area = area.centred(width, height);
        self.pan(board, (width, height));

        let area = self.area;
        let (left, top) = self.viewport.offset();
        canvas.picture.clip_to(area);
        self.centres.clear();
        // One more on each side, for hexagons that reach in, and as the edge for hit-testing.
        for row in top / lattice.down() - 1..=(top + area.height) / lattice.down() + 1 {
            let shift =
                i32::from(board.is_shifted(row.rem_euclid(2) as usize)) * lattice.across / 2;
            for column in left / lattice.across - 1..=(left + area.width) / lattice.across + 1 {
                let (x, y) = (
                    area.x + column * lattice.across + shift - left,
                    area.y + row * lattice.down() - top,
                );
                let place = usize::try_from(column).ok().zip(usize::try_from(row).ok());
                let seen = place.and_then(|(column, row)| board.face(column, row));
                if let Some((_, face)) = seen {
                    canvas.tile(face, lattice, x, y);
                }
                // Doubled, so that the centres of even-sized cells are whole.
                self.centres.push((
                    2 * x + lattice.across,
                    2 * y + lattice.tile_height(),
                    seen.map(|seen| seen.0),
                ));
            }
        }
        self.trail(canvas, board);
        canvas.picture.clip_to(canvas.picture.area());
        canvas.scroll_bar(
            Area { y: area.bottom(), height: bar, ..area },
            Axis::Across,
            self.viewport.across,
        );
        canvas.scroll_bar(
            Area { x: area.right(), width: bar, ..area },
            Axis::Down,
            self.viewport.down,
        );
        area
    }

    fn choose_lattice(&mut self, canvas: &Canvas, board: &BoardView<'_>, area: Area) {
        if std::mem::replace(&mut self.size, board.size()) != self.size {
            self.zoomed = None;
        }
        let grid = board.position.topology().grid();
        let fits = |&across: &i32| {
            let (width, height) = extent(board, Lattice { grid, across });
            width <= area.width && height <= area.height
        };
        let fitted = || (canvas.px(SMALLEST_FIT)..=canvas.px(LARGEST_FIT)).rfind(fits);
        let across = self.zoomed.or_else(fitted).unwrap_or(canvas.px(WHEN_SCROLLING));
        self.lattice =
            Lattice { grid, across: if grid == Grid::Hex { across & !1 } else { across } };
    }

    fn pan(&mut self, board: &BoardView<'_>, extent: (i32, i32)) {
        let (across, down) = (self.lattice.across, self.lattice.down());
        self.viewport.resize(extent, self.area);
        self.viewport.follow(board.follow.map(|cell| {
            let (column, row) = board.place_of(cell);
            Area::new((column as i32 - 2) * across, (row as i32 - 2) * down, 5 * across, 5 * down)
        }));
        if let Some(((x, y), (column, row))) = self.anchor.take() {
            let (left, top) = self.viewport.offset();
            let wanted = (
                (column * across as f32) as i32 - (x - self.area.x),
                (row * down as f32) as i32 - (y - self.area.y),
            );
            self.viewport.scroll((wanted.0 - left, wanted.1 - top));
        }
    }

    /// Beads along the pointer's path, and a large one where it is now.
    fn trail(&self, canvas: &mut Canvas, board: &BoardView<'_>) {
        let ((left, top), lattice) = (self.viewport.offset(), self.lattice);
        let on_screen = |&(column, row): &(f32, f32)| {
            let shift = if board.is_shifted(row as usize) { 0.5 } else { 0.0 };
            let y =
                row * lattice.down() as f32 + (lattice.tile_height() - lattice.down()) as f32 / 2.0;
            (
                (column + shift) * lattice.across as f32 + (self.area.x - left) as f32,
                y + (self.area.y - top) as f32,
            )
        };
        let points: Vec<_> = board.trail.iter().map(on_screen).collect();
        let (ink, paper) = (canvas.palette.text, canvas.palette.background);
        let mut bead = |(x, y): (f32, f32), radius: i32, colour| {
            canvas.pill(
                Area::new(x as i32 - radius, y as i32 - radius, 2 * radius, 2 * radius),
                colour,
            );
        };
        for pair in points.windows(2) {
            let (dx, dy) = (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
            let beads = (dx.hypot(dy) / 3.0).clamp(1.0, 400.0) as i32;
            for share in (0..beads).map(|step| step as f32 / beads as f32) {
                bead((pair[0].0 + dx * share, pair[0].1 + dy * share), 1, ink);
            }
        }
        if let Some(&now) = points.last() {
            bead(now, lattice.across / 5 + 2, paper);
            bead(now, lattice.across / 5, ink);
        }
    }

    /// The cell with the nearest centre, which for hexagons is the one drawn there.
    pub(crate) fn cell_at(&self, x: i32, y: i32) -> Option<Cell> {
        let distance = |&&(centre_x, centre_y, _): &&(i32, i32, _)| {
            i64::from(centre_x - 2 * x - 1).pow(2) + i64::from(centre_y - 2 * y - 1).pow(2)
        };
        self.area.contains(x, y).then(|| self.centres.iter().min_by_key(distance)?.2)?
    }

    pub(crate) fn hide(&mut self) {
        self.area = Area::default();
    }

    /// Keeps what is `around` a point still, or else what is in the middle.
    pub(crate) fn zoom(&mut self, steps: i32, around: Option<(i32, i32)>) {
        let (area, lattice, (left, top)) = (self.area, self.lattice, self.viewport.offset());
        if area.width == 0 || steps == 0 {
            return;
        }
        let (x, y) = around.unwrap_or((area.x + area.width / 2, area.y + area.height / 2));
        let place = (
            (x - area.x + left) as f32 / lattice.across as f32,
            (y - area.y + top) as f32 / lattice.down() as f32,
        );
        self.anchor = Some(((x, y), place));
        let across = self.zoomed.unwrap_or(lattice.across) as f32 * 1.25_f32.powi(steps);
        self.zoomed = Some((across.round() as i32).clamp(ZOOM_RANGE.0, ZOOM_RANGE.1));
    }
}
