//! A [`Canvas`] is a grid of characters, which also records what a click on each would hit.

use ratatui_core::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::Style,
};
use unicode_width::UnicodeWidthStr;
use view::{
    Handle, Target,
    layout::{Area, Axis, shorten},
};

use crate::paints::Paints;

/// What a click lands on: a target for the app, or a jump that the renderer handles itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hit {
    Target(Target),
    Jump(Jump),
}

/// A point to scroll to, as a fraction from 0 to 1 of the way along the content.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Jump {
    Page(f32),
    Board(Axis, f32),
    /// A point on the board, across and then down.
    Minimap(f32, f32),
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

/// Returns how many columns `text` takes.
pub(crate) fn width_of(text: &str) -> i32 {
    text.width() as i32
}

/// Returns how many columns these pieces of text take side by side.
pub(crate) fn width_of_all(spans: &[(&str, Style)]) -> i32 {
    spans.iter().map(|(text, _)| width_of(text)).sum()
}

/// Returns the points of a straight line on a grid, with both of its ends.
pub(crate) fn points_between(
    (from_x, from_y): (i32, i32),
    (to_x, to_y): (i32, i32),
) -> impl DoubleEndedIterator<Item = (i32, i32)> {
    let (across, down) = (to_x - from_x, to_y - from_y);
    let steps = across.abs().max(down.abs()).max(1);
    (0..=steps).map(move |step| (from_x + across * step / steps, from_y + down * step / steps))
}

/// One frame, as it is being drawn.
pub(crate) struct Canvas {
    pub(crate) buffer: Buffer,
    pub(crate) paints: Paints,
    hits: Vec<Hit>,
    /// Drawing outside this area has no effect.
    clip: Area,
}

impl Canvas {
    pub(crate) fn new(width: u16, height: u16, paints: Paints) -> Self {
        let mut blank = Cell::EMPTY;
        blank.set_style(paints.plain());
        let buffer = Buffer::filled(Rect::new(0, 0, width, height), blank);
        let clip = Area::new(0, 0, width.into(), height.into());
        Self { hits: vec![Hit::NOTHING; buffer.content.len()], buffer, paints, clip }
    }

    pub(crate) fn area(&self) -> Area {
        Area::new(0, 0, self.buffer.area.width.into(), self.buffer.area.height.into())
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        self.clip.contains(x, y).then(|| (y * self.area().width + x) as usize)
    }

    /// Runs `draw`, and lets it change only the rows of `area`.
    pub(crate) fn clipped(&mut self, area: Area, draw: impl FnOnce(&mut Self)) {
        let before = self.clip;
        self.clip = before.overlap(Area { y: area.y, height: area.height, ..before });
        draw(self);
        self.clip = before;
    }

    /// Returns true if any row of `area` can be drawn on.
    pub(crate) fn shows(&self, area: Area) -> bool {
        self.clip.overlap(area).height > 0
    }

    pub(crate) fn hit(&self, x: i32, y: i32) -> Hit {
        self.index(x, y).map_or(Hit::NOTHING, |index| self.hits[index])
    }

    /// Makes `area` answer clicks.
    pub(crate) fn claim(&mut self, area: Area, hit: impl Into<Hit>) {
        let area = area.overlap(self.clip);
        let hit = hit.into();
        for y in area.y..area.bottom() {
            if let Some(start) = self.index(area.x, y) {
                self.hits[start..][..area.width as usize].fill(hit);
            }
        }
    }

    /// Writes at the top left of `area`, shortened to fit, and returns the area covered.
    pub(crate) fn text(&mut self, area: Area, text: &str, style: Style) -> Area {
        if area.height <= 0 {
            return Area { width: 0, ..area };
        }
        let text = shorten(text, area.width, width_of);
        let covered = Area::new(area.x, area.y, width_of(&text), 1);
        if self.index(area.x, area.y).is_some() {
            let (x, y) = (area.x as u16, area.y as u16);
            self.buffer.set_string(x, y, &text, Style::reset().patch(style));
            // The column that a wide character hides is seen again if a sheet cuts it in half.
            self.buffer.set_style(Rect::new(x, y, covered.width as u16, 1), style);
        }
        covered
    }

