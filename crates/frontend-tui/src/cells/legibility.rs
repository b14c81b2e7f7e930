//! These tests check that every kind of cell is legible in every theme, shade and depth of colour.

use engine::Tile;
use ratatui_core::style::{Color, Modifier, Style};
use view::{Cursor, Face, GROUP_TINTS, Look, Mark, Odds, Rgb, Shade, Theme};

use super::{CellSize, narrow, wide};
use crate::{
    colours::Swatch,
    device::{Depth, Device},
    paints::Paints,
};

/// The distance in Oklab that makes a visible edge. About 0.02 can just be seen.
const PLAIN_EDGE: f32 = 0.04;
/// The distance in Oklab at which one colour cannot be taken for another.
const UNMISTAKABLE: f32 = 0.15;

/// The sixteen colours as xterm, Linux's console, GNOME Terminal and Windows Terminal show them.
#[rustfmt::skip]
const SIXTEENS: [[u32; 16]; 4] = [
    [0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
     0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF],
    [0x000000, 0xAA0000, 0x00AA00, 0xAA5500, 0x0000AA, 0xAA00AA, 0x00AAAA, 0xAAAAAA,
     0x555555, 0xFF5555, 0x55FF55, 0xFFFF55, 0x5555FF, 0xFF55FF, 0x55FFFF, 0xFFFFFF],
    [0x2E3436, 0xCC0000, 0x4E9A06, 0xC4A000, 0x3465A4, 0x75507B, 0x06989A, 0xD3D7CF,
     0x555753, 0xEF2929, 0x8AE234, 0xFCE94F, 0x729FCF, 0xAD7FA8, 0x34E2E2, 0xEEEEEC],
    [0x0C0C0C, 0xC50F1F, 0x13A10E, 0xC19C00, 0x0037DA, 0x881798, 0x3A96DD, 0xCCCCCC,
     0x767676, 0xE74856, 0x16C60C, 0xF9F1A5, 0x3B78FF, 0xB4009E, 0x61D6D6, 0xF2F2F2],
];

/// How much of its brightness faint text loses in each of the terminals of [`SIXTEENS`].
const FADING: [f32; 4] = [0.33, 0.33, 0.33, 0.5];

/// One terminal, with one choice of settings.
#[derive(Debug)]
struct Screen {
    paints: Paints,
    /// The index of this terminal's colours in [`SIXTEENS`].
    sixteen: usize,
}

/// One character, in the colours that the player sees.
#[derive(Clone, Copy)]
struct Seen {
    symbol: char,
    ink: Swatch,
    paper: Swatch,
}

impl Screen {
    fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for depth in [Depth::Mono, Depth::Sixteen, Depth::Indexed, Depth::True] {
            for theme in [Theme::Hearts, Theme::Classic, Theme::Contrast] {
                for (shade, ascii) in [Shade::Dark, Shade::Light]
                    .into_iter()
                    .flat_map(|shade| [(shade, false), (shade, true)])
                {
                    let look = Look { theme, ascii, ..Look::default() };
                    let paints = Paints::new(
                        Device { depth, shade, is_bare_console: false, is_utf8: true },
                        look,
                    );
                    let sixteens = if depth == Depth::Sixteen { SIXTEENS.len() } else { 1 };
                    all.extend((0..sixteens).map(|sixteen| Self { paints, sixteen }));
                }
            }
        }
        all
    }

    fn name(&self) -> String {
        format!("{:?}, {:?}, sixteen {}", self.paints.device, self.paints.look, self.sixteen)
    }

    fn colour(&self, colour: Color) -> Swatch {
        match colour {
            Color::Indexed(index @ 0..16) => {
                let [_, red, green, blue] =
                    SIXTEENS[self.sixteen][usize::from(index)].to_be_bytes();
                Swatch::exact(Rgb(red, green, blue))
            }
            other => Swatch::of(other).expect("no other colour is ever written"),
        }
    }

    fn column(&self, (symbol, style): (char, Style)) -> Seen {
        let (own_ink, own_paper) = if self.paints.shade == Shade::Dark { (7, 0) } else { (0, 15) };
        let mut ink = self.colour(style.fg.unwrap_or(Color::Indexed(own_ink)));
        let mut paper = self.colour(style.bg.unwrap_or(Color::Indexed(own_paper)));
        if style.add_modifier.contains(Modifier::DIM) {
            ink = Swatch::exact(ink.rgb.mix(Rgb(0, 0, 0), FADING[self.sixteen]));
        }
        if style.add_modifier.contains(Modifier::REVERSED) {
            std::mem::swap(&mut ink, &mut paper);
        }
        Seen { symbol, ink, paper }
    }

    fn see(&self, face: Face) -> [Seen; 2] {
        narrow(face, &self.paints).map(|column| self.column(column))
    }
}

