//! Themes, and the colours that they give to text and cells.

use engine::Tile;
use serde::Serialize;

use crate::{Cursor, Face, Mark, Odds, Tone};

/// A set of colours and pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    /// Pink tiles, and hearts.
    #[default]
    Hearts,
    /// Grey tiles, mines and a face.
    Classic,
    /// Strong contrast, and nothing told by red against green.
    Contrast,
}

impl Theme {
    /// Returns whether the theme draws hearts. Any other theme draws mines, and the game then
    /// speaks of mines.
    pub fn draws_hearts(self) -> bool {
        self != Self::Classic
    }
}

/// The light or the dark version of a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

/// How the player wants the game to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// The colours and pictures.
    pub theme: Theme,
    /// The shade that the player chose. `None` leaves the choice to the frontend.
    pub shade: Option<Shade>,
    /// Draw no symbol outside ASCII.
    pub ascii: bool,
    /// The width of a cell, in pixels at a scale of 100%. With `None`, the board fills its room.
    pub cell_size: Option<u16>,
    /// Number the columns and rows of a board that is played or reviewed, from 1.
    pub rulers: bool,
    /// Let things ripple, land, break and burst. Without this, nothing moves but the game itself.
    pub motion: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            shade: None,
            ascii: false,
            cell_size: None,
            rulers: false,
            motion: true,
        }
    }
}

/// Red, green and blue, in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self(red, green, blue)
    }

    /// This colour moved towards `other` by a share from 0 to 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let mix =
            |a: u8, b: u8| (f32::from(a) * (1.0 - share) + f32::from(b) * share).round() as u8;
        Self(mix(self.0, other.0), mix(self.1, other.1), mix(self.2, other.2))
    }

    /// The WCAG contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let one = self.luminance() + 0.05;
        let other = other.luminance() + 0.05;
        one.max(other) / one.min(other)
    }

    /// WCAG's relative luminance, from 0 for black to 1 for white.
    fn luminance(self) -> f32 {
        let linear = |channel: u8| {
            let share = f32::from(channel) / 255.0;
            if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
        };
        let Self(red, green, blue) = self;
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }
}

/// The colours of one theme in one shade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// The colour behind everything.
    pub background: Rgb,
    /// The colour behind buttons and panels.
    pub surface: Rgb,
    /// The colour of [`Tone::Plain`].
    pub text: Rgb,
    /// The colour of [`Tone::Dim`].
    pub dim: Rgb,
    /// The colour of titles, and behind the row that has the focus.
    pub accent: Rgb,
    /// The colour of [`Tone::Good`].
    pub good: Rgb,
    /// The colour of [`Tone::Bad`].
    pub bad: Rgb,
    /// The colour of a heart or a mine.
    pub mine: Rgb,
    /// The colour of a card that lies on the background.
    pub card: Rgb,
    /// The colour of the thin line round a card, or between its rows.
    pub edge: Rgb,
    flagged: [Rgb; 2],
    covered: [Rgb; 2],
    open: [Rgb; 2],
    flag: Rgb,
    numbers: [Rgb; 8],
}

const BLACK: Rgb = Rgb(0, 0, 0);
const WHITE: Rgb = Rgb(255, 255, 255);
// Blue against orange, which every common kind of colour blindness tells apart.
const SAFE: Rgb = Rgb::hex(0x7CD4F5);
const DANGER: Rgb = Rgb::hex(0xFF8A3D);
const CLUE: Rgb = Rgb::hex(0xFFE066);
const GUESS: Rgb = Rgb::hex(0xC9B5FF);
/// How many colours there are for an explanation's groups of cells.
pub const GROUP_TINTS: usize = 10;
/// The first so many group tints are warm. The rest are blue, and suit cells that would be safe.
pub const WARM_TINTS: usize = 6;
/// The ink and the tile of each group tint. No tile is green, because a group may hide a mine. Each is
/// among a terminal's 256 colours, so that no two are rounded to one.
const GROUPS: [(Rgb, Rgb); GROUP_TINTS] = [
    (WHITE, Rgb::hex(0x8700AF)),
    (WHITE, Rgb::hex(0x875F00)),
    (BLACK, Rgb::hex(0xFF5FFF)),
    (WHITE, Rgb::hex(0x870000)),
    (BLACK, Rgb::hex(0xAF8700)),
    (WHITE, Rgb::hex(0x5F005F)),
    (WHITE, Rgb::hex(0x005F87)),
    (BLACK, Rgb::hex(0x87AFFF)),
    (WHITE, Rgb::hex(0x000087)),
    (BLACK, Rgb::hex(0x00AFD7)),
];
const BLAST: Rgb = Rgb::hex(0xD7002F);

