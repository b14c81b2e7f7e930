//! The pictures of cells, each drawn once and then cached.

use engine::{Grid, Tile};
use rustc_hash::FxHashMap;
use tiny_skia::{Path, PathBuilder};
use view::{Cursor, Face, Mark, Palette, Rgb, Symbol, Theme};

use super::Lattice;
use crate::paint::{BLACK, Canvas, Font, Fonts, Half, Picture, Point, Sketch, WHITE, polyline};

/// A ripple's veil shrinks away in this many steps.
pub(super) const VEIL_STEPS: u8 = 8;
/// How much of a covered cell's colour a veil has: little enough to read a number on.
const VEIL_STRENGTH: f32 = 0.42;
/// The cross on a wrong flag that has a mark is this red, which shows on every mark's colour.
const CORRECTION: Rgb = Rgb(200, 0, 20);
/// A tile's corners are rounded over this share of each side.
const ROUNDING: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Layer {
    Whole,
    /// The tile with nothing on it but a veil of this many steps.
    Ground(u8),
    /// Only what is on the tile, at this many tenths of its size.
    Symbol(u8),
}

#[derive(Debug, Default)]
pub(super) struct Tiles {
    /// The lattice and palette that all the sprites were drawn for.
    style: Option<(Lattice, Palette)>,
    sprites: FxHashMap<(Face, Layer), Picture>,
}

impl Tiles {
    /// Forgets the cached pictures if they were drawn for another lattice or palette.
    pub(super) fn prepare(&mut self, lattice: Lattice, palette: Palette) {
        if self.style.replace((lattice, palette)) != self.style {
            self.sprites.clear();
        }
    }

    /// Draws one layer of a face, centred on the tile whose top left is at the point.
    pub(super) fn paste(
        &mut self,
        canvas: &mut Canvas,
        face: Face,
        layer: Layer,
        (x, y): (i32, i32),
    ) {
        let Some((lattice, palette)) = &self.style else { return };
        let painter = TilePainter { lattice: *lattice, palette, theme: canvas.theme, face };
        let sprite =
            self.sprites.entry((face, layer)).or_insert_with(|| painter.draw(layer, &canvas.fonts));
        let overhang = (sprite.area().width - lattice.across) / 2;
        canvas.picture.paste(sprite, (x - overhang, y - overhang));
    }
}

struct TilePainter<'a> {
    lattice: Lattice,
    palette: &'a Palette,
    theme: Theme,
    face: Face,
}

