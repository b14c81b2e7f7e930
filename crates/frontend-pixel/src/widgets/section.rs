//! A few figures on a card, under a title.

use view::{Figure, Section, Tone, layout::Area};

use super::PADDING;
use crate::paint::{Align, BODY, Canvas, SMALL};

const TITLE_HEIGHT: i32 = 28;
const FIGURE_HEIGHT: i32 = 27;

pub(crate) fn height(canvas: &Canvas, section: &Section, width: i32) -> i32 {
    let padding = canvas.px(PADDING);
    let body = if section.figures.is_empty() {
        let text = [Tone::Dim.line(&section.when_empty)];
        canvas.paragraphs_height(&text, width - 2 * padding, canvas.font(14))
    } else {
        section.figures.len() as i32 * canvas.px(FIGURE_HEIGHT)
    };
    canvas.px(TITLE_HEIGHT) + body + 2 * canvas.px(PADDING - 3)
}

pub(crate) fn draw(canvas: &mut Canvas, section: &Section, area: Area) {
    canvas.card(area);
    let mut inside = area.inset(canvas.px(PADDING), canvas.px(PADDING - 3));
    let title = inside.cut_top(canvas.px(TITLE_HEIGHT));
    let font = canvas.fitted(&section.title, canvas.bold(BODY), title.width);
    canvas.text(title, &section.title, font, canvas.palette.text);
    if section.figures.is_empty() {
        let text = [Tone::Dim.line(&section.when_empty)];
        return canvas.paragraphs(inside, &text, canvas.font(14), Align::Left);
    }

    let widest = |width_of: &dyn Fn(&Figure) -> i32| section.figures.iter().map(width_of).max();
    let notes = widest(&|figure| {
        let note = figure.note.as_ref();
        note.map_or(0, |note| canvas.width(&note.text, canvas.font(SMALL)) + canvas.px(12))
    });
    let values = widest(&|figure| canvas.width(&figure.value, canvas.bold(BODY)) + canvas.px(10));
    let labels = widest(&|figure| canvas.width(&figure.label, canvas.font(14)) + canvas.px(10));
    let [notes, values, labels] = [notes, values, labels].map(Option::unwrap_or_default);
    for figure in &section.figures {
        let palette = canvas.palette;
        let mut line = inside.cut_top(canvas.px(FIGURE_HEIGHT));
        let mut after = line.cut_right(notes);
        if let Some(note) = &figure.note {
            after.cut_left(canvas.px(12));
            canvas.text(after, &note.text, canvas.font(SMALL), palette.tone(note.tone));
        }
        canvas.text_right(
            &mut line.cut_right(values),
            &figure.value,
            canvas.bold(BODY),
            palette.text,
        );
        if let Some(share) = figure.share {
            let track = line.cut_right((line.width - labels).max(line.width / 5));
            canvas.bar(
                track.centred(track.width, canvas.px(8)),
                share,
                (palette.accent, canvas.track()),
            );
        }
        let font = canvas.fitted(&figure.label, canvas.font(14), line.width);
        canvas.text(line, &figure.label, font, palette.dim);
    }
}
