//! Styles, for terminals of any number of colours.

use std::env;

use engine::Tile;
use midend::view::{Cursor, Face, Look, Mark, Odds, Palette, Rgb, Shade, Theme, Tone};
use ratatui_core::style::{Color, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    Mono,
    Sixteen,
    Indexed,
    True,
}

/// What the environment tells about the terminal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Device {
    depth: Depth,
    shade: Shade,
}

impl Device {
    pub(crate) fn detect() -> Self {
        let variable = |name| env::var(name).unwrap_or_default();
        let depth = match variable("COLORTERM").as_str() {
            _ if !variable("NO_COLOR").is_empty() => Depth::Mono,
            "truecolor" | "24bit" => Depth::True,
            _ if cfg!(windows) || variable("TERM").contains("256") => Depth::Indexed,
            _ => Depth::Sixteen,
        };
        let is_light = matches!(variable("COLORFGBG").rsplit(';').next(), Some("7" | "15"));
        Self { depth, shade: if is_light { Shade::Light } else { Shade::Dark } }
    }
}

/// With 256 colours or more, every cell gets its background from the theme. With fewer, text is
/// left in the terminal's own colours. Either way it is legible on dark and light alike.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Paints {
    pub(crate) depth: Depth,
    pub(crate) look: Look,
    shade: Shade,
    palette: Palette,
}

impl Paints {
    pub(crate) fn new(device: Device, look: Look) -> Self {
        let shade = look.shade.unwrap_or(device.shade);
        Self { depth: device.depth, look, shade, palette: look.palette(shade) }
    }

    /// `ink` on `paper` where there are colours enough, and else the `fallback`.
    fn on(&self, ink: Rgb, paper: Rgb, fallback: Style) -> Style {
        let colour = |rgb @ Rgb(red, green, blue)| match self.depth {
            Depth::True => Color::Rgb(red, green, blue),
            _ => Color::Indexed(nearest(rgb)),
        };
        match self.depth {
            Depth::Mono | Depth::Sixteen => fallback,
            _ => Style::new().fg(colour(ink)).bg(colour(paper)),
        }
    }

    pub(crate) fn plain(&self) -> Style {
        self.tone(Tone::Plain)
    }

    pub(crate) fn tone(&self, tone: Tone) -> Style {
        let fallback =
            if matches!(tone, Tone::Good | Tone::Bad) { Style::new().bold() } else { Style::new() };
        self.on(self.palette.tone(tone), self.palette.background, fallback)
    }

    pub(crate) fn accent(&self) -> Style {
        self.on(self.palette.accent, self.palette.background, Style::new())
    }

    /// The focused row, or a button that is on.
    pub(crate) fn highlight(&self) -> Style {
        self.on(self.palette.background, self.palette.accent, Style::new().reversed())
    }

    /// The styles of a button's key and label.
    pub(crate) fn button(&self, lit: bool) -> (Style, Style) {
        let Palette { accent, text, surface, .. } = self.palette;
        match lit {
            true => (self.highlight().bold(), self.highlight()),
            false => (
                self.on(accent, surface, Style::new().reversed()).bold(),
                self.on(text, surface, Style::new()),
            ),
        }
    }

    /// One column of a meter or scroll bar.
    pub(crate) fn bar(&self, filled: bool) -> (&'static str, Style) {
        let Palette { accent, surface, text, .. } = self.palette;
        match (filled, self.depth >= Depth::Indexed) {
            (true, _) => (" ", self.on(text, accent, Style::new().reversed())),
            (false, true) => (" ", self.on(text, surface, Style::new())),
            (false, false) => (".", Style::new()),
        }
    }