const COVERED: Face = Face {
    tile: Tile::Covered,
    tint: 0,
    pressed: false,
    cursor: None,
    mark: None,
    letter: None,
    letter_tint: 0,
    odds: None,
    echo: false,
    ghost: false,
    finished: false,
};

/// Returns every kind of cell, in its first tint and without the cursor.
fn kinds() -> Vec<Face> {
    let others =
        [Tile::Covered, Tile::Flag, Tile::Question, Tile::Mine, Tile::Exploded, Tile::WrongFlag];
    let tiles = (0..=8).map(Tile::Open).chain(others);
    let mut kinds = Vec::from_iter(tiles.map(|tile| Face { tile, ..COVERED }));
    for (tile, mark) in [
        (Tile::Covered, Mark::Safe),
        (Tile::Covered, Mark::Mine),
        (Tile::Covered, Mark::Guess),
        (Tile::Flag, Mark::Safe),
        (Tile::Flag, Mark::Mine),
        (Tile::Open(2), Mark::Clue),
    ] {
        kinds.push(Face { tile, mark: Some(mark), ..COVERED });
    }
    let lettered = Face { letter: Some('A'), ..COVERED };
    kinds.extend((0..GROUP_TINTS).map(|tint| Face { letter_tint: tint, ..lettered }));
    let odds = (1..=99).map(Odds::Percent).chain([Odds::Safe, Odds::Mine]);
    kinds.extend(odds.map(|odds| Face { odds: Some(odds), ..COVERED }));
    kinds.push(Face { pressed: true, ..COVERED });
    kinds.push(Face { ghost: true, ..COVERED });
    let echoes = Vec::from_iter(kinds.iter().map(|&kind| Face { echo: true, ..kind }));
    [kinds, echoes].concat()
}

fn tints(face: Face) -> [Face; 3] {
    [0, 1, 2].map(|tint| Face { tint, ..face })
}

/// Returns true if there is an edge between two cells that show the same thing.
fn has_edge([left, right]: [Seen; 2], [next, _]: [Seen; 2]) -> bool {
    let is_drawn = left.ink.rgb.contrast(left.paper.rgb) >= 3.0;
    let stands_alone =
        (left.symbol, right.symbol) == ('[', ']') || (left.symbol != ' ' && right.symbol == ' ');
    (is_drawn && stands_alone) || right.paper.distance(&next.paper) >= PLAIN_EDGE
}

#[test]
fn neighbouring_covered_cells_can_be_told_apart() {
    let mut kinds = kinds();
    kinds.retain(|face| {
        matches!(face.tile, Tile::Covered | Tile::Flag | Tile::Question)
            && !face.pressed
            && !face.ghost
    });
    for screen in Screen::all() {
        for &kind in &kinds {
            let [a, b, c] = tints(kind).map(|face| screen.see(face));
            assert!(
                has_edge(a, b) && has_edge(b, c) && has_edge(c, a),
                "{kind:?} on {}",
                screen.name()
            );
        }
    }
}

#[test]
fn each_group_of_an_explanation_has_a_colour_of_its_own() {
    let marked = |mark| Face { mark: Some(mark), ..COVERED };
    let groups =
        (0..GROUP_TINTS).map(|letter_tint| Face { letter: Some('A'), letter_tint, ..COVERED });
    let groups = Vec::from_iter(groups);
    let others = [Mark::Safe, Mark::Mine, Mark::Clue].map(marked).into_iter().chain(tints(COVERED));
    let all = Vec::from_iter(others.chain(groups.clone()));
    for screen in Screen::all().into_iter().filter(|screen| screen.paints.has_theme()) {
        let paper = |face| screen.see(face)[0].paper;
        for &group in &groups {
            for &other in all.iter().filter(|&&other| other != group) {
                let distance = paper(group).distance(&paper(other));
                assert!(distance >= 2.0 * PLAIN_EDGE, "{group:?}, {other:?} on {}", screen.name());
            }
        }
    }
}