const NUMBERS_ON_LIGHT: [u32; 8] =
    [0x1651C4, 0x17691F, 0xB81414, 0x5B21B6, 0x8A3B00, 0x00666B, 0x222222, 0x565660];
const NUMBERS_ON_DARK: [u32; 8] =
    [0x7DB9FF, 0x7EE08A, 0xFF8F85, 0xCDA8FF, 0xFFC062, 0x62E0DC, 0xFFFFFF, 0xC0C0C8];
const CONTRAST_ON_LIGHT: [u32; 8] =
    [0x0000D7, 0x000000, 0x874400, 0x5F0087, 0x000000, 0x005F87, 0x000000, 0x000000];
const CONTRAST_ON_DARK: [u32; 8] =
    [0x87D7FF, 0xFFFFFF, 0xFFD700, 0xFFAFFF, 0xFFAF5F, 0x87FFFF, 0xFFFFFF, 0xFFFFFF];

/// The sizes of cell that a stepper offers.
const CELL_STEPS: [u16; 11] = [12, 16, 20, 24, 28, 32, 40, 48, 64, 80, 100];

impl Look {
    /// Moves the cell size to the next larger one if `by` is positive, or else to the next smaller.
    /// Fit takes its place among the sizes by the one that it gives, which is `fitted`.
    pub fn step_cell_size(&mut self, by: isize, fitted: u16) {
        // A step to nearly the same size would seem to do nothing.
        let steps = CELL_STEPS.into_iter().filter(|step| step.abs_diff(fitted) > fitted / 16);
        let choices = steps.map(Some).chain([None]);
        let width = |choice: &Option<u16>| choice.unwrap_or(fitted);
        let now = width(&self.cell_size);
        let next = if by > 0 {
            choices.filter(|choice| width(choice) > now).min_by_key(width)
        } else {
            choices.filter(|choice| width(choice) < now).max_by_key(width)
        };
        self.cell_size = next.unwrap_or(self.cell_size);
    }

