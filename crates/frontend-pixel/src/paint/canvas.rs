//! One frame being drawn: its pixels, its scale, and what a click on it would hit.

use rustc_hash::FxHashMap;
use view::{
    Handle, Look, Mood, Palette, Rgb, Shade, Target, Theme,
    layout::{Area, Axis},
};

use super::{Fonts, Picture, Sign, Sketch, picture::Mask};

/// The caches are emptied at this many pictures, which only endless resizing reaches.
const MOST_SPRITES: usize = 1000;

/// The parts of a screen that scroll, each by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pane {
    Page,
    Sheet,
    Board,
    Exhibit,
}

/// A thing that scrolls a pane when it is dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grip {
    Bar(Pane, Axis),
    Minimap(Pane),
}

pub(crate) struct Canvas {
    pub(crate) picture: Picture,
    pub(crate) palette: Palette,
    pub(crate) theme: Theme,
    /// How many pixels one unit of the design takes.
    pub(crate) scale: f32,
    pub(crate) fonts: Fonts,
    signs: FxHashMap<(Sign, i32), Mask>,
    emblems: FxHashMap<(Option<Mood>, i32), Picture>,
    /// What a click would hit in each area. Later areas lie on top of earlier ones.
    pub(crate) targets: Vec<(Area, Target)>,
    pub(crate) grips: Vec<(Area, Grip)>,
    /// The panes that have more than they show.
    pub(crate) panes: Vec<(Area, Pane)>,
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
            signs: FxHashMap::default(),
            emblems: FxHashMap::default(),
            targets: Vec::new(),
            grips: Vec::new(),
            panes: Vec::new(),
            caret: Area::default(),
        }
    }
}

impl Canvas {
    pub(crate) fn begin(&mut self, look: Look, scale: f32, width: usize, height: usize) {
        let palette = look.palette(Shade::Light);
        if palette != self.palette || self.signs.len() + self.emblems.len() > MOST_SPRITES {
            self.signs.clear();
            self.emblems.clear();
        }
        self.palette = palette;
        self.theme = look.theme;
        self.scale = scale;
        self.picture.reset(width, height, palette.background);
        self.forget_controls();
    }

    /// Stops everything that has been drawn so far from answering the mouse.
    pub(crate) fn forget_controls(&mut self) {
        self.targets.clear();
        self.grips.clear();
        self.panes.clear();
    }

    /// Makes as much of `area` as is in sight answer a click.
    pub(crate) fn control(&mut self, area: Area, handle: Handle) {
        self.targets.push((area.overlap(self.picture.clip()), Target::Control(handle)));
    }

    /// Converts units of the design to pixels.
    pub(crate) fn px(&self, units: i32) -> i32 {
        (units as f32 * self.scale).round() as i32
    }

    pub(crate) fn window(&self) -> Area {
        self.picture.area()
    }

    pub(crate) fn shows(&self, area: Area) -> bool {
        let seen = area.overlap(self.picture.clip());
        seen.width > 0 && seen.height > 0
    }

    /// Lets `draw` touch nothing outside `area`.
    pub(crate) fn within(&mut self, area: Area, draw: impl FnOnce(&mut Self)) {
        let before = self.picture.clip();
        self.picture.clip_to(area.overlap(before));
        draw(self);
        self.picture.clip_to(before);
    }

    /// Returns the theme's radius for the corners of a box of this size.
    fn radius(&self, area: Area) -> i32 {
        self.px(if self.theme == Theme::Classic { 4 } else { 12 }).min(area.height * 2 / 7)
    }

    /// Fills a box with the theme's corners.
    pub(crate) fn slab(&mut self, area: Area, colour: Rgb) {
        self.picture.fill_rounded(area, self.radius(area), colour);
    }

    /// Draws a line, `units` thick, round the inside of a box with the theme's corners.
    pub(crate) fn ring(&mut self, area: Area, units: i32, colour: Rgb) {
        self.picture.outline(area, self.radius(area), self.px(units).max(1), colour);
    }

    pub(crate) fn card(&mut self, area: Area) {
        self.slab(area, self.palette.card);
        self.ring(area, 1, self.palette.edge);
    }

    pub(crate) fn pill(&mut self, area: Area, colour: Rgb) {
        self.picture.fill_rounded(area, i32::MAX, colour);
    }

    /// Draws a thin line along the top of `area`.
    pub(crate) fn rule(&mut self, area: Area) {
        self.picture.fill(Area { height: self.px(1).max(1), ..area }, self.palette.edge);
    }

    /// Returns the colour of the part of a bar that is not filled.
    pub(crate) fn track(&self) -> Rgb {
        self.palette.edge.mix(self.palette.surface, 0.5)
    }

    /// Draws a bar, of which a `share` from 0 to 1 is filled.
    pub(crate) fn bar(&mut self, area: Area, share: f32, (ink, track): (Rgb, Rgb)) {
        self.pill(area, track);
        if share > 0.0 {
            let width = (share.min(1.0) * area.width as f32) as i32;
            self.pill(Area { width: width.max(area.height).min(area.width), ..area }, ink);
        }
    }

    /// Draws a sign, `units` wide, in the middle of `area`.
    pub(crate) fn sign(&mut self, area: Area, sign: impl Into<Sign>, units: i32, colour: Rgb) {
        self.sign_at(middle(area), sign.into(), self.px(units), colour, 1.0);
    }

    /// Draws a sign, `side` pixels wide, with its middle at a point.
    pub(crate) fn sign_at(
        &mut self,
        at: (i32, i32),
        sign: Sign,
        side: i32,
        ink: Rgb,
        opacity: f32,
    ) {
        let mask = self.signs.entry((sign, side)).or_insert_with(|| sign.mask(side));
        self.picture.stamp(mask, at, ink, opacity);
    }

    /// Draws the theme's heart or mine, or with a `mood` its face, in the middle of `area`.
    pub(crate) fn emblem(&mut self, area: Area, mood: Option<Mood>, units: i32) {
        let side = self.px(units);
        let palette = &self.palette;
        let sprite = self.emblems.entry((mood, side)).or_insert_with(|| {
            let mut sketch = Sketch::new(side, side);
            sketch.frame(side as f32);
            match mood {
                Some(mood) => sketch.face(self.theme, mood, palette.mine, palette.background),
                None => sketch.mine(self.theme, palette.mine),
            }
            sketch.finish()
        });
        let (x, y) = middle(area);
        self.picture.paste(sprite, (x - side / 2, y - side / 2));
    }
}

pub(crate) fn middle(area: Area) -> (i32, i32) {
    (area.x + area.width / 2, area.y + area.height / 2)
}
