//! From a pixel to a cell, and to a point within it.

use engine::Cell;

use super::BoardPane;

/// [`midend::Input::PointerAt`] counts in these parts of a cell.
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

    /// The one with the nearest centre, which for hexagons is the one drawn there.
    fn place_at(&self, x: i32, y: i32) -> Option<&Place> {
        // Doubled, so that the centres of even-sized cells are whole.
        let distance = |place: &&Place| {
            let across = 2 * (place.corner.0 - x) + self.lattice.across - 1;
            let down = 2 * (place.corner.1 - y) + self.lattice.tile_height() - 1;
            i64::from(across).pow(2) + i64::from(down).pow(2)
        };
        self.area.contains(x, y).then(|| self.places.iter().min_by_key(distance))?
    }

    /// In sixteenths of a cell. It is within the cell that a click there would hit, and off the
    /// board where there is none.
    pub(crate) fn spot_at(&self, x: i32, y: i32) -> Option<(i32, i32)> {
        if self.places.is_empty() {
            return None;
        }
        let (lattice, margin) = (self.lattice, self.margin as i32);
        let (columns, rows) = (self.size.0 as i32 - 2 * margin, self.size.1 as i32 - 2 * margin);
        let tip = (lattice.tile_height() - lattice.down()) / 2;
        let from = |(left, top): (i32, i32)| {
            let across = ((x - left) * PARTS).div_euclid(lattice.across);
            (across, ((y - top - tip) * PARTS).div_euclid(lattice.down()))
        };
        if let Some(&Place { corner, cell: Some(cell) }) = self.place_at(x, y) {
            let ((across, down), index) = (from(corner), cell.index() as i32);
            let within = |whole: i32, parts: i32| whole * PARTS + parts.clamp(0, PARTS - 1);
            return Some((within(index % columns, across), within(index / columns, down)));
        }
        let (across, down) = from(self.origin());
        let (across, down) = (across - margin * PARTS, down - margin * PARTS);
        let (width, height) = (columns * PARTS, rows * PARTS);
        if !(0..width).contains(&across) || !(0..height).contains(&down) {
            return Some((across, down));
        }
        // It is over a hole, or over cells that are out of sight.
        Some((if across < width / 2 { -1 } else { width }, down))
    }
}