    /// Writes as [`Canvas::text`] does, but against the right edge.
    pub(crate) fn text_right(&mut self, mut area: Area, text: &str, style: Style) -> Area {
        self.text(area.cut_right(width_of(text)), text, style)
    }

    /// Writes as [`Canvas::text`] does, but in the middle of the top row.
    pub(crate) fn text_centred(&mut self, area: Area, text: &str, style: Style) -> Area {
        self.text(area.centred(width_of(text), area.height), text, style)
    }

    /// Writes pieces of text one after another.
    pub(crate) fn spans(&mut self, mut area: Area, spans: &[(&str, Style)]) {
        for &(text, style) in spans {
            self.text(area.cut_left(width_of(text)), text, style);
        }
    }

    pub(crate) fn spans_centred(&mut self, area: Area, spans: &[(&str, Style)]) {
        self.spans(area.centred(width_of_all(spans), area.height), spans);
    }

    /// Writes a symbol of one column.
    pub(crate) fn put(&mut self, x: i32, y: i32, (symbol, style): (char, Style)) {
        // In many fonts a block does not quite fill its row, while a background colour always does.
        let (symbol, style) = match symbol {
            '█' if self.paints.has_theme() => {
                (' ', Style { fg: style.bg, bg: style.fg, ..style })
            }
            _ => (symbol, style),
        };
        if let Some(index) = self.index(x, y) {
            let cell = self.buffer.content[index].set_char(symbol);
            cell.fg = style.fg.unwrap_or_default();
            cell.bg = style.bg.unwrap_or_default();
            cell.modifier = style.add_modifier;
        }
    }

    /// Writes a symbol in place of a space, and keeps the background colour.
    pub(crate) fn put_if_blank(&mut self, x: i32, y: i32, (symbol, style): (char, Style)) {
        if let Some(index) = self.index(x, y)
            && self.buffer.content[index].symbol() == " "
        {
            self.buffer.content[index].set_char(symbol).set_style(Style { bg: None, ..style });
        }
    }

    /// Repeats a symbol of one column all over `area`.
    pub(crate) fn fill(&mut self, area: Area, look: (char, Style)) {
        let area = area.overlap(self.clip);
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                self.put(x, y, look);
            }
        }
    }

    /// Blanks `area`, and any wide character that reaches into it.
    pub(crate) fn clear(&mut self, area: Area, style: Style) {
        for y in area.y..area.bottom() {
            if let Some(index) = self.index(area.x - 1, y)
                && self.buffer.content[index].symbol().width() > 1
            {
                self.buffer.content[index].set_char(' ');
            }
        }
        self.fill(area, (' ', style));
    }

    /// Puts `?` in place of every character that is not ASCII, such as those of a level's name.
    pub(crate) fn keep_to_ascii(&mut self) {
        for cell in self.buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            cell.set_char('?');
        }
    }

    /// Draws a box just inside `area`.
    pub(crate) fn outline(&mut self, area: Area, is_heavy: bool, style: Style) {
        if area.width < 2 || area.height < 2 {
            return;
        }
        let border = self.paints.glyphs.border(is_heavy);
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        for y in [area.y, bottom] {
            self.fill(Area { y, height: 1, ..area }, (border.across, style));
        }
        for x in [area.x, right] {
            self.fill(Area { x, width: 1, ..area }, (border.down, style));
        }
        let corners = [(area.x, area.y), (right, area.y), (area.x, bottom), (right, bottom)];
        for ((x, y), symbol) in corners.into_iter().zip(border.corners) {
            self.put(x, y, (symbol, style));
        }
    }
}
