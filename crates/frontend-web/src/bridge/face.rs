//! How one cell looks in a frame, with its colours and its label worked out.

use engine::Tile;
use midend::Words;
use serde::Serialize;
use view::{Cursor, MotionKind, Palette};

use super::look::CssColour;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Face {
    symbol: Symbol,
    /// The number, the percentage, or the code of the letter.
    value: u8,
    ink: CssColour,
    paper: CssColour,
    raised: bool,
    cursor: Option<Cursor>,
    echo: bool,
    underlined: bool,
    /// The kinds of motion that a cell with this face takes part in.
    moved_by: Vec<MotionKind>,
    /// What a screen reader says of the cell.
    label: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", ts(rename = "FaceSymbol"))]
enum Symbol {
    Nothing,
    Covered,
    Empty,
    Number,
    Flag,
    Question,
    Safe,
    Danger,
    Percent,
    Letter,
    Mine,
    Exploded,
    WrongFlag,
}

impl Face {
    pub(super) fn new(face: view::Face, palette: &Palette, words: &Words) -> Self {
        let (symbol, value) = match face.symbol() {
            view::Symbol::Nothing => (Symbol::Nothing, 0),
            view::Symbol::Covered => (Symbol::Covered, 0),
            view::Symbol::Empty => (Symbol::Empty, 0),
            view::Symbol::Number(number) => (Symbol::Number, number),
            view::Symbol::Flag => (Symbol::Flag, 0),
            view::Symbol::Question => (Symbol::Question, 0),
            view::Symbol::Safe => (Symbol::Safe, 0),
            view::Symbol::Danger => (Symbol::Danger, 0),
            view::Symbol::Percent(percent) => (Symbol::Percent, percent),
            view::Symbol::Letter(letter) => (Symbol::Letter, letter as u8),
            view::Symbol::Mine => (Symbol::Mine, 0),
            view::Symbol::Exploded => (Symbol::Exploded, 0),
            view::Symbol::WrongFlag => (Symbol::WrongFlag, 0),
        };
        let is_plain_flag = face.tile == Tile::Flag && face.mark.is_none() && !face.echo;
        let (ink, paper) = if is_plain_flag { palette.flagged() } else { palette.paint(face) };
        let moved_by = MotionKind::ALL.into_iter().filter(|kind| kind.moves(face.symbol()));

        Self {
            symbol,
            value,
            ink: ink.into(),
            paper: paper.into(),
            raised: face.tile.is_closed() && !face.pressed,
            cursor: face.cursor,
            echo: face.echo,
            underlined: face.is_underlined(),
            moved_by: moved_by.collect(),
            label: words.face(face),
        }
    }
}
