//! The one thing that a screen is about.

use view::{
    Headline, Line, Palette, Rgb, Tone,
    layout::{Area, wrap},
};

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
/// `size`, if none of its lines is wrapped.
pub(crate) fn height(canvas: &Canvas, headline: &Headline, size: i32) -> i32 {
    wrapped_height(canvas, headline, i32::MAX, size)
}

/// Returns the [`height`] that a headline wants on a card of this `width`.
pub(crate) fn wrapped_height(canvas: &Canvas, headline: &Headline, width: i32, size: i32) -> i32 {
    let width = width - 2 * canvas.px(PADDING);
    let main = if headline.has_figure() {
        canvas.px(CAPTION_HEIGHT) + canvas.px(figure_height(size))
    } else {
        let font = words_font(canvas, size);
        lines(canvas, &headline.caption.text, font, width).len() as i32 * font.line_height()
    };
    let note_lines = |note: &Line| lines(canvas, &note.text, note_font(canvas, note), width).len();
    let notes = headline.notes.iter().map(note_lines).sum::<usize>() as i32;
    main + notes * canvas.px(NOTE_HEIGHT) + 2 * canvas.px(MARGIN)
}

/// The font of a caption that stands in for a figure of so many units in `size`.
fn words_font(canvas: &Canvas, size: i32) -> Font {
    canvas.bold((size / 2).max(20))
}

fn note_font(canvas: &Canvas, note: &Line) -> Font {
    if note.tone == Tone::Good { canvas.bold(14) } else { canvas.font(14) }
}

fn lines<'a>(canvas: &Canvas, text: &'a str, font: Font, width: i32) -> Vec<&'a str> {
    wrap(text, width, |text| canvas.width(text, font))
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
    // Where there is no room for lines to wrap, they get smaller letters instead.
    let has_room = wrapped_height(canvas, headline, area.width, size) <= area.height;
    let width = if has_room { area.width } else { i32::MAX };
    let mut area = area
        .centred(area.width, wrapped_height(canvas, headline, width, size))
        .inset(canvas.px(PADDING), canvas.px(MARGIN));
    let write = |canvas: &mut Canvas, area: &mut Area, words: &Line, font: Font, line_height| {
        let ink = ink(&canvas.palette, headline, words.tone);
        for line in lines(canvas, &words.text, font, width - 2 * canvas.px(PADDING)) {
            canvas.text(
                area.cut_top(line_height),
                line,
                canvas.fitted(line, font, area.width),
                ink,
            );
        }
    };
    if headline.has_figure() {
        figure(canvas, headline, &mut area, size);
    } else {
        let font = words_font(canvas, size);
        write(canvas, &mut area, &headline.caption, font, font.line_height());
    }
    for note in &headline.notes {
        let (font, line_height) = (note_font(canvas, note), canvas.px(NOTE_HEIGHT));
        write(canvas, &mut area, note, font, line_height);
    }
}

fn ink(palette: &Palette, headline: &Headline, tone: Tone) -> Rgb {
    if headline.is_festive { palette.background } else { palette.tone(tone) }
}

/// Draws the caption over the figure, and takes their room off the top of `area`.
fn figure(canvas: &mut Canvas, headline: &Headline, area: &mut Area, size: i32) {
    let palette = canvas.palette;
    let ink = |tone| ink(&palette, headline, tone);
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
}
