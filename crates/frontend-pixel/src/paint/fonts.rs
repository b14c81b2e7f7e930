//! Draws glyphs from the embedded font, or else the system's, or else a bitmap font that has nearly all.

use std::cell::{OnceCell, RefCell};

use ab_glyph::{Font as _, FontRef, GlyphId, point};
use rustc_hash::FxHashMap;
use view::{Rgb, layout::Area};

use super::picture::{Mask, Picture};

/// Families that draw Simplified Chinese as its readers expect, the best first.
const PREFERRED: [&str; 6] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Microsoft YaHei",
    "PingFang SC",
    "WenQuanYi",
];
/// The cache is emptied at this many glyphs, which only endless resizing reaches.
const MOST_GLYPHS: usize = 20_000;
/// A font gives this glyph for a character that it lacks.
const MISSING_GLYPH: GlyphId = GlyphId(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Font {
    /// The size of an em, in pixels.
    pub(crate) size: i32,
    pub(crate) bold: bool,
}

#[derive(Debug, Default)]
struct Glyph {
    mask: Mask,
    advance: i32,
}

type Glyphs = FxHashMap<(char, Font), Glyph>;

#[derive(Default)]
pub(crate) struct Fonts {
    /// The cache is in a `RefCell` because measuring text fills it, and a layout only measures.
    glyphs: RefCell<Glyphs>,
    /// The system's fonts are loaded only once a glyph is missing, because loading them is slow.
    system: OnceCell<SystemFonts>,
}

#[derive(Default)]
struct SystemFonts {
    database: fontdb::Database,
    /// The upright faces, in the order in which they are tried.
    faces: Vec<fontdb::ID>,
}

impl Fonts {
    pub(crate) fn width(&self, text: &str, font: Font) -> i32 {
        let glyphs = &mut self.glyphs.borrow_mut();
        text.chars().map(|symbol| self.glyph(glyphs, symbol, font).advance).sum()
    }

    /// Writes from the left of `area`, midway between its top and bottom.
    pub(crate) fn write(
        &self,
        picture: &mut Picture,
        area: Area,
        text: &str,
        font: Font,
        ink: Rgb,
    ) {
        let glyphs = &mut self.glyphs.borrow_mut();
        let baseline = area.y + (area.height + font.capital_height()) / 2;
        let mut x = area.x;
        for symbol in text.chars() {
            let glyph = self.glyph(glyphs, symbol, font);
            picture.stamp(&glyph.mask, (x, baseline), ink, 1.0);
            x += glyph.advance;
        }
    }

    fn glyph<'a>(&self, glyphs: &'a mut Glyphs, symbol: char, font: Font) -> &'a Glyph {
        if glyphs.len() > MOST_GLYPHS {
            glyphs.clear();
        }
        glyphs.entry((symbol, font)).or_insert_with(|| {
            let embedded = if font.bold { notosans::BOLD_TTF } else { notosans::REGULAR_TTF };
            outline(embedded, 0, symbol, font.size)
                .or_else(|| self.system.get_or_init(SystemFonts::load).glyph(symbol, font))
                .unwrap_or_else(|| bitmap(symbol, font.size))
        })
    }
}

impl Font {
    pub(crate) fn capital_height(self) -> i32 {
        (self.size * 5 + 3) / 7
    }

    /// Returns the distance from one line of a paragraph to the next.
    pub(crate) fn line_height(self) -> i32 {
        self.size * 10 / 7
    }
}

impl Glyph {
    /// Fakes a bold glyph by smearing it `pixels` to the right, since many Chinese fonts have no bold.
    fn thickened(self, pixels: f32) -> Self {
        let Mask { area, coverage } = &self.mask;
        let reach = pixels.ceil() as i32;
        let wider = Area { width: area.width + reach, ..*area };
        let smeared = |index: i32| {
            let (x, y) = (index % wider.width, index / wider.width);
            let steps = (0..=reach).filter(|step| (0..area.width).contains(&(x - step)));
            let share = |step: i32| {
                let weight = (pixels + 1.0 - step as f32).min(1.0);
                weight * f32::from(coverage[(y * area.width + x - step) as usize])
            };
            steps.map(share).sum::<f32>().min(255.0) as u8
        };
        let coverage = (0..wider.width * wider.height).map(smeared).collect();
        Self { mask: Mask { area: wider, coverage }, ..self }
    }
}