    pub(crate) fn cell(&self, face: Face) -> Style {
        let keyed =
            face.cursor == Some(Cursor::Keys) && face.mark.is_none() && face.tile != Tile::Exploded;
        let Palette { background, text, accent, .. } = self.palette;
        let (ink, paper) = match self.palette.paint(face) {
            _ if keyed => {
                (background, if self.look.theme == Theme::Contrast { accent } else { text })
            }
            // Two digits fill a cell, so only its tint parts them from the next two.
            (ink, paper) if face.odds.is_some() => (ink, paper.mix(ink, face.tint as f32 * 0.09)),
            colours => colours,
        };
        let fallback = match self.depth {
            Depth::Mono if face.cursor.is_some() || face.tile == Tile::Exploded => {
                Style::new().reversed()
            }
            Depth::Mono if face.mark.is_some() || (face.odds.is_some() && face.tint > 0) => {
                Style::new().underlined()
            }
            Depth::Mono => Style::new(),
            _ => {
                let (ink, paper) = if keyed { (0, 11) } else { self.basic_colours(face) };
                Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(paper))
            }
        };
        let style = self.on(ink, paper, fallback);
        // Many terminals of sixteen colours show bold as another colour.
        let is_bold = self.depth != Depth::Sixteen && !face.echo && face.tile != Tile::Covered;
        if is_bold { style.bold() } else { style }
    }

    fn basic_colours(&self, face: Face) -> (u8, u8) {
        let (numbers, open, mine) = match self.shade {
            Shade::Dark => ([14, 10, 9, 13, 11, 6, 15, 7], 0, 9),
            Shade::Light => ([4, 0, 1, 5, 0, 4, 0, 8], 15, 1),
        };
        let tints = match (self.look.theme, self.shade) {
            (Theme::Hearts, _) => [5, 1, 13],
            (_, Shade::Dark) => [7, 6, 15],
            (_, Shade::Light) => [7, 6, 8],
        };
        match (face.mark, face.odds, face.tile) {
            (.., Tile::Exploded) => (15, 1),
            _ if face.pressed => (8, open),
            (Some(Mark::Safe), ..) | (_, Some(Odds::Safe), _) => (0, 14),
            (Some(Mark::Mine), ..) | (_, Some(Odds::Mine), _) => (15, 1),
            (Some(Mark::Guess | Mark::Clue), ..) | (.., Tile::WrongFlag) => (0, 3),
            (_, Some(_), _) => (0, if face.tint > 0 { 7 } else { 15 }),
            _ if face.echo => (8, open),
            (.., Tile::Open(number)) => (numbers[usize::from(number.clamp(1, 8)) - 1], open),
            (.., Tile::Mine) => (mine, open),
            _ => (if self.look.theme == Theme::Hearts { 15 } else { 0 }, tints[face.tint % 3]),
        }
    }
}

const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// The colour of an index from 16 on, which all terminals agree about.
fn indexed(index: u8) -> Rgb {
    let level = |step: u8| CUBE[usize::from(step % 6)];
    match index - 16 {
        cube @ 0..216 => Rgb(level(cube / 36), level(cube / 6), level(cube)),
        step => Rgb(0, 0, 0).mix(Rgb(255, 255, 255), f32::from(8 + 10 * (step - 216)) / 255.0),
    }
}

fn nearest(Rgb(red, green, blue): Rgb) -> u8 {
    let step =
        |channel: u8| if channel < 115 { u8::from(channel >= 48) } else { (channel - 35) / 40 };
    let grey = (u32::from(red) + u32::from(green) + u32::from(blue)) / 3;
    let cube = 16 + 36 * step(red) + 6 * step(green) + step(blue);
    let ramp = 232 + (grey.saturating_sub(3) / 10).min(23) as u8;
    let error = |index| {
        let Rgb(r, g, b) = indexed(index);
        [(r, red), (g, green), (b, blue)]
            .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
            .iter()
            .sum::<u32>()
    };
    if error(cube) <= error(ramp) { cube } else { ramp }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_indexed_colour_is_its_own_nearest() {
        assert!((16..=255).all(|index| nearest(indexed(index)) == index));
    }
}
