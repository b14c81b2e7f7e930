//! The one thing that a screen is about.

use view::{
    Headline, Line, Tone,
    layout::{Area, wrap},
};

use super::digits::Digits;
use crate::{
    canvas::{Canvas, width_of},
    glyphs::Glyphs,
    paints::Paper,
};

/// With fewer rows than this under the digits, none is left blank.
const ROOM_FOR_GAP: i32 = 12;

/// The caption and the figure, for where there is only one line.
pub(crate) fn in_short(headline: &Headline) -> String {
    format!("{} {} {}", headline.caption.text, headline.figure, headline.unit).trim_end().into()
}

/// Draws the headline with digits of at most `digit_rows`, and takes its rows off the top of
/// `area`.
pub(crate) fn draw(canvas: &mut Canvas, headline: &Headline, area: &mut Area, digit_rows: i32) {
    if headline.has_figure() {
        figure(canvas, headline, area, digit_rows);
    } else {
        plaque(canvas, &headline.caption, area, digit_rows > 1);
    }
    for note in &headline.notes {
        for line in wrap(&note.text, area.width, width_of) {
            canvas.text(area.cut_top(1), line, canvas.paints.tone(note.tone));
        }
    }
}

/// Draws words on a block of their colour, which is as large as a terminal can make them.
fn plaque(canvas: &mut Canvas, words: &Line, area: &mut Area, has_margin: bool) {
    let style = canvas.paints.tone(words.tone).bold().reversed();
    let lines = wrap(&words.text, area.width - 2, width_of);
    let margin = i32::from(has_margin);
    let block = area.cut_top(lines.len() as i32 + 2 * margin);
    canvas.clear(block, style);
    let mut inside = block.inset(1, margin);
    for line in lines {
        canvas.text_centred(inside.cut_top(1), line, style);
    }
    area.cut_top(margin);
}

fn figure(canvas: &mut Canvas, headline: &Headline, area: &mut Area, digit_rows: i32) {
    let paints = canvas.paints;
    let mut style = match headline.caption.tone {
        Tone::Plain => paints.accent(),
        tone => paints.tone(tone),
    };
    if headline.is_festive {
        style = paints.accent();
        banner(canvas, &headline.caption.text, area.cut_top(1));
    } else {
        canvas.text(area.cut_top(1), &headline.caption.text, style.bold());
    }
    area.cut_top((digit_rows > 3).into());

    let room = Area { height: digit_rows.min(area.height), ..*area };
    if let Some((digits, rest)) = typeset(headline, room, paints.glyphs) {
        let mut line = area.cut_top(digits.height());
        digits.draw(canvas, line.cut_left(digits.width()), style);
        if width_of(&rest) <= line.width {
            canvas.text(line.cut_bottom(1), &rest, style.bold());
        } else {
            canvas.text_right(area.cut_top(1), &rest, style.bold());
        }
        area.cut_top((area.height >= ROOM_FOR_GAP).into());
    } else {
        let figure = format!("{} {}", headline.figure, headline.unit);
        let figure = format!(" {} ", figure.trim_end());
        canvas.text(area.cut_top(1), &figure, style.bold().reversed());
    }
}

/// Returns the large digits, and the small text after them. As on a stopwatch, a fraction may be
/// small. If the digits would not fit, the small text loses the space before its unit, and then
/// moves under them.
fn typeset(headline: &Headline, room: Area, glyphs: Glyphs) -> Option<(Digits, String)> {
    let figure = &headline.figure;
    let split = |at: usize, gap: &str, is_beside: bool| {
        let rest = format!("{}{gap}{}", &figure[at..], headline.unit).trim_end().to_owned();
        let width = room.width - if is_beside { width_of(&rest) } else { 0 };
        Some((Digits::largest(&figure[..at], Area { width, ..room }, glyphs)?, rest))
    };
    [(" ", true), ("", true), (" ", false)].into_iter().find_map(|(gap, is_beside)| {
        let places = [figure.find('.'), Some(figure.len())].into_iter().flatten();
        places.filter_map(|at| split(at, gap, is_beside)).max_by_key(|(digits, _)| digits.height())
    })
}

/// Draws a caption on a ribbon, between as many hearts or stars as fit.
fn banner(canvas: &mut Canvas, caption: &str, area: Area) {
    let paints = canvas.paints;
    let symbol = match paints.look.theme.draws_hearts() {
        true => paints.mine(),
        false => paints.glyphs.either('★', '*'),
    };
    let count = ((area.width - width_of(caption)) / 4).clamp(0, 3) as usize;
    let (before, after) = (format!("{symbol} ").repeat(count), format!(" {symbol}").repeat(count));
    let style = paints.plain_on(Paper::Lit).bold();
    canvas.clear(area, style);
    canvas.text_centred(area, &format!("{before}{caption}{after}"), style);
}
