//! A grid of characters, and what a click on each would hit.

use midend::{
    Target,
    layout::{Area, Axis, Scroll, shorten},
    view::Handle,
};
use ratatui_core::{buffer::Buffer, layout::Rect, style::Style};
use unicode_width::UnicodeWidthStr;

use crate::paints::Paints;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hit {
    Target(Target),
    /// A point along a scroll bar, from 0 to 1.
    Bar(Axis, f32),
}

impl Hit {
    pub(crate) const NOTHING: Self = Self::Target(Target::Nothing);

    pub(crate) fn target(self) -> Target {
        if let Self::Target(target) = self { target } else { Target::Nothing }
    }
}

impl From<Handle> for Hit {
    fn from(handle: Handle) -> Self {
        Self::Target(Target::Control(handle))
    }
}

pub(crate) fn width_of(text: &str) -> i32 {
    text.width() as i32
}

pub(crate) struct Canvas {
    pub(crate) buffer: Buffer,
    pub(crate) paints: Paints,
    hits: Vec<Hit>,
}

impl Canvas {
    pub(crate) fn new(width: u16, height: u16, paints: Paints) -> Self {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        buffer.set_style(buffer.area, paints.plain());
        Self { hits: vec![Hit::NOTHING; buffer.content.len()], buffer, paints }
    }

    pub(crate) fn area(&self) -> Area {
        Area::new(0, 0, self.buffer.area.width.into(), self.buffer.area.height.into())
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        self.area().contains(x, y).then(|| (y * self.area().width + x) as usize)
    }

    pub(crate) fn hit(&self, x: i32, y: i32) -> Hit {
        self.index(x, y).map_or(Hit::NOTHING, |index| self.hits[index])
    }

    /// Makes `area` answer clicks.
    pub(crate) fn claim(&mut self, area: Area, hit: impl Into<Hit>) {
        let hit = hit.into();
        for (x, y) in
            (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| (x, y)))
        {
            if let Some(index) = self.index(x, y) {
                self.hits[index] = hit;
            }
        }
    }

    /// Writes at the top left of `area`, shortened to fit, and returns the area covered.
    pub(crate) fn text(&mut self, area: Area, text: &str, style: Style) -> Area {
        if area.height <= 0 || self.index(area.x, area.y).is_none() {
            return Area { width: 0, ..area };
        }
        let text = shorten(text, area.width, width_of);
        self.buffer.set_string(area.x as u16, area.y as u16, &text, Style::reset().patch(style));
        Area::new(area.x, area.y, width_of(&text), 1)
    }

    /// Writes a symbol of one column.
    pub(crate) fn put(&mut self, x: i32, y: i32, (symbol, style): (char, Style)) {
        if let Some(index) = self.index(x, y) {
            self.buffer.content[index].set_char(symbol).set_style(Style::reset().patch(style));
        }
    }

    /// Like [`Canvas::text`], against the right edge.
    pub(crate) fn text_right(&mut self, mut area: Area, text: &str, style: Style) -> Area {
        self.text(area.cut_right(width_of(text)), text, style)
    }

    /// Repeats a `symbol` of one column along the top row of `area`.
    pub(crate) fn rule(&mut self, area: Area, symbol: &str, style: Style) {
        self.text(area, &symbol.repeat(area.width.max(0) as usize), style);
    }

    /// Draws a scroll bar along `track`, if there is anything to scroll to.
    pub(crate) fn scroll_bar(&mut self, track: Area, axis: Axis, scroll: Scroll) {
        let length = if axis == Axis::Across { track.width } else { track.height };
        let Some(thumb) = scroll.thumb(length, 1) else { return };
        for step in 0..length {
            let (x, y) = if axis == Axis::Across { (step, 0) } else { (0, step) };
            let spot = Area::new(track.x + x, track.y + y, 1, 1);
            let (symbol, style) = self.paints.bar(thumb.contains(&step));
            self.text(spot, symbol, style);
            self.claim(spot, Hit::Bar(axis, step as f32 / (length - 1).max(1) as f32));
        }
    }
}
