//! The program's icon, as the pictures that home screens want.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use resvg::{
    tiny_skia::{Color, Pixmap, Transform},
    usvg::{Options, Tree},
};

const DRAWING: &str = include_str!("../../../assets/lovesweeper.svg");

struct Icon {
    name: &'static str,
    pixels: u32,
    /// For a system that cuts its own shape from a full square: how much of that the drawing takes.
    share: Option<f32>,
}

const ICONS: [Icon; 4] = [
    Icon { name: "icon-192.png", pixels: 192, share: None },
    Icon { name: "icon-512.png", pixels: 512, share: None },
    // Only a circle of four fifths is sure to be shown.
    Icon { name: "icon-maskable.png", pixels: 512, share: Some(0.72) },
    Icon { name: "apple-touch-icon.png", pixels: 180, share: Some(0.86) },
];

pub(crate) fn draw(folder: &Path) -> Result<()> {
    let drawing = Tree::from_str(DRAWING, &Options::default())?;
    for Icon { name, pixels, share } in ICONS {
        let mut picture = Pixmap::new(pixels, pixels).context("an icon has no size")?;
        if share.is_some() {
            picture.fill(Color::from_rgba8(0xf7, 0xa8, 0xc0, 0xff));
        }
        let side = pixels as f32 * share.unwrap_or(1.0);
        let (scale, margin) = (side / drawing.size().width(), (pixels as f32 - side) / 2.0);
        let placing = Transform::from_scale(scale, scale).post_translate(margin, margin);
        resvg::render(&drawing, placing, &mut picture.as_mut());
        fs::write(folder.join(name), encode(&picture)?)?;
    }
    Ok(())
}

fn encode(picture: &Pixmap) -> Result<Vec<u8>> {
    let colours = picture.pixels().iter().map(|pixel| pixel.demultiply());
    let channels = colours.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder.write_header()?.write_image_data(&Vec::from_iter(channels))?;
    Ok(file)
}
