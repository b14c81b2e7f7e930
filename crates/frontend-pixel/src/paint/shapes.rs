//! Rounded boxes and lines with smooth edges. Only the pixels near a curve are blended.

use view::{Rgb, layout::Area};

use super::{Picture, Point};

fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

fn fitting(radius: i32, area: Area) -> i32 {
    radius.min(area.width / 2).min(area.height / 2)
}

impl Picture {
    pub(crate) fn fill_rounded(&mut self, area: Area, radius: i32, colour: Rgb) {
        let radius = fitting(radius, area);
        self.corners(area, radius, colour, |depth| depth + 0.5);
        let mut middle = area;
        for cap in [middle.cut_top(radius), middle.cut_bottom(radius)] {
            self.fill(cap.inset(radius, 0), colour);
        }
        self.fill(middle, colour);
    }

    /// Draws a line of this `width` just inside the edge of `area`.
    pub(crate) fn outline(&mut self, area: Area, radius: i32, width: i32, colour: Rgb) {
        let radius = fitting(radius.max(width), area);
        self.corners(area, radius, colour, |depth| depth.min(width as f32 - depth) + 0.5);
        let mut wide = area.inset(radius, 0);
        let mut tall = area.inset(0, radius);
        self.fill(wide.cut_top(width), colour);
        self.fill(wide.cut_bottom(width), colour);
        self.fill(tall.cut_left(width), colour);
        self.fill(tall.cut_right(width), colour);
    }

    /// Draws the four corners. `share` says how much of a pixel to cover, by how deep inside the
    /// curve that pixel is.
    fn corners(&mut self, area: Area, radius: i32, colour: Rgb, share: impl Fn(f32) -> f32) {
        let reach = radius as f32;
        for (x, centre_x) in [(area.x, reach), (area.right() - radius, 0.0)] {
            for (y, centre_y) in [(area.y, reach), (area.bottom() - radius, 0.0)] {
                self.cover(Area::new(x, y, radius, radius), colour, |x, y| {
                    share(reach - length(x - centre_x, y - centre_y))
                });
            }
        }
    }

    pub(crate) fn dot(&mut self, centre: Point, diameter: f32, colour: Rgb) {
        self.line(centre, centre, diameter, colour);
    }

    /// Draws a straight line with round ends.
    pub(crate) fn line(
        &mut self,
        (from_x, from_y): Point,
        (to_x, to_y): Point,
        width: f32,
        colour: Rgb,
    ) {
        let (across, down) = (to_x - from_x, to_y - from_y);
        let squared_length = (across * across + down * down).max(1e-6);
        let reach = width / 2.0 + 0.5;
        let top = ((from_y.min(to_y) - reach) as i32).max(self.clip().y);
        let bottom = ((from_y.max(to_y) + reach) as i32).min(self.clip().bottom());
        for row in top..=bottom {
            // Only the stretch of the line that passes near this row can touch it.
            let y = row as f32 + 0.5 - from_y;
            let x_at = |y: f32| from_x + across * (y / down).clamp(0.0, 1.0);
            let (one, other) =
                if down == 0.0 { (from_x, to_x) } else { (x_at(y - reach), x_at(y + reach)) };
            let left = (one.min(other) - reach) as i32;
            let right = (one.max(other) + reach) as i32;
            self.cover(Area::new(left, row, right + 1 - left, 1), colour, |x, _| {
                let x = x + left as f32 - from_x;
                let along = ((x * across + y * down) / squared_length).clamp(0.0, 1.0);
                reach - length(x - along * across, y - along * down)
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::{BLACK, WHITE};

    #[test]
    fn a_slanting_line_is_unbroken_and_has_soft_edges() {
        let mut picture = Picture::default();
        picture.reset(40, 20, BLACK);
        picture.line((-5.0, 2.0), (45.0, 17.0), 2.0, WHITE);
        for x in 0..40 {
            let column = Vec::from_iter((0..20).map(|y| picture.pixels[y * 40 + x] & 0xFF));
            assert!((500..570).contains(&column.iter().sum::<u32>()), "{column:?}");
            assert!(column.iter().any(|light| (1..255).contains(light)), "{column:?}");
        }
    }
}
