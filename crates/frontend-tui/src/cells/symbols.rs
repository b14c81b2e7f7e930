//! This module chooses the symbols on a cell. With no colour, they alone tell its states apart.

use view::{Face, Symbol};

use super::CellSize;
use crate::{device::Depth, paints::Paints};

pub(super) const GHOST: char = '@';
/// The symbol for a covered cell in a terminal of sixteen colours.
pub(super) const SQUARE: char = '■';

fn digit(number: u8) -> char {
    char::from(b'0' + number)
}

/// Returns the tens of a percentage, in a form that cannot be taken for a clue. Two digits would fill
/// a small cell, and run into those of the next.
fn tens(percent: u8, paints: &Paints) -> char {
    let zero = paints.glyphs.either('₀', 'a');
    (zero..).nth((percent / 10).into()).unwrap_or(zero)
}

/// Returns the symbols of a cell of two columns.
pub(super) fn two(face: Face, paints: &Paints) -> [char; 2] {
    let depth = paints.device.depth;
    let only = |symbol| [symbol, ' '];
    match face.symbol() {
        Symbol::Nothing => only(' '),
        Symbol::Safe => only(paints.glyphs.either('✓', 'o')),
        Symbol::Danger => only('!'),
        Symbol::Percent(percent) => only(tens(percent, paints)),
        Symbol::Letter(letter) => only(letter),
        Symbol::Question => only('?'),
        Symbol::Covered | Symbol::Empty if paints.has_theme() => only(' '),
        Symbol::Covered if depth == Depth::Sixteen && !paints.look.ascii => {
            only(if face.echo { '·' } else { SQUARE })
        }
        Symbol::Covered if face.echo => only(':'),
        Symbol::Covered => ['[', ']'],
        Symbol::Empty => only(if depth == Depth::Mono { '.' } else { ' ' }),
        Symbol::Number(number) => only(digit(number)),
        Symbol::Flag => only(paints.glyphs.either('⚑', 'F')),
        Symbol::Mine => only(paints.mine()),
        Symbol::Exploded => [paints.mine(), '!'],
        Symbol::WrongFlag => only('x'),
    }
}

/// Returns the symbols in the middle of a larger cell.
pub(super) fn three(face: Face, size: CellSize, paints: &Paints) -> [char; 3] {
    match (face.symbol(), two(face, paints)) {
        (Symbol::Percent(ones @ 0..10), _) if size.has_gaps() => [' ', digit(ones), '%'],
        (Symbol::Percent(ones @ 0..10), _) => [digit(ones), '%', ' '],
        (Symbol::Percent(percent), _) => {
            [digit(percent / 10), digit(percent % 10), if size.has_gaps() { '%' } else { ' ' }]
        }
        (_, ['[', ']']) => ['[', ' ', ']'],
        (Symbol::Exploded, [mine, _]) if paints.has_theme() => [' ', mine, ' '],
        (_, [symbol, after]) => [' ', symbol, after],
    }
}
