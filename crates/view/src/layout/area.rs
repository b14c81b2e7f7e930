//! Rectangles, and cutting them up.

/// A rectangle that a layout cuts pieces from. A cut never takes more than there is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The width, in the frontend's own unit, such as pixels or characters.
    pub width: i32,
    /// The height, in the same unit as the width.
    pub height: i32,
}

impl Area {
    /// Makes an area. A negative size counts as 0.
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    /// Returns the first column to the right of the area.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// Returns the first row under the area.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Whether the point is inside.
    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// Takes a strip off the top, and returns the strip.
    pub fn cut_top(&mut self, height: i32) -> Self {
        let piece = Self::new(self.x, self.y, self.width, height.min(self.height));
        self.y = piece.bottom();
        self.height -= piece.height;
        piece
    }

    /// Takes a strip off the bottom, and returns the strip.
    pub fn cut_bottom(&mut self, height: i32) -> Self {
        let top = self.cut_top(self.height - height);
        std::mem::replace(self, top)
    }

    /// Takes a strip off the left, and returns the strip.
    pub fn cut_left(&mut self, width: i32) -> Self {
        let piece = Self::new(self.x, self.y, width.min(self.width), self.height);
        self.x = piece.right();
        self.width -= piece.width;
        piece
    }

    /// Takes a strip off the right, and returns the strip.
    pub fn cut_right(&mut self, width: i32) -> Self {
        let left = self.cut_left(self.width - width);
        std::mem::replace(self, left)
    }

    /// What is left inside margins of these sizes.
    pub fn inset(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)
    }

    /// The middle of this area, no larger than `width` by `height`.
    pub fn centred(self, width: i32, height: i32) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        Self::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }

    /// The part that is in both, which may be empty.
    pub fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }
}

/// Puts things of these `widths` on rows of `room`, and gives each one's left edge and row.
pub fn flow(widths: &[i32], gap: i32, room: i32) -> Vec<(i32, i32)> {
    let mut places = Vec::new();
    let (mut left, mut row) = (0, 0);
    for &width in widths {
        if left > 0 && left + width > room {
            left = 0;
            row += 1;
        }
        places.push((left, row));
        left += width + gap;
    }
    places
}
