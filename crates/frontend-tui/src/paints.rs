//! [`Paints`] gives the styles of everything but the board's cells.

use ratatui_core::style::Style;
use view::{Look, Palette, Shade, Tone};

use crate::{
    colours::{Swatch, TEXT_CONTRAST},
    device::{Depth, Device},
    glyphs::Glyphs,
};

/// The background that text is written on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paper {
    /// The plain background of the screen.
    Page,
    /// A bar, a button, or a row under the pointer.
    Raised,
    /// The row with the focus, or a button that is on.
    Lit,
}

/// The colours and symbols for one terminal and one choice of settings.
///
/// With 256 colours or more, everything gets its background from the theme. With fewer, text is
/// left in the terminal's own colours. Either way it is legible on dark and light alike.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Paints {
    pub(crate) device: Device,
    pub(crate) look: Look,
    pub(crate) shade: Shade,
    pub(crate) palette: Palette,
    pub(crate) glyphs: Glyphs,
    background: Swatch,
    surface: Swatch,
    text: Swatch,
    dim: Swatch,
    faint: Swatch,
    /// The two tints of a covered cell in a picture of a board.
    covered: [Swatch; 2],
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
        let faint = palette.dim.mix(palette.background, 0.55);
        let covered = Swatch::apart(device.depth, palette.covered(), &[background]);
        let fainter = palette.covered().mix(palette.background, 0.35);
        let glyphs = match (look.ascii, device.is_bare_console) {
            (true, _) => Glyphs::Ascii,
            (false, true) => Glyphs::Console,
            (false, false) => Glyphs::Full,
        };
        Self {
            device,
            look,
            shade,
            palette,
            glyphs,
            background,
            surface,
            text: ink(palette.text),
            dim: ink(palette.dim),
            faint: Swatch::apart(device.depth, faint, &[background, surface]),
            covered: [covered, Swatch::apart(device.depth, fainter, &[background, covered])],
            accent: ink(palette.accent),
            good: ink(palette.good),
            bad: ink(palette.bad),
        }
    }

    /// Returns the theme's background, which is used only if [`Paints::has_theme`].
    pub(crate) fn background(&self) -> Swatch {
        self.background
    }

    /// Returns true if the terminal has enough colours to show the theme.
    pub(crate) fn has_theme(&self) -> bool {
        self.device.depth >= Depth::Indexed
    }

    /// Returns `ink` on `paper` if the terminal can show the theme, and otherwise the `fallback`.
    fn on(&self, ink: Swatch, paper: Paper, fallback: Style) -> Style {
        if !self.has_theme() {
            return if paper == Paper::Lit { fallback.reversed() } else { fallback };
        }
        let (ink, paper) = match paper {
            Paper::Page => (ink, self.background),
            Paper::Raised => (ink, self.surface),
            Paper::Lit => (self.background, self.accent),
        };
        Style::new().fg(ink.code).bg(paper.code)
    }

    pub(crate) fn tone_on(&self, paper: Paper, tone: Tone) -> Style {
        let (ink, fallback) = match tone {
            Tone::Plain => (self.text, Style::new()),
            Tone::Dim => (self.dim, Style::new()),
            Tone::Good => (self.good, Style::new().bold()),
            Tone::Bad => (self.bad, Style::new().bold()),
        };
        self.on(ink, paper, fallback)
    }

    pub(crate) fn plain_on(&self, paper: Paper) -> Style {
        self.tone_on(paper, Tone::Plain)
    }

    pub(crate) fn accent_on(&self, paper: Paper) -> Style {
        self.on(self.accent, paper, Style::new())
    }

    /// Returns the style for lines and borders, which is too faint for words.
    pub(crate) fn faint_on(&self, paper: Paper) -> Style {
        self.on(self.faint, paper, Style::new())
    }

    pub(crate) fn tone(&self, tone: Tone) -> Style {
        self.tone_on(Paper::Page, tone)
    }

    pub(crate) fn plain(&self) -> Style {
        self.tone(Tone::Plain)
    }

    pub(crate) fn dim(&self) -> Style {
        self.tone(Tone::Dim)
    }

    pub(crate) fn accent(&self) -> Style {
        self.accent_on(Paper::Page)
    }

    pub(crate) fn faint(&self) -> Style {
        self.faint_on(Paper::Page)
    }

    /// Returns the style of the cells in a picture of a board.
    pub(crate) fn covered(&self) -> Style {
        self.on(self.covered[0], Paper::Page, Style::new())
    }

    /// Returns the style of an upper half block that shows two covered cells, given the upper and the
    /// lower tint. `None` stands for no cell.
    pub(crate) fn covered_pair(&self, tints: [Option<usize>; 2]) -> Style {
        let [upper, lower] = tints.map(|tint| tint.map_or(self.background, |at| self.covered[at]));
        Style::new().fg(upper.code).bg(lower.code)
    }

    /// Returns the style of the half blocks that extend an area of `paper` by half a row.
    pub(crate) fn edge_of(&self, paper: Paper) -> Style {
        let colour = match paper {
            Paper::Page => self.background,
            Paper::Raised => self.surface,
            Paper::Lit => self.accent,
        };
        self.on(colour, Paper::Page, Style::new())
    }

    /// Returns the symbol for a mine.
    pub(crate) fn mine(&self) -> char {
        if self.look.ascii || !self.look.theme.draws_hearts() { '*' } else { '♥' }
    }
}
