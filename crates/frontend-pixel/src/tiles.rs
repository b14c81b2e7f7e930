//! The picture of one cell.

use engine::{Grid, Tile};
use midend::view::{Cursor, Face, Palette, Rgb, Symbol, Theme};
use tiny_skia::{Path, PathBuilder};

use crate::{
    art::{BLACK, Point, Sketch, WHITE, polyline},
    fonts::{Font, Fonts},
    picture::Picture,
};

/// The size and shape of a board's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Lattice {
    pub(crate) grid: Grid,
    /// From one column to the next.
    pub(crate) across: i32,
}

impl Lattice {
    /// From one row to the next.
    pub(crate) fn down(self) -> i32 {
        if self.grid == Grid::Hex { (self.across * 866 + 500) / 1000 } else { self.across }
    }

    /// Hexagons reach into the next row.
    pub(crate) fn tile_height(self) -> i32 {
        if self.grid == Grid::Hex { (self.down() * 4 + 2) / 3 } else { self.across }
    }

    /// The corners of a tile, in pixels, `inset` from its neighbours.
    fn corners(self, inset: f32) -> Vec<Point> {
        let (middle, centre) = (self.across as f32 / 2.0, self.tile_height() as f32 / 2.0);
        let side = middle - inset;
        let tip = (self.down() as f32 * 2.0 / 3.0) * side / middle;
        let offsets = match self.grid {
            Grid::Square => vec![(-side, -side), (side, -side), (side, side), (-side, side)],
            Grid::Hex => {
                let half = tip / 2.0;
                vec![
                    (-side, -half),
                    (0.0, -tip),
                    (side, -half),
                    (side, half),
                    (0.0, tip),
                    (-side, half),
                ]
            }
        };
        offsets.into_iter().map(|(x, y)| (middle + x, centre + y)).collect()
    }
}

/// A polygon whose corners are rounded over this `share` of each side.
fn rounded(corners: &[Point], share: f32) -> Option<Path> {
    let between =
        |(x, y): Point, (to_x, to_y): Point| (x + (to_x - x) * share, y + (to_y - y) * share);
    let mut path = PathBuilder::new();
    for (index, &corner) in corners.iter().enumerate() {
        let before = between(corner, corners[(index + corners.len() - 1) % corners.len()]);
        let after = between(corner, corners[(index + 1) % corners.len()]);
        if index == 0 {
            path.move_to(before.0, before.1)
        } else {
            path.line_to(before.0, before.1)
        }
        path.quad_to(corner.0, corner.1, after.0, after.1);
    }
    path.close();
    path.finish()
}

pub(crate) fn draw(
    face: Face,
    lattice: Lattice,
    theme: Theme,
    palette: &Palette,
    fonts: &mut Fonts,
) -> Picture {
    let (ink, paper) = palette.paint(face);
    let side = lattice.across as f32;
    let mut sketch = Sketch::new(lattice.across, lattice.tile_height());
    if lattice.grid == Grid::Square {
        sketch.clear(palette.background);
    }
    let raised = (face.tile.is_closed() || face.tile == Tile::WrongFlag) && !face.pressed;
    let gap = (side / 32.0).round().max(0.5);
    if face.echo {
        sketch.fill(rounded(&lattice.corners(side / 7.0), 0.3), paper);
    } else if theme == Theme::Classic {
        bevelled(&mut sketch, lattice, paper, raised);
    } else if raised {
        sketch.fill(rounded(&lattice.corners(gap), 0.22), paper.mix(BLACK, 0.17));
        let lip = (side / 16.0).round();
        let top = lattice.corners(gap);
        let lift =
            |(x, y): Point| (x, if y > lattice.tile_height() as f32 / 2.0 { y - lip } else { y });
        sketch.fill(rounded(&top.into_iter().map(lift).collect::<Vec<_>>(), 0.22), paper);
    } else {
        sketch.fill(rounded(&lattice.corners(gap), 0.22), paper);
    }
    if face.cursor == Some(Cursor::Keys) && !face.echo {
        let width = (side / 12.0).round().max(1.0);
        let ring = if theme == Theme::Contrast { palette.accent } else { palette.text };
        sketch.stroke(rounded(&lattice.corners(width * 1.5), 0.18), width, palette.background);
        sketch.stroke(rounded(&lattice.corners(width / 2.0), 0.22), width, ring);
    }

    let side = if face.echo { side * 0.75 } else { side };
    let label = symbol(sketch.frame(side * 0.58), face, theme, (ink, paper));
    let mut picture = sketch.finish();
    let size = (side * if face.odds.is_some() { 0.46 } else { 0.6 }) as i32;
    let font = Font { size: size.max(1), bold: true };
    let area = picture.area().centred(fonts.width(&label, font), lattice.across);
    fonts.write(&mut picture, area, &label, font, ink);
    picture
}

/// Lit from the top left, as in the game of old.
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

/// Draws what is on the tile, or returns it if it is text.
fn symbol(sketch: &mut Sketch, face: Face, theme: Theme, (ink, paper): (Rgb, Rgb)) -> String {
    match face.symbol() {
        Symbol::Nothing | Symbol::Covered | Symbol::Empty => {}
        Symbol::Number(number) | Symbol::Percent(number) => return number.to_string(),
        Symbol::Question => return "?".into(),
        Symbol::Safe => sketch.tick(ink),
        Symbol::Danger | Symbol::Mine => sketch.mine(theme, ink),
        Symbol::Flag => sketch.flag(ink),
        Symbol::WrongFlag => {
            sketch.flag(ink.mix(paper, 0.55));
            sketch.cross(ink);
        }
        Symbol::Exploded => {
            sketch.mine(theme, ink);
            sketch.crack(paper);
        }
    }
    String::new()
}
