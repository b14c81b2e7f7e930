//! This module styles cells as tiles in the theme's colours, for terminals of 256 colours or more.

use engine::Tile;
use ratatui_core::style::Style;
use view::{Face, Odds, Rgb, Shade, Theme};

use crate::{
    colours::{BLACK, SYMBOL_CONTRAST, Swatch, TEXT_CONTRAST, WHITE},
    device::Depth,
    paints::Paints,
};

/// The cursor's colour, which is unlike that of any theme, mark or odds.
pub(crate) const CURSOR: Rgb = Rgb(0, 95, 255);
/// The ghost's colour, which is also unlike that of any theme, mark or odds.
const GHOST: Rgb = Rgb(0, 255, 255);

/// The 256 colours have few pinks, and those nearest the theme's clash. These three go together.
const PINKS_ON_DARK: [u8; 3] = [132, 139, 96];
const PINKS_ON_LIGHT: [u8; 3] = [218, 175, 182];
/// The 256 colours have no faded pinks, so the margin of a wrapped board uses these.
const MARGIN_ON_DARK: [u8; 3] = [240, 242, 238];
const MARGIN_ON_LIGHT: [u8; 3] = [224, 250, 252];

pub(super) fn cursor(paints: &Paints) -> Style {
    let colour = |rgb| Swatch::nearest(paints.device.depth, rgb).code;
    Style::new().fg(colour(WHITE)).bg(colour(CURSOR)).bold()
}

/// Returns the style of a cell without the cursor.
pub(super) fn style(mut face: Face, paints: &Paints) -> Style {
    face.cursor = None;
    if face.ghost && face.mark.is_none() && face.letter.is_none() {
        let colour = |rgb| Swatch::nearest(paints.device.depth, rgb).code;
        return Style::new().fg(colour(BLACK)).bg(colour(GHOST)).bold();
    }
    let paper = paper(face, paints);
    let is_number =
        matches!(face.tile, Tile::Open(_)) || face.odds.is_some() || face.letter.is_some();
    let least = if is_number && !face.echo { TEXT_CONTRAST } else { SYMBOL_CONTRAST };
    let (mut ink, _) = paints.palette.paint(face);
    if face.odds.is_some() && WHITE.contrast(paper.rgb) > ink.contrast(paper.rgb) {
        ink = WHITE;
    }
    let ink = Swatch::legible(paints.device.depth, ink, &[paper], least);
    let style = Style::new().fg(ink.code).bg(paper.code);
    let is_blank = face.tile == Tile::Covered && face.letter.is_none();
    if face.echo || is_blank { style } else { style.bold() }
}

/// Returns the background colour of a cell.
fn paper(face: Face, paints: &Paints) -> Swatch {
    let depth = paints.device.depth;
    let wanted = |tint: usize| {
        let mut tinted = face;
        tinted.tint = tint;
        let (_, paper) = paints.palette.paint(tinted);
        paper
    };
    // A terminal has no lines between cells, so only their tints separate covered cells.
    let needs_edges = match face.odds {
        _ if face.mark.is_some() || face.letter.is_some() || face.pressed => false,
        Some(odds) => matches!(odds, Odds::Percent(_)),
        None => matches!(face.tile, Tile::Covered | Tile::Flag | Tile::Question),
    };
    if !needs_edges {
        return Swatch::nearest(depth, wanted(face.tint));
    }
    if depth == Depth::Indexed && paints.look.theme == Theme::Hearts && face.odds.is_none() {
        let tints = match (paints.shade, face.echo) {
            (Shade::Dark, false) => PINKS_ON_DARK,
            (Shade::Light, false) => PINKS_ON_LIGHT,
            (Shade::Dark, true) => MARGIN_ON_DARK,
            (Shade::Light, true) => MARGIN_ON_LIGHT,
        };
        return Swatch::indexed(tints[face.tint]);
    }
    // Squares have only the first and the last tint, so those two get the best colours.
    let background = paints.background();
    let first = Swatch::apart(depth, wanted(0), &[background]);
    let last = Swatch::apart(depth, wanted(2), &[background, first]);
    match face.tint {
        0 => first,
        1 => Swatch::apart(depth, wanted(1), &[background, first, last]),
        _ => last,
    }
}
