//! Scroll bars, and content that is taller than its room.

use view::{
    Rgb,
    layout::{Area, Axis, Scroll, Viewport},
};

use crate::paint::{Canvas, Grip, Pane};

/// The thickness of a scroll bar's track.
pub(crate) const BAR: i32 = 12;
/// How far content fades at an edge that hides more of it.
const FADE: i32 = 14;

/// Draws a scroll bar along `track`, if there is anything to scroll to.
pub(crate) fn bar(canvas: &mut Canvas, track: Area, pane: Pane, axis: Axis, scroll: Scroll) {
    let length = if axis == Axis::Across { track.width } else { track.height };
    let Some(thumb) = scroll.thumb(length, canvas.px(28)) else { return };
    let margin = canvas.px(4);
    let reach = thumb.end - thumb.start;
    let thumb = match axis {
        Axis::Across => Area { x: track.x + thumb.start, width: reach, ..track }.inset(0, margin),
        Axis::Down => Area { y: track.y + thumb.start, height: reach, ..track }.inset(margin, 0),
    };
    canvas.pill(thumb, canvas.palette.dim.mix(canvas.palette.background, 0.35));
    canvas.grips.push((track, Grip::Bar(pane, axis)));
}

/// Content that scrolls up and down, with a bar just right of its room.
pub(crate) struct Scrolled {
    pub(crate) pane: Pane,
    pub(crate) room: Area,
    pub(crate) height: i32,
    /// The part to keep in sight, counted from the top of the content.
    pub(crate) focus: Option<Area>,
    /// The colour behind the content.
    pub(crate) paper: Rgb,
}

impl Scrolled {
    /// Describes the rows of a page, which lie on the background.
    pub(crate) fn page(canvas: &Canvas, room: Area, height: i32, focus: Option<Area>) -> Self {
        Self { pane: Pane::Page, room, height, focus, paper: canvas.palette.background }
    }

    /// Draws the content and its bar. `content` is given the area of the whole, of which only the
    /// part in the room shows.
    pub(crate) fn draw(
        self,
        canvas: &mut Canvas,
        viewport: &mut Viewport,
        content: impl FnOnce(&mut Canvas, Area),
    ) {
        let room = self.room;
        let fade = canvas.px(FADE);
        viewport.resize((0, self.height), room);
        viewport.follow(self.focus.map(|focus| {
            // If the focused part is too tall, its start matters most.
            let height = (focus.height + 2 * fade).min(room.height);
            Area::new(0, focus.y - fade, 0, height)
        }));
        let (_, above) = viewport.offset();
        let whole = Area { y: room.y - above, height: self.height, ..room };
        canvas.within(room, |canvas| content(canvas, whole));
        if self.height <= room.height {
            return;
        }

        let mut edges = room;
        if above > 0 {
            canvas.picture.cover(edges.cut_top(fade), self.paper, |_, y| 1.0 - y / fade as f32);
        }
        if whole.bottom() > room.bottom() {
            canvas.picture.cover(edges.cut_bottom(fade), self.paper, |_, y| y / fade as f32);
        }
        let track = Area { x: room.right(), width: canvas.px(BAR), ..room };
        bar(canvas, track, self.pane, Axis::Down, viewport.down);
        canvas.panes.push((room, self.pane));
    }
}
