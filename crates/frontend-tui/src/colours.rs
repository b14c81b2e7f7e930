//! Choosing among the colours that a terminal has.
//!
//! The nearest of 256 is often not good enough: two tints round to one, or a digit to its tile.
//! So a colour is chosen as the nearest that still does its job.

use std::sync::LazyLock;

use oklab::Oklab;
use ratatui_core::style::Color;
use view::Rgb;

use crate::device::Depth;

pub(crate) const BLACK: Rgb = Rgb(0, 0, 0);
pub(crate) const WHITE: Rgb = Rgb(255, 255, 255);

/// WCAG's least contrast for text, and for large symbols.
pub(crate) const TEXT_CONTRAST: f32 = 4.5;
pub(crate) const SYMBOL_CONTRAST: f32 = 3.0;
/// Tiles this far apart in Oklab have a plain edge. That is about twice the least that is seen.
pub(crate) const APART: f32 = 0.04;

/// A colour that the terminal can show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swatch {
    pub(crate) code: Color,
    pub(crate) rgb: Rgb,
    seen: Oklab,
}

/// The colours from index 16 on, which all terminals agree about.
static INDEXED: LazyLock<Vec<Swatch>> = LazyLock::new(|| (16..=255).map(Swatch::indexed).collect());

impl Swatch {
    pub(crate) fn exact(rgb @ Rgb(r, g, b): Rgb) -> Self {
        Self { code: Color::Rgb(r, g, b), rgb, seen: oklab::srgb_to_oklab(oklab::Rgb { r, g, b }) }
    }

    /// `index` is 16 or more.
    pub(crate) fn indexed(index: u8) -> Self {
        let level = |step: u8| [0, 95, 135, 175, 215, 255][usize::from(step % 6)];
        let rgb = match index - 16 {
            cube @ 0..216 => Rgb(level(cube / 36), level(cube / 6), level(cube)),
            ramp => {
                let grey = 8 + 10 * (ramp - 216);
                Rgb(grey, grey, grey)
            }
        };
        Self { code: Color::Indexed(index), ..Self::exact(rgb) }
    }

    /// `None` for a colour that each terminal has its own idea of.
    pub(crate) fn of(code: Color) -> Option<Self> {
        match code {
            Color::Rgb(red, green, blue) => Some(Self::exact(Rgb(red, green, blue))),
            Color::Indexed(index @ 16..) => Some(Self::indexed(index)),
            _ => None,
        }
    }

    pub(crate) fn nearest(depth: Depth, wanted: Rgb) -> Self {
        Self::nearest_that(depth, wanted, |_| true)
    }

    /// The nearest that has the `least` contrast against each of the `papers`.
    pub(crate) fn legible(depth: Depth, wanted: Rgb, papers: &[Self], least: f32) -> Self {
        let stands_out =
            |ink: &Self| papers.iter().all(|paper| ink.rgb.contrast(paper.rgb) >= least);
        Self::nearest_that(depth, wanted, stands_out)
    }

    /// The nearest that can be told from each of the `others`.
    pub(crate) fn apart(depth: Depth, wanted: Rgb, others: &[Self]) -> Self {
        Self::nearest_that(depth, wanted, |one| {
            others.iter().all(|other| one.distance(other) >= APART)
        })
    }

    /// How different two colours look.
    pub(crate) fn distance(&self, other: &Self) -> f32 {
        self.squared_distance(other, 1.0).sqrt()
    }

    fn squared_distance(&self, other: &Self, weight_of_hue: f32) -> f32 {
        let (one, other) = (self.seen, other.seen);
        let in_hue = (one.a - other.a).powi(2) + (one.b - other.b).powi(2);
        (one.l - other.l).powi(2) + weight_of_hue * in_hue
    }

    fn nearest_that(depth: Depth, wanted: Rgb, will_do: impl Fn(&Self) -> bool) -> Self {
        let exact = Self::exact(wanted);
        if depth == Depth::True {
            let shares = (0..=100u8).map(|percent| f32::from(percent) / 100.0);
            let shades = shares.flat_map(|share| [BLACK, WHITE].map(|end| wanted.mix(end, share)));
            return shades.map(Self::exact).find(will_do).unwrap_or(exact);
        }
        // A lighter or darker shade of the same hue looks more like it than another hue does.
        let error = |swatch: &Self| swatch.squared_distance(&exact, 2.0);
        let mut best = (f32::INFINITY, INDEXED[0]);
        for swatch in INDEXED.iter() {
            if error(swatch) < best.0 && will_do(swatch) {
                best = (error(swatch), *swatch);
            }
        }
        best.1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_indexed_colour_is_its_own_nearest() {
        for swatch in INDEXED.iter() {
            assert_eq!(Swatch::nearest(Depth::Indexed, swatch.rgb).code, swatch.code);
        }
    }
}