    /// The colours, in the frontend's `usual` shade unless the player chose one.
    #[rustfmt::skip]
    pub fn palette(self, usual: Shade) -> Palette {
        let look = (self.theme, self.shade.unwrap_or(usual));
        // Background, surface, text, dim, accent, good, bad; mine, flag, covered twice, open twice.
        let (page, cells, numbers) = match look {
            (Theme::Hearts, Shade::Light) => (
                [0xFFF7F8, 0xFCE4EA, 0x4A2230, 0x82596A, 0xC2255C, 0x1B7340, 0xC01C28],
                [0xD6194F, 0x700F33, 0xF79AB2, 0xF384A3, 0xFAEEEE, 0xF3E2E3], NUMBERS_ON_LIGHT),
            (Theme::Hearts, Shade::Dark) => (
                [0x1C1418, 0x35242D, 0xF7E8EE, 0xB89CA9, 0xFF7BA5, 0x7EE08A, 0xFF9580],
                [0xFF5C8A, 0xFFF3C4, 0xB84A72, 0xA03A60, 0x372A31, 0x2C2127], NUMBERS_ON_DARK),
            (Theme::Classic, Shade::Light) => (
                [0xF2F2F2, 0xDADADA, 0x1C1C1C, 0x585858, 0x1A3FA8, 0x17691F, 0xB81414],
                [0x101010, 0xB00000, 0xBCBCBC, 0xAEAEAE, 0xE6E6E6, 0xDCDCDC], NUMBERS_ON_LIGHT),
            (Theme::Classic, Shade::Dark) => (
                [0x181A1C, 0x303336, 0xEAEAEA, 0xA4A8AC, 0x8AB8FF, 0x7EE08A, 0xFF9580],
                [0xEAEAEA, 0xFFD2CC, 0x6C7278, 0x5C6268, 0x303336, 0x26282A], NUMBERS_ON_DARK),
            (Theme::Contrast, Shade::Light) => (
                [0xFFFFFF, 0xDADADA, 0x000000, 0x303030, 0x0000D7, 0x0000D7, 0x874400],
                [0x000000, 0xFFFF00, 0x444444, 0x262626, 0xF0F0F0, 0xE4E4E4], CONTRAST_ON_LIGHT),
            (Theme::Contrast, Shade::Dark) => (
                [0x000000, 0x303030, 0xFFFFFF, 0xD0D0D0, 0xFFD700, 0x87D7FF, 0xFFAF5F],
                [0xFFFFFF, 0x0000AF, 0xD0D0D0, 0xB2B2B2, 0x202020, 0x141414], CONTRAST_ON_DARK),
        };
        let [card, edge, cloth, under_flag] = match look {
            (Theme::Hearts, Shade::Light) => [0xFFFFFF, 0xF2D9E0, 0xFFFFFF, 0xB01E55],
            (Theme::Hearts, Shade::Dark) => [0x281D23, 0x412E38, 0xB8124A, 0xF9CFDC],
            (Theme::Classic, Shade::Light) => [0xFFFFFF, 0xD0D0D0, 0xD40000, 0xEDC4BE],
            (Theme::Classic, Shade::Dark) => [0x232628, 0x3C4044, 0xD40000, 0xC4C8CC],
            (Theme::Contrast, Shade::Light) => [0xFFFFFF, 0x585858, 0xFFFF00, 0x0000D7],
            (Theme::Contrast, Shade::Dark) => [0x000000, 0x9E9E9E, 0xFFFFFF, 0x1F3FE0],
        }.map(Rgb::hex);
        let [background, surface, text, dim, accent, good, bad] = page.map(Rgb::hex);
        let [mine, flag, covered, covered_too, open, open_too] = cells.map(Rgb::hex);
        Palette {
            background, surface, text, dim, accent, good, bad, mine, flag, card, edge,
            flagged: [cloth, under_flag],
            covered: [covered, covered_too],
            open: [open, open_too],
            numbers: numbers.map(Rgb::hex),
        }
    }
}

impl Palette {
    /// The colour of text in this tone.
    pub fn tone(&self, tone: Tone) -> Rgb {
        match tone {
            Tone::Plain => self.text,
            Tone::Dim => self.dim,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
        }
    }

    /// The colour of a covered cell.
    pub fn covered(&self) -> Rgb {
        self.covered[0]
    }

    /// The colour of an open cell.
    pub fn open(&self) -> Rgb {
        self.open[1]
    }

    /// The colours of a flag and of its tile, for a frontend that sets flagged tiles apart.
    pub fn flagged(&self) -> (Rgb, Rgb) {
        self.flagged.into()
    }

    /// The colour of a number with nothing left to do around it.
    fn finished(&self) -> Rgb {
        self.dim.mix(self.open(), 0.2)
    }

