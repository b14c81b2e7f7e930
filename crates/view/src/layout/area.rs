/// A rectangle that a layout cuts pieces from. A cut never takes more than there is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// In the frontend's own unit, such as pixels or characters.
    pub width: i32,
    /// In the same unit.
    pub height: i32,
}

impl Area {
    /// A negative size counts as 0.
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    /// The first column past it.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row under it.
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
        (self.y, self.height) = (piece.bottom(), self.height - piece.height);
        piece
    }

    /// The same, off the bottom.
    pub fn cut_bottom(&mut self, height: i32) -> Self {
        let top = self.cut_top(self.height - height);
        std::mem::replace(self, top)
    }

    /// The same, off the left.
    pub fn cut_left(&mut self, width: i32) -> Self {
        let piece = Self::new(self.x, self.y, width.min(self.width), self.height);
        (self.x, self.width) = (piece.right(), self.width - piece.width);
        piece
    }

    /// The same, off the right.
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
    let (mut left, mut row) = (0, 0);
    let place = |&width: &i32| {
        if left > 0 && left + width > room {
            (left, row) = (0, row + 1);
        }
        left += width + gap;
        (left - width - gap, row)
    };
    widths.iter().map(place).collect()
}