#[test]
fn a_covered_cell_is_unlike_an_empty_one() {
    let empty = Face { tile: Tile::Open(0), ..COVERED };
    for screen in Screen::all() {
        for [covered, _] in tints(COVERED).map(|face| screen.see(face)) {
            for [empty, _] in tints(empty).map(|face| screen.see(face)) {
                let differ = covered.symbol != empty.symbol
                    || covered.paper.distance(&empty.paper) >= 2.0 * PLAIN_EDGE;
                assert!(differ, "{}", screen.name());
            }
        }
    }
}

#[test]
fn every_number_and_symbol_has_enough_contrast() {
    let cursors = [None, Some(Cursor::Keys), Some(Cursor::Pointer)];
    let faces = Vec::from_iter(kinds().into_iter().flat_map(tints));
    for screen in Screen::all() {
        for face in faces.iter().flat_map(|&face| cursors.map(|by| Face { cursor: by, ..face })) {
            for Seen { symbol, ink, paper, .. } in screen.see(face) {
                // The limits are WCAG's. The margin of a wrapped board is meant to be fainter.
                let least = if symbol.is_numeric() && !face.echo { 4.5 } else { 3.0 };
                let contrast = ink.rgb.contrast(paper.rgb);
                assert!(
                    symbol == ' ' || contrast >= least,
                    "{contrast}: {face:?} on {}",
                    screen.name()
                );
            }
        }
    }
}

#[test]
fn the_cursor_is_unlike_anything_else_on_every_kind_of_cell() {
    let faces = Vec::from_iter(kinds().into_iter().flat_map(tints));
    for screen in Screen::all() {
        let page = screen.column((' ', screen.paints.plain()));
        let columns = faces.iter().flat_map(|&face| screen.see(face)).chain([page]);
        let mut papers = Vec::from_iter(columns.map(|column| column.paper));
        papers.dedup_by_key(|paper| paper.rgb);
        for &face in &faces {
            for by in [Cursor::Keys, Cursor::Pointer] {
                let [_, cursor] = screen.see(Face { cursor: Some(by), ..face });
                let likeliest = papers
                    .iter()
                    .min_by(|a, b| a.distance(&cursor.paper).total_cmp(&b.distance(&cursor.paper)))
                    .unwrap();
                assert!(
                    likeliest.distance(&cursor.paper) >= UNMISTAKABLE,
                    "{by:?} on {face:?} is like {:?} on {}",
                    likeliest.rgb,
                    screen.name()
                );
            }
        }
    }
}

#[test]
fn the_keys_cursor_changes_both_sides_of_every_larger_cell() {
    let kinds = kinds();
    for screen in Screen::all() {
        let sizes = CellSize::choices(engine::Grid::Square, &screen.paints);
        for size in sizes.filter(|&size| size != CellSize::SMALLEST) {
            for &face in &kinds {
                let under_cursor = Face { cursor: Some(Cursor::Keys), ..face };
                let [plain, marked] =
                    [face, under_cursor].map(|face| wide(face, size, &screen.paints));
                assert!(
                    plain[0] != marked[0] && plain[2] != marked[2],
                    "{face:?} on {}",
                    screen.name()
                );
            }
        }
    }
}

#[test]
fn the_odds_in_a_small_cell_are_one_symbol_that_nothing_else_has() {
    let (odds, others): (Vec<_>, Vec<_>) =
        kinds().into_iter().partition(|face| matches!(face.odds, Some(Odds::Percent(_))));
    for screen in Screen::all() {
        let symbols = |face| screen.see(face).map(|seen| seen.symbol);
        let taken = Vec::from_iter(others.iter().flat_map(|&face| symbols(face)));
        for [symbol, after] in odds.iter().map(|&face| symbols(face)) {
            assert!(!taken.contains(&symbol) && after == ' ', "{symbol} on {}", screen.name());
        }
    }
}
