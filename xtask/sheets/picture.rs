//! Pictures, and contact sheets of them.

use std::{fs::File, io::BufWriter, path::Path};

use anyhow::Result;

// A sheet's pictures take at most this many pixels, without the gaps between them.
const SHEET_WIDTH: usize = 2400;
const SHEET_HEIGHT: usize = 1700;
/// A wider picture is shrunk by a whole factor.
const WIDEST: usize = 1000;
const GAP: usize = 12;
const PAPER: [u8; 3] = [96, 96, 104];

#[derive(Clone)]
pub(crate) struct Picture {
    pub(crate) width: usize,
    /// Each pixel's red, green and blue, row by row.
    pub(crate) pixels: Vec<[u8; 3]>,
}

impl Picture {
    fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub(crate) fn save(&self, path: &Path) -> Result<()> {
        let file = BufWriter::new(File::create(path)?);
        let mut png = png::Encoder::new(file, self.width as u32, self.height() as u32);
        png.set_color(png::ColorType::Rgb);
        png.set_compression(png::Compression::Fast);
        Ok(png.write_header()?.write_image_data(self.pixels.as_flattened())?)
    }

    /// Returns a smaller picture, in which each pixel is the mean of a square of this one's.
    fn shrunk(&self, factor: usize) -> Self {
        let width = self.width / factor;
        let mean = |index: usize| {
            let (left, top) = (index % width * factor, index / width * factor);
            let mut sum = [0; 3];
            for y in top..top + factor {
                for pixel in &self.pixels[y * self.width + left..][..factor] {
                    sum = [0, 1, 2].map(|channel| sum[channel] + usize::from(pixel[channel]));
                }
            }
            sum.map(|total| (total / (factor * factor)) as u8)
        };
        Self { width, pixels: (0..width * (self.height() / factor)).map(mean).collect() }
    }
}

/// Lays the pictures, which are all of one size, out on sheets in reading order.
pub(crate) fn sheets(pictures: &[Picture]) -> Vec<Picture> {
    let small = Vec::from_iter(
        pictures.iter().map(|picture| picture.shrunk(picture.width.div_ceil(WIDEST))),
    );
    let Some(first) = small.first() else { return Vec::new() };
    let (across, down) = (first.width + GAP, first.height() + GAP);
    let columns = SHEET_WIDTH / first.width;
    let rows = (SHEET_HEIGHT / first.height()).max(1);
    let sheet_of = |pictures: &[Picture]| {
        let width = columns * across + GAP;
        let mut pixels = vec![PAPER; width * (pictures.len().div_ceil(columns) * down + GAP)];
        for (place, picture) in pictures.iter().enumerate() {
            let (left, top) = (place % columns * across + GAP, place / columns * down + GAP);
            for (y, row) in picture.pixels.chunks(picture.width).enumerate() {
                pixels[(top + y) * width + left..][..row.len()].copy_from_slice(row);
            }
        }
        Picture { width, pixels }
    };
    small.chunks(columns * rows).map(sheet_of).collect()
}
