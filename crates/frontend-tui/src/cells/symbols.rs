//! What is written on a cell. Where there is no colour, every state can be told from this alone.

use midend::view::{Face, Symbol};

use super::CellSize;
use crate::{device::Depth, paints::Paints};

pub(super) const GHOST: char = '@';
/// A covered cell, among sixteen colours.
pub(super) const SQUARE: char = '■';

fn digit(number: u8) -> char {
    char::from(b'0' + number)
}

pub(super) fn two(face: Face, paints: &Paints) -> [char; 2] {
    let depth = paints.device.depth;
    let only = |symbol| [symbol, ' '];
    match face.symbol() {
        Symbol::Nothing => only(' '),
        Symbol::Safe => only(paints.glyphs.either('✓', 'o')),
        Symbol::Danger => only('!'),
        Symbol::Percent(percent @ 0..10) => [' ', digit(percent)],
        Symbol::Percent(percent) => [digit(percent / 10), digit(percent % 10)],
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

pub(super) fn three(face: Face, size: CellSize, paints: &Paints) -> [char; 3] {
    match (face.symbol(), two(face, paints)) {
        (Symbol::Percent(_), [tens, ones]) if size.has_gaps() => [tens, ones, '%'],
        (Symbol::Percent(_), [one, other]) => [one, other, ' '],
        (_, ['[', ']']) => ['[', ' ', ']'],
        (Symbol::Exploded, [mine, _]) if paints.has_theme() => [' ', mine, ' '],
        (_, [symbol, after]) => [' ', symbol, after],
    }
}
