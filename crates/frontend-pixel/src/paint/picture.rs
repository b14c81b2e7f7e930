//! A buffer of pixels, and the few quick ways of drawing on it that a frame is made of.

use view::{Rgb, layout::Area};

/// Premultiplied `0xAARRGGBB` pixels, row by row.
#[derive(Clone, Debug, Default)]
pub(crate) struct Picture {
    pub(crate) pixels: Vec<u32>,
    width: i32,
    height: i32,
    /// Nothing is drawn outside this.
    clip: Area,
    /// Whether every pixel is solid, so that rows can be copied whole.
    opaque: bool,
}

/// How much of each pixel a shape covers, from 0 to 255.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mask {
    /// The mask's bounds, relative to the point at which it is drawn.
    pub(crate) area: Area,
    pub(crate) coverage: Vec<u8>,
}

fn solid(Rgb(red, green, blue): Rgb) -> u32 {
    u32::from_be_bytes([255, red, green, blue])
}

/// Multiplies all four channels by `share` / 255, two at a time.
fn scaled(pixel: u32, share: u32) -> u32 {
    let share = share + (share >> 7);
    let pair = |channels: u32| ((channels & 0x00FF_00FF) * share) & 0xFF00_FF00;
    pair(pixel) >> 8 | pair(pixel >> 8)
}

/// Lays one pixel over another. There is no branch, so that a loop of these can be vectorised.
fn blend(under: &mut u32, over: u32) {
    *under = over + scaled(*under, 255 - (over >> 24));
}

impl Picture {
    pub(crate) fn from_pixmap(pixmap: &tiny_skia::Pixmap) -> Self {
        let pixel = |p: &tiny_skia::PremultipliedColorU8| {
            u32::from_be_bytes([p.alpha(), p.red(), p.green(), p.blue()])
        };
        let (width, height) = (pixmap.width() as i32, pixmap.height() as i32);
        Self {
            pixels: pixmap.pixels().iter().map(pixel).collect(),
            width,
            height,
            clip: Area::new(0, 0, width, height),
            opaque: pixmap.pixels().iter().all(|pixel| pixel.is_opaque()),
        }
    }

    /// Fills the picture with one colour at a new size, reusing its memory.
    pub(crate) fn reset(&mut self, width: usize, height: usize, colour: Rgb) {
        self.pixels.clear();
        self.pixels.resize(width * height, solid(colour));
        self.width = width as i32;
        self.height = height as i32;
        self.clip = self.area();
    }

    pub(crate) fn area(&self) -> Area {
        Area::new(0, 0, self.width, self.height)
    }

    pub(crate) fn clip(&self) -> Area {
        self.clip
    }

    pub(crate) fn clip_to(&mut self, area: Area) {
        self.clip = area.overlap(self.area());
    }

    /// Gives `draw` each visible row of `area`, and where its first pixel is within `area`.
    fn rows(&mut self, area: Area, mut draw: impl FnMut(&mut [u32], i32, i32)) {
        let seen = area.overlap(self.clip);
        if seen.width <= 0 {
            return;
        }
        for y in seen.y..seen.bottom() {
            let row = &mut self.pixels[(y * self.width + seen.x) as usize..][..seen.width as usize];
            draw(row, seen.x - area.x, y - area.y);
        }
    }

    pub(crate) fn fill(&mut self, area: Area, colour: Rgb) {
        self.rows(area, |row, _, _| row.fill(solid(colour)));
    }

    /// Fills each pixel with the colour of its place within `area`.
    pub(crate) fn fill_with(&mut self, area: Area, colour_at: impl Fn(i32, i32) -> Rgb) {
        self.rows(area, |row, left, y| {
            for (x, pixel) in (left..).zip(row) {
                *pixel = solid(colour_at(x, y));
            }
        });
    }

    /// Covers each pixel by a share from 0 to 1 that depends on its place within `area`. This is slow.
    pub(crate) fn cover(&mut self, area: Area, colour: Rgb, share_at: impl Fn(f32, f32) -> f32) {
        self.rows(area, |row, left, y| {
            for (x, pixel) in (left..).zip(row) {
                let share = share_at(x as f32 + 0.5, y as f32 + 0.5).clamp(0.0, 1.0);
                blend(pixel, scaled(solid(colour), (share * 255.0) as u32));
            }
        });
    }

    /// Halves the light of every pixel, which takes no multiplying.
    pub(crate) fn darken(&mut self) {
        for pixel in &mut self.pixels {
            *pixel = 0xFF00_0000 | (*pixel >> 1 & 0x007F_7F7F);
        }
    }

    pub(crate) fn stamp(&mut self, mask: &Mask, (x, y): (i32, i32), colour: Rgb, opacity: f32) {
        let area = Area { x: x + mask.area.x, y: y + mask.area.y, ..mask.area };
        let ink = scaled(solid(colour), (opacity.clamp(0.0, 1.0) * 255.0) as u32);
        self.rows(area, |row, left, y| {
            let shares = &mask.coverage[(y * area.width + left) as usize..];
            for (pixel, &share) in row.iter_mut().zip(shares) {
                blend(pixel, scaled(ink, share.into()));
            }
        });
    }

    pub(crate) fn paste(&mut self, other: &Self, (x, y): (i32, i32)) {
        self.rows(Area { x, y, ..other.area() }, |row, left, y| {
            let source = &other.pixels[(y * other.width + left) as usize..][..row.len()];
            if other.opaque {
                row.copy_from_slice(source);
            } else {
                for (under, &over) in row.iter_mut().zip(source) {
                    blend(under, over);
                }
            }
        });
    }
}
