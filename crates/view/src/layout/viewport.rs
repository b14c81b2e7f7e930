//! Scrolling.

use std::ops::Range;

use super::Area;

/// A direction to scroll in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Left and right.
    Across,
    /// Up and down.
    Down,
}

/// A window onto a board or page that may be larger than it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    /// The window's position from left to right.
    pub across: Scroll,
    /// The window's position from top to bottom.
    pub down: Scroll,
    followed: Option<Area>,
    /// The id of the [`HintFrame`](crate::HintFrame) that was last brought into sight.
    framed: Option<u32>,
}

impl Viewport {
    /// Sets the size of the content, and the window that shows it.
    pub fn resize(&mut self, (width, height): (i32, i32), window: Area) {
        let before = *self;
        self.across.resize(width, window.width);
        self.down.resize(height, window.height);
        if *self != before {
            self.followed = None;
            self.framed = None;
        }
    }

    /// How much of the content lies left of the window, and above it.
    pub fn offset(&self) -> (i32, i32) {
        (self.across.offset(), self.down.offset())
    }

    /// Moves the window, but not past an edge of the content.
    pub fn scroll(&mut self, (across, down): (i32, i32)) {
        self.across.move_by(across);
        self.down.move_by(down);
    }

    /// Centres the window on a point `along` the content, from 0 to 1.
    pub fn jump(&mut self, axis: Axis, along: f32) {
        match axis {
            Axis::Across => self.across.jump(along),
            Axis::Down => self.down.jump(along),
        }
    }

    /// Brings `part` of the content into sight when it is a new one, so that the player can
    /// still scroll away from it.
    pub fn follow(&mut self, part: Option<Area>) {
        if let Some(part) = part.filter(|&part| self.followed != Some(part)) {
            self.reveal(part);
        }
        self.followed = part;
    }

    /// Brings the `part` that a [`HintFrame`](crate::HintFrame) has chosen into sight, with a margin
    /// round it. This happens once for each of its ids, and again if the window changes.
    pub fn frame(&mut self, frame: Option<(u32, Area)>, (across, down): (i32, i32)) {
        if let Some((id, part)) = frame
            && self.framed != Some(id)
            && !(self.across.shows(part.x..part.right()) && self.down.shows(part.y..part.bottom()))
        {
            self.reveal(part.inset(-across, -down));
        }
        self.framed = frame.map(|(id, _)| id);
    }

    /// Moves as little as will bring `part` of the content into sight.
    pub fn reveal(&mut self, part: Area) {
        self.across.reveal(part.x..part.right());
        self.down.reveal(part.y..part.bottom());
    }
}

/// One axis of a window onto something that may be larger than it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scroll {
    offset: i32,
    content: i32,
    room: i32,
}

impl Scroll {
    fn resize(&mut self, content: i32, room: i32) {
        self.content = content;
        self.room = room.max(0);
        self.move_by(0);
    }

    /// How much of the content lies before the window.
    fn offset(self) -> i32 {
        self.offset
    }

    fn shows(self, part: Range<i32>) -> bool {
        self.offset <= part.start && part.end <= self.offset + self.room
    }

    fn move_by(&mut self, distance: i32) {
        self.offset = (self.offset + distance).min(self.content - self.room).max(0);
    }

    /// Moves as little as will show `part` of the content.
    fn reveal(&mut self, part: Range<i32>) {
        let lacking = (part.end - part.start - self.room).max(0);
        let (start, end) = (part.start + lacking / 2, part.end - (lacking + 1) / 2);
        self.move_by((end - self.offset - self.room).max(0));
        self.move_by((start - self.offset).min(0));
    }

    fn jump(&mut self, along: f32) {
        self.move_by((along * self.content as f32) as i32 - self.room / 2 - self.offset);
    }

    /// Returns the place of the scroll bar's thumb on a track of this length, or `None` if
    /// everything is in sight. The thumb is at least `least` long.
    pub fn thumb(self, track: i32, least: i32) -> Option<Range<i32>> {
        let hidden = i64::from(self.content - self.room);
        if hidden <= 0 {
            return None;
        }
        let length = i64::from(track) * i64::from(self.room) / i64::from(self.content);
        let length = (length as i32).max(least).min(track);
        let start = (i64::from(track - length) * i64::from(self.offset) / hidden) as i32;
        Some(start..start + length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scroll_moves_as_little_as_it_must() {
        let mut scroll = Scroll::default();
        scroll.resize(100, 10);
        scroll.reveal(20..22);
        assert_eq!(scroll.offset(), 12);
        scroll.reveal(15..16);
        assert_eq!(scroll.offset(), 12);
        scroll.move_by(1000);
        assert_eq!(scroll.thumb(20, 1), Some(18..20));
    }
}