    /// The colours of a cell's symbol, and of the tile under it.
    pub fn paint(&self, face: Face) -> (Rgb, Rgb) {
        let tinted = |[one, other]: [Rgb; 2]| one.mix(other, face.tint as f32 / 2.0);
        let (covered, open) = (tinted(self.covered), tinted(self.open));
        let (ink, tile) = match (face.mark, face.odds, face.tile) {
            (_, _, Tile::Exploded) => (WHITE, BLAST),
            _ if face.pressed => (self.text, open),
            _ if face.letter.is_some() => GROUPS[face.letter_tint],
            (Some(Mark::Safe), ..) | (_, Some(Odds::Safe), _) => (BLACK, SAFE),
            (Some(Mark::Mine), ..) | (_, Some(Odds::Mine), _) => (BLACK, DANGER),
            (Some(Mark::Guess), ..) => (BLACK, GUESS),
            (Some(Mark::Clue), ..) => (BLACK, CLUE),
            (_, Some(Odds::Percent(percent)), _) => {
                (BLACK, Rgb::hex(0xE6E0DC).mix(DANGER, f32::from(percent) / 110.0))
            }
            _ if face.finished => (self.finished(), open),
            (.., Tile::Open(number)) => (self.numbers[usize::from(number.clamp(1, 8)) - 1], open),
            (.., Tile::Mine) => (self.mine, open),
            (.., Tile::WrongFlag) => (self.background, self.text),
            (.., Tile::Hole | Tile::Covered | Tile::Flag | Tile::Question) => (self.flag, covered),
        };
        match face.cursor {
            Some(Cursor::Pointer) if face.tile.is_closed() => (ink, tile.mix(WHITE, 0.25)),
            _ if face.echo => (ink.mix(self.background, 0.4), tile.mix(self.background, 0.62)),
            _ => (ink, tile),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cell_size_steps_from_fit_to_the_next_size_and_back() {
        for (from, by, fitted, to) in [
            (None, 1, 30, Some(32)),
            (None, -1, 30, Some(28)),
            (Some(32), -1, 30, None),
            (Some(28), 1, 30, None),
            (None, -1, 66, Some(48)),
            (Some(37), 1, 30, Some(40)),
            (Some(100), 1, 30, Some(100)),
        ] {
            let mut look = Look { cell_size: from, ..Look::default() };
            look.step_cell_size(by, fitted);
            assert_eq!(look.cell_size, to, "from {from:?} by {by}");
        }
    }

    #[test]
    fn no_group_is_green_and_each_letter_is_legible() {
        for (ink, tile @ Rgb(red, green, blue)) in GROUPS {
            assert!(green < red.max(blue), "{tile:?}");
            assert!(ink.contrast(tile) >= 4.5, "{tile:?}");
        }
    }

    /// 767676 is well known as the lightest grey that reaches 4.5 on white.
    #[test]
    fn contrast_is_what_the_wcag_checkers_give() {
        for (ink, paper, ratio) in [
            (0x000000, WHITE, "21.00"),
            (0xFFFFFF, WHITE, "1.00"),
            (0x767676, WHITE, "4.54"),
            (0x777777, WHITE, "4.48"),
            (0x595959, WHITE, "7.00"),
            (0xFF0000, WHITE, "4.00"),
            (0x0000FF, WHITE, "8.59"),
            (0x008000, WHITE, "5.14"),
            (0x0A0A0A, BLACK, "1.06"),
        ] {
            assert_eq!(format!("{:.2}", Rgb::hex(ink).contrast(paper)), ratio, "{ink:06X}");
        }
    }

    #[test]
    fn everything_is_legible_in_every_theme() {
        for theme in [Theme::Hearts, Theme::Classic, Theme::Contrast] {
            for shade in [Shade::Light, Shade::Dark] {
                let palette = Look { theme, ..Look::default() }.palette(shade);
                let check = |inks: &[Rgb], papers: &[Rgb], least| {
                    for (ink, paper) in inks.iter().flat_map(|a| papers.iter().map(move |b| (a, b)))
                    {
                        assert!(ink.contrast(*paper) >= least, "{theme:?} {ink:?} on {paper:?}");
                    }
                };
                let Palette { text, dim, accent, good, bad, .. } = palette;
                let papers = [palette.background, palette.surface, palette.card];
                check(&[text, dim, accent, good, bad], &papers, 4.5);
                check(&[palette.flagged().0], &[palette.flagged().1], 3.0);
                check(&palette.numbers, &palette.open, 4.5);
                check(&[palette.finished()], &palette.open, 3.0);
                check(&[palette.mine], &palette.open, 3.0);
                check(&[palette.flag], &palette.covered, 3.0);
            }
        }
    }
}
