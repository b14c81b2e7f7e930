//! This module chooses among the colours that a terminal has.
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

/// The least contrast that WCAG allows for text.
pub(crate) const TEXT_CONTRAST: f32 = 4.5;
/// The least contrast that WCAG allows for large symbols.
pub(crate) const SYMBOL_CONTRAST: f32 = 3.0;
/// Colours this far apart in Oklab are clearly different. The eye can just see half as much.
const DISTINCT: f32 = 0.04;

/// A colour that the terminal can show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swatch {
    pub(crate) code: Color,
    pub(crate) rgb: Rgb,
    oklab: Oklab,
}

/// The colours from index 16 on, which all terminals agree about.
static INDEXED: LazyLock<Vec<Swatch>> = LazyLock::new(|| (16..=255).map(Swatch::indexed).collect());

impl Swatch {
    pub(crate) fn exact(rgb @ Rgb(r, g, b): Rgb) -> Self {
        Self { code: Color::Rgb(r, g, b), rgb, oklab: oklab::srgb_to_oklab(oklab::Rgb { r, g, b }) }
    }

    /// Returns one of the 256 colours. `index` must be 16 or more, which leaves a cube of 6 by 6 by 6
    /// colours and then a ramp of greys.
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

    /// Returns the swatch for `code`, or `None` for a colour that varies from terminal to terminal.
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

    /// Returns the nearest colour that has the `least` contrast or more against each of the `papers`.
    pub(crate) fn legible(depth: Depth, wanted: Rgb, papers: &[Self], least: f32) -> Self {
        let stands_out =
            |ink: &Self| papers.iter().all(|paper| ink.rgb.contrast(paper.rgb) >= least);
        Self::nearest_that(depth, wanted, stands_out)
    }

    /// Returns the nearest colour that can be told from each of the `others`.
    pub(crate) fn apart(depth: Depth, wanted: Rgb, others: &[Self]) -> Self {
        Self::nearest_that(depth, wanted, |one| {
            others.iter().all(|other| one.distance(other) >= DISTINCT)
        })
    }

    /// Returns how different two colours look.
    pub(crate) fn distance(&self, other: &Self) -> f32 {
        self.squared_distance(other, 1.0).sqrt()
    }

    fn squared_distance(&self, other: &Self, weight_of_hue: f32) -> f32 {
        let (one, other) = (self.oklab, other.oklab);
        let in_hue = (one.a - other.a).powi(2) + (one.b - other.b).powi(2);
        (one.l - other.l).powi(2) + weight_of_hue * in_hue
    }

    /// Returns the acceptable colour that is nearest to `wanted`. With true colour, the candidates
    /// are ever darker and lighter shades of `wanted`.
    fn nearest_that(depth: Depth, wanted: Rgb, is_acceptable: impl Fn(&Self) -> bool) -> Self {
        let exact = Self::exact(wanted);
        if depth == Depth::True {
            let shares = (0..=100u8).map(|percent| f32::from(percent) / 100.0);
            let shades = shares.flat_map(|share| [BLACK, WHITE].map(|end| wanted.mix(end, share)));
            return shades.map(Self::exact).find(is_acceptable).unwrap_or(exact);
        }
        // A lighter or darker shade of the same hue looks more like it than another hue does.
        let error = |swatch: &Self| swatch.squared_distance(&exact, 2.0);
        let mut best = INDEXED[0];
        let mut least_error = f32::INFINITY;
        for swatch in INDEXED.iter() {
            if error(swatch) < least_error && is_acceptable(swatch) {
                best = *swatch;
                least_error = error(swatch);
            }
        }
        best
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
