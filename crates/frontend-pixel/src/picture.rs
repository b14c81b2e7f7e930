//! Pixels, and the few quick ways of putting them down that a frame is made of.

use midend::{layout::Area, view::Rgb};

/// Premultiplied `0xAARRGGBB` pixels, row by row.
#[derive(Clone, Debug, Default)]
pub(crate) struct Picture {
    pub(crate) pixels: Vec<u32>,
    width: i32,
    height: i32,
    /// Nothing is drawn outside this.
    clip: Area,
    /// Every pixel is solid, so rows can be copied whole.
    opaque: bool,
}

/// How much of each pixel a shape covers, from 0 to 255.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mask {
    /// Relative to where it is drawn.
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

fn blend(under: &mut u32, over: u32) {
    match over >> 24 {
        0 => {}
        255 => *under = over,
        alpha => *under = over + scaled(*under, 255 - alpha),
    }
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

    /// Starts afresh, in the same memory.
    pub(crate) fn reset(&mut self, width: usize, height: usize, colour: Rgb) {
        self.pixels.clear();
        self.pixels.resize(width * height, solid(colour));
        (self.width, self.height) = (width as i32, height as i32);
        self.clip = self.area();
    }

    pub(crate) fn area(&self) -> Area {
        Area::new(0, 0, self.width, self.height)
    }

    pub(crate) fn clip_to(&mut self, area: Area) {
        self.clip = area.overlap(self.area());
    }

    /// Gives `draw` each visible row of `area`, and the index of its first pixel within `area`.
    fn rows(&mut self, area: Area, mut draw: impl FnMut(&mut [u32], usize)) {
        let seen = area.overlap(self.clip);
        for y in (seen.y..seen.bottom()).filter(|_| seen.width > 0) {
            let row = &mut self.pixels[(y * self.width + seen.x) as usize..][..seen.width as usize];
            draw(row, ((y - area.y) * area.width + seen.x - area.x) as usize);
        }
    }

    pub(crate) fn fill(&mut self, area: Area, colour: Rgb) {
        self.rows(area, |row, _| row.fill(solid(colour)));
    }

    pub(crate) fn fill_rounded(&mut self, area: Area, radius: i32, colour: Rgb) {
        let radius = radius.min(area.width / 2).min(area.height / 2);
        let mut middle = area;
        for mut cap in [middle.cut_top(radius), middle.cut_bottom(radius)] {
            let centre_y = if cap.y == area.y { radius } else { 0 };
            for (corner, centre_x) in [(cap.cut_left(radius), radius), (cap.cut_right(radius), 0)] {
                self.rows(corner, |row, start| {
                    for (index, pixel) in (start as i32..).zip(row) {
                        let (dx, dy) = (
                            (index % radius - centre_x) as f32,
                            (index / radius - centre_y) as f32,
                        );
                        let distance = ((dx + 0.5).powi(2) + (dy + 0.5).powi(2)).sqrt();
                        let inside = (radius as f32 + 0.5 - distance).clamp(0.0, 1.0);
                        blend(pixel, scaled(solid(colour), (inside * 255.0) as u32));
                    }
                });
            }
            self.fill(cap, colour);
        }
        self.fill(middle, colour);
    }

    pub(crate) fn stamp(&mut self, mask: &Mask, x: i32, y: i32, colour: Rgb) {
        let area = Area { x: x + mask.area.x, y: y + mask.area.y, ..mask.area };
        self.rows(area, |row, start| {
            for (pixel, &share) in row.iter_mut().zip(&mask.coverage[start..]) {
                blend(pixel, scaled(solid(colour), share.into()));
            }
        });
    }

    pub(crate) fn paste(&mut self, other: &Self, x: i32, y: i32) {
        self.rows(Area { x, y, ..other.area() }, |row, start| {
            let source = &other.pixels[start..][..row.len()];
            match other.opaque {
                true => row.copy_from_slice(source),
                false => row.iter_mut().zip(source).for_each(|(under, &over)| blend(under, over)),
            }
        });
    }
}
