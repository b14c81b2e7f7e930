//! This module styles cells for terminals of sixteen colours, or of none.
//!
//! Those sixteen are loud, and each terminal has its own idea of them. So the board is a plain
//! sheet with a small square for each covered cell, and colour is kept for what it has to say.

use engine::Tile;
use ratatui_core::style::{Color, Style};
use view::{Face, Mark, Odds, Shade, Theme};

use crate::paints::Paints;

const BLACK: u8 = 0;
const RED: u8 = 1;
const YELLOW: u8 = 3;
const BLUE: u8 = 4;
const MAGENTA: u8 = 5;
const CYAN: u8 = 6;
const SILVER: u8 = 7;
const GREY: u8 = 8;
const BRIGHT_RED: u8 = 9;
const BRIGHT_GREEN: u8 = 10;
const BRIGHT_YELLOW: u8 = 11;
const BRIGHT_CYAN: u8 = 14;
const WHITE: u8 = 15;

/// The colours that can be read on one kind of sheet, whoever chose the sixteen.
struct Inks {
    sheet: u8,
    plain: u8,
    warning: u8,
    numbers: [u8; 3],
    odds: u8,
}

const ON_DARK: Inks = Inks {
    sheet: BLACK,
    plain: WHITE,
    warning: BRIGHT_RED,
    numbers: [BRIGHT_CYAN, BRIGHT_GREEN, BRIGHT_YELLOW],
    odds: SILVER,
};
const ON_LIGHT: Inks =
    Inks { sheet: WHITE, plain: BLACK, warning: RED, numbers: [BLUE, BLACK, MAGENTA], odds: BLACK };

fn inks(paints: &Paints) -> Inks {
    match paints.shade {
        Shade::Dark => ON_DARK,
        Shade::Light => ON_LIGHT,
    }
}

/// Returns `ink` on `paper`. The style is never bold, which many of these terminals show as another
/// colour.
fn on(ink: u8, paper: u8) -> Style {
    Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(paper))
}

/// Returns the style of the gaps between cells.
pub(super) fn sixteen_sheet(paints: &Paints) -> Style {
    let inks = inks(paints);
    on(inks.plain, inks.sheet)
}

pub(super) fn sixteen_cursor(paints: &Paints) -> Style {
    let inks = inks(paints);
    on(inks.sheet, inks.plain)
}

pub(super) fn sixteen(face: Face, paints: &Paints) -> Style {
    let inks = inks(paints);
    let ink = match (face.mark, face.odds, face.tile) {
        (.., Tile::Exploded) => return on(WHITE, RED),
        _ if face.pressed => inks.plain,
        _ if face.ghost => return on(WHITE, MAGENTA),
        _ if face.letter.is_some() => {
            // Only four of the sixteen colours are free, so here the letters must do the rest.
            let styles = [on(WHITE, MAGENTA), on(BLACK, YELLOW), on(WHITE, BLUE), on(BLACK, CYAN)];
            return styles[face.letter_tint % styles.len()];
        }
        (Some(Mark::Safe), ..) | (_, Some(Odds::Safe), _) => return on(BLACK, BRIGHT_CYAN),
        (Some(Mark::Mine), ..) | (_, Some(Odds::Mine), _) => return on(WHITE, RED),
        (Some(Mark::Guess), ..) => return on(WHITE, MAGENTA),
        (Some(Mark::Clue), ..) => return on(BLACK, BRIGHT_GREEN),
        (.., Tile::WrongFlag) => return on(BLACK, YELLOW),
        (_, Some(Odds::Percent(_)), _) => inks.odds,
        (.., Tile::Open(number @ 1..=3)) if !face.echo => inks.numbers[usize::from(number) - 1],
        (.., Tile::Open(_) | Tile::Question) => inks.plain,
        (.., Tile::Mine) if paints.look.theme == Theme::Classic => inks.plain,
        (.., Tile::Flag | Tile::Mine) => inks.warning,
        (.., Tile::Covered | Tile::Hole) if paints.look.theme == Theme::Contrast => inks.plain,
        (.., Tile::Covered | Tile::Hole) if paints.shade == Shade::Light => GREY,
        // On a dark sheet, silver glares and some terminals' grey is lost. Faint silver is between.
        (.., Tile::Covered | Tile::Hole) if paints.device.is_bare_console => SILVER,
        (.., Tile::Covered | Tile::Hole) => return on(SILVER, inks.sheet).dim(),
    };
    on(ink, inks.sheet)
}

/// Returns the cursor's style without colours. Nothing else on the board is reversed.
pub(super) fn mono_cursor() -> Style {
    Style::new().reversed().bold()
}

pub(super) fn mono(face: Face) -> Style {
    match face.tile {
        Tile::Exploded => Style::new().bold().underlined(),
        _ if face.mark.is_some() || face.ghost => Style::new().bold().underlined(),
        _ if face.letter.is_some() => Style::new().bold(),
        Tile::Covered => Style::new(),
        _ if face.echo || face.odds.is_some() => Style::new(),
        _ => Style::new().bold(),
    }
}