impl SystemFonts {
    fn load() -> Self {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        let mut faces: Vec<_> =
            database.faces().filter(|face| face.style == fontdb::Style::Normal).collect();
        faces.sort_by_key(|face| {
            let is_of =
                |wanted: &&str| face.families.iter().any(|(name, _)| name.starts_with(wanted));
            let preference = PREFERRED.iter().position(is_of).unwrap_or(usize::MAX);
            (preference, face.weight.0.abs_diff(fontdb::Weight::NORMAL.0))
        });
        let faces = faces.iter().map(|face| face.id).collect();
        Self { database, faces }
    }

    fn glyph(&self, symbol: char, font: Font) -> Option<Glyph> {
        let draw = |data: &[u8], index| outline(data, index, symbol, font.size);
        let glyph =
            self.faces.iter().find_map(|&face| self.database.with_face_data(face, draw)?)?;
        Some(if font.bold { glyph.thickened(font.size as f32 / 28.0) } else { glyph })
    }
}

/// Draws a glyph from a font file, or returns `None` if that font has no outline for it.
fn outline(data: &[u8], index: u32, symbol: char, size: i32) -> Option<Glyph> {
    let font = FontRef::try_from_slice_and_index(data, index).ok()?;
    let id = font.glyph_id(symbol);
    if id == MISSING_GLYPH {
        return None;
    }
    let per_unit = size as f32 / font.units_per_em()?;
    let exact = font.h_advance_unscaled(id) * per_unit;
    // Glyphs stand on whole pixels, so each shares what rounding adds between its two sides.
    let advance = exact.round() as i32;
    let start = point((exact.round() - exact) / 2.0, 0.0);
    let glyph = id.with_scale_and_position(font.height_unscaled() * per_unit, start);
    let Some(outline) = font.outline_glyph(glyph) else {
        // A colour emoji has no outline, so the search goes on.
        return symbol.is_whitespace().then(|| Glyph { advance, ..Glyph::default() });
    };
    let bounds = outline.px_bounds();
    let area = Area::new(
        bounds.min.x as i32,
        bounds.min.y as i32,
        bounds.width() as i32,
        bounds.height() as i32,
    );
    let mut coverage = vec![0; (area.width * area.height) as usize];
    // A little extra weight keeps thin strokes from fading.
    outline.draw(|x, y, share| {
        coverage[(y * area.width as u32 + x) as usize] = (share.powf(0.8) * 255.0) as u8
    });
    Some(Glyph { mask: Mask { area, coverage }, advance })
}

/// Draws a glyph from Unifont, which is 16 pixels high, and sharp only at whole multiples of that.
fn bitmap(symbol: char, size: i32) -> Glyph {
    let Some(dots) = unifont::get_glyph(symbol).or(unifont::get_glyph('?')) else {
        return Glyph::default();
    };
    let zoom = ((size + 6) / 16).max(1);
    let area = Area::new(0, -14 * zoom, dots.get_width() as i32 * zoom, 16 * zoom);
    let dot = |index: i32| {
        dots.get_pixel((index % area.width / zoom) as usize, (index / area.width / zoom) as usize)
    };
    let coverage = (0..area.width * area.height).map(|index| 255 * u8::from(dot(index))).collect();
    Glyph { mask: Mask { area, coverage }, advance: area.width }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_is_drawn_on_a_machine_with_no_fonts() {
        let fonts = Fonts { system: SystemFonts::default().into(), ..Fonts::default() };
        let font = Font { size: 16, bold: false };
        let ink = |symbol| fonts.glyph(&mut Glyphs::default(), symbol, font).mask.coverage.clone();
        assert!(ink('爱').contains(&255));
        assert_ne!(ink('爱'), ink('心'));
    }
}
