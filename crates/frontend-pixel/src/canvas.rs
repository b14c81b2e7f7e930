//! One frame being drawn: its pixels, its scale, and what a click on it would hit.

use midend::{
    layout::{Area, Axis, Scroll, shorten},
    view::{Face, Handle, Look, Mood, Palette, Rgb, Shade, Theme},
};
use rustc_hash::FxHashMap;

use crate::{
    art::Sketch,
    fonts::{Font, Fonts},
    picture::Picture,
    tiles::{self, Lattice},
};

/// The cache starts again at this many pictures, which only endless resizing reaches.
const MOST_SPRITES: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Icon {
    Mine,
    Clock,
    Face(Mood),
    Less,
    More,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Sprite {
    Tile(Face, Lattice),
    Icon(Icon, i32, Rgb),
}

pub(crate) struct Canvas {
    pub(crate) picture: Picture,
    pub(crate) palette: Palette,
    pub(crate) theme: Theme,
    /// Pixels to one unit of the design.
    scale: f32,
    pub(crate) fonts: Fonts,
    sprites: FxHashMap<Sprite, Picture>,
    /// Later ones lie on top.
    pub(crate) controls: Vec<(Area, Handle)>,
    pub(crate) scroll_bars: Vec<(Area, Axis)>,
    /// Where the last caret was drawn.
    pub(crate) caret: Area,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            picture: Picture::default(),
            palette: Look::default().palette(Shade::Light),
            theme: Theme::default(),
            scale: 1.0,
            fonts: Fonts::default(),
            sprites: FxHashMap::default(),
            controls: Vec::new(),
            scroll_bars: Vec::new(),
            caret: Area::default(),
        }
    }
}

impl Canvas {
    pub(crate) fn begin(&mut self, look: Look, scale: f32, width: usize, height: usize) {
        let palette = look.palette(Shade::Light);
        if palette != self.palette || self.sprites.len() > MOST_SPRITES {
            self.sprites.clear();
        }
        (self.palette, self.theme, self.scale) = (palette, look.theme, scale);
        self.picture.reset(width, height, palette.background);
        self.controls.clear();
        self.scroll_bars.clear();
    }

    /// So many units of the design, in pixels.
    pub(crate) fn px(&self, units: i32) -> i32 {
        (units as f32 * self.scale).round() as i32
    }

    pub(crate) fn font(&self, units: i32) -> Font {
        Font { size: self.px(units).max(11), bold: false }
    }

    pub(crate) fn bold(&self, units: i32) -> Font {
        Font { bold: true, ..self.font(units) }
    }

    /// Writes from the left of `area`, shortened to fit.
    pub(crate) fn text(&mut self, area: Area, text: &str, font: Font, ink: Rgb) {
        if area.height * 2 > font.size {
            let text = shorten(text, area.width, |text| self.fonts.width(text, font));
            self.fonts.write(&mut self.picture, area, &text, font, ink);
        }
    }

    /// Writes against the right of `area`, which keeps what is left.
    pub(crate) fn text_right(&mut self, area: &mut Area, text: &str, font: Font, ink: Rgb) {
        let spot = area.cut_right(self.fonts.width(text, font));
        self.text(spot, text, font, ink);
    }

    pub(crate) fn text_centred(&mut self, area: Area, text: &str, font: Font, ink: Rgb) {
        let spot = area.centred(self.fonts.width(text, font), area.height);
        self.text(spot, text, font, ink);
    }

    /// A box with the theme's corners.
    pub(crate) fn card(&mut self, area: Area, colour: Rgb) {
        let radius = self.px(if self.theme == Theme::Classic { 3 } else { 10 });
        self.picture.fill_rounded(area, radius, colour);
    }

    pub(crate) fn pill(&mut self, area: Area, colour: Rgb) {
        self.picture.fill_rounded(area, i32::MAX, colour);
    }

    /// Draws an icon of so many `units` in the middle of `area`.
    pub(crate) fn icon(&mut self, area: Area, icon: Icon, units: i32, colour: Rgb) {
        let side = self.px(units);
        let sprite = self.sprites.entry(Sprite::Icon(icon, side, colour)).or_insert_with(|| {
            let mut sketch = Sketch::new(side, side);
            sketch.frame(side as f32);
            match icon {
                Icon::Mine => sketch.mine(self.theme, colour),
                Icon::Clock => sketch.clock(colour),
                Icon::Face(mood) => sketch.face(self.theme, mood, colour, self.palette.background),
                Icon::Less => sketch.chevron(-1.0, colour),
                Icon::More => sketch.chevron(1.0, colour),
            }
            sketch.finish()
        });
        self.picture.paste(
            sprite,
            area.x + (area.width - side) / 2,
            area.y + (area.height - side) / 2,
        );
    }

    pub(crate) fn tile(&mut self, face: Face, lattice: Lattice, x: i32, y: i32) {
        let draw = || tiles::draw(face, lattice, self.theme, &self.palette, &mut self.fonts);
        self.picture.paste(
            self.sprites.entry(Sprite::Tile(face, lattice)).or_insert_with(draw),
            x,
            y,
        );
    }

    /// Draws a scroll bar along `track`, if there is anything to scroll to.
    pub(crate) fn scroll_bar(&mut self, track: Area, axis: Axis, scroll: Scroll) {
        let length = if axis == Axis::Across { track.width } else { track.height };
        let Some(thumb) = scroll.thumb(length, self.px(28)) else { return };
        let (margin, reach) = (self.px(4), thumb.end - thumb.start);
        let (rail, thumb) = match axis {
            Axis::Across => {
                (track.inset(0, margin), Area { x: track.x + thumb.start, width: reach, ..track })
            }
            Axis::Down => {
                (track.inset(margin, 0), Area { y: track.y + thumb.start, height: reach, ..track })
            }
        };
        self.pill(rail, self.palette.surface);
        self.pill(thumb.overlap(rail), self.palette.accent);
        self.scroll_bars.push((track, axis));
    }
}
