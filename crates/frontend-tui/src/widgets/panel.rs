//! The items of a side panel.

use view::{
    Item, Line, Tone,
    layout::{Area, wrap},
};

use super::{bars, shape};
use crate::{
    canvas::{Canvas, width_of},
    paints::Paper,
};

const PREVIEW_ROWS: i32 = 8;

/// The rows that the items take, but for any preview. A note has a blank row above it.
fn rows_of_text(items: &[Item], width: i32) -> i32 {
    let rows = |(place, item): (usize, &Item)| match item {
        Item::Note(line) => i32::from(place > 0) + wrap(&line.text, width, width_of).len() as i32,
        Item::Heading(line) => wrap(&line.text, width, width_of).len() as i32,
        Item::Fact { .. } | Item::Preview(_) => 1,
        Item::Meter { .. } => 2,
    };
    items.iter().enumerate().map(rows).sum()
}

/// Returns whether all the items' words fit.
pub(crate) fn fits(items: &[Item], area: Area) -> bool {
    rows_of_text(items, area.width) <= area.height
}

/// Draws the items, and takes their rows off the top of `area`.
pub(crate) fn draw(canvas: &mut Canvas, items: &[Item], area: &mut Area) {
    let paints = canvas.paints;
    let spare = area.height - rows_of_text(items, area.width);
    for (place, item) in items.iter().enumerate() {
        match item {
            Item::Heading(line) => {
                for text in wrap(&line.text, area.width, width_of) {
                    canvas.text(area.cut_top(1), text, paints.tone(line.tone).bold());
                }
            }
            Item::Note(line) => {
                area.cut_top((place > 0 && spare >= 0).into());
                for text in wrap(&line.text, area.width, width_of) {
                    canvas.text(area.cut_top(1), text, paints.tone(line.tone));
                }
            }
            Item::Fact { label, value } => fact(canvas, label, value, Tone::Dim, area.cut_top(1)),
            Item::Meter { label, value, filled, tone } => {
                fact(canvas, label, value, *tone, area.cut_top(1));
                // For lack of room, the bars are left out before any player's line is.
                bars::meter(canvas, area.cut_top((spare >= 0).into()), *filled, Paper::Page);
            }
            Item::Preview(board) if spare >= 2 => {
                let room = Area { height: spare.min(PREVIEW_ROWS), ..*area };
                let rows = shape::preview(canvas, board, room);
                area.cut_top(rows);
                area.cut_top(1);
            }
            Item::Preview(_) => {}
        }
    }
}

/// Returns the panel's figures on one line, for a screen with no room for the panel.
pub(crate) fn in_short(items: &[Item]) -> Option<Line> {
    let figure = |item: &Item| match item {
        Item::Fact { label, value } | Item::Meter { label, value, .. } => {
            Some(format!("{label} {value}"))
        }
        _ => None,
    };
    let figures = Vec::from_iter(items.iter().filter_map(figure));
    (!figures.is_empty()).then(|| Tone::Plain.line(figures.join("   ")))
}

/// Returns the panel's notes as one paragraph, for a screen with no room for the panel.
pub(crate) fn notes(items: &[Item]) -> Option<Line> {
    let is_note = |item: &Item| matches!(item, Item::Note(_));
    // A heading before the first note only repeats the row that the note is about.
    let words = items.iter().skip_while(|item| !is_note(item)).filter_map(|item| match item {
        Item::Heading(line) | Item::Note(line) => Some(&*line.text),
        _ => None,
    });
    let words = Vec::from_iter(words);
    (!words.is_empty()).then(|| Tone::Plain.line(words.join(" ")))
}

fn fact(canvas: &mut Canvas, label: &str, value: &str, tone: Tone, mut area: Area) {
    let paints = canvas.paints;
    area.width -= canvas.text_right(area, value, paints.plain().bold()).width + 1;
    canvas.text(area, label, paints.tone(tone));
}
