//! The styles of everything but the board's cells.

use midend::view::{Look, Palette, Shade, Tone};
use ratatui_core::style::Style;

use crate::{
    colours::{Swatch, TEXT_CONTRAST},
    device::{Depth, Device},
};

/// With 256 colours or more, everything gets its background from the theme. With fewer, text is
/// left in the terminal's own colours. Either way it is legible on dark and light alike.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Paints {
    pub(crate) device: Device,
    pub(crate) look: Look,
    pub(crate) shade: Shade,
    pub(crate) palette: Palette,
    background: Swatch,
    surface: Swatch,
    text: Swatch,
    dim: Swatch,
    accent: Swatch,
    good: Swatch,
    bad: Swatch,
}

impl Paints {
    pub(crate) fn new(device: Device, look: Look) -> Self {
        let shade = look.shade.unwrap_or(device.shade);
        let palette = look.palette(shade);
        let background = Swatch::nearest(device.depth, palette.background);
        let surface = Swatch::apart(device.depth, palette.surface, &[background]);
        let ink = |rgb| Swatch::legible(device.depth, rgb, &[background, surface], TEXT_CONTRAST);
        Self {
            device,
            look,
            shade,
            palette,
            background,
            surface,
            text: ink(palette.text),
            dim: ink(palette.dim),
            accent: ink(palette.accent),
            good: ink(palette.good),
            bad: ink(palette.bad),
        }
    }

    /// The colour behind everything, where there are colours enough.
    pub(crate) fn background(&self) -> Swatch {
        self.background
    }

    fn has_theme(&self) -> bool {
        self.device.depth >= Depth::Indexed
    }

    /// `ink` on `paper` where there are colours enough, and else the `fallback`.
    fn on(&self, ink: Swatch, paper: Swatch, fallback: Style) -> Style {
        if self.has_theme() { Style::new().fg(ink.code).bg(paper.code) } else { fallback }
    }

    pub(crate) fn plain(&self) -> Style {
        self.tone(Tone::Plain)
    }

    pub(crate) fn tone(&self, tone: Tone) -> Style {
        let (ink, fallback) = match tone {
            Tone::Plain => (self.text, Style::new()),
            Tone::Dim => (self.dim, Style::new()),
            Tone::Good => (self.good, Style::new().bold()),
            Tone::Bad => (self.bad, Style::new().bold()),
        };
        self.on(ink, self.background, fallback)
    }

    pub(crate) fn accent(&self) -> Style {
        self.on(self.accent, self.background, Style::new())
    }

    /// The focused row, or a button that is on.
    pub(crate) fn highlight(&self) -> Style {
        self.on(self.background, self.accent, Style::new().reversed())
    }

    /// The styles of a button's key and label.
    pub(crate) fn button(&self, lit: bool) -> (Style, Style) {
        if lit {
            return (self.highlight().bold(), self.highlight());
        }
        let key = self.on(self.accent, self.surface, Style::new().reversed()).bold();
        (key, self.on(self.text, self.surface, Style::new()))
    }

    /// One column of a meter or scroll bar.
    pub(crate) fn bar(&self, filled: bool) -> (&'static str, Style) {
        if filled {
            (" ", self.on(self.text, self.accent, Style::new().reversed()))
        } else {
            (
                if self.has_theme() { " " } else { "." },
                self.on(self.text, self.surface, Style::new()),
            )
        }
    }
}