impl TilePainter<'_> {
    fn draw(&self, layer: Layer, fonts: &Fonts) -> Picture {
        let (across, height) = (self.lattice.across, self.lattice.tile_height());
        match layer {
            Layer::Whole => self.symbol(self.ground(0), 1.0, fonts),
            Layer::Ground(veil) => self.ground(veil).finish(),
            Layer::Symbol(tenths) => {
                let overhang = (across * (i32::from(tenths) - 10) / 20).max(0);
                let sketch = Sketch::new(across + 2 * overhang, height + 2 * overhang);
                self.symbol(sketch, f32::from(tenths) / 10.0, fonts)
            }
        }
    }

    /// Returns the colour of the symbol, and that of the tile.
    fn colours(&self) -> (Rgb, Rgb) {
        let Face { tile, mark, echo, cursor, .. } = self.face;
        let (cloth, paper) = self.palette.flagged();
        let fade = |colour: Rgb, share| colour.mix(self.palette.background, share);
        match (tile, mark) {
            (Tile::Flag, None) if echo => (fade(cloth, 0.2), fade(paper, 0.55)),
            (Tile::Flag, None) if cursor == Some(Cursor::Pointer) => {
                (cloth, paper.mix(WHITE, 0.25))
            }
            (Tile::Covered, None) if cursor == Some(Cursor::Pointer) && !self.face.pressed => {
                let (ink, paper) = self.palette.paint(self.face);
                (ink, paper.mix(WHITE, 0.4))
            }
            (Tile::Flag, None) => (cloth, paper),
            (Tile::Mine, None) if self.theme == Theme::Hearts && !echo => {
                (self.palette.mine, self.palette.open().mix(self.palette.covered(), 0.3))
            }
            _ => self.palette.paint(self.face),
        }
    }

    fn is_raised(&self) -> bool {
        let is_covered =
            matches!(self.face.tile, Tile::Covered | Tile::Question | Tile::Flag | Tile::WrongFlag);
        is_covered && !self.face.pressed
    }

    fn ground(&self, veil: u8) -> Sketch {
        let lattice = self.lattice;
        let (_, paper) = self.colours();
        let side = lattice.across as f32;
        let mut sketch = Sketch::new(lattice.across, lattice.tile_height());
        if lattice.grid == Grid::Square {
            sketch.clear(self.palette.background);
        }
        let gap = (side / 32.0).round().max(0.5);
        if self.face.echo {
            sketch.fill(rounded(&lattice.corners(side / 7.0), 0.3), paper);
            return sketch;
        }
        if self.theme == Theme::Classic {
            bevelled(&mut sketch, lattice, paper, self.is_raised());
        } else if self.is_raised() {
            let corners = lattice.corners(gap);
            sketch.fill(rounded(&corners, ROUNDING), paper.mix(BLACK, 0.17));
            // The top is lifted off the darker shape, which then shows as a lip beneath it.
            let lip = (side / 16.0).round();
            let middle = lattice.tile_height() as f32 / 2.0;
            let lift = |(x, y): Point| (x, if y > middle { y - lip } else { y });
            sketch.fill(rounded(&Vec::from_iter(corners.into_iter().map(lift)), ROUNDING), paper);
        } else {
            sketch.fill(rounded(&lattice.corners(gap), ROUNDING), paper);
        }
        if veil > 0 {
            let gone = 1.0 - f32::from(veil) / f32::from(VEIL_STEPS);
            let shape = rounded(&lattice.corners(gap + gone * side * 0.42), ROUNDING + 0.28 * gone);
            sketch.fill(shape, paper.mix(self.palette.covered(), VEIL_STRENGTH));
        }
        if self.face.ghost {
            // The ghost's ring is a circle, so that it is not taken for a cursor.
            let width = (side / 14.0).max(1.5);
            let (x, y) = (side / 2.0, lattice.tile_height() as f32 / 2.0);
            let circle = || PathBuilder::from_circle(x, y, side / 2.0 - width);
            sketch.stroke(circle(), 2.0 * width, self.palette.background);
            sketch.stroke(circle(), width, self.palette.dim);
        }
        if let Some(cursor) = self.face.cursor {
            self.ring(&mut sketch, cursor);
        }
        sketch
    }

    /// Draws a cursor's ring. A line of the background inside it sets it off from any tile's colour.
    fn ring(&self, sketch: &mut Sketch, cursor: Cursor) {
        let Self { lattice, palette, .. } = *self;
        let (keys, pointer) = match self.theme {
            Theme::Contrast => (palette.accent, palette.text),
            _ => (palette.text, palette.accent),
        };
        // An open cell's number needs the room that a bold ring would take.
        let (colour, parts) = match cursor {
            Cursor::Keys => (keys, 12.0),
            Cursor::Pointer => (pointer, if self.is_raised() { 8.0 } else { 14.0 }),
        };
        let least = if lattice.across < 12 { 1.0 } else { 2.0 };
        let most = 6.0_f32.max(lattice.across as f32 / 12.0);
        let width = (lattice.across as f32 / parts).round().clamp(least, most);
        let rounding = if self.theme == Theme::Classic { 0.04 } else { ROUNDING };
        let ring = |inset| rounded(&lattice.corners(inset), rounding);
        sketch.stroke(ring(width), width, palette.background);
        sketch.stroke(ring(width / 2.0), width, colour);
    }

    fn symbol(&self, mut sketch: Sketch, zoom: f32, fonts: &Fonts) -> Picture {
        let (ink, paper) = self.colours();
        let side = self.lattice.across as f32 * zoom * if self.face.echo { 0.72 } else { 1.0 };
        let mut label = None;
        sketch.frame(side * 0.62);
        match self.face.symbol() {
            Symbol::Nothing | Symbol::Covered | Symbol::Empty => {}
            Symbol::Number(number) => label = Some((number.to_string(), 0.76)),
            Symbol::Percent(percent) => label = Some((percent.to_string(), 0.48)),
            Symbol::Letter(letter) => label = Some((letter.into(), 0.64)),
            Symbol::Question => label = Some(("?".into(), 0.7)),
            Symbol::Safe => sketch.tick(ink),
            Symbol::Danger | Symbol::Mine => sketch.mine(self.theme, ink),
            Symbol::Flag => {
                let is_dark = self.theme == Theme::Classic || self.face.mark == Some(Mark::Clue);
                sketch.flag(ink, if is_dark && !self.face.echo { BLACK } else { ink });
            }
            Symbol::WrongFlag if self.face.mark.is_some() => {
                sketch.flag(ink, ink);
                sketch.corner_cross(CORRECTION, paper);
            }
            Symbol::WrongFlag => {
                sketch.flag(ink.mix(paper, 0.55), ink.mix(paper, 0.55));
                sketch.cross(ink);
            }
            Symbol::Exploded if self.theme.draws_hearts() => {
                for half in Half::BOTH {
                    sketch.half_heart(half, 0.055, ink);
                }
            }
            Symbol::Exploded => sketch.mine(self.theme, ink),
        }
        if self.face.is_underlined() {
            sketch.line(&[(0.16, 1.09), (0.84, 1.09)], 0.1, ink);
        }
        let mut picture = sketch.finish();
        if let Some((text, share)) = label {
            let font = Font { size: ((side * share).round() as i32).max(1), bold: true };
            let area = picture.area().centred(fonts.width(&text, font), self.lattice.across);
            fonts.write(&mut picture, area, &text, font, ink);
        }
        picture
    }
}

/// Returns a polygon whose corners are rounded over this `share` of each side.
fn rounded(corners: &[Point], share: f32) -> Option<Path> {
    let between =
        |(x, y): Point, (to_x, to_y): Point| (x + (to_x - x) * share, y + (to_y - y) * share);
    let mut path = PathBuilder::new();
    for (index, &(x, y)) in corners.iter().enumerate() {
        let previous = corners[(index + corners.len() - 1) % corners.len()];
        let next = corners[(index + 1) % corners.len()];
        let (start_x, start_y) = between((x, y), previous);
        let (end_x, end_y) = between((x, y), next);
        if index == 0 {
            path.move_to(start_x, start_y);
        } else {
            path.line_to(start_x, start_y);
        }
        path.quad_to(x, y, end_x, end_y);
    }
    path.close();
    path.finish()
}

/// Draws a tile of the classic theme, which is lit from the top left.
fn bevelled(sketch: &mut Sketch, lattice: Lattice, paper: Rgb, raised: bool) {
    let outer = lattice.corners(0.0);
    sketch.fill(polyline(&outer, true), paper.mix(BLACK, if raised { 0.4 } else { 0.2 }));
    if raised {
        let lit = [&outer[outer.len() - 1..], &outer[..outer.len() / 2]].concat();
        sketch.fill(polyline(&lit, true), paper.mix(WHITE, 0.6));
    }
    let inset = if raised { (lattice.across as f32 / 10.0).round() } else { 0.5 };
    sketch.fill(polyline(&lattice.corners(inset), true), paper);
}
