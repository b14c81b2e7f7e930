//! A window onto a page that may be taller than it.

use std::ops::Range;

use view::layout::{Area, Axis, Viewport};

use super::bars;
use crate::canvas::{Canvas, Jump};

#[derive(Default)]
pub(crate) struct Scroller {
    pub(crate) viewport: Viewport,
    /// The rows of the page that go with the focus.
    focused: Range<i32>,
    room: i32,
}

impl Scroller {
    /// Has `draw` draw a page of this `height`, of which `window` shows a part. The scroll bar
    /// takes the column after the window.
    pub(crate) fn show(
        &mut self,
        canvas: &mut Canvas,
        window: Area,
        height: i32,
        focused: Range<i32>,
        draw: impl FnOnce(&mut Canvas, Area),
    ) {
        self.viewport.resize((0, height), window);
        let length = (focused.end - focused.start).min(window.height);
        self.viewport.follow(Some(Area::new(0, focused.start, 0, length)));
        self.focused = focused;
        self.room = window.height;

        let page = Area { y: window.y - self.top(), height, ..window };
        canvas.clipped(window, |canvas| draw(canvas, page));
        let track = Area { x: window.right(), width: 1, ..window };
        bars::scroll_bar(canvas, track, Axis::Down, self.viewport.down, Jump::Page);
    }

    /// Scrolls `by` a row, if the focused item is too tall for the window and has more on that
    /// side. Returns whether it scrolled.
    pub(crate) fn scroll_within_focus(&mut self, by: i32) -> bool {
        let top = self.top();
        let &Range { start, end } = &self.focused;
        let has_more = if by < 0 { start < top } else { end > top + self.room };
        if has_more && end - start > self.room && self.room > 0 {
            self.viewport.scroll((0, by));
        }
        self.top() != top
    }

    /// Returns how many rows of the page lie above the window.
    pub(crate) fn top(&self) -> i32 {
        let (_, top) = self.viewport.offset();
        top
    }
}
