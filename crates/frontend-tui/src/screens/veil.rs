//! Fading the screen that a sheet lies over.

use std::collections::HashMap;

use ratatui_core::style::{Color, Modifier};
use view::Rgb;

use crate::{canvas::Canvas, colours::Swatch, device::Depth, paints::Paints};

/// How far each colour moves towards the background.
const FADING: f32 = 0.72;

/// Fades a screen. Finding the nearest colour takes a search, so each result is kept.
#[derive(Default)]
pub(super) struct Veil {
    faded: HashMap<Color, Color>,
}

impl Veil {
    pub(super) fn draw(&mut self, canvas: &mut Canvas) {
        let paints = canvas.paints;
        // Neighbours mostly have the same colours, which spares looking them up.
        let mut last = None;
        for cell in &mut canvas.buffer.content {
            let colours = [cell.fg, cell.bg];
            let faded = match last {
                Some((before, faded)) if before == colours => faded,
                _ => colours
                    .map(|code| *self.faded.entry(code).or_insert_with(|| fade(code, &paints))),
            };
            last = Some((colours, faded));
            [cell.fg, cell.bg] = faded;
            cell.modifier = if paints.has_theme() { Modifier::empty() } else { Modifier::DIM };
        }
    }
}

fn fade(code: Color, paints: &Paints) -> Color {
    let background = paints.background();
    match Swatch::of(code) {
        None => Color::Reset,
        Some(_) if code == background.code => code,
        Some(swatch) => {
            let mut faded = swatch.rgb.mix(background.rgb, FADING);
            // The palette of 256 has no faint colours, but many greys.
            if paints.device.depth == Depth::Indexed {
                let Rgb(red, green, blue) = faded;
                let grey = ((u16::from(red) + 2 * u16::from(green) + u16::from(blue)) / 4) as u8;
                faded = Rgb(grey, grey, grey);
            }
            Swatch::nearest(paints.device.depth, faded).code
        }
    }
}
