//! Cells of several rows are drawn as square tiles, with a column and half a row between them.

use ratatui_core::style::Style;
use view::{Face, Mark};

use super::{CellSize, Character, basic, pictures::Picture, symbols, wide};
use crate::{device::Depth, glyphs::Glyphs, paints::Paints};

/// Returns the characters of a tile and its gaps, row by row.
pub(super) fn tile(mut face: Face, size: CellSize, paints: &Paints) -> Vec<Character> {
    // The gaps separate the tiles, so all can have one tint.
    face.tint = 0;
    let mut middle = wide(face, size, paints);
    let gap = match paints.device.depth {
        Depth::Sixteen => basic::sixteen_sheet(paints),
        _ => paints.plain(),
    };
    let (symbol, style) = middle[1];
    let is_solid = symbol == symbols::SQUARE && face.cursor.is_none();
    let body = if is_solid { ('█', style) } else { (' ', Style { bg: style.bg, ..gap }) };
    if is_solid {
        middle = [body; 3];
    }
    let edge = if is_solid { style } else { Style { fg: style.bg, ..gap } };
    let bottom = match paints.glyphs {
        _ if paints.device.depth == Depth::Mono => body,
        Glyphs::Ascii => (' ', gap),
        Glyphs::Console | Glyphs::Full => ('▀', edge),
    };

    let (middle_x, middle_y) = size.middle();
    let has_pictures = size == CellSize::LARGEST && paints.glyphs.has_blocks();
    // A picture would leave nothing of a cursor that lets the tile's colour through.
    let needs_arrows = face.cursor.is_some() && face.mark == Some(Mark::Mine);
    let picture = Picture::of(face.symbol(), paints).filter(|_| has_pictures && !needs_arrows);
    let character = |x: i32, y: i32| match (x - middle_x, &picture) {
        _ if x == size.width - 1 => (' ', gap),
        (offset @ -1..=1, None) if y == middle_y => middle[(offset + 1) as usize],
        // An underline on each of its rows would strike a picture through.
        (_, Some(_)) if y == size.height - 1 && face.is_underlined() => ('▀', gap),
        _ if y == size.height - 1 => bottom,
        (_, Some(picture)) => (picture.character(x, y), style.not_bold().not_underlined()),
        _ => body,
    };
    (0..size.height).flat_map(|y| (0..size.width).map(move |x| character(x, y))).collect()
}
