//! The one figure that a screen is about.

use view::{Headline, Tone, layout::Area};

use super::PADDING;
use crate::paint::{Canvas, Font, Sign};

const CAPTION_HEIGHT: i32 = 22;
const NOTE_HEIGHT: i32 = 20;
const MARGIN: i32 = 10;
/// The hearts or stars on a festive card: each one's distance from the right and from the top, and
/// its size.
const TRIMMINGS: [(i32, i32, i32); 4] = [(22, 20, 20), (44, 12, 10), (18, 104, 14), (38, 120, 9)];

fn figure_height(size: i32) -> i32 {
    size * 9 / 8
}

/// Returns the height of a headline with its card's margins, for a figure of so many units in
/// `size`.
pub(crate) fn height(canvas: &Canvas, headline: &Headline, size: i32) -> i32 {
    let notes = headline.notes.len() as i32 * canvas.px(NOTE_HEIGHT);
    canvas.px(CAPTION_HEIGHT) + canvas.px(figure_height(size)) + notes + 2 * canvas.px(MARGIN)
}

/// Draws a headline on a card of its own.
pub(crate) fn card(canvas: &mut Canvas, headline: &Headline, area: Area, size: i32) {
    let palette = canvas.palette;
    if headline.is_festive {
        canvas.slab(area, palette.accent);
        let sign = if canvas.theme.draws_hearts() { Sign::Heart } else { Sign::Star(5) };
        for (right, down, side) in TRIMMINGS {
            let (x, y) = (area.right() - canvas.px(right), area.y + canvas.px(down));
            if y + canvas.px(side) < area.bottom() {
                canvas.sign_at((x, y), sign, canvas.px(side), palette.background, 0.4);
            }
        }
    } else {
        canvas.card(area);
    }
    draw(canvas, headline, area, size);
}

/// Draws a headline midway down `area`, with as many of its notes as fit.
pub(crate) fn draw(canvas: &mut Canvas, headline: &Headline, area: Area, size: i32) {
    let palette = canvas.palette;
    let ink = |tone| if headline.is_festive { palette.background } else { palette.tone(tone) };
    let mut area = area
        .centred(area.width, height(canvas, headline, size))
        .inset(canvas.px(PADDING), canvas.px(MARGIN));

    let caption = &headline.caption;
    let tone = if caption.tone == Tone::Plain { Tone::Dim } else { caption.tone };
    canvas.text(area.cut_top(canvas.px(CAPTION_HEIGHT)), &caption.text, canvas.bold(16), ink(tone));

    let mut line = area.cut_top(canvas.px(figure_height(size)));
    let unit_font = canvas.bold(size * 2 / 5);
    let unit_width = canvas.width(&headline.unit, unit_font) + canvas.px(4);
    let large = Font { size: canvas.px(size).min(line.height), bold: true };
    let font = canvas.fitted(&headline.figure, large, line.width - unit_width);
    let figure = line.cut_left(canvas.width(&headline.figure, font));
    canvas.text(figure, &headline.figure, font, ink(caption.tone));
    line.cut_left(canvas.px(4));
    // The unit stands on the figure's baseline.
    line.y += (font.capital_height() - unit_font.capital_height()) / 2;
    canvas.text(line, &headline.unit, unit_font, ink(tone));

    for note in &headline.notes {
        let font = if note.tone == Tone::Good { canvas.bold(14) } else { canvas.font(14) };
        let font = canvas.fitted(&note.text, font, area.width);
        canvas.text(area.cut_top(canvas.px(NOTE_HEIGHT)), &note.text, font, ink(note.tone));
    }
}
