//! Finds the cell under a pixel, and the point within that cell.

use engine::Cell;

use super::BoardPane;

/// [`midend::Input::PointerAt`] divides a cell into this many parts each way.
const PARTS: i32 = 16;

/// Where a tile was drawn, or would have been.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) corner: (i32, i32),
    pub(super) cell: Option<Cell>,
}

impl BoardPane {
    pub(crate) fn cell_at(&self, x: i32, y: i32) -> Option<Cell> {
        self.place_at(x, y)?.cell
    }

    /// Returns the place with the nearest centre, which is the one drawn there even for hexagons.
    fn place_at(&self, x: i32, y: i32) -> Option<&Place> {
        if !self.area.contains(x, y) {
            return None;
        }
        // Distances are doubled, so that the centres of even-sized cells are whole numbers.
        let distance = |place: &&Place| {
            let (left, top) = place.corner;
            let across = 2 * (left - x) + self.lattice.across - 1;
            let down = 2 * (top - y) + self.lattice.tile_height() - 1;
            i64::from(across).pow(2) + i64::from(down).pow(2)
        };
        self.places.iter().min_by_key(distance)
    }

    /// Returns a pixel's place on the board, in sixteenths of a cell. That place is within the cell
    /// that a click there would hit, or off the board if a click would hit none.
    pub(crate) fn spot_at(&self, x: i32, y: i32) -> Option<(i32, i32)> {
        if self.places.is_empty() {
            return None;
        }
        let lattice = self.lattice;
        let margin = self.margin as i32;
        let (columns, rows) = self.size;
        let columns = columns as i32 - 2 * margin;
        let rows = rows as i32 - 2 * margin;
        let tip = (lattice.tile_height() - lattice.down()) / 2;
        let from = |(left, top): (i32, i32)| {
            let across = ((x - left) * PARTS).div_euclid(lattice.across);
            (across, ((y - top - tip) * PARTS).div_euclid(lattice.down()))
        };
        if let Some(&Place { corner, cell: Some(cell) }) = self.place_at(x, y) {
            let (across, down) = from(corner);
            let index = cell.index() as i32;
            let within = |whole: i32, parts: i32| whole * PARTS + parts.clamp(0, PARTS - 1);
            return Some((within(index % columns, across), within(index / columns, down)));
        }
        let (across, down) = from(self.origin());
        let (across, down) = (across - margin * PARTS, down - margin * PARTS);
        let (width, height) = (columns * PARTS, rows * PARTS);
        if !(0..width).contains(&across) || !(0..height).contains(&down) {
            return Some((across, down));
        }
        // The pixel is over a hole, or over cells that are scrolled out of sight.
        Some((if across < width / 2 { -1 } else { width }, down))
    }
}
